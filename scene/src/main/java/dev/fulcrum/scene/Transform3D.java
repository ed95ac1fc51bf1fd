package dev.fulcrum.scene;

/** A 3D entity's pose relative to its parent. */
public final class Transform3D {
    public static final Field<Vec3> POSITION =
            Field.vec3("position", 0, 0, 0).coordinate().help("Relative to the parent.");
    public static final Field<Vec3> ROTATION =
            Field.vec3("rotation", 0, 0, 0).unit("°").help("Euler angles: about X, then Y, then Z.");
    public static final Field<Vec3> SCALE =
            Field.vec3("scale", 1, 1, 1).range(-1e4, 1e4).help("Stretches shapes and offsets; negative mirrors.");
    public static final ComponentType TYPE = ComponentType.single(
            "Transform3D",
            ComponentType.Role.TRANSFORM,
            Dimension.THREE_D,
            "The pose relative to the parent.",
            POSITION,
            ROTATION,
            SCALE);

    private Transform3D() {}

    public static Component at(double x, double y, double z) {
        return TYPE.create().with(POSITION, new Vec3(x, y, z));
    }

    public static Pose pose(Component transform) {
        return new Pose(transform.get(POSITION), Quat.fromEuler(transform.get(ROTATION)), transform.get(SCALE));
    }

    /** Writes the parts of a pose that differ, rounded to a millionth. */
    public static Component withPose(Component transform, Pose pose) {
        Pose was = pose(transform);
        Component changed = transform;
        if (Tidy.differs(was.position(), pose.position())) {
            changed = changed.with(POSITION, Tidy.round(pose.position()));
        }
        if (Tidy.differs(was.rotation(), pose.rotation())) {
            changed = changed.with(ROTATION, Tidy.euler(pose.rotation()));
        }
        if (Tidy.differs(was.scale(), pose.scale())) {
            changed = changed.with(SCALE, Tidy.round(pose.scale()));
        }
        return changed;
    }
}
