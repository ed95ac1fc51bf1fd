package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;

/**
 * Where a cast first met the world.
 *
 * @param distance metres that the ray's tip, or the cast shape, travelled
 * @param normal out of the shape that was hit
 */
public record CastHit(Shape shape, double distance, Vec3 point, Vec3 normal, String surface) {}
