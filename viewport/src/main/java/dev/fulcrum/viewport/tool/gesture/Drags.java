package dev.fulcrum.viewport.tool.gesture;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.Ray;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's travel since a press into travel in the world. Where the pointer leaves the plane's horizon, the last answer holds. */
public final class Drags {
    /** How many widths of the view away a plane may be pointed at. */
    private static final double FURTHEST = 30;

    private Drags() {}

    /** Where a point goes in a plane through it. */
    public static Function<Pointer, Vec3> onPlane(Pointer press, Vec3 point, Vec3 normal) {
        Vec3 start = requireNonNullElse(meet(press, point, normal), point);
        Vec3[] last = {start};
        return pointer -> {
            last[0] = requireNonNullElse(meet(pointer, point, normal), last[0]);
            return point.plus(last[0].minus(start));
        };
    }

    /** Where a point goes in the plane that faces the camera. */
    public static Function<Pointer, Vec3> facing(Pointer press, Vec3 point) {
        return onPlane(press, point, press.view().camera().forward());
    }

    /** Metres along a unit direction. */
    public static ToDoubleFunction<Pointer> along(Pointer press, Vec3 point, Vec3 direction) {
        Vec3 sight = press.ray().direction();
        Function<Pointer, Vec3> plane =
                onPlane(press, point, Axes.with(sight, direction, 0).normalized());
        return pointer -> plane.apply(pointer).minus(point).dot(direction);
    }

    /** Degrees about a unit axis through a centre, counting whole turns. A ring seen edge-on turns like a wheel under the pointer. */
    public static ToDoubleFunction<Pointer> around(Pointer press, Vec3 centre, Vec3 axis) {
        Camera camera = press.view().camera();
        if (Math.abs(press.ray().direction().dot(axis)) < 2 * Axes.GLANCING) {
            Vec3 tangent = camera.forward().cross(axis);
            Vec2 onScreen = new Vec2(tangent.dot(camera.right()), -tangent.dot(camera.up())).normalized();
            return pointer -> pointer.at().minus(press.at()).dot(onScreen);
        }
        Vec3 start = requireNonNullElse(meet(press, centre, axis), centre).minus(centre);
        double[] total = {0};
        return pointer -> {
            Vec3 at = meet(pointer, centre, axis);
            if (at != null) {
                total[0] += Math.IEEEremainder(angle(start, at.minus(centre), axis) - total[0], 360);
            }
            return total[0];
        };
    }

    /** Degrees from one direction to another, about a unit axis. */
    public static double angle(Vec3 from, Vec3 to, Vec3 axis) {
        return Math.toDegrees(Math.atan2(from.cross(to).dot(axis), from.dot(to)));
    }

    /** Where the pointer is on a plane, or null if that is out of sight. */
    public static @Nullable Vec3 meet(Pointer pointer, Vec3 point, Vec3 normal) {
        Camera camera = pointer.view().camera();
        Ray ray = pointer.ray();
        double distance =
                point.minus(ray.origin()).dot(normal) / ray.direction().dot(normal);
        Vec3 at = ray.at(distance);
        boolean inSight = (distance >= 0 || !(camera instanceof Camera3D deep) || deep.orthographic())
                && at.distance(camera.focus()) < FURTHEST * camera.width() * camera.metresPerPixel(camera.focus());
        return inSight ? at : null;
    }
}
