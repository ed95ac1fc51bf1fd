package dev.fulcrum.scene;

/** Keeps the rounding noise of computed values out of files. */
public final class Tidy {
    private static final double STEPS = 1e6;
    private static final double NOISE = 1e-9;

    private Tidy() {}

    /** To the nearest millionth. */
    public static double round(double value) {
        return Math.rint(value * STEPS) / STEPS + 0.0;
    }

    public static Vec2 round(Vec2 value) {
        return new Vec2(round(value.x()), round(value.y()));
    }

    public static Vec3 round(Vec3 value) {
        return new Vec3(round(value.x()), round(value.y()), round(value.z()));
    }

    /** Of a rotation's two sets of Euler angles, the one that turns less: [0, 135, 0], and not [180, 45, 180]. */
    public static Vec3 euler(Quat rotation) {
        Vec3 first = rotation.toEuler();
        Vec3 second = new Vec3(
                first.x() - Math.copySign(180, first.x()),
                Math.copySign(180, round(first.y())) - first.y(),
                first.z() - Math.copySign(180, first.z()));
        return round(total(second) < total(first) - 1 / STEPS ? second : first);
    }

    private static double total(Vec3 angles) {
        return Math.abs(angles.x()) + Math.abs(angles.y()) + Math.abs(angles.z());
    }

    public static boolean differs(Vec3 first, Vec3 second) {
        return first.distance(second) > NOISE;
    }

    public static boolean differs(Quat first, Quat second) {
        Quat turn = first.inverse().times(second);
        return new Vec3(turn.x(), turn.y(), turn.z()).length() > NOISE;
    }
}
