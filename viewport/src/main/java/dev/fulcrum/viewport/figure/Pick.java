package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * An entity under the pointer.
 *
 * @param slot the collider that was met; null for art, or for the marker of an entity with no shape
 * @param normal of the surface there, towards the viewer
 * @param distance metres along the pointer's ray; 0 in 2D
 */
public record Pick(String entity, @Nullable Slot slot, Vec3 point, Vec3 normal, double distance) {}
