package dev.fulcrum.simulation.d3.solver;

import static dev.fulcrum.simulation.d3.solver.Layout.*;
import static jdk.incubator.vector.FloatVector.fromArray;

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
    void measure(float[] rows, int direction, int arm, float[] work, int pair, int out, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            int a = pair + i;
            int b = a + SIDE;
            int d = direction + i;
            int j = arm + i;
            FloatVector linear = fromArray(S, rows, d + X)
                    .mul(fromArray(S, work, b + X).sub(fromArray(S, work, a + X)))
                    .add(fromArray(S, rows, d + Y).mul(fromArray(S, work, b + Y).sub(fromArray(S, work, a + Y))))
                    .add(fromArray(S, rows, d + Z).mul(fromArray(S, work, b + Z).sub(fromArray(S, work, a + Z))));
            FloatVector turnA = fromArray(S, rows, j + X)
                    .mul(fromArray(S, work, a + VECTOR + X))
                    .add(fromArray(S, rows, j + Y).mul(fromArray(S, work, a + VECTOR + Y)))
                    .add(fromArray(S, rows, j + Z).mul(fromArray(S, work, a + VECTOR + Z)));
            FloatVector turnB = fromArray(S, rows, j + VECTOR + X)
                    .mul(fromArray(S, work, b + VECTOR + X))
                    .add(fromArray(S, rows, j + VECTOR + Y).mul(fromArray(S, work, b + VECTOR + Y)))
                    .add(fromArray(S, rows, j + VECTOR + Z).mul(fromArray(S, work, b + VECTOR + Z)));
            linear.add(turnB.sub(turnA)).intoArray(work, out + i);
        }
    }

    @Override
    void apply(float[] rows, int direction, int arm, float[] work, int impulses, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector impulse = fromArray(S, work, impulses + i);
            FloatVector pushA = impulse.mul(fromArray(S, rows, INVERSE_MASS_A + i));
            FloatVector pushB = impulse.mul(fromArray(S, rows, INVERSE_MASS_B + i));
            for (int axis = X; axis <= Z; axis += LANES) {
                int at = axis + i;
                FloatVector along = fromArray(S, rows, direction + at);
                fromArray(S, work, at).sub(pushA.mul(along)).intoArray(work, at);
                fromArray(S, work, VECTOR + at)
                        .sub(impulse.mul(fromArray(S, rows, arm + at)))
                        .intoArray(work, VECTOR + at);
                fromArray(S, work, SIDE + at).add(pushB.mul(along)).intoArray(work, SIDE + at);
                fromArray(S, work, SIDE + VECTOR + at)
                        .add(impulse.mul(fromArray(S, rows, arm + VECTOR + at)))
                        .intoArray(work, SIDE + VECTOR + at);
            }
        }
    }

    @Override
    void push(float[] rows, int point, float[] work, float rate, float topSpeed, int from, int to) {
        FloatVector zero = FloatVector.zero(S);
        FloatVector floor = FloatVector.broadcast(S, -topSpeed);
        for (int i = from; i < to; i += S.length()) {
            FloatVector gap = fromArray(S, rows, point + GAP + i);
            VectorMask<Float> apart = zero.lt(gap);
            FloatVector scale = fromArray(S, rows, MASS_SCALE + i).blend(1f, apart);
            FloatVector spring = gap.mul(fromArray(S, rows, BIAS_RATE + i));
            FloatVector bias = spring.blend(floor, spring.lt(floor)).blend(gap.mul(rate), apart);
            FloatVector old = fromArray(S, rows, point + IMPULSE + i);
            FloatVector wanted = scale.mul(old)
                    .sub(fromArray(S, rows, point + MASS + i)
                            .mul(scale.mul(fromArray(S, work, U + i)).add(bias)));
            FloatVector impulse = wanted.blend(zero, wanted.lt(zero));
            impulse.intoArray(rows, point + IMPULSE + i);
            impulse.sub(old).intoArray(work, U + i);
        }
    }

    @Override
    void relax(float[] rows, int point, float[] work, float rate, int from, int to) {
        FloatVector zero = FloatVector.zero(S);
        for (int i = from; i < to; i += S.length()) {
            FloatVector gap = fromArray(S, rows, point + START_GAP + i).add(fromArray(S, work, V + i));
            FloatVector bias = gap.blend(zero, gap.lt(zero)).mul(rate);
            FloatVector old = fromArray(S, rows, point + IMPULSE + i);
            FloatVector wanted = old.sub(fromArray(S, rows, point + MASS + i)
                    .mul(fromArray(S, work, U + i).add(bias)));
            FloatVector impulse = wanted.blend(zero, wanted.lt(zero));
            gap.intoArray(rows, point + GAP + i);
            impulse.intoArray(rows, point + IMPULSE + i);
            fromArray(S, rows, point + TOTAL + i).add(impulse).intoArray(rows, point + TOTAL + i);
            impulse.sub(old).intoArray(work, U + i);
            fromArray(S, work, LOAD + i).add(impulse).intoArray(work, LOAD + i);
            fromArray(S, work, TWIST_LIMIT + i)
                    .add(impulse.mul(fromArray(S, rows, point + TWIST_GRIP + i)))
                    .intoArray(work, TWIST_LIMIT + i);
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
    void grip(float[] rows, int disc, float[] work, int from, int to) {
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
            FloatVector ratio = fromArray(S, rows, at + GRIP)
                    .mul(fromArray(S, work, LOAD + i))
                    .div(u.mul(u).add(v.mul(v)).sqrt().add(TINY));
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
