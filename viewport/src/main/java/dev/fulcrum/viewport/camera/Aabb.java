package dev.fulcrum.viewport.camera;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** A box along the axes. */
public record Aabb(Vec3 min, Vec3 max) {
    public static Aabb around(Vec3 centre, Vec3 reach) {
        return new Aabb(centre.minus(reach), centre.plus(reach));
    }

    public static Aabb at(Vec3 point) {
        return new Aabb(point, point);
    }

    public Vec3 centre() {
        return min.lerp(max, 0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Aabb union(@Nullable Aabb other) {
        return other == null
                ? this
                : new Aabb(
                        new Vec3(
                                Math.min(min.x(), other.min.x()),
                                Math.min(min.y(), other.min.y()),
                                Math.min(min.z(), other.min.z())),
                        new Vec3(
                                Math.max(max.x(), other.max.x()),
                                Math.max(max.y(), other.max.y()),
                                Math.max(max.z(), other.max.z())));
    }
    /** Bits 0, 1 and 2 of the index choose the greater X, Y and Z. */
    public Vec3 corner(int index) {
        return new Vec3(
                (index & 1) == 0 ? min.x() : max.x(),
                (index & 2) == 0 ? min.y() : max.y(),
                (index & 4) == 0 ? min.z() : max.z());
    }
    /** The box around this one once it is turned and then moved. */
    public Aabb placed(Vec3 position, Quat rotation) {
        if (rotation.equals(Quat.IDENTITY)) {
            return new Aabb(position.plus(min), position.plus(max));
        }
        Vec3 half = size().times(0.5);
        Vec3 x = rotation.rotate(new Vec3(half.x(), 0, 0));
        Vec3 y = rotation.rotate(new Vec3(0, half.y(), 0));
        Vec3 z = rotation.rotate(new Vec3(0, 0, half.z()));
        return around(
                position.plus(rotation.rotate(centre())),
                new Vec3(
                        Math.abs(x.x()) + Math.abs(y.x()) + Math.abs(z.x()),
                        Math.abs(x.y()) + Math.abs(y.y()) + Math.abs(z.y()),
                        Math.abs(x.z()) + Math.abs(y.z()) + Math.abs(z.z())));
    }

    public boolean isFinite() {
        return Double.isFinite(size().length());
    }

    /** The point of the box that is nearest to a point. */
    public Vec3 nearest(Vec3 point) {
        return new Vec3(
                Math.max(min.x(), Math.min(max.x(), point.x())),
                Math.max(min.y(), Math.min(max.y(), point.y())),
                Math.max(min.z(), Math.min(max.z(), point.z())));
    }
}
