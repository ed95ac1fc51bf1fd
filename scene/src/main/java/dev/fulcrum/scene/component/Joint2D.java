package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** Ties a 2D body to another, or to the world. {@link Joint} has the rest of its fields. */
public final class Joint2D {
    /** What the joint leaves free. */
    public enum Type {
        DISTANCE,
        REVOLUTE,
        PRISMATIC,
        WELD,
        WHEEL,
        MOTOR
    }

    public static final Field<Type> KIND = Field.choice("type", Type.REVOLUTE)
            .help(
                    "Distance is a rod or rope, revolute a hinge, prismatic a rail; a motor joint holds the placed pose.");
    public static final Field<Vec2> ANCHOR =
            Field.vec2("anchor", 0, 0).coordinate().help("In this entity's frame.");
    public static final Field<Vec2> OTHER_ANCHOR = Field.vec2("other_anchor", 0, 0)
            .coordinate()
            .optional()
            .help("In the other's frame, or the world's; unset means the same point as the anchor.");
    public static final Field<Vec2> AXIS =
            Field.vec2("axis", 1, 0).help("The direction of travel: local as placed, then fixed to the other body.");
    public static final ComponentType TYPE =
            Joint.declare("Joint2D", Dimension.TWO_D, KIND, Joint.OTHER, ANCHOR, OTHER_ANCHOR, AXIS);

    private Joint2D() {}
}
