package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.geometry.Curve;
import dev.fulcrum.scene.geometry.CurveFit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The knots of a curve that is being drawn. Clicked ones are automatic, and a stroke's have the handles that fit it. */
final class CurveSketch {
    /** Metres of ground under the lowest point of a hill. */
    private static final double DEPTH = 1;

    /** The fitted knots, by their world points. */
    private final Map<Vec3, Component> fitted = new HashMap<>();

    /** Returns the points of the knots that fit a stroke. */
    List<Vec3> fit(List<Vec3> stroke, double tolerance, boolean closed, UnaryOperator<Vec3> round) {
        List<Component> knots = CurveFit.knots(stroke.stream().map(Vec3::xy).toList(), tolerance, closed);
        List<Vec3> points = new ArrayList<>();
        for (Component knot : knots) {
            Vec3 point = round.apply(knot.get(CurveKnot.POSITION).toVec3());
            fitted.merge(
                    point,
                    CurveKnot.mapped(
                            knot, vector -> round.apply(vector.toVec3()).xy()),
                    Component::overriddenBy);
            points.add(point);
        }
        return points;
    }

    void clear() {
        fitted.clear();
    }

    /** The curve through world points, about an origin. A filled one that was left open is a hill on a level base. */
    Component collider(List<Vec3> points, Vec3 origin, boolean closed, boolean filled) {
        List<Component> knots = new ArrayList<>(points.stream()
                .map(point -> fitted.getOrDefault(point, CurveKnot.TYPE.create())
                        .with(
                                CurveKnot.POSITION,
                                Tidy.round(point.minus(origin)).xy()))
                .toList());
        if (filled && !closed && knots.size() > 1) {
            double base = Tidy.round(new Curve(knots, false)
                            .points(0.01).stream().mapToDouble(Vec2::y).min().orElseThrow()
                    - DEPTH);
            for (int end : new int[] {knots.size() - 1, 0}) {
                knots.set(end, knots.get(end).with(CurveKnot.CORNER, true));
                knots.add(CurveKnot.at(
                                new Vec2(knots.get(end).get(CurveKnot.POSITION).x(), base))
                        .with(CurveKnot.CORNER, true));
            }
        }
        return CurveCollider2D.TYPE
                .create()
                .with(
                        CurveCollider2D.FORM,
                        filled ? CurveCollider2D.Form.FILLED : closed ? CurveCollider2D.Form.LOOP : null)
                .with(CurveCollider2D.KNOTS, List.copyOf(knots));
    }

    /** Of the curve through world points, as it would be drawn. */
    List<Vec3> outline(List<Vec3> points, boolean closed, boolean filled, double tolerance) {
        Curve curve = Curve.of(collider(points, Vec3.ZERO, closed, filled));
        List<Vec3> outline = new ArrayList<>(
                curve.points(tolerance).stream().map(Vec2::toVec3).toList());
        if (curve.closed() && !outline.isEmpty()) {
            outline.add(outline.get(0));
        }
        return outline;
    }
}
