package dev.fulcrum.simulation;

import dev.fulcrum.scene.Vec3;

/**
 * A point at which two solid colliders touch, with the material that the pair was given.
 *
 * @param normal from {@code other} to {@code entity}
 * @param separation metres; negative is overlap
 * @param impulse newton-seconds along the normal in the last step that the pair was awake
 * @param entitySurface the name of that side's surface at the point, like {@code otherSurface}; empty if it has none
 */
public record ContactPoint(
        String entity,
        String other,
        Vec3 point,
        Vec3 normal,
        double separation,
        double impulse,
        double friction,
        double restitution,
        String entitySurface,
        String otherSurface) {}
