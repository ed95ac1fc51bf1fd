package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.text.Wording;
import java.util.stream.Collectors;

/** Measurements as the readout beside the pointer words them. */
public final class Measures {
    private Measures() {}

    public static String number(double value) {
        return Wording.number(Math.rint(value * 1e4) / 1e4 + 0.0);
    }

    public static String degrees(double value) {
        return number(value) + "°";
    }

    public static String metres(double value) {
        return number(value) + " m";
    }

    /** Such as "2 × 0.5 m". */
    public static String size(Vec3 size, Dimension dimension) {
        return joined(size, dimension, " × ") + " m";
    }

    /** Such as "2, -0.5". */
    public static String vector(Vec3 vector, Dimension dimension) {
        return joined(vector, dimension, ", ");
    }

    private static String joined(Vec3 vector, Dimension dimension, String between) {
        return Axes.of(dimension).stream().map(axis -> number(vector.dot(axis))).collect(Collectors.joining(between));
    }
}
