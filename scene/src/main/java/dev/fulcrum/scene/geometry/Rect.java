package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Vec2;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An upright rectangle. */
public record Rect(Vec2 low, Vec2 high) {
    /** From any two opposite corners. */
    public static Rect spanning(Vec2 first, Vec2 second) {
        return new Rect(
                new Vec2(Math.min(first.x(), second.x()), Math.min(first.y(), second.y())),
                new Vec2(Math.max(first.x(), second.x()), Math.max(first.y(), second.y())));
    }
    /** The smallest that holds some points; null if there are none. */
    public static @Nullable Rect around(List<Vec2> points) {
        return points.stream()
                .map(point -> new Rect(point, point))
                .reduce(Rect::union)
                .orElse(null);
    }

    /** From x, y, width and height. */
    public static Rect of(List<Double> numbers) {
        Vec2 low = new Vec2(numbers.get(0), numbers.get(1));
        return new Rect(low, low.plus(new Vec2(numbers.get(2), numbers.get(3))));
    }

    public Vec2 size() {
        return high.minus(low);
    }

    public Vec2 center() {
        return low.plus(high).times(0.5);
    }

    public boolean overlaps(Rect other) {
        return low.x() < other.high.x()
                && other.low.x() < high.x()
                && low.y() < other.high.y()
                && other.low.y() < high.y();
    }

    public Rect moved(Vec2 shift) {
        return new Rect(low.plus(shift), high.plus(shift));
    }

    public Rect union(Rect other) {
        return new Rect(spanning(low, other.low).low, spanning(high, other.high).high);
    }
    /** Counter-clockwise from the low corner. */
    public List<Vec2> corners() {
        return Polygons.rectangle(low, high);
    }
}
