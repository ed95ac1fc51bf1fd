package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;

/** The solid tiles of the entity's tilemap. */
public final class TilemapCollider2D {
    public static final ComponentType TYPE =
            Collider2D.declare("TilemapCollider2D", "The solid tiles of the entity's tilemap.");

    private TilemapCollider2D() {}
}
