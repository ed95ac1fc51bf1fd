package dev.fulcrum.simulation.d2;

/** Where a body's numbers are in the solver's three arrays. Each constant is an offset from the start of that body's. */
final class Slots {
    /** Floats for each body, in the state and in the drive. */
    static final int STRIDE = 8;

    // The state: two motions, each an x, a y and an angle, and then the turn's cosine and sine.
    static final int VELOCITY = 0;
    static final int VELOCITY_X = VELOCITY;
    static final int VELOCITY_Y = VELOCITY + 1;
    static final int SPIN = VELOCITY + 2;
    static final int TRAVEL = 3;
    static final int TRAVEL_X = TRAVEL;
    static final int TRAVEL_Y = TRAVEL + 1;
    static final int TURN = TRAVEL + 2;
    static final int TURN_COS = 6;
    static final int TURN_SIN = 7;

    // The drive: what a sub-step adds to each velocity, what damping leaves of it, and the limit on spin.
    static final int GAIN_X = 0;
    static final int GAIN_Y = 1;
    static final int GAIN_SPIN = 2;
    static final int LINEAR_DECAY = 3;
    static final int ANGULAR_DECAY = 4;
    static final int TOP_SPIN = 5;

    // The masses, which are doubles.
    static final int CENTRE_X = 0;
    static final int CENTRE_Y = 1;
    static final int INVERSE_MASS = 2;
    static final int INVERSE_INERTIA = 3;
    static final int MASS_STRIDE = 4;

    private Slots() {}

    /** Where the masses start, of the body whose state starts at an offset. */
    static int massesOf(int state) {
        return state / (STRIDE / MASS_STRIDE);
    }
}
