package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** Kicks away the bodies that touch the entity's colliders. */
public final class Bumper2D {
    public static final Field<Double> SPEED = Field.number("speed", 10)
            .unit("m/s")
            .nonNegative()
            .slider(0, 30)
            .help("The least speed at which a body leaves along the contact normal, whatever its mass.");
    public static final Field<Vec2> DIRECTION = Field.vec2("direction", 0, 1)
            .optional()
            .help("Kicks this way, in the entity's frame, as a spring pad does; unset means along the contact normal.");
    public static final ComponentType TYPE = ComponentType.single(
            "Bumper2D",
            ComponentType.Role.GAMEPLAY,
            Dimension.TWO_D,
            "Kicks away the bodies that touch the entity's colliders.",
            SPEED,
            DIRECTION);

    private Bumper2D() {}
}
