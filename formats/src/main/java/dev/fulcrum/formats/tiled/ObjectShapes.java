package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Outlines;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The geometry of Tiled's objects, on a map or in a tile. */
final class ObjectShapes {
    private static final int ELLIPSE_CORNERS = 24;
    /** Drawn by hand, a circle is seldom exact: this much difference between its width and height is let go. */
    private static final double ROUNDNESS = 0.02;

    private ObjectShapes() {}

    static Vec2 position(Doc object) {
        return new Vec2(object.number("x", 0), object.number("y", 0));
    }

    static Vec2 size(Doc object) {
        return new Vec2(object.number("width", 0), object.number("height", 0));
    }

    static boolean isRectangle(Doc object) {
        return !object.has("polygon")
                && !object.has("polyline")
                && !object.flag("ellipse", false)
                && !object.flag("capsule", false);
    }

    /** Whether it only marks a place. */
    static boolean isMarker(Doc object) {
        return object.flag("point", false)
                || object.has("text")
                || (!object.has("polygon")
                        && !object.has("polyline")
                        && size(object).length() == 0);
    }

    /**
     * @param place from the object's own pixels, before its rotation, to the pieces' frame
     * @param roundScale the length that {@code place} gives a radius of one pixel; 0 if it cannot keep round shapes
     */
    static List<Piece2D> pieces(
            Doc object, UnaryOperator<Vec2> place, double roundScale, String entity, Report report) {
        Vec2 size = size(object);
        if (isMarker(object)) {
            return List.of();
        }
        if (object.has("polygon") || object.has("polyline")) {
            boolean filled = object.has("polygon");
            List<Vec2> points = object.get(filled ? "polygon" : "polyline", Kind.listOf(Kind.VEC2), List.of()).stream()
                    .map(place)
                    .toList();
            return filled && points.size() > 2
                    ? Outlines.solid(points, entity, report)
                    : Outlines.chain(points, false, entity, report);
        }
        if (size.x() == 0 || size.y() == 0) {
            return Outlines.chain(List.of(place.apply(Vec2.ZERO), place.apply(size)), false, entity, report);
        }
        if (isRectangle(object)) {
            return Outlines.solid(
                    Polygons.rectangle(Vec2.ZERO, size).stream().map(place).toList(), entity, report);
        }
        Vec2 centre = size.times(0.5);
        Vec2 half = new Vec2(Math.abs(centre.x()), Math.abs(centre.y()));
        double least = Math.min(half.x(), half.y());
        boolean capsule = object.flag("capsule", false);
        Vec2 radii = capsule ? new Vec2(least, least) : half;
        Vec2 shaft = half.minus(radii);
        if (roundScale > 0 && Math.abs(radii.x() - radii.y()) <= ROUNDNESS * least) {
            if (radii.x() != radii.y()) {
                report.approximated(entity, "An ellipse within 2% of a circle is made one.");
            }
            return List.of(new Piece2D.Round(
                    place.apply(centre.minus(shaft)),
                    place.apply(centre.plus(shaft)),
                    (radii.x() + radii.y()) / 2 * roundScale));
        }
        report.approximated(
                entity, "An ellipse, or a stretched round shape, is a polygon of " + ELLIPSE_CORNERS + " corners.");
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < ELLIPSE_CORNERS; i++) {
            Vec2 out = new Vec2(1, 0).rotated(360.0 * (i + (capsule ? 0.5 : 0)) / ELLIPSE_CORNERS);
            points.add(place.apply(centre.plus(out.times(radii))
                    .plus(shaft.times(new Vec2(Math.signum(out.x()), Math.signum(out.y()))))));
        }
        return Outlines.solid(points, entity, report);
    }

    /** A box for a rectangle that lies along the axes, since that is the easier to edit. */
    static Component collider(Piece2D piece, boolean rectangle) {
        if (rectangle && piece instanceof Piece2D.Solid solid && solid.points().size() == 4) {
            Vec2 edge = solid.points().get(1).minus(solid.points().get(0));
            Vec2 diagonal = solid.points().get(2).minus(solid.points().get(0));
            if (edge.x() * edge.y() == 0 && edge.dot(diagonal.minus(edge)) == 0) {
                Component box = BoxCollider2D.TYPE
                        .create()
                        .with(BoxCollider2D.SIZE, Tidy.round(new Vec2(Math.abs(diagonal.x()), Math.abs(diagonal.y()))));
                return Terse.with(
                        box, Collider2D.OFFSET, Tidy.round(solid.points().get(0).plus(diagonal.times(0.5))));
            }
        }
        return Outlines.collider(piece);
    }
}
