package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.A;
import static dev.fulcrum.simulation.d2.Rows.ANGLE;
import static dev.fulcrum.simulation.d2.Rows.ARM_B;
import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;

/** The contact arithmetic, one lane at a time. */
final class ScalarKernel implements ContactKernel {
    @Override
    public void project(float[] batch, float[] scratch, int motion, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = motion + i;
            float alongX = (scratch[a + B] - scratch[a]) * batch[direction + X + i];
            float alongY = (scratch[a + B + Y] - scratch[a + Y]) * batch[direction + Y + i];
            float turning = scratch[a + B + ANGLE] * batch[arm + ARM_B + i] - scratch[a + ANGLE] * batch[arm + i];
            scratch[CARRY + i] = alongX + alongY + turning;
        }
    }

    @Override
    public void apply(
            float[] batch, float[] scratch, float[] impulses, int at, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i++) {
            float impulse = impulses[at + i];
            float x = impulse * batch[direction + X + i];
            float y = impulse * batch[direction + Y + i];
            scratch[A + X + i] -= x * batch[Rows.INVERSE_MASS_A + i];
            scratch[A + Y + i] -= y * batch[Rows.INVERSE_MASS_A + i];
            scratch[A + ANGLE + i] -= impulse * batch[arm + i] * batch[Rows.INVERSE_INERTIA_A + i];
            scratch[B + X + i] += x * batch[Rows.INVERSE_MASS_B + i];
            scratch[B + Y + i] += y * batch[Rows.INVERSE_MASS_B + i];
            scratch[B + ANGLE + i] += impulse * batch[arm + ARM_B + i] * batch[Rows.INVERSE_INERTIA_B + i];
        }
    }

    @Override
    public void solveNormal(
            float[] batch, float[] scratch, int point, float subStepRate, float topSpeed, int from, int to) {
        for (int i = from; i < to; i++) {
            float speed = scratch[CARRY + i];
            float separation = batch[point + Rows.SEPARATION + i];
            float mass = batch[point + Rows.NORMAL_MASS + i];
            float normalImpulse = batch[point + Rows.NORMAL_IMPULSE + i];
            float excess = separation > 0
                    ? (speed + separation * subStepRate) * mass
                    : (speed * batch[Rows.MASS_SCALE + i] + Math.max(separation * batch[Rows.BIAS_RATE + i], -topSpeed))
                                    * mass
                            + normalImpulse * batch[Rows.IMPULSE_SCALE + i];
            float next = Math.max(normalImpulse - excess, 0);
            batch[point + Rows.NORMAL_IMPULSE + i] = next;
            scratch[CARRY + i] = next - normalImpulse;
        }
    }

    @Override
    public void separate(float[] batch, float[] scratch, int point, int from, int to) {
        for (int i = from; i < to; i++) {
            batch[point + Rows.SEPARATION + i] = batch[point + Rows.START_SEPARATION + i] + scratch[CARRY + i];
        }
    }

    @Override
    public void relax(float[] batch, float[] scratch, int point, float subStepRate, int from, int to) {
        for (int i = from; i < to; i++) {
            float normalImpulse = batch[point + Rows.NORMAL_IMPULSE + i];
            float allowed = Math.max(batch[point + Rows.SEPARATION + i], 0) * subStepRate;
            float next =
                    Math.max(normalImpulse - (scratch[CARRY + i] + allowed) * batch[point + Rows.NORMAL_MASS + i], 0);
            batch[point + Rows.NORMAL_IMPULSE + i] = next;
            batch[point + Rows.TOTAL_IMPULSE + i] += next;
            scratch[CARRY + i] = next - normalImpulse;
        }
    }

    @Override
    public void solveFriction(float[] batch, float[] scratch, int point, int from, int to) {
        for (int i = from; i < to; i++) {
            float tangentImpulse = batch[point + Rows.TANGENT_IMPULSE + i];
            float limit = batch[Rows.FRICTION + i] * batch[point + Rows.NORMAL_IMPULSE + i];
            float wanted = tangentImpulse
                    - (scratch[CARRY + i] + batch[Rows.TANGENT_SPEED + i]) * batch[point + Rows.TANGENT_MASS + i];
            float next = Math.max(Math.min(wanted, limit), -limit);
            batch[point + Rows.TANGENT_IMPULSE + i] = next;
            scratch[CARRY + i] = next - tangentImpulse;
        }
    }
}
