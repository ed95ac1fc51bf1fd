package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;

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

    public static boolean differs(Vec3 first, Vec3 second) {
        return first.distance(second) > NOISE;
    }

    public static boolean differs(Quat first, Quat second) {
        Quat turn = first.inverse().times(second);
        return new Vec3(turn.x(), turn.y(), turn.z()).length() > NOISE;
    }
}
