package dev.fulcrum.formats.common;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;

/** Makes valid 2D colliders of outlines as other tools allow them. */
public final class Outlines {
    private Outlines() {}

    /** The outline itself if it is sound, convex pieces if it crosses itself, and nothing if it has no area. */
    public static List<Piece2D> solid(List<Vec2> outline, String entity, Report report) {
        Limits.requireAtMost(Limits.MAX_OUTLINE_POINTS, outline.size(), "points in a polygon");
        List<Vec2> points = outline.stream().map(Tidy::round).toList();
        List<Vec2> corners = Polygons.corners(points);
        if (corners.size() < 3) {
            report.leftOut(entity, "A polygon has no area.");
            return List.of();
        }
        if (Polygons.isSimple(corners)) {
            return List.of(new Piece2D.Solid(corners));
        }
        report.approximated(
                entity, "A polygon crosses or touches itself, so it is split into the areas that it encloses.");
        Geometry fixed = GeometryFixer.fix(Polygons.toJts(corners));
        List<Piece2D> pieces = new ArrayList<>();
        for (int i = 0; i < fixed.getNumGeometries(); i++) {
            if (fixed.getGeometryN(i) instanceof Polygon part && !part.isEmpty()) {
                Polygons.split(part).stream()
                        .map(piece ->
                                Polygons.corners(piece.stream().map(Tidy::round).toList()))
                        .filter(piece -> piece.size() >= 3 && Polygons.isSimple(piece))
                        .forEach(piece -> pieces.add(new Piece2D.Solid(piece)));
            }
        }
        return pieces;
    }

    /** A chain, which is a loop if it ends where it starts; nothing if it has no length. */
    public static List<Piece2D> chain(List<Vec2> line, boolean loop, String entity, Report report) {
        List<Vec2> points = line.stream().map(Tidy::round).toList();
        if (points.stream().distinct().count() < 2) {
            report.leftOut(entity, "A line has no length.");
            return List.of();
        }
        boolean closed = points.size() > 3 && points.get(0).equals(points.get(points.size() - 1));
        return List.of(new Piece2D.Chain(closed ? points.subList(0, points.size() - 1) : points, loop || closed));
    }

    /** A round piece must lie along an axis. */
    public static Component collider(Piece2D piece) {
        if (piece instanceof Piece2D.Solid solid) {
            return PolygonCollider2D.TYPE.create().with(PolygonCollider2D.POINTS, solid.points());
        }
        if (piece instanceof Piece2D.Chain chain) {
            return Terse.with(
                    EdgeCollider2D.TYPE.create().with(EdgeCollider2D.POINTS, chain.points()),
                    EdgeCollider2D.LOOP,
                    chain.loop());
        }
        Piece2D.Round round = (Piece2D.Round) piece;
        Vec2 shaft = round.to().minus(round.from());
        Component shape = shaft.length() == 0
                ? CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, Tidy.round(round.radius()))
                : CapsuleCollider2D.TYPE
                        .create()
                        .with(
                                CapsuleCollider2D.SIZE,
                                Tidy.round(new Vec2(Math.abs(shaft.x()), Math.abs(shaft.y()))
                                        .plus(Vec2.ONE.times(2 * round.radius()))));
        return Terse.with(shape, Collider2D.OFFSET, Tidy.round(round.from().plus(shaft.times(0.5))));
    }
}
