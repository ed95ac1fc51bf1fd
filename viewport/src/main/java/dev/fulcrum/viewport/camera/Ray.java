package dev.fulcrum.viewport.camera;

import dev.fulcrum.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** A half-line in the world, with a unit direction. */
public record Ray(Vec3 origin, Vec3 direction) {
    public Vec3 at(double distance) {
        return origin.plus(direction.times(distance));
    }
    /** Where it crosses a plane, or null if it runs along the plane or away from it. */
    public @Nullable Vec3 meetPlane(Vec3 point, Vec3 normal) {
        double approach = direction.dot(normal);
        double distance = point.minus(origin).dot(normal) / approach;
        return Math.abs(approach) < 1e-9 || !(distance >= 0) ? null : at(distance);
    }
}
