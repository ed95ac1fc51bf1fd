package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import java.util.Arrays;

/**
 * A body as joints see it during a step. Its velocities are those of its centre of mass, and then its spin, in axes of the
 * dimension's choice in which its inertia is diagonal.
 */
@SuppressWarnings("NullAway.Init") // it is given a body before it is used
public abstract class Limb {
    static final int FIXED = -1;

    public final double[] velocity;
    /** For each velocity; 0 where it does not yield. */
    public final double[] inverseMass;

    /** For each velocity, its joints' impulses times their levers: how hard they turn it back, in its units of mass a second. */
    public final double[] strain;

    /** How many of the velocities are linear. */
    final int dimensions;

    /** Its velocities as a solve found them, and as the last sub-step left them. */
    final double[] given, remembered;

    /** What forces added to its velocities in this sub-step. */
    final double[] gained;

    /** The inertia that it has been lent for this sub-step. */
    final double[] lent;

    private final double[] paused;

    /** Room for a change of its velocities. */
    final double[] change;

    /** Its block of its assembly's matrix. */
    int index = FIXED;

    protected Limb(int dimensions, int freedoms) {
        this.dimensions = dimensions;
        velocity = new double[freedoms];
        inverseMass = new double[freedoms];
        strain = new double[freedoms];
        given = new double[freedoms];
        remembered = new double[freedoms];
        lent = new double[freedoms];
        gained = new double[freedoms];
        change = new double[freedoms];
        paused = new double[freedoms];
    }

    /** Stands for a body from now on, and reads its masses. */
    protected abstract void attach(Body body);

    /** The sum of its moments of inertia, in kg·m²; 0 if it does not turn. */
    protected abstract double inertia();

    /** Fills {@link #velocity} from the solver. */
    protected abstract void read();

    /** Gives the solver what has changed in {@link #velocity} since it was read. */
    protected abstract void write();

    /** Takes the pose that {@link #velocity} will give it in some seconds; with 0, the one that it has now. */
    protected abstract void look(double seconds);

    /** Moves the body as {@link #velocity} would in some seconds, and leaves its own velocity as it is. */
    protected abstract void shift(double seconds);

    /** Takes velocities, in place, from the axes of the solver's state to its own. */
    protected void toOwnAxes(double[] velocities) {}

    protected void toSolverAxes(double[] velocities) {}

    /** Whether the last move had to cap its speed or spin. */
    protected boolean wasCapped() {
        return false;
    }

    /** An assembly has it for this step, and will call {@link #moved} after each move and {@link #finish} at the end. */
    protected void begin() {}

    /**
     * The step is over. Until it is next attached, it starts from where its body now is, and {@link #shift} moves it alone.
     * Returns false in a dimension whose limbs cannot do that.
     */
    protected boolean lift() {
        return false;
    }

    /** Where a lifted limb's centre of mass and frame now are. */
    protected void readLifted(Vector3 place, Rotation turn) {}

    protected void moved(double seconds) {}

    protected void finish() {}

    /** Stands still for a solve that finds only a change of motion, until {@link #resume}. */
    final void pause() {
        System.arraycopy(remembered, 0, paused, 0, paused.length);
        Arrays.fill(remembered, 0);
        Arrays.fill(velocity, 0);
        Arrays.fill(given, 0);
    }

    final void resume() {
        System.arraycopy(paused, 0, remembered, 0, paused.length);
    }

    /** A velocity that does not yield is in no axis, so any mass serves. */
    final double mass(int freedom) {
        return inverseMass[freedom] > 0 ? 1 / inverseMass[freedom] : 1;
    }
}
