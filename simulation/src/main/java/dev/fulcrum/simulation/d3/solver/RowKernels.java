package dev.fulcrum.simulation.d3.solver;

import static dev.fulcrum.simulation.d3.solver.Layout.*;
import static dev.fulcrum.simulation.d3.solver.Layout.ARM;
import static dev.fulcrum.simulation.d3.solver.Layout.CHANGE;
import static dev.fulcrum.simulation.d3.solver.Layout.POINT;
import static dev.fulcrum.simulation.d3.solver.Layout.change;
import static dev.fulcrum.simulation.d3.solver.Layout.coupling;
import static dev.fulcrum.simulation.d3.solver.Layout.point;

import dev.fulcrum.scene.physics.Tolerances;

/**
 * The arithmetic of the contact solver on lanes {@code from} to {@code to} of a block, one lane at a time. {@link
 * SimdRowKernels} does the same operations in the same order, and so gives the same bits.
 */
public class RowKernels {

    /** Writes to the fields from {@code out} on how fast, or how far, B moves from A along {@code count} parallel axes. */
    void measure(float[] rows, int direction, int arm, int count, float[] work, int pair, int out, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = pair + i;
            int b = a + SIDE;
            int d = direction + i;
            float linear = rows[d + X] * (work[b + X] - work[a + X])
                    + rows[d + Y] * (work[b + Y] - work[a + Y])
                    + rows[d + Z] * (work[b + Z] - work[a + Z]);
            for (int index = 0; index < count; index++) {
                int j = arm + index * POINT + i;
                float turnA = rows[j + X] * work[a + VECTOR + X]
                        + rows[j + Y] * work[a + VECTOR + Y]
                        + rows[j + Z] * work[a + VECTOR + Z];
                float turnB = rows[j + VECTOR + X] * work[b + VECTOR + X]
                        + rows[j + VECTOR + Y] * work[b + VECTOR + Y]
                        + rows[j + VECTOR + Z] * work[b + VECTOR + Z];
                work[out + index * LANES + i] = linear + (turnB - turnA);
            }
        }
    }

    /** Pushes B along {@code count} parallel axes, and A against them, by the impulses in fields of the work space. */
    void apply(float[] rows, int direction, int arm, int count, float[] work, int impulses, int from, int to) {
        for (int i = from; i < to; i++) {
            float total = 0;
            for (int index = 0; index < count; index++) {
                float impulse = work[impulses + index * LANES + i];
                total += impulse;
                for (int axis = X; axis <= Z; axis += LANES) {
                    work[VECTOR + axis + i] -= impulse * rows[arm + index * POINT + axis + i];
                    work[SIDE + VECTOR + axis + i] += impulse * rows[arm + index * POINT + VECTOR + axis + i];
                }
            }
            float pushA = total * rows[INVERSE_MASS_A + i];
            float pushB = total * rows[INVERSE_MASS_B + i];
            for (int axis = X; axis <= Z; axis += LANES) {
                work[axis + i] -= pushA * rows[direction + axis + i];
                work[SIDE + axis + i] += pushB * rows[direction + axis + i];
            }
        }
    }

    /** Works out the coupling of two points. */
    void couple(float[] rows, int first, int second, int out, int from, int to) {
        for (int i = from; i < to; i++) {
            float sum = rows[INVERSE_MASS_A + i] + rows[INVERSE_MASS_B + i];
            for (int field = 0; field < ARM; field += LANES) {
                sum += rows[first + field + i] * rows[second + field + i];
            }
            rows[out + i] = sum;
        }
    }

    /**
     * Sets a point the task of stopping if it would close its gap, or of pushing out as a damped spring would if it overlaps.
     * A task is the change of impulse that the point would need alone, in U, and its mass, in V.
     */
    void push(float[] rows, int index, float[] work, float rate, float topSpeed, int from, int to) {
        for (int i = from; i < to; i++) {
            int at = point(index) + i;
            int task = index * LANES + i;
            float gap = rows[at + GAP];
            float scale = gap > 0 ? 1 : rows[MASS_SCALE + i];
            float bias = gap > 0 ? gap * rate : larger(gap * rows[BIAS_RATE + i], -topSpeed);
            work[U + task] = (scale - 1) * rows[at + IMPULSE] - rows[at + MASS] * (scale * work[U + task] + bias);
            work[V + task] = scale * rows[at + MASS];
            work[CHANGE + task] = 0;
        }
    }

    /** Sets a point, whose movement so far is in V, the task of taking back the speed that pushing out gave it. */
    void relax(float[] rows, int index, float[] work, float rate, int from, int to) {
        for (int i = from; i < to; i++) {
            int at = point(index) + i;
            int task = index * LANES + i;
            float gap = rows[at + START_GAP] + work[V + task];
            rows[at + GAP] = gap;
            work[U + task] = -rows[at + MASS] * (work[U + task] + larger(gap, 0) * rate);
            work[V + task] = rows[at + MASS];
            work[CHANGE + task] = 0;
        }
    }

    /** Finds the change of impulse that does a point's task, given the changes at the other points. It never pulls. */
    void share(float[] rows, int index, int count, float[] work, int from, int to) {
        for (int i = from; i < to; i++) {
            int task = index * LANES + i;
            float help = rows[coupling(index, index ^ 1, count) + i] * work[change(index ^ 1, count) + i]
                    + rows[coupling(index, index ^ 2, count) + i] * work[change(index ^ 2, count) + i]
                    + rows[coupling(index, index ^ 3, count) + i] * work[change(index ^ 3, count) + i];
            work[CHANGE + task] = larger(work[U + task] - work[V + task] * help, -rows[point(index) + IMPULSE + i]);
        }
    }

    /** Adds a point's change to its impulse; if that is the sub-step's last, also to the sums of its load. */
    void commit(float[] rows, int index, float[] work, boolean last, int from, int to) {
        for (int i = from; i < to; i++) {
            int at = point(index) + i;
            float impulse = rows[at + IMPULSE] + work[CHANGE + index * LANES + i];
            rows[at + IMPULSE] = impulse;
            if (last) {
                rows[at + TOTAL] += impulse;
                work[LOAD + i] += impulse;
                work[TWIST_LIMIT + i] += impulse * rows[at + TWIST_COEFFICIENT];
            }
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
    void solveFriction(float[] rows, int disc, float[] work, int from, int to) {
        for (int i = from; i < to; i++) {
            int at = disc + i;
            float slipU = work[U + i] - rows[at + TARGET_U];
            float slipV = work[V + i] - rows[at + TARGET_V];
            float oldU = rows[at + IMPULSE_U];
            float oldV = rows[at + IMPULSE_V];
            float u = oldU - rows[at + DISC_MASS] * slipU;
            float v = oldV - rows[at + DISC_MASS] * slipV;
            float share = rows[at + COEFFICIENT]
                    * work[LOAD + i]
                    / ((float) Math.sqrt(u * u + v * v) + Tolerances.LEAST_IMPULSE);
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
