package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Vec2;
import java.util.List;

/** A cubic Bézier span from {@code a} to {@code d}, drawn towards {@code b} and {@code c}. */
public record Bezier(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    /** For t from 0 to 1. */
    public Vec2 at(double t) {
        double s = 1 - t;
        return a.times(s * s * s)
                .plus(b.times(3 * s * s * t))
                .plus(c.times(3 * s * t * t))
                .plus(d.times(t * t * t));
    }

    /** The derivative with respect to t. */
    public Vec2 velocity(double t) {
        double s = 1 - t;
        return b.minus(a)
                .times(3 * s * s)
                .plus(c.minus(b).times(6 * s * t))
                .plus(d.minus(c).times(3 * t * t));
    }

    /** The same curve as two spans, by de Casteljau's construction. */
    public List<Bezier> halves() {
        Vec2 ab = middle(a, b);
        Vec2 bc = middle(b, c);
        Vec2 cd = middle(c, d);
        Vec2 left = middle(ab, bc);
        Vec2 right = middle(bc, cd);
        Vec2 centre = middle(left, right);
        return List.of(new Bezier(a, ab, left, centre), new Bezier(centre, right, cd, d));
    }

    /** No point is farther than this from the chord, since b and c together never weigh more than three quarters. */
    double bulge() {
        return 0.75 * Math.max(fromChord(b), fromChord(c));
    }

    private double fromChord(Vec2 point) {
        Vec2 chord = d.minus(a);
        double along = chord.dot(chord) == 0 ? 0 : point.minus(a).dot(chord) / chord.dot(chord);
        return point.distance(a.plus(chord.times(Math.max(0, Math.min(1, along)))));
    }

    private static Vec2 middle(Vec2 first, Vec2 second) {
        return first.plus(second).times(0.5);
    }
}
