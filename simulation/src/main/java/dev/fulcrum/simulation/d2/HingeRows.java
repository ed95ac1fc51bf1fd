package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.LANES;

/**
 * Where things are in a batch of hinges. To a {@link ContactKernel} a hinge is a point whose normal is x and whose tangent is
 * y, so it starts as in {@link Rows}. A lever (x, y) has the arm -y for the one direction, and x for the other.
 */
final class HingeRows {
    static final int ARM_X = Rows.INVERSE_INERTIA_B + LANES;
    static final int ARM_Y = ARM_X + 2 * LANES;
    static final int START_ARM_X = ARM_Y + 2 * LANES;
    static final int START_ARM_Y = START_ARM_X + 2 * LANES;

    // Each is an x and a y. The gap is from A's anchor to B's.
    static final int GAP = START_ARM_Y + 2 * LANES;
    static final int START_GAP = GAP + 2 * LANES;
    static final int IMPULSE = START_GAP + 2 * LANES;

    /** Each body's inverse inertia times the {@link #MASS}: A's, then B's. */
    static final int SHARE = IMPULSE + 2 * LANES;

    /** The reduced mass of the two bodies. */
    static final int MASS = SHARE + 2 * LANES;

    /** That, over the determinant of the hinge's inverse mass matrix when scaled by it. */
    static final int STIFF_MASS = MASS + LANES;

    static final int BATCH_SIZE = STIFF_MASS + LANES;

    // The scratch, after the velocities. Of each body's turn so far: A's, then B's.
    static final int COS = Rows.TRAVEL;
    static final int SIN = COS + 2 * LANES;

    // Later, in the same place. Each is an x and a y, of B's anchor against A's.
    static final int SPEED = Rows.TRAVEL;
    static final int ERROR = SPEED + 2 * LANES;
    static final int CHANGE = ERROR + 2 * LANES;

    private HingeRows() {}
}
