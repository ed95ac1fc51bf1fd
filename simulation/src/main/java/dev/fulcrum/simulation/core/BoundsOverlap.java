package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.geometry.Rect;

/** Two entities whose bounds colliders overlap, in the order that events name them, and all that they share. */
public record BoundsOverlap(Node entity, Node other, Rect shared) {}
