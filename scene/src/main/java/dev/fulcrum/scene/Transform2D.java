package dev.fulcrum.scene;

/** A 2D entity's pose relative to its parent. */
public final class Transform2D {
    public static final Field<Vec2> POSITION =
            Field.vec2("position", 0, 0).coordinate().help("Relative to the parent.");
    public static final Field<Double> ROTATION =
            Field.number("rotation", 0).unit("°").help("Counter-clockwise.");
    public static final Field<Vec2> SCALE =
            Field.vec2("scale", 1, 1).range(-1e4, 1e4).help("Stretches shapes and offsets; negative mirrors.");
    public static final ComponentType TYPE = ComponentType.single(
            "Transform2D",
            ComponentType.Role.TRANSFORM,
            Dimension.TWO_D,
            "The pose relative to the parent.",
            POSITION,
            ROTATION,
            SCALE);

    private Transform2D() {}

    public static Component at(double x, double y) {
        return TYPE.create().with(POSITION, new Vec2(x, y));
    }

    public static Pose pose(Component transform) {
        Vec2 scale = transform.get(SCALE);
        return new Pose(
                transform.get(POSITION).toVec3(),
                Quat.aboutZ(transform.get(ROTATION)),
                scale.x() == 1 && scale.y() == 1 ? Vec3.ONE : new Vec3(scale.x(), scale.y(), 1));
    }

    /** Writes the parts of a pose that differ, rounded to a millionth. */
    public static Component withPose(Component transform, Pose pose) {
        Pose was = pose(transform);
        Component changed = transform;
        if (Tidy.differs(was.position(), pose.position())) {
            changed = changed.with(POSITION, Tidy.round(pose.position()).xy());
        }
        if (Tidy.differs(was.rotation(), pose.rotation())) {
            changed = changed.with(ROTATION, Tidy.round(pose.rotation().angleZ()));
        }
        if (Tidy.differs(was.scale(), pose.scale())) {
            changed = changed.with(SCALE, Tidy.round(pose.scale()).xy());
        }
        return changed;
    }
}
