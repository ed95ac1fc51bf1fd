package dev.fulcrum.simulation.d3.solver;

import static dev.fulcrum.simulation.d3.solver.Layout.*;

/**
 * The arithmetic of the contact solver on lanes {@code from} to {@code to} of a block, one lane at a time. {@link
 * SimdRowKernels} does the same operations in the same order, and so gives the same bits.
 */
public class RowKernels {
    /** Keeps a division finite when there is no impulse to limit. */
    static final float TINY = 1e-30f;

    /** Writes to {@code out} how fast, or how far, B moves from A along an axis. */
    void measure(float[] rows, int direction, int arm, float[] work, int pair, int out, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = pair + i;
            int b = a + SIDE;
            int d = direction + i;
            int j = arm + i;
            float linear = rows[d + X] * (work[b + X] - work[a + X])
                    + rows[d + Y] * (work[b + Y] - work[a + Y])
                    + rows[d + Z] * (work[b + Z] - work[a + Z]);
            float turnA = rows[j + X] * work[a + VECTOR + X]
                    + rows[j + Y] * work[a + VECTOR + Y]
                    + rows[j + Z] * work[a + VECTOR + Z];
            float turnB = rows[j + VECTOR + X] * work[b + VECTOR + X]
                    + rows[j + VECTOR + Y] * work[b + VECTOR + Y]
                    + rows[j + VECTOR + Z] * work[b + VECTOR + Z];
            work[out + i] = linear + (turnB - turnA);
        }
    }

    /** Pushes B along an axis, and A against it, by the impulses in a field of the work space. */
    void apply(float[] rows, int direction, int arm, float[] work, int impulses, int from, int to) {
        for (int i = from; i < to; i++) {
            float impulse = work[impulses + i];
            float pushA = impulse * rows[INVERSE_MASS_A + i];
            float pushB = impulse * rows[INVERSE_MASS_B + i];
            for (int axis = X; axis <= Z; axis += LANES) {
                int at = axis + i;
                work[at] -= pushA * rows[direction + at];
                work[VECTOR + at] -= impulse * rows[arm + at];
                work[SIDE + at] += pushB * rows[direction + at];
                work[SIDE + VECTOR + at] += impulse * rows[arm + VECTOR + at];
            }
        }
    }

    /** Stops a point that would close its gap, and pushes one that overlaps out as a damped spring would. */
    void push(float[] rows, int point, float[] work, float rate, float topSpeed, int from, int to) {
        for (int i = from; i < to; i++) {
            float gap = rows[point + GAP + i];
            float scale = gap > 0 ? 1 : rows[MASS_SCALE + i];
            float bias = gap > 0 ? gap * rate : larger(gap * rows[BIAS_RATE + i], -topSpeed);
            float old = rows[point + IMPULSE + i];
            float impulse = larger(scale * old - rows[point + MASS + i] * (scale * work[U + i] + bias), 0);
            rows[point + IMPULSE + i] = impulse;
            work[U + i] = impulse - old;
        }
    }

    /** Takes back the speed that pushing out gave a point, whose movement so far is in {@code V}, and sums its load. */
    void relax(float[] rows, int point, float[] work, float rate, int from, int to) {
        for (int i = from; i < to; i++) {
            float gap = rows[point + START_GAP + i] + work[V + i];
            float old = rows[point + IMPULSE + i];
            float impulse = larger(old - rows[point + MASS + i] * (work[U + i] + larger(gap, 0) * rate), 0);
            rows[point + GAP + i] = gap;
            rows[point + IMPULSE + i] = impulse;
            rows[point + TOTAL + i] += impulse;
            work[U + i] = impulse - old;
            work[LOAD + i] += impulse;
            work[TWIST_LIMIT + i] += impulse * rows[point + TWIST_GRIP + i];
        }
    }

    /** Resists turning about the normal. */
    void twist(float[] rows, float[] work, int from, int to) {
        for (int i = from; i < to; i++) {
            float limit = work[TWIST_LIMIT + i];
            float old = rows[TWIST + IMPULSE + i];
            float wanted = larger(old - rows[TWIST + MASS + i] * work[U + i], -limit);
            float impulse = wanted > limit ? limit : wanted;
            rows[TWIST + IMPULSE + i] = impulse;
            work[U + i] = impulse - old;
        }
    }

    /** Resists motion along the two axes of a disc, equally in every direction. */
    void grip(float[] rows, int disc, float[] work, int from, int to) {
        for (int i = from; i < to; i++) {
            int at = disc + i;
            float slipU = work[U + i] - rows[at + TARGET_U];
            float slipV = work[V + i] - rows[at + TARGET_V];
            float oldU = rows[at + IMPULSE_U];
            float oldV = rows[at + IMPULSE_V];
            float u = oldU - rows[at + DISC_MASS] * slipU;
            float v = oldV - rows[at + DISC_MASS] * slipV;
            float share = rows[at + GRIP] * work[LOAD + i] / ((float) Math.sqrt(u * u + v * v) + TINY);
            share = share > 1 ? 1 : share;
            rows[at + IMPULSE_U] = u * share;
            rows[at + IMPULSE_V] = v * share;
            work[U + i] = u * share - oldU;
            work[V + i] = v * share - oldV;
        }
    }

    /** Unlike {@link Math#max}, this is one comparison, and is the same in a vector. */
    private static float larger(float value, float floor) {
        return value < floor ? floor : value;
    }
}
