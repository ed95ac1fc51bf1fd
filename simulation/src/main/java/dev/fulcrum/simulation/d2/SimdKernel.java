package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link ScalarKernel} on whole vectors. It starts at lane 0 and may run past the last lane in use, into lanes that nobody
 * reads. No vector is passed to a method of ours: one that the JIT did not inline would box it.
 */
public final class SimdKernel implements ContactKernel {
    private static final VectorSpecies<Float> S = FloatVector.SPECIES_PREFERRED;

    @Override
    public void project(float[] batch, float[] scratch, int motion, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            int a = motion + i;
            FloatVector alongX =
                    fromArray(S, scratch, a + B).sub(fromArray(S, scratch, a)).mul(fromArray(S, batch, direction + i));
            FloatVector alongY = fromArray(S, scratch, a + B + LANES)
                    .sub(fromArray(S, scratch, a + LANES))
                    .mul(fromArray(S, batch, direction + LANES + i));
            FloatVector turning = fromArray(S, scratch, a + B + 2 * LANES)
                    .mul(fromArray(S, batch, arm + LANES + i))
                    .sub(fromArray(S, scratch, a + 2 * LANES).mul(fromArray(S, batch, arm + i)));
            alongX.add(alongY).add(turning).intoArray(scratch, CARRY + i);
        }
    }

    @Override
    public void apply(
            float[] batch, float[] scratch, float[] impulses, int at, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector impulse = fromArray(S, impulses, at + i);
            FloatVector x = impulse.mul(fromArray(S, batch, direction + i));
            FloatVector y = impulse.mul(fromArray(S, batch, direction + LANES + i));
            FloatVector lightA = fromArray(S, batch, Rows.INVERSE_MASS_A + i);
            FloatVector lightB = fromArray(S, batch, Rows.INVERSE_MASS_B + i);
            fromArray(S, scratch, i).sub(x.mul(lightA)).intoArray(scratch, i);
            fromArray(S, scratch, LANES + i).sub(y.mul(lightA)).intoArray(scratch, LANES + i);
            fromArray(S, scratch, 2 * LANES + i)
                    .sub(impulse.mul(fromArray(S, batch, arm + i)).mul(fromArray(S, batch, Rows.INVERSE_INERTIA_A + i)))
                    .intoArray(scratch, 2 * LANES + i);
            fromArray(S, scratch, B + i).add(x.mul(lightB)).intoArray(scratch, B + i);
            fromArray(S, scratch, B + LANES + i).add(y.mul(lightB)).intoArray(scratch, B + LANES + i);
            fromArray(S, scratch, B + 2 * LANES + i)
                    .add(impulse.mul(fromArray(S, batch, arm + LANES + i))
                            .mul(fromArray(S, batch, Rows.INVERSE_INERTIA_B + i)))
                    .intoArray(scratch, B + 2 * LANES + i);
        }
    }

    @Override
    public void push(float[] batch, float[] scratch, int point, float subStepRate, float topSpeed, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector speed = fromArray(S, scratch, CARRY + i);
            FloatVector separation = fromArray(S, batch, point + Rows.SEPARATION + i);
            FloatVector mass = fromArray(S, batch, point + Rows.NORMAL_MASS + i);
            FloatVector pushed = fromArray(S, batch, point + Rows.PUSHED + i);
            FloatVector ifApart = speed.add(separation.mul(subStepRate)).mul(mass);
            FloatVector ifOverlapping = speed.mul(fromArray(S, batch, Rows.MASS_SCALE + i))
                    .add(separation.mul(fromArray(S, batch, Rows.BIAS_RATE + i)).max(-topSpeed))
                    .mul(mass)
                    .add(pushed.mul(fromArray(S, batch, Rows.IMPULSE_SCALE + i)));
            FloatVector next = pushed.sub(ifOverlapping.blend(ifApart, separation.compare(VectorOperators.GT, 0f)))
                    .max(0f);
            next.intoArray(batch, point + Rows.PUSHED + i);
            next.sub(pushed).intoArray(scratch, CARRY + i);
        }
    }

    @Override
    public void separate(float[] batch, float[] scratch, int point, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            fromArray(S, batch, point + Rows.START_SEPARATION + i)
                    .add(fromArray(S, scratch, CARRY + i))
                    .intoArray(batch, point + Rows.SEPARATION + i);
        }
    }

    @Override
    public void relax(float[] batch, float[] scratch, int point, float subStepRate, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector pushed = fromArray(S, batch, point + Rows.PUSHED + i);
            FloatVector allowed =
                    fromArray(S, batch, point + Rows.SEPARATION + i).max(0f).mul(subStepRate);
            FloatVector next = pushed.sub(fromArray(S, scratch, CARRY + i)
                            .add(allowed)
                            .mul(fromArray(S, batch, point + Rows.NORMAL_MASS + i)))
                    .max(0f);
            next.intoArray(batch, point + Rows.PUSHED + i);
            fromArray(S, batch, point + Rows.TOTAL + i).add(next).intoArray(batch, point + Rows.TOTAL + i);
            next.sub(pushed).intoArray(scratch, CARRY + i);
        }
    }

    @Override
    public void rub(float[] batch, float[] scratch, int point, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector rubbed = fromArray(S, batch, point + Rows.RUBBED + i);
            FloatVector limit =
                    fromArray(S, batch, Rows.FRICTION + i).mul(fromArray(S, batch, point + Rows.PUSHED + i));
            FloatVector wanted = rubbed.sub(fromArray(S, scratch, CARRY + i)
                    .add(fromArray(S, batch, Rows.BELT + i))
                    .mul(fromArray(S, batch, point + Rows.TANGENT_MASS + i)));
            FloatVector next = wanted.min(limit).max(limit.mul(-1f));
            next.intoArray(batch, point + Rows.RUBBED + i);
            next.sub(rubbed).intoArray(scratch, CARRY + i);
        }
    }
}
