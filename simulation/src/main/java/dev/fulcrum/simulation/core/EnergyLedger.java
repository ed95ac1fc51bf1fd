package dev.fulcrum.simulation.core;

/**
 * Keeps account of the work that a linkage's joints do, and takes back any energy that they add. They add none to a smooth
 * swing, but the tip of a whip turns too far in a sub-step for that to hold.
 */
final class EnergyLedger {
    /** What is left after a step of the credit for a loss. The account swings a little either way, and that must not bleed it. */
    private static final double CREDIT_KEPT = 0.995;

    /** The most of the kinetic energy that one sub-step takes back. */
    private static final double MOST_TAKEN = 0.25;

    private final JointConstraint holder;
    private final Limb[] limbs;
    private final boolean anchored;
    /** Of the centre of mass, which a loose linkage keeps. */
    private final double[] drift = new double[3];

    private boolean open;

    /** @param holder the joint that carries the account from step to step */
    EnergyLedger(JointConstraint holder, Limb[] limbs, boolean anchored) {
        this.holder = holder;
        this.limbs = limbs;
        this.anchored = anchored;
    }

    /** Starts a step. An account can be kept only while nothing but forces gives or takes energy. */
    void begin(boolean isolated) {
        open = isolated;
        holder.surplus = open ? CREDIT_KEPT * holder.surplus : 0;
    }

    /** The limbs have been given a sub-step's forces, and remember their velocities from before. */
    void noteForces() {
        for (int i = 0; i < limbs.length && open; i++) {
            Limb limb = limbs[i];
            for (int k = 0; k < limb.gained.length; k++) {
                limb.gained[k] = limb.velocity[k] - limb.remembered[k];
                holder.surplus -= limb.mass(k) * limb.remembered[k] * limb.velocity[k] / 2;
            }
        }
    }

    /** The limbs have the velocities that they will move with; the forces do work along them. */
    void noteMove() {
        for (int i = 0; i < limbs.length && open; i++) {
            Limb limb = limbs[i];
            for (int k = 0; k < limb.gained.length; k++) {
                holder.surplus -= limb.mass(k) * limb.gained[k] * limb.velocity[k];
            }
        }
    }

    /**
     * The limbs have relaxed. A velocity is half a sub-step behind its position, so the kinetic energy that counts is half the
     * mass times the velocities before and after the next forces.
     */
    void settle() {
        for (int i = 0; i < limbs.length && open; i++) {
            Limb limb = limbs[i];
            for (int k = 0; k < limb.gained.length; k++) {
                holder.surplus += limb.mass(k) * limb.velocity[k] * (limb.velocity[k] + limb.gained[k]) / 2;
            }
        }
        if (holder.surplus > 0) {
            takeBack();
        }
    }

    private void takeBack() {
        findDrift();
        double energy = 0;
        for (Limb limb : limbs) {
            for (int k = 0; k < limb.velocity.length; k++) {
                double own = limb.velocity[k] - (k < limb.dimensions ? drift[k] : 0);
                energy += limb.mass(k) * own * own / 2;
            }
        }
        // From a linkage that has all but stopped, it waits: it must be free to start again.
        double taken = Math.min(holder.surplus, MOST_TAKEN * energy);
        double loss = taken > 0 ? 1 - Math.sqrt(1 - taken / energy) : 0;
        holder.surplus -= taken;
        for (Limb limb : limbs) {
            for (int k = 0; k < limb.velocity.length; k++) {
                limb.velocity[k] -= loss * (limb.velocity[k] - (k < limb.dimensions ? drift[k] : 0));
            }
        }
    }

    private void findDrift() {
        for (int k = 0; k < limbs[0].dimensions && !anchored; k++) {
            double momentum = 0, mass = 0;
            for (Limb limb : limbs) {
                momentum += limb.mass(k) * limb.velocity[k];
                mass += limb.mass(k);
            }
            drift[k] = momentum / mass;
        }
    }
}
