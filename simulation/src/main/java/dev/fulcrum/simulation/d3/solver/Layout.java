package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.simulation.d3.collide.Patch;

/**
 * Where each number of a {@link Block} lies. A field is a run of {@link #LANES} floats, one for each manifold, and each
 * constant here is the offset of a field's first lane.
 *
 * <p>An <em>arm</em> is six fields, three for body A and three for B: the torque of a unit impulse, in that body's
 * scaled axes (see {@link Motions}).
 */
final class Layout {
    /** A multiple of every vector width, and no power of two, so that the fields of a lane share no cache set. */
    static final int LANES = 80;

    static final int X = 0;
    static final int Y = LANES;
    static final int Z = 2 * LANES;
    static final int VECTOR = 3 * LANES;
    static final int ARM = 2 * VECTOR;

    // Within a disc: two axes whose impulses are limited together, as in friction.
    static final int DIRECTION_U = 0;
    static final int DIRECTION_V = DIRECTION_U + VECTOR;
    static final int ARM_U = DIRECTION_V + VECTOR;
    static final int ARM_V = ARM_U + ARM;
    static final int DISC_MASS = ARM_V + ARM;
    static final int TARGET_U = DISC_MASS + LANES;
    static final int TARGET_V = TARGET_U + LANES;
    static final int IMPULSE_U = TARGET_V + LANES;
    static final int IMPULSE_V = IMPULSE_U + LANES;
    /** The limit for each unit of normal impulse. */
    static final int COEFFICIENT = IMPULSE_V + LANES;

    static final int DISC = COEFFICIENT + LANES;

    // Within a point, and within the twist about the normal; both start with their arm.
    static final int MASS = ARM;
    static final int IMPULSE = MASS + LANES;
    /** The torque that the point can resist about the normal for each unit of its impulse. */
    static final int TWIST_COEFFICIENT = IMPULSE + LANES;

    static final int START_GAP = TWIST_COEFFICIENT + LANES;
    static final int GAP = START_GAP + LANES;
    /** The impulse summed over the sub-steps. */
    static final int TOTAL = GAP + LANES;
    /** Zero unless the point came in fast enough to bounce. */
    static final int RESTITUTION = TOTAL + LANES;

    static final int POINT = RESTITUTION + LANES;

    // A block's rows.
    static final int NORMAL = 0;
    static final int INVERSE_MASS_A = NORMAL + VECTOR;
    static final int INVERSE_MASS_B = INVERSE_MASS_A + LANES;
    static final int BIAS_RATE = INVERSE_MASS_B + LANES;
    static final int MASS_SCALE = BIAS_RATE + LANES;
    static final int FRICTION = MASS_SCALE + LANES;
    static final int POINTS = FRICTION + DISC;
    /** For each two points, the speed that a unit impulse at one gives the other. */
    static final int COUPLINGS = POINTS + Patch.MOST_POINTS * POINT;

    static final int TWIST = COUPLINGS + Patch.MOST_POINTS * (Patch.MOST_POINTS - 1) / 2 * LANES;
    static final int ROLLING = TWIST + TWIST_COEFFICIENT;
    /** The direction of an axis that only turns. Nothing writes to the directions of the rolling disc. */
    static final int NO_DIRECTION = ROLLING + DIRECTION_U;

    static final int ROWS = ROLLING + DISC;

    // A thread's work space. A pair is A's linear and angular vectors, then B's.
    static final int SIDE = 2 * VECTOR;
    static final int PAIR = 2 * SIDE;
    static final int VELOCITIES = 0;
    static final int DISPLACEMENTS = VELOCITIES + PAIR;
    /** The speed along an axis, which solving replaces by the change of impulse. It, V and CHANGE have a field for each point. */
    static final int U = DISPLACEMENTS + PAIR;

    static final int V = U + Patch.MOST_POINTS * LANES;
    static final int CHANGE = V + Patch.MOST_POINTS * LANES;
    /** Nothing writes to it. */
    static final int NO_CHANGE = CHANGE + Patch.MOST_POINTS * LANES;

    static final int LOAD = NO_CHANGE + LANES;
    static final int TWIST_LIMIT = LOAD + LANES;
    static final int WORK = TWIST_LIMIT + LANES;

    private Layout() {}

    static int point(int index) {
        return POINTS + index * POINT;
    }

    /** The field that couples two different points; one of zeros if either is beyond a manifold's count. */
    static int coupling(int index, int other, int count) {
        int later = Math.max(index, other);
        return later < count ? COUPLINGS + (later * (later - 1) / 2 + Math.min(index, other)) * LANES : NO_DIRECTION;
    }

    static int change(int index, int count) {
        return index < count ? CHANGE + index * LANES : NO_CHANGE;
    }
}
