package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.Curve;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;
import java.util.function.Supplier;

/** The rules of every collider's one-way direction, and of the 2D shapes. */
final class ColliderRules {
    private static final String POINTS = "points";

    private ColliderRules() {}

    static void check(Site site, Supplier<Vec2> scale) {
        Component collider = site.component();
        if (Vec3.ZERO.equals(Collider.oneWay(collider))) {
            site.error("one_way", "The direction is zero.", "Give one, or remove the field.");
            site.fix(
                    "Remove one_way",
                    fields -> fields.without(collider.type().field("one_way").orElseThrow()));
        }
        if (collider.is(PolygonCollider2D.TYPE)) {
            checkPolygon(site);
        } else if (collider.is(CurveCollider2D.TYPE)) {
            checkCurve(site, scale.get());
        } else if (collider.is(EdgeCollider2D.TYPE)
                && site.get(EdgeCollider2D.POINTS).stream().distinct().limit(2).count() < 2) {
            site.error(POINTS, "A chain needs two different points.", "Add more.");
            site.fix("Reset points", edge -> edge.without(EdgeCollider2D.POINTS));
        } else if (collider.is(SegmentCollider2D.TYPE)
                && site.get(SegmentCollider2D.POINT0).equals(site.get(SegmentCollider2D.POINT1))) {
            site.error(SegmentCollider2D.POINT1.key(), "Both ends are at one point.", "Move point0 or point1.");
            site.fix(
                    "Reset the ends",
                    segment -> segment.without(SegmentCollider2D.POINT0).without(SegmentCollider2D.POINT1));
        } else if (collider.is(CapsuleCollider2D.TYPE)
                && (collider.isSet(CapsuleCollider2D.RADIUS) || collider.isSet(CapsuleCollider2D.HEIGHT))) {
            double caps = 2 * site.get(CapsuleCollider2D.RADIUS);
            if (site.get(CapsuleCollider2D.HEIGHT) < caps) {
                site.error(
                        CapsuleCollider2D.HEIGHT.key(),
                        "The capsule is shorter than its two caps.",
                        "Make height at least twice the radius.");
                site.fix("Lengthen it", capsule -> capsule.with(CapsuleCollider2D.HEIGHT, caps));
            }
        }
    }

    private static void checkCurve(Site site, Vec2 scale) {
        String key = CurveCollider2D.KNOTS.key();
        Piece2D piece = Curve.piece(site.component(), scale);
        List<Vec2> points = piece instanceof Piece2D.Solid solid ? solid.points() : ((Piece2D.Chain) piece).points();
        if (points.size() < 2) {
            site.error(key, "A curve needs two knots at different points.", "Add more.");
            site.fix("Reset the knots", curve -> curve.without(CurveCollider2D.KNOTS));
        } else if (points.size() >= Curve.MOST_POINTS) {
            site.error(
                    CurveCollider2D.TOLERANCE.key(),
                    "The curve would take " + Curve.MOST_POINTS + " pieces or more.",
                    "Raise the tolerance, or split it into several.");
        } else if (piece instanceof Piece2D.Solid && !Polygons.isSolid(points)) {
            site.error(
                    key,
                    "The filled curve has no area, or crosses itself.",
                    "Move its knots or handles, or make its form a loop.");
            site.fix("Make it a loop", curve -> curve.with(CurveCollider2D.FORM, CurveCollider2D.Form.LOOP));
        }
    }

    private static void checkPolygon(Site site) {
        List<Vec2> corners = Polygons.corners(site.get(PolygonCollider2D.POINTS));
        if (corners.size() < 3) {
            site.error(
                    POINTS,
                    "The polygon has no area.",
                    "Give three or more points that are not on one line, or use an EdgeCollider2D.");
            site.fix("Reset points", polygon -> polygon.without(PolygonCollider2D.POINTS));
        } else if (!Polygons.isSimple(corners)) {
            site.error(POINTS, "The outline crosses or touches itself.", "List the points in order around the shape.");
            site.fix("Use the convex hull", polygon -> polygon.with(PolygonCollider2D.POINTS, Polygons.hull(corners)));
        }
    }
}
