package dev.fulcrum.simulation.d2;

/**
 * Where things are in the arrays of the contact solver. A batch holds {@link #LANES} contacts side by side, so each constant
 * here is the offset of one quantity's run of lanes.
 */
final class Rows {
    static final int LANES = 128;

    // Within a direction or a motion.
    static final int X = 0;
    static final int Y = LANES;
    static final int ANGLE = 2 * LANES;

    /** Within an arm. */
    static final int ARM_B = LANES;

    // A batch. A direction is two runs, x then y; an arm is two runs, A's then B's, each the cross product of lever and
    // direction.
    static final int NORMAL = 0;
    static final int TANGENT = 2 * LANES;
    static final int INVERSE_MASS_A = 4 * LANES;
    static final int INVERSE_MASS_B = 5 * LANES;
    static final int INVERSE_INERTIA_A = 6 * LANES;
    static final int INVERSE_INERTIA_B = 7 * LANES;
    static final int FRICTION = 8 * LANES;
    /** The tangent speed that conveyors add. */
    static final int TANGENT_SPEED = 9 * LANES;

    static final int BIAS_RATE = 10 * LANES;
    static final int MASS_SCALE = 11 * LANES;
    static final int IMPULSE_SCALE = 12 * LANES;
    static final int FIRST_POINT = 13 * LANES;

    // A point, from its own start.
    static final int NORMAL_ARM = 0;
    static final int TANGENT_ARM = 2 * LANES;
    static final int NORMAL_MASS = 4 * LANES;
    static final int TANGENT_MASS = 5 * LANES;
    static final int NORMAL_IMPULSE = 6 * LANES;
    static final int TANGENT_IMPULSE = 7 * LANES;
    static final int START_SEPARATION = 8 * LANES;
    static final int SEPARATION = 9 * LANES;
    static final int TOTAL_IMPULSE = 10 * LANES;
    static final int APPROACH = 11 * LANES;
    static final int POINT_SIZE = 12 * LANES;

    static final int SECOND_POINT = FIRST_POINT + POINT_SIZE;
    static final int BATCH_SIZE = SECOND_POINT + POINT_SIZE;

    // A worker's scratch. A motion is six runs: x, y and angle of A, then of B.
    static final int VELOCITY = 0;
    static final int TRAVEL = 6 * LANES;
    static final int A = 0;
    static final int B = 3 * LANES;
    /** What one kernel hands to the next: a relative speed, or an impulse. */
    static final int CARRY = 12 * LANES;

    static final int SCRATCH_SIZE = 13 * LANES;

    private Rows() {}
}
