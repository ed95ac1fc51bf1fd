package dev.fulcrum.simulation.d3.solver;

/**
 * Coulomb's law summed over a disc that both slides and spins under even pressure. Each part of it rubs against its own slip,
 * so spin lessens the force and sliding the torque, and the two motions end together (Farkas, Bartels, Unger and Wolf, 2003).
 * The series are those of their elliptic integrals, with the last term set so that the two branches meet.
 */
final class Scrub {
    /** The mean distance of a face's parts from its middle, as a share of its corners': for a disc, and for a square. */
    static final double ROUND_LEVER = 2.0 / 3;

    static final double CORNERED_LEVER = 0.541;

    /** Metres a second. A slower slip or spin is what the solver left of rest, where friction has its whole strength. */
    static final double STILL = 0.01;

    private Scrub() {}

    /** The share of its force that friction keeps, for the speeds of the middle and of the rim about it. */
    static double force(double slip, double rim) {
        double ratio = Math.min(slip / rim, rim / slip);
        double squared = ratio * ratio;
        return (slip < rim ? ratio : 1) * (1 - squared * (0.125 + 0.0262 * squared));
    }

    /** The same for its torque. */
    static double torque(double slip, double rim) {
        double ratio = Math.min(slip / rim, rim / slip);
        double squared = ratio * ratio;
        return slip < rim ? 1 - squared * (0.75 - 0.1744 * squared) : ratio * (0.375 + 0.0494 * squared);
    }
}
