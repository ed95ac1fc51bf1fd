package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.A;
import static dev.fulcrum.simulation.d2.Rows.ANGLE;
import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_INERTIA_A;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_INERTIA_B;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_MASS_A;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_MASS_B;
import static dev.fulcrum.simulation.d2.Rows.LANES;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;
import static dev.fulcrum.simulation.d2.Slots.SPIN;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_X;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_Y;

/** Constraints side by side in lanes, each between two bodies, whose motions are copied to a scratch and back for a pass. */
abstract class Batch {
    /** It starts with the directions and the inverse masses of {@link Rows}. */
    final float[] rows;

    /** Offsets into the solver's body state. */
    final int[] bodyA = new int[LANES];

    final int[] bodyB = new int[LANES];

    /** Whether every body here is dynamic, as in most batches. One that is not is never written: other threads read it. */
    boolean allDynamic;

    Batch(int size) {
        rows = new float[size];
    }

    /** Copies a motion of both bodies from the solver's state, at {@code field}, into the scratch. Travel is laid out as velocity is. */
    final void gather(float[] state, int field, float[] scratch, int motion, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = bodyA[i] + field;
            int b = bodyB[i] + field;
            scratch[motion + A + X + i] = state[a + VELOCITY_X];
            scratch[motion + A + Y + i] = state[a + VELOCITY_Y];
            scratch[motion + A + ANGLE + i] = state[a + SPIN];
            scratch[motion + B + X + i] = state[b + VELOCITY_X];
            scratch[motion + B + Y + i] = state[b + VELOCITY_Y];
            scratch[motion + B + ANGLE + i] = state[b + SPIN];
        }
    }

    /** Most batches take the loop with no test in it, whose bounds the JIT checks only once. */
    final void scatter(float[] state, float[] scratch, int from, int to) {
        if (allDynamic) {
            for (int i = from; i < to; i++) {
                int a = bodyA[i], b = bodyB[i];
                copy(scratch, A + i, state, a);
                copy(scratch, B + i, state, b);
            }
            return;
        }
        for (int i = from; i < to; i++) {
            if (rows[INVERSE_MASS_A + i] != 0) {
                copy(scratch, A + i, state, bodyA[i]);
            }
            if (rows[INVERSE_MASS_B + i] != 0) {
                copy(scratch, B + i, state, bodyB[i]);
            }
        }
    }

    private static void copy(float[] scratch, int motion, float[] state, int body) {
        float x = scratch[motion + X], y = scratch[motion + Y], spin = scratch[motion + ANGLE];
        state[body + SPIN] = spin;
        state[body + VELOCITY_X] = x;
        state[body + VELOCITY_Y] = y;
    }

    /** Applies an angular impulse to the velocities in the scratch. */
    final void twist(float[] scratch, int lane, float impulse) {
        scratch[A + ANGLE + lane] -= impulse * rows[INVERSE_INERTIA_A + lane];
        scratch[B + ANGLE + lane] += impulse * rows[INVERSE_INERTIA_B + lane];
    }
}
