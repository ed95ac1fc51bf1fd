package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** An upright rectangle that needs no body, and reports overlap with its own kind. */
public final class BoundsCollider2D {

    public static final Field<Vec2> SIZE =
            Field.vec2("size", 1, 1).length().help("Width and height. Scale applies, and rotation does not.");
    public static final Field<Vec2> OFFSET =
            Field.vec2("offset", 0, 0).coordinate().help("Shifts the rectangle; a negative scale mirrors it.");
    public static final ComponentType TYPE = ComponentType.repeatable(
            "BoundsCollider2D",
            ComponentType.Role.GAMEPLAY,
            Dimension.TWO_D,
            "An upright rectangle that needs no body, and reports overlap with its own kind.",
            SIZE,
            OFFSET);

    private BoundsCollider2D() {}
}
