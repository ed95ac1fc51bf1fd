package dev.fulcrum.simulation;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;

/** A line in world space that a behaviour asked to have drawn. */
public record DebugLine(Dimension dimension, Vec3 from, Vec3 to, int argb) {}
