package dev.fulcrum.simulation;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where an entity is and how it moves, in world space. A 2D entity has z = 0 and spins about Z.
 *
 * @param velocity of the centre of mass
 * @param angularVelocity degrees a second
 * @param mass 0 unless the entity has a dynamic body
 * @param kineticEnergy joules, of travel and spin
 * @param grounded null unless the entity has a controller or a mover
 * @param hit what its probe hit; null for a miss, or with no probe
 */
public record EntityState(
        Pose pose,
        Vec3 velocity,
        Vec3 angularVelocity,
        Vec3 centerOfMass,
        double mass,
        double kineticEnergy,
        boolean awake,
        @Nullable Boolean grounded,
        @Nullable Hit hit) {
    /** An entity that only has a place. */
    public static EntityState at(Pose pose) {
        return new EntityState(pose, Vec3.ZERO, Vec3.ZERO, pose.position(), 0, 0, false, null, null);
    }

    public EntityState withPose(Pose moved) {
        return new EntityState(
                moved,
                velocity,
                angularVelocity,
                moved.toWorld(pose.toLocal(centerOfMass)),
                mass,
                kineticEnergy,
                awake,
                grounded,
                hit);
    }
}
