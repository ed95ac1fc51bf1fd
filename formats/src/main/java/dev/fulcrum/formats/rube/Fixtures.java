package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Outlines;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;

/** Makes colliders of fixtures. */
final class Fixtures {
    private final String entity;
    private final Report report;

    Fixtures(String entity, Report report) {
        this.entity = entity;
        this.report = report;
    }

    List<Piece2D> pieces(Doc fixture) {
        if (fixture.has("shapes")) {
            return fixture.objects("shapes").stream()
                    .flatMap(shape -> authored(shape, Values.vertices(fixture)).stream())
                    .toList();
        }
        if (fixture.has("circle")) {
            return circle(
                    Values.vector(fixture.object("circle"), "center"),
                    Values.number(fixture.object("circle"), "radius"));
        }
        if (fixture.has("polygon")) {
            List<Vec2> points = Values.vertices(fixture.object("polygon"));
            if (points.size() > Polygons.MOST_CORNERS) {
                report.assumed(
                        entity,
                        "A polygon of more than " + Polygons.MOST_CORNERS
                                + " points is kept. b2dJson's loader drops it.");
            }
            List<Vec2> hull = Box2DPolygons.wrapped(points, entity, report);
            double inset = Math.min(Skin.INSET, Values.number(Custom.find(fixture, Custom.INSET), "float"));
            return polygon(inset > 0 && hull.size() > 2 ? Skin.moved(hull, inset) : hull);
        }
        if (fixture.has("edge")) {
            Doc edge = fixture.object("edge");
            return Outlines.chain(
                    List.of(Values.vector(edge, "vertex1"), Values.vector(edge, "vertex2")), false, entity, report);
        }
        if (fixture.has("chain") || fixture.has("loop")) {
            boolean loop = fixture.has("loop");
            return Outlines.chain(Values.vertices(fixture.object(loop ? "loop" : "chain")), loop, entity, report);
        }
        report.leftOut(entity, "A fixture has no shape.");
        return List.of();
    }

    /** A shape as the editor saves it, before its export splits it up. */
    private List<Piece2D> authored(Doc shape, List<Vec2> points) {
        String type = shape.word("type", "");
        if (!List.of("circle", "polygon", "line", "loop").contains(type)) {
            report.leftOut(entity, "A shape of the unknown type \"" + type + "\".");
            return List.of();
        }
        double radius = Values.number(shape, "radius");
        if (type.equals("circle")) {
            return points.stream()
                    .flatMap(centre -> circle(centre, radius).stream())
                    .toList();
        }
        if (radius != 0) {
            report.approximated(
                    entity, "An outline's radius is dropped. Export JSON from R.U.B.E. and import that to keep it.");
        }
        return type.equals("polygon") ? polygon(points) : Outlines.chain(points, type.equals("loop"), entity, report);
    }

    private List<Piece2D> polygon(List<Vec2> points) {
        return points.size() == 2
                ? Outlines.chain(points, false, entity, report)
                : Outlines.solid(points, entity, report);
    }

    private List<Piece2D> circle(Vec2 centre, double radius) {
        if (Tidy.round(radius) <= 0) {
            report.leftOut(entity, "A circle has no radius.");
            return List.of();
        }
        return List.of(new Piece2D.Round(centre, centre, radius));
    }

    static Component collider(Doc fixture, Piece2D piece) {
        Component collider = fixture.has("edge") && piece instanceof Piece2D.Chain line
                ? SegmentCollider2D.TYPE
                        .create()
                        .with(SegmentCollider2D.POINT0, line.points().get(0))
                        .with(SegmentCollider2D.POINT1, line.points().get(1))
                : Outlines.collider(piece);
        collider = Terse.with(collider, Collider.FRICTION, Math.max(0, Values.number(fixture, "friction")));
        collider = Terse.with(collider, Collider.RESTITUTION, Math.max(0, Values.number(fixture, "restitution")));
        Doc own = Custom.find(fixture, Custom.DENSITY);
        double density = own.has("float") ? Values.number(own, "float") : Values.number(fixture, "density");
        collider = Terse.with(collider, Collider2D.DENSITY, Math.max(0, density));
        collider = Terse.with(collider, Collider.IS_TRIGGER, fixture.flag("sensor", false));
        // The filter's bits are exceptions to the rule that what is missing is zero.
        int mask = fixture.get("filter-maskBits", Kind.BITS, -1) & Values.ALL_BITS;
        collider = Terse.with(
                collider, Collider.CATEGORY_BITS, fixture.get("filter-categoryBits", Kind.BITS, 1) & Values.ALL_BITS);
        return Terse.with(collider, Collider.MASK_BITS, mask == Values.ALL_BITS ? -1 : mask);
    }
}
