package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;

/**
 * The coefficients of a soft constraint (Catto, "Solver2D", 2024). An impulse is {@code -mass * (massScale * speed +
 * biasRate * error) - impulseScale * accumulated}, which is an implicit damped spring whatever the mass.
 */
public final class Softness {
    /** Holds a speed at zero, and corrects nothing. It is never set. */
    public static final Softness RIGID = new Softness();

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

    /** The speed that a joint's limit adds to one that opens it. Like a contact, it lets the room that is left be used up. */
    public double stop(double room, double speed, double subStepRate) {
        double needed = room > 0
                ? -speed - room * subStepRate
                : -massScale * speed - biasRate * Math.max(room, -Tolerances.WIDE_JOINT_GAP);
        return needed > 0 ? needed : 0;
    }
}
