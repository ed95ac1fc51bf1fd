package dev.fulcrum.simulation.core;

/** The bounce that a point is given at the end of a step. */
public final class Rebound {
    private Rebound() {}

    /**
     * The speed to give back is that at the point's present height. A stored velocity is that of the sub-step before,
     * and so half a sub-step behind; allowing for both lets a perfect ball bounce to the same height for ever.
     *
     * @param approach the closing speed as the step began
     * @param closed metres by which the gap has closed since
     * @param pull the closing speed that gravity and forces add in a sub-step
     */
    public static double speed(double restitution, double approach, double closed, double pull, double subStep) {
        double centred = approach + pull / 2;
        return restitution * Math.sqrt(Math.max(0, centred * centred + 2 * pull / subStep * closed)) + pull / 2;
    }
}
