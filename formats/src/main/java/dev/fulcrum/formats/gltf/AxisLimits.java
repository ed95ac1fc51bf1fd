package dev.fulcrum.formats.gltf;

import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What all of a joint's linear limits, or all of its angular ones, allow at once. A limit on one axis is a signed range.
 * A limit on several is a range of distance from the origin, or of the angle of a cone.
 */
final class AxisLimits {
    static final double ENDLESS = 1e5;
    private static final double LOCKED = 1e-4;

    /** In metres or radians. */
    record Span(double min, double max) {
        static final Span FREE = new Span(-ENDLESS, ENDLESS);

        boolean isLocked() {
            return max - min <= LOCKED;
        }

        boolean isFree() {
            return min <= -ENDLESS && max >= ENDLESS;
        }

        double nearest(double value) {
            return isLocked() ? (min + max) / 2 : Math.max(min, Math.min(max, value));
        }

        /** Whether, as angles, it leaves none out. */
        boolean isWholeTurn() {
            return min <= LOCKED - Math.PI && max >= Math.PI - LOCKED;
        }
    }

    private final Span[] own = {Span.FREE, Span.FREE, Span.FREE};
    private final Map<List<Integer>, Span> shared = new LinkedHashMap<>();
    private boolean contradictory;

    /** {@code key} is the limits' list of axes, and {@code placed} what those axes measure at the start. */
    AxisLimits(List<Value> limits, String key, boolean omi, Vec3 placed) {
        for (Value limit : limits) {
            List<Integer> axes = axes(limit, key);
            Span span = span(limit);
            // No distance is negative, so in OMI, which does not say which is meant, such a range is each axis's own.
            if (axes.size() == 1 || (omi && span.min() < 0 && span.min() > -ENDLESS)) {
                axes.forEach(axis -> own[axis] = both(own[axis], span));
            } else if (span.max() <= LOCKED) {
                axes.forEach(axis -> own[axis] = both(own[axis], new Span(0, 0)));
            } else if (!axes.isEmpty() && (span.min() > 0 || span.max() < ENDLESS)) {
                shared.merge(axes, new Span(Math.max(0, span.min()), span.max()), this::both);
            }
        }
        boolean settled = false;
        while (!settled) {
            settled = !shared.entrySet().removeIf(each -> reduce(each.getKey(), each.getValue(), placed));
        }
    }

    static List<Integer> axes(Value limit, String key) {
        return limit.get(key).items().stream()
                .map(AxisLimits::axis)
                .distinct()
                .sorted()
                .toList();
    }

    static Span span(Value limit) {
        Span span = new Span(bound(limit.get("min"), -ENDLESS), bound(limit.get("max"), ENDLESS));
        if (span.min() > span.max()) {
            throw limit.bad("Its min is above its max.");
        }
        return span;
    }

    static int axis(Value index) {
        if (index.index() < 0 || index.index() > 2) {
            throw index.bad("An axis is 0, 1 or 2.");
        }
        return index.index();
    }

    static double along(Vec3 vector, int axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }

    private static double bound(Value given, double missing) {
        return Math.max(-ENDLESS, Math.min(ENDLESS, given.number(missing)));
    }

    /** Their overlap or, where there is none, the end of the first that is nearest to the second. */
    private Span both(Span first, Span second) {
        contradictory |= second.min() > first.max() + LOCKED || second.max() < first.min() - LOCKED;
        return new Span(first.nearest(second.min()), first.nearest(second.max()));
    }

    /** Makes a shared range one axis's own, if all its other axes are locked. */
    private boolean reduce(List<Integer> axes, Span distance, Vec3 placed) {
        List<Integer> loose = new ArrayList<>();
        double spent = 0;
        for (int axis : axes) {
            if (own[axis].isLocked()) {
                spent += own[axis].min() * own[axis].min();
            } else {
                loose.add(axis);
            }
        }
        if (loose.size() > 1) {
            return false;
        }
        contradictory |= Math.sqrt(spent) > distance.max() + LOCKED;
        if (loose.isEmpty()) {
            contradictory |= Math.sqrt(spent) < distance.min() - LOCKED;
            return true;
        }
        int axis = loose.get(0);
        double near = Math.sqrt(Math.max(0, distance.min() * distance.min() - spent));
        double far = Math.sqrt(Math.max(0, distance.max() * distance.max() - spent));
        // A least distance leaves a range on either side, and the body cannot cross from its own.
        boolean below = own[axis].nearest(along(placed, axis)) < 0;
        own[axis] =
                both(own[axis], near == 0 ? new Span(-far, far) : below ? new Span(-far, -near) : new Span(near, far));
        return true;
    }

    /** An axis's own range. */
    Span of(int axis) {
        return own[axis];
    }

    /** The ranges that several loose axes still share, by those axes. */
    Map<List<Integer>, Span> shared() {
        return shared;
    }

    List<Integer> loose() {
        return IntStream.range(0, 3)
                .filter(axis -> !own[axis].isLocked())
                .boxed()
                .toList();
    }

    /** How many axes have a range of their own. */
    long ranged() {
        return IntStream.range(0, 3).filter(axis -> !own[axis].isFree()).count();
    }

    boolean isFree() {
        return ranged() == 0 && shared.isEmpty();
    }

    /** The values at which axes are locked, with zero for the others. */
    Vec3 locks() {
        return new Vec3(lock(0), lock(1), lock(2));
    }

    private double lock(int axis) {
        return own[axis].isLocked() ? own[axis].nearest(0) : 0;
    }

    boolean contradict() {
        return contradictory;
    }
}
