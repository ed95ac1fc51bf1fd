package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec3;

/** Ties a 3D body to another, or to the world. {@link Joint} has the rest of its fields. */
public final class Joint3D {
    /** What the joint leaves free. */
    public enum Type {
        FIXED,
        BALL,
        HINGE,
        SLIDER,
        DISTANCE
    }

    public static final Field<Type> KIND = Field.choice("type", Type.BALL).help("What the joint leaves free.");
    public static final Field<Vec3> ANCHOR =
            Field.vec3("anchor", 0, 0, 0).coordinate().help("In this entity's frame.");
    public static final Field<Vec3> OTHER_ANCHOR = Field.vec3("other_anchor", 0, 0, 0)
            .coordinate()
            .optional()
            .help("In the other's frame, or the world's; unset means the same point as the anchor.");
    public static final Field<Vec3> AXIS = Field.vec3("axis", 1, 0, 0)
            .help("The axis of turning or travel: local as placed, then fixed to the other body.");
    public static final Field<Double> CONE_ANGLE = Field.number("cone_angle", 45)
            .unit("°")
            .range(0, 180)
            .optional()
            .help("A ball joint's half-angle about the axis.");
    public static final ComponentType TYPE =
            Joint.declare("Joint3D", Dimension.THREE_D, KIND, Joint.OTHER, ANCHOR, OTHER_ANCHOR, AXIS, CONE_ANGLE);

    private Joint3D() {}
}
