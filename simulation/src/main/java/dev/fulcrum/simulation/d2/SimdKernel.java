package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.A;
import static dev.fulcrum.simulation.d2.Rows.ANGLE;
import static dev.fulcrum.simulation.d2.Rows.ARM_B;
import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;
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
            FloatVector alongX = fromArray(S, scratch, a + B)
                    .sub(fromArray(S, scratch, a))
                    .mul(fromArray(S, batch, direction + X + i));
            FloatVector alongY = fromArray(S, scratch, a + B + Y)
                    .sub(fromArray(S, scratch, a + Y))
                    .mul(fromArray(S, batch, direction + Y + i));
            FloatVector turning = fromArray(S, scratch, a + B + ANGLE)
                    .mul(fromArray(S, batch, arm + ARM_B + i))
                    .sub(fromArray(S, scratch, a + ANGLE).mul(fromArray(S, batch, arm + i)));
            alongX.add(alongY).add(turning).intoArray(scratch, CARRY + i);
        }
    }

    @Override
    public void apply(
            float[] batch, float[] scratch, float[] impulses, int at, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector impulse = fromArray(S, impulses, at + i);
            FloatVector x = impulse.mul(fromArray(S, batch, direction + X + i));
            FloatVector y = impulse.mul(fromArray(S, batch, direction + Y + i));
            FloatVector inverseMassA = fromArray(S, batch, Rows.INVERSE_MASS_A + i);
            FloatVector inverseMassB = fromArray(S, batch, Rows.INVERSE_MASS_B + i);
            fromArray(S, scratch, A + X + i).sub(x.mul(inverseMassA)).intoArray(scratch, A + X + i);
            fromArray(S, scratch, A + Y + i).sub(y.mul(inverseMassA)).intoArray(scratch, A + Y + i);
            fromArray(S, scratch, A + ANGLE + i)
                    .sub(impulse.mul(fromArray(S, batch, arm + i)).mul(fromArray(S, batch, Rows.INVERSE_INERTIA_A + i)))
                    .intoArray(scratch, A + ANGLE + i);
            fromArray(S, scratch, B + X + i).add(x.mul(inverseMassB)).intoArray(scratch, B + X + i);
            fromArray(S, scratch, B + Y + i).add(y.mul(inverseMassB)).intoArray(scratch, B + Y + i);
            fromArray(S, scratch, B + ANGLE + i)
                    .add(impulse.mul(fromArray(S, batch, arm + ARM_B + i))
                            .mul(fromArray(S, batch, Rows.INVERSE_INERTIA_B + i)))
                    .intoArray(scratch, B + ANGLE + i);
        }
    }

    @Override
    public void solveNormal(
            float[] batch, float[] scratch, int point, float subStepRate, float topSpeed, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector speed = fromArray(S, scratch, CARRY + i);
            FloatVector separation = fromArray(S, batch, point + Rows.SEPARATION + i);
            FloatVector mass = fromArray(S, batch, point + Rows.NORMAL_MASS + i);
            FloatVector normalImpulse = fromArray(S, batch, point + Rows.NORMAL_IMPULSE + i);
            FloatVector ifApart = speed.add(separation.mul(subStepRate)).mul(mass);
            FloatVector ifOverlapping = speed.mul(fromArray(S, batch, Rows.MASS_SCALE + i))
                    .add(separation.mul(fromArray(S, batch, Rows.BIAS_RATE + i)).max(-topSpeed))
                    .mul(mass)
                    .add(normalImpulse.mul(fromArray(S, batch, Rows.IMPULSE_SCALE + i)));
            FloatVector next = normalImpulse
                    .sub(ifOverlapping.blend(ifApart, separation.compare(VectorOperators.GT, 0f)))
                    .max(0f);
            next.intoArray(batch, point + Rows.NORMAL_IMPULSE + i);
            next.sub(normalImpulse).intoArray(scratch, CARRY + i);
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
            FloatVector normalImpulse = fromArray(S, batch, point + Rows.NORMAL_IMPULSE + i);
            FloatVector allowed =
                    fromArray(S, batch, point + Rows.SEPARATION + i).max(0f).mul(subStepRate);
            FloatVector next = normalImpulse
                    .sub(fromArray(S, scratch, CARRY + i)
                            .add(allowed)
                            .mul(fromArray(S, batch, point + Rows.NORMAL_MASS + i)))
                    .max(0f);
            next.intoArray(batch, point + Rows.NORMAL_IMPULSE + i);
            fromArray(S, batch, point + Rows.TOTAL_IMPULSE + i)
                    .add(next)
                    .intoArray(batch, point + Rows.TOTAL_IMPULSE + i);
            next.sub(normalImpulse).intoArray(scratch, CARRY + i);
        }
    }

    @Override
    public void solveFriction(float[] batch, float[] scratch, int point, int from, int to) {
        for (int i = from; i < to; i += S.length()) {
            FloatVector tangentImpulse = fromArray(S, batch, point + Rows.TANGENT_IMPULSE + i);
            FloatVector limit =
                    fromArray(S, batch, Rows.FRICTION + i).mul(fromArray(S, batch, point + Rows.NORMAL_IMPULSE + i));
            FloatVector wanted = tangentImpulse.sub(fromArray(S, scratch, CARRY + i)
                    .add(fromArray(S, batch, Rows.TANGENT_SPEED + i))
                    .mul(fromArray(S, batch, point + Rows.TANGENT_MASS + i)));
            FloatVector next = wanted.min(limit).max(limit.mul(-1f));
            next.intoArray(batch, point + Rows.TANGENT_IMPULSE + i);
            next.sub(tangentImpulse).intoArray(scratch, CARRY + i);
        }
    }
}
