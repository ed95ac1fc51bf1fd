package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.paint.Palette;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The unit axes, and arithmetic that goes axis by axis. */
public final class Axes {
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);
    public static final List<Vec3> ALL = List.of(X, Y, Z);
    /** The sine of the angle below which a plane is seen too nearly edge-on to point at. */
    static final double GLANCING = 0.12;

    private Axes() {}

    public static List<Vec3> of(Dimension dimension) {
        return dimension == Dimension.THREE_D ? ALL : List.of(X, Y);
    }

    public static Vec3 map(ToDoubleFunction<Vec3> value) {
        return new Vec3(value.applyAsDouble(X), value.applyAsDouble(Y), value.applyAsDouble(Z));
    }

    public static Vec3 abs(Vec3 vector) {
        return map(axis -> Math.abs(vector.dot(axis)));
    }

    /** The vector with its value along a unit axis replaced. */
    public static Vec3 with(Vec3 vector, Vec3 axis, double value) {
        return vector.plus(axis.times(value - vector.dot(axis)));
    }

    /** The positive axis that a direction is most nearly along. */
    public static Vec3 nearest(Vec3 direction) {
        return Collections.max(ALL, Comparator.comparingDouble(axis -> Math.abs(axis.dot(direction))));
    }

    /** A unit vector at right angles to another; X for Z. */
    public static Vec3 across(Vec3 direction) {
        return (Math.abs(direction.y()) < 0.9 ? Y.cross(direction) : direction.cross(Z)).normalized();
    }

    /** The normal of the plane that free moves lie in: the ground, unless the camera sees that edge-on. */
    public static Vec3 groundNormal(Camera camera) {
        return Math.abs(camera.forward().y()) > GLANCING ? Y : nearest(camera.forward());
    }

    public static Palette.Ink ink(Vec3 axis) {
        return axis.x() != 0 ? Palette.Ink.AXIS_X : axis.y() != 0 ? Palette.Ink.AXIS_Y : Palette.Ink.AXIS_Z;
    }

    public static String name(Vec3 axis) {
        return axis.x() != 0 ? "X" : axis.y() != 0 ? "Y" : "Z";
    }
}
