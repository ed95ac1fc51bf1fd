package dev.fulcrum.scene.geometry;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import java.util.ArrayList;
import java.util.List;

/** The geometry of a {@link CurveCollider2D}. It tolerates invalid ones. */
public record Curve(List<Component> knots, boolean closed) {
    /** Past so many points, the spans that are left become their chords, and validation refuses the curve. */
    public static final int MOST_POINTS = 20_000;

    private static final int MOST_HALVINGS = 16;

    public static Curve of(Component collider) {
        return new Curve(
                collider.get(CurveCollider2D.KNOTS), collider.get(CurveCollider2D.FORM) != CurveCollider2D.Form.OPEN);
    }

    /** What a collider collides as, before its offset and scale. The tolerance holds after the scale. */
    public static Piece2D piece(Component collider, Vec2 scale) {
        Curve curve = of(collider);
        List<Vec2> points = curve.points(
                collider.get(CurveCollider2D.TOLERANCE) / Math.max(Math.abs(scale.x()), Math.abs(scale.y())));
        return collider.get(CurveCollider2D.FORM) == CurveCollider2D.Form.FILLED
                ? new Piece2D.Solid(points)
                : new Piece2D.Chain(points, curve.closed);
    }

    public int spanCount() {
        return closed && knots.size() > 1 ? knots.size() : Math.max(0, knots.size() - 1);
    }

    /** From a knot to the next. */
    public Bezier span(int index) {
        int next = (index + 1) % knots.size();
        return new Bezier(
                position(index),
                position(index).plus(handle(index, 1)),
                position(next).plus(handle(next, -1)),
                position(next));
    }

    public Vec2 position(int index) {
        return knots.get(index).get(CurveKnot.POSITION);
    }

    /** Whether a span leaves a knot on a side: -1 is before it, and 1 after. */
    public boolean hasSide(int index, int side) {
        return closed || (index + side >= 0 && index + side < knots.size());
    }

    /** A knot's handle in force, from its position. An automatic one is a third of the way to the neighbour long. */
    public Vec2 handle(int index, int side) {
        Component knot = knots.get(index);
        Vec2 own = requireNonNullElse(knot.find(field(side)), chord(index, side).times(1.0 / 3));
        if (knot.get(CurveKnot.CORNER)) {
            return own;
        }
        Vec2 onward = knot.isSet(CurveKnot.IN) || knot.isSet(CurveKnot.OUT)
                ? requireNonNullElse(knot.find(CurveKnot.OUT), Vec2.ZERO)
                        .minus(requireNonNullElse(knot.find(CurveKnot.IN), Vec2.ZERO))
                : chord(index, 1).normalized().minus(chord(index, -1).normalized());
        // Between two knots alone, a closed curve would double back; it goes round.
        Vec2 direction = onward.length() > 1e-9
                ? onward
                : new Vec2(chord(index, 1).y(), -chord(index, 1).x());
        return direction.normalized().times(side * own.length());
    }

    /** The knot with both of its handles written out, so that they stay as its neighbours change. */
    public Component pinned(int index) {
        Component knot = knots.get(index);
        for (int side : new int[] {-1, 1}) {
            knot = knot.with(field(side), hasSide(index, side) ? Tidy.round(handle(index, side)) : null);
        }
        return knot;
    }

    /** The knots of the same curve, with one more in the middle of a span. */
    public List<Component> split(int span) {
        int next = (span + 1) % knots.size();
        Bezier first = span(span).halves().get(0);
        Bezier second = span(span).halves().get(1);
        List<Component> more = new ArrayList<>(knots);
        more.set(span, pinned(span).with(CurveKnot.OUT, Tidy.round(first.b().minus(first.a()))));
        more.set(next, pinned(next).with(CurveKnot.IN, Tidy.round(second.c().minus(second.d()))));
        more.add(
                span + 1,
                CurveKnot.at(Tidy.round(first.d()))
                        .with(CurveKnot.IN, Tidy.round(first.c().minus(first.d())))
                        .with(CurveKnot.OUT, Tidy.round(second.b().minus(second.a()))));
        return List.copyOf(more);
    }

    /** Points on the curve, whose straight pieces stay within a distance of it. A closed curve's first is not repeated. */
    public List<Vec2> points(double tolerance) {
        List<Vec2> points = new ArrayList<>(knots.isEmpty() ? List.of() : List.of(position(0)));
        for (int i = 0; i < spanCount(); i++) {
            flatten(span(i), tolerance, MOST_HALVINGS, points);
        }
        if (closed && points.size() > 1) {
            points.remove(points.size() - 1);
        }
        return points;
    }

    public static Field<Vec2> field(int side) {
        return side < 0 ? CurveKnot.IN : CurveKnot.OUT;
    }

    private Vec2 chord(int index, int side) {
        return hasSide(index, side)
                ? position(Math.floorMod(index + side, knots.size())).minus(position(index))
                : Vec2.ZERO;
    }

    private static void flatten(Bezier span, double tolerance, int halvings, List<Vec2> points) {
        if (halvings > 0 && points.size() <= MOST_POINTS && span.bulge() > tolerance) {
            span.halves().forEach(half -> flatten(half, tolerance, halvings - 1, points));
        } else if (!span.d().equals(points.get(points.size() - 1))) {
            points.add(span.d());
        }
    }
}
