package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;

/** Merges a tilemap collider's tiles into outlines, so that nothing snags on a seam. */
public final class CompositeCollider2D {
    public static final ComponentType TYPE = Collider2D.declare(
            "CompositeCollider2D", "Merges a tilemap collider's tiles into outlines, so that nothing snags on a seam.");

    private CompositeCollider2D() {}
}
