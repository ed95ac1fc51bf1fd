package dev.fulcrum.scene;

/** Where a frame is in its parent: scale first, then rotation, then position. A 2D pose turns about Z. */
public record Pose(Vec3 position, Quat rotation, Vec3 scale) {
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);

    /** The pose of a child in this pose's own parent. Scale multiplies axis by axis, so shear is dropped. */
    public Pose compose(Pose child) {
        return new Pose(
                toWorld(child.position), rotation.times(child.rotation.mirrored(scale)), scale.times(child.scale));
    }

    /** The child pose that {@link #compose} turns into {@code world}. */
    public Pose relative(Pose world) {
        return new Pose(
                toLocal(world.position),
                rotation.inverse().times(world.rotation).mirrored(scale),
                world.scale.over(scale));
    }

    public Vec3 toWorld(Vec3 local) {
        return position.plus(rotation.rotate(local.times(scale)));
    }

    public Vec2 toWorld(Vec2 local) {
        return toWorld(local.toVec3()).xy();
    }

    public Vec3 toLocal(Vec3 world) {
        return rotation.inverse().rotate(world.minus(position)).over(scale);
    }

    public Vec2 toLocal(Vec2 world) {
        return toLocal(world.toVec3()).xy();
    }

    /** Turns and mirrors a local direction, keeping its length. */
    public Vec3 directionToWorld(Vec3 local) {
        return rotation.rotate(
                local.times(new Vec3(Math.signum(scale.x()), Math.signum(scale.y()), Math.signum(scale.z()))));
    }

    public Pose withPosition(Vec3 value) {
        return new Pose(value, rotation, scale);
    }

    public Pose withRotation(Quat value) {
        return new Pose(position, value, scale);
    }

    public Pose withScale(Vec3 value) {
        return new Pose(position, rotation, value);
    }
}
