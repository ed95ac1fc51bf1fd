package dev.fulcrum.simulation.core;

/**
 * A contact point as {@link Blows} solves it. A body's motion is a few numbers, in whatever axes its solver uses, and each
 * axis here holds the speed that a unit of each gives it: A's numbers, then B's.
 */
@SuppressWarnings("NullAway.Init") // it is given a contact before it is used
public final class BlowPoint {
    /** The most numbers in a body's motion. */
    public static final int MOTION = 6;

    /** The normal, then one tangent in 2D or two in 3D. */
    public final double[][] axes = new double[3][2 * MOTION];

    /** The speed that friction seeks along each tangent, from entry 1 on. */
    public final double[] targets = new double[3];

    public double friction;
    public double restitution;

    Contact contact;
    int index;

    /** Where each body's numbers start in the island's. */
    int atA, atB;

    /** As the step began, and now. */
    double startGap, gap;

    /** Along the normal, as the wave began. */
    double closing;

    /** The impulse for each unit of speed. */
    double normalMass, tangentMass;

    /** In this wave, by axis: the impulse, its change in the last sweep, and the direction that the sweeps are going in. */
    final double[] impulses = new double[3];

    final double[] changes = new double[3];
    final double[] headings = new double[3];

    /** What the normal impulse may not fall below. */
    double least;

    /** Whether it gives back its share of this wave. */
    boolean rebounds;

    /** How many waves have struck its contact in this sub-step. */
    int strikes;

    /** Of the whole step: the normal impulse, and the greatest closing speed that it stopped. */
    double total, fastest;

    /** The speed or the travel along an axis. */
    double along(int axis, double[] motions, int size) {
        double[] row = axes[axis];
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += row[i] * motions[atA + i] + row[MOTION + i] * motions[atB + i];
        }
        return sum;
    }

    /** The speed along one axis that a unit impulse along another gives. */
    double response(int axis, int other, double[] inverseMasses, int size) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += axes[axis][i] * axes[other][i] * inverseMasses[atA + i]
                    + axes[axis][MOTION + i] * axes[other][MOTION + i] * inverseMasses[atB + i];
        }
        return sum;
    }

    void push(int axis, double impulse, double[] velocities, double[] inverseMasses, int size) {
        if (impulse != 0) {
            double[] row = axes[axis];
            impulses[axis] += impulse;
            for (int i = 0; i < size; i++) {
                velocities[atA + i] += impulse * row[i] * inverseMasses[atA + i];
                velocities[atB + i] += impulse * row[MOTION + i] * inverseMasses[atB + i];
            }
        }
    }
}
