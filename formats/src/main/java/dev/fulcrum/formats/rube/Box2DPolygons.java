package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;

/** Box2D's polygons, which are the convex hulls of their points. */
public final class Box2DPolygons {
    /** A share of the area. Floats leave a straight edge this far from straight. */
    private static final double DENT = 1e-5;

    private Box2DPolygons() {}

    /** The points themselves where they are a convex outline already, or span no area. */
    public static List<Vec2> wrapped(List<Vec2> points, String entity, Report report) {
        List<Vec2> corners = Polygons.corners(points);
        if (corners.size() < 3) {
            return points;
        }
        List<Vec2> hull = Polygons.hull(corners);
        if (!Polygons.isSimple(corners)) {
            return hull;
        }
        if (Math.abs(Polygons.signedArea(corners)) >= (1 - DENT) * Math.abs(Polygons.signedArea(hull))) {
            return points;
        }
        report.assumed(entity, "A concave polygon is its convex hull, as in Box2D.");
        return hull;
    }
}
