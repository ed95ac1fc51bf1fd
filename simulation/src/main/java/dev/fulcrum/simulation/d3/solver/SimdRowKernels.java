package dev.fulcrum.simulation.d3.solver;

import static dev.fulcrum.simulation.d3.solver.Layout.*;
import static dev.fulcrum.simulation.d3.solver.Layout.ARM;
import static dev.fulcrum.simulation.d3.solver.Layout.CHANGE;
import static dev.fulcrum.simulation.d3.solver.Layout.POINT;
import static dev.fulcrum.simulation.d3.solver.Layout.change;
import static dev.fulcrum.simulation.d3.solver.Layout.coupling;
import static dev.fulcrum.simulation.d3.solver.Layout.point;
import static jdk.incubator.vector.FloatVector.fromArray;

import dev.fulcrum.scene.physics.Tolerances;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link RowKernels} on a vector of lanes at a time. It runs on past the last lane to the end of a vector; nothing reads
 * those results. No vector leaves a method, since one that does is allocated whenever the compiler does not inline.
 */
public final class SimdRowKernels extends RowKernels {
    private static final VectorSpecies<Float> S =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    @Override
    void measure(float[] rows, int direction, int arm, int count, float[] work, int pair, int out, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            int a = pair + i;
            int b = a + SIDE;
            int d = direction + i;
            FloatVector linear = fromArray(S, rows, d + X)
                    .mul(fromArray(S, work, b + X).sub(fromArray(S, work, a + X)))
                    .add(fromArray(S, rows, d + Y).mul(fromArray(S, work, b + Y).sub(fromArray(S, work, a + Y))))
                    .add(fromArray(S, rows, d + Z).mul(fromArray(S, work, b + Z).sub(fromArray(S, work, a + Z))));
            FloatVector ax = fromArray(S, work, a + VECTOR + X);
            FloatVector ay = fromArray(S, work, a + VECTOR + Y);
            FloatVector az = fromArray(S, work, a + VECTOR + Z);
            FloatVector bx = fromArray(S, work, b + VECTOR + X);
            FloatVector by = fromArray(S, work, b + VECTOR + Y);
            FloatVector bz = fromArray(S, work, b + VECTOR + Z);
            for (int index = 0; index < count; index++) {
                int j = arm + index * POINT + i;
                FloatVector turnA = fromArray(S, rows, j + X)
                        .mul(ax)
                        .add(fromArray(S, rows, j + Y).mul(ay))
                        .add(fromArray(S, rows, j + Z).mul(az));
                FloatVector turnB = fromArray(S, rows, j + VECTOR + X)
                        .mul(bx)
                        .add(fromArray(S, rows, j + VECTOR + Y).mul(by))
                        .add(fromArray(S, rows, j + VECTOR + Z).mul(bz));
                linear.add(turnB.sub(turnA)).intoArray(work, out + index * LANES + i);
            }
        }
    }

    @Override
    void apply(float[] rows, int direction, int arm, int count, float[] work, int impulses, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector total = FloatVector.zero(S);
            for (int index = 0; index < count; index++) {
                FloatVector impulse = fromArray(S, work, impulses + index * LANES + i);
                total = total.add(impulse);
                for (int axis = X; axis <= Z; axis += LANES) {
                    int at = VECTOR + axis + i;
                    int j = arm + index * POINT + axis + i;
                    fromArray(S, work, at)
                            .sub(impulse.mul(fromArray(S, rows, j)))
                            .intoArray(work, at);
                    fromArray(S, work, SIDE + at)
                            .add(impulse.mul(fromArray(S, rows, VECTOR + j)))
                            .intoArray(work, SIDE + at);
                }
            }
            FloatVector pushA = total.mul(fromArray(S, rows, INVERSE_MASS_A + i));
            FloatVector pushB = total.mul(fromArray(S, rows, INVERSE_MASS_B + i));
            for (int axis = X; axis <= Z; axis += LANES) {
                int at = axis + i;
                FloatVector along = fromArray(S, rows, direction + at);
                fromArray(S, work, at).sub(pushA.mul(along)).intoArray(work, at);
                fromArray(S, work, SIDE + at).add(pushB.mul(along)).intoArray(work, SIDE + at);
            }
        }
    }

    @Override
    void couple(float[] rows, int first, int second, int out, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector sum = fromArray(S, rows, INVERSE_MASS_A + i).add(fromArray(S, rows, INVERSE_MASS_B + i));
            for (int field = 0; field < ARM; field += LANES) {
                sum = sum.add(fromArray(S, rows, first + field + i).mul(fromArray(S, rows, second + field + i)));
            }
            sum.intoArray(rows, out + i);
        }
    }

    @Override
    void push(float[] rows, int index, float[] work, float rate, float topSpeed, int from, int to) {
        FloatVector zero = FloatVector.zero(S);
        FloatVector floor = FloatVector.broadcast(S, -topSpeed);
        for (int i = from; i < to; i += S.length()) {
            int at = point(index) + i;
            int task = index * LANES + i;
            FloatVector gap = fromArray(S, rows, at + GAP);
            VectorMask<Float> apart = zero.lt(gap);
            FloatVector scale = fromArray(S, rows, MASS_SCALE + i).blend(1f, apart);
            FloatVector spring = gap.mul(fromArray(S, rows, BIAS_RATE + i));
            FloatVector bias = spring.blend(floor, spring.lt(floor)).blend(gap.mul(rate), apart);
            FloatVector mass = fromArray(S, rows, at + MASS);
            scale.sub(1f)
                    .mul(fromArray(S, rows, at + IMPULSE))
                    .sub(mass.mul(scale.mul(fromArray(S, work, U + task)).add(bias)))
                    .intoArray(work, U + task);
            scale.mul(mass).intoArray(work, V + task);
            zero.intoArray(work, CHANGE + task);
        }
    }

    @Override
    void relax(float[] rows, int index, float[] work, float rate, int from, int to) {
        FloatVector zero = FloatVector.zero(S);
        for (int i = from; i < to; i += S.length()) {
            int at = point(index) + i;
            int task = index * LANES + i;
            FloatVector gap = fromArray(S, rows, at + START_GAP).add(fromArray(S, work, V + task));
            FloatVector mass = fromArray(S, rows, at + MASS);
            gap.intoArray(rows, at + GAP);
            mass.neg()
                    .mul(fromArray(S, work, U + task)
                            .add(gap.blend(zero, gap.lt(zero)).mul(rate)))
                    .intoArray(work, U + task);
            mass.intoArray(work, V + task);
            zero.intoArray(work, CHANGE + task);
        }
    }

    @Override
    void share(float[] rows, int index, int count, float[] work, int from, int to) {
        int firstCoupling = coupling(index, index ^ 1, count);
        int secondCoupling = coupling(index, index ^ 2, count);
        int thirdCoupling = coupling(index, index ^ 3, count);
        int firstChange = change(index ^ 1, count);
        int secondChange = change(index ^ 2, count);
        int thirdChange = change(index ^ 3, count);
        for (int i = from; i < to; i += S.length()) {
            int task = index * LANES + i;
            FloatVector help = fromArray(S, rows, firstCoupling + i)
                    .mul(fromArray(S, work, firstChange + i))
                    .add(fromArray(S, rows, secondCoupling + i).mul(fromArray(S, work, secondChange + i)))
                    .add(fromArray(S, rows, thirdCoupling + i).mul(fromArray(S, work, thirdChange + i)));
            FloatVector wanted = fromArray(S, work, U + task)
                    .sub(fromArray(S, work, V + task).mul(help));
            FloatVector floor = fromArray(S, rows, point(index) + IMPULSE + i).neg();
            wanted.blend(floor, wanted.lt(floor)).intoArray(work, CHANGE + task);
        }
    }

    @Override
    void commit(float[] rows, int index, float[] work, boolean last, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            int at = point(index) + i;
            FloatVector impulse = fromArray(S, rows, at + IMPULSE).add(fromArray(S, work, CHANGE + index * LANES + i));
            impulse.intoArray(rows, at + IMPULSE);
            if (last) {
                fromArray(S, rows, at + TOTAL).add(impulse).intoArray(rows, at + TOTAL);
                fromArray(S, work, LOAD + i).add(impulse).intoArray(work, LOAD + i);
                fromArray(S, work, TWIST_LIMIT + i)
                        .add(impulse.mul(fromArray(S, rows, at + TWIST_COEFFICIENT)))
                        .intoArray(work, TWIST_LIMIT + i);
            }
        }
    }

    @Override
    void twist(float[] rows, float[] work, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector limit = fromArray(S, work, TWIST_LIMIT + i);
            FloatVector floor = limit.neg();
            FloatVector old = fromArray(S, rows, TWIST + IMPULSE + i);
            FloatVector free = old.sub(fromArray(S, rows, TWIST + MASS + i).mul(fromArray(S, work, U + i)));
            FloatVector wanted = free.blend(floor, free.lt(floor));
            FloatVector impulse = wanted.blend(limit, limit.lt(wanted));
            impulse.intoArray(rows, TWIST + IMPULSE + i);
            impulse.sub(old).intoArray(work, U + i);
        }
    }

    @Override
    void solveFriction(float[] rows, int disc, float[] work, int from, int to) {
        FloatVector one = FloatVector.broadcast(S, 1f);
        for (int i = from; i < to; i += S.length()) {
            int at = disc + i;
            FloatVector slipU = fromArray(S, work, U + i).sub(fromArray(S, rows, at + TARGET_U));
            FloatVector slipV = fromArray(S, work, V + i).sub(fromArray(S, rows, at + TARGET_V));
            FloatVector oldU = fromArray(S, rows, at + IMPULSE_U);
            FloatVector oldV = fromArray(S, rows, at + IMPULSE_V);
            FloatVector mass = fromArray(S, rows, at + DISC_MASS);
            FloatVector u = oldU.sub(mass.mul(slipU));
            FloatVector v = oldV.sub(mass.mul(slipV));
            FloatVector ratio = fromArray(S, rows, at + COEFFICIENT)
                    .mul(fromArray(S, work, LOAD + i))
                    .div(u.mul(u).add(v.mul(v)).sqrt().add(Tolerances.LEAST_IMPULSE));
            FloatVector share = ratio.blend(one, one.lt(ratio));
            FloatVector newU = u.mul(share);
            FloatVector newV = v.mul(share);
            newU.intoArray(rows, at + IMPULSE_U);
            newV.intoArray(rows, at + IMPULSE_V);
            newU.sub(oldU).intoArray(work, U + i);
            newV.sub(oldV).intoArray(work, V + i);
        }
    }
}
