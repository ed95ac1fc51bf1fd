package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;

/** Sends the bodies that enter the entity's trigger to another entity. */
public final class Portal2D {
    /** What becomes of a body's velocity. */
    public enum Velocity {
        KEEP,
        TURN,
        AIM,
        STOP
    }

    public static final Field<String> TARGET = Field.text("target", Kind.ENTITY)
            .optional()
            .help("Where bodies come out. If that is a portal too, a body must leave it before it is sent on.");
    public static final Field<Velocity> VELOCITY = Field.choice("velocity", Velocity.KEEP)
            .help(
                    "Keep it, turn it by the angle between the two ends, aim it along the target's up, or stop the body.");
    public static final ComponentType TYPE = ComponentType.single(
            "Portal2D",
            ComponentType.Role.GAMEPLAY,
            Dimension.TWO_D,
            "Sends the bodies that enter the entity's trigger to another entity.",
            TARGET,
            VELOCITY);

    private Portal2D() {}
}
