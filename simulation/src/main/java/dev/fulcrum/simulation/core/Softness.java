package dev.fulcrum.simulation.core;

/**
 * The coefficients of a soft constraint (Catto, "Solver2D", 2024). An impulse is {@code -mass * (massScale * speed +
 * biasRate * error) - impulseScale * accumulated}, which is an implicit damped spring whatever the mass.
 */
public final class Softness {
    /** Per second; it already includes {@link #massScale}. */
    public float biasRate;

    public float massScale = 1;
    public float impulseScale;

    /** With 0 hertz the constraint is rigid and corrects no error. */
    public Softness set(double hertz, double dampingRatio, double subStep) {
        double omega = 2 * Math.PI * hertz;
        double stiffness = subStep * omega * (2 * dampingRatio + subStep * omega);
        impulseScale = hertz == 0 ? 0 : (float) (1 / (1 + stiffness));
        massScale = hertz == 0 ? 1 : (float) (stiffness / (1 + stiffness));
        biasRate = (float) (subStep * omega * omega / (1 + stiffness));
        return this;
    }

    /** The speed that a unit impulse of this spring allows, when it is tuned to a body with an inverse mass. */
    public double compliance(double inverseMass) {
        return inverseMass * impulseScale / Math.max(massScale, Float.MIN_NORMAL);
    }

    /** The speed that it asks for against a unit stretch. */
    public double rate() {
        return biasRate / Math.max(massScale, Float.MIN_NORMAL);
    }
}
