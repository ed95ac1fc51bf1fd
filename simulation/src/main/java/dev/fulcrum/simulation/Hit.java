package dev.fulcrum.simulation;

import dev.fulcrum.scene.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where a ray or a cast shape stopped.
 *
 * @param entity the collider's entity
 * @param distance metres that the ray's tip, or the shape, travelled
 * @param point on the surface that was hit
 * @param normal out of that surface
 * @param colliderPartId the part of a compound; otherwise null
 */
public record Hit(
        String entity,
        double distance,
        Vec3 point,
        Vec3 normal,
        String surface,
        @Nullable String colliderPartId) {}
