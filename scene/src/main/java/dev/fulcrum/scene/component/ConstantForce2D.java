package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** A steady push or twist on the entity's body. */
public final class ConstantForce2D {

    public static final Field<Vec2> FORCE = Field.vec2("force", 0, 0).unit("N").help("In world axes.");
    public static final Field<Vec2> RELATIVE_FORCE =
            Field.vec2("relative_force", 0, 0).unit("N").help("Turns with the body.");
    public static final Field<Double> TORQUE =
            Field.number("torque", 0).unit("N·m").help("Counter-clockwise.");
    public static final ComponentType TYPE = ComponentType.single(
            "ConstantForce2D",
            ComponentType.Role.EFFECTOR,
            Dimension.TWO_D,
            "A steady push or twist on the entity's body.",
            FORCE,
            RELATIVE_FORCE,
            TORQUE);

    private ConstantForce2D() {}
}
