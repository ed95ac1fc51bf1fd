package dev.fulcrum.formats.rig;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/**
 * A capsule that follows some skin.
 *
 * @param axis unit
 * @param half metres from its centre to each cap's
 */
record Capsule(Vec3 centre, Vec3 axis, double half, double radius) {
    private static final int ROUNDS = 24;
    /** The share of the points that may lie beyond each end. */
    private static final double STRAY = 0.02;

    /** Along the points' widest spread, found by power iteration from a hint. It is as thick as they are on average, but at least {@code least}. */
    static Capsule fit(List<Vec3> points, Vec3 hint, double least) {
        Vec3 mean = Bone.mean(points);
        List<Vec3> offsets = points.stream().map(point -> point.minus(mean)).toList();
        Vec3 widest = hint.plus(new Vec3(0.011, 0.013, 0.017)).normalized();
        for (int round = 0; round < ROUNDS; round++) {
            Vec3 last = widest;
            Vec3 next = offsets.stream()
                    .map(offset -> offset.times(offset.dot(last)))
                    .reduce(Vec3.ZERO, Vec3::plus)
                    .normalized();
            widest = next.isZero() ? last : next;
        }
        Vec3 axis = widest;
        double[] along = offsets.stream().mapToDouble(axis::dot).sorted().toArray();
        int stray = (int) (STRAY * along.length);
        double middle = (along[stray] + along[along.length - 1 - stray]) / 2;
        double reach = along[along.length - 1 - stray] - middle;
        double radius = Math.max(
                least,
                offsets.stream()
                        .filter(offset -> Math.abs(offset.dot(axis) - middle) <= 0.6 * reach)
                        .mapToDouble(offset -> offset.cross(axis).length())
                        .average()
                        .orElse(0));
        // Its caps go a little past the skin, so that they meet the next limb's.
        return new Capsule(mean.plus(axis.times(middle)), axis, Math.max(0, reach - 0.75 * radius), radius);
    }

    /** Raised, if need be, so that none of it is below a level along a unit vector. */
    Capsule above(Vec3 up, double level) {
        double bottom = centre.dot(up) - half * Math.abs(axis.dot(up)) - radius;
        return new Capsule(centre.plus(up.times(Math.max(0, level - bottom))), axis, half, radius);
    }

    /** With Y along it. */
    Pose pose() {
        return new Pose(centre, Quat.between(new Vec3(0, 1, 0), axis.times(Math.copySign(1, axis.y()))), Vec3.ONE);
    }

    double volume() {
        return Math.PI * radius * radius * (2 * half + 4 * radius / 3);
    }

    /** Metres between their surfaces, by projecting from one core to the other until the two points settle. */
    double gapTo(Capsule other) {
        Vec3 point = other.centre;
        for (int round = 0; round < ROUNDS; round++) {
            point = other.nearest(nearest(point));
        }
        return point.distance(nearest(point)) - radius - other.radius;
    }

    private Vec3 nearest(Vec3 point) {
        return centre.plus(
                axis.times(Math.max(-half, Math.min(half, point.minus(centre).dot(axis)))));
    }
}
