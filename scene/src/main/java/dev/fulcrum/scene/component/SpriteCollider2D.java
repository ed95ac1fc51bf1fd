package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** A bounds collider that fits the sprite's current frame. */
public final class SpriteCollider2D {

    public static final Field<Vec2> OFFSET =
            Field.vec2("offset", 0, 0).coordinate().help("Shifts the rectangle; a negative scale mirrors it.");
    public static final ComponentType TYPE = ComponentType.single(
            "SpriteCollider2D",
            ComponentType.Role.GAMEPLAY,
            Dimension.TWO_D,
            "A bounds collider that fits the sprite's current frame.",
            OFFSET);

    private SpriteCollider2D() {}
}
