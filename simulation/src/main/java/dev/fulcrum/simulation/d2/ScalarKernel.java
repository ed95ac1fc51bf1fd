package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.LANES;

/** The contact arithmetic, one lane at a time. */
final class ScalarKernel implements ContactKernel {
    @Override
    public void project(float[] batch, float[] scratch, int motion, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = motion + i;
            float alongX = (scratch[a + B] - scratch[a]) * batch[direction + i];
            float alongY = (scratch[a + B + LANES] - scratch[a + LANES]) * batch[direction + LANES + i];
            float turning =
                    scratch[a + B + 2 * LANES] * batch[arm + LANES + i] - scratch[a + 2 * LANES] * batch[arm + i];
            scratch[CARRY + i] = alongX + alongY + turning;
        }
    }

    @Override
    public void apply(
            float[] batch, float[] scratch, float[] impulses, int at, int direction, int arm, int from, int to) {
        for (int i = from; i < to; i++) {
            float impulse = impulses[at + i];
            float x = impulse * batch[direction + i];
            float y = impulse * batch[direction + LANES + i];
            scratch[i] -= x * batch[Rows.INVERSE_MASS_A + i];
            scratch[LANES + i] -= y * batch[Rows.INVERSE_MASS_A + i];
            scratch[2 * LANES + i] -= impulse * batch[arm + i] * batch[Rows.INVERSE_INERTIA_A + i];
            scratch[B + i] += x * batch[Rows.INVERSE_MASS_B + i];
            scratch[B + LANES + i] += y * batch[Rows.INVERSE_MASS_B + i];
            scratch[B + 2 * LANES + i] += impulse * batch[arm + LANES + i] * batch[Rows.INVERSE_INERTIA_B + i];
        }
    }

    @Override
    public void push(float[] batch, float[] scratch, int point, float subStepRate, float topSpeed, int from, int to) {
        for (int i = from; i < to; i++) {
            float speed = scratch[CARRY + i];
            float separation = batch[point + Rows.SEPARATION + i];
            float mass = batch[point + Rows.NORMAL_MASS + i];
            float pushed = batch[point + Rows.PUSHED + i];
            float excess = separation > 0
                    ? (speed + separation * subStepRate) * mass
                    : (speed * batch[Rows.MASS_SCALE + i] + Math.max(separation * batch[Rows.BIAS_RATE + i], -topSpeed))
                                    * mass
                            + pushed * batch[Rows.IMPULSE_SCALE + i];
            float next = Math.max(pushed - excess, 0);
            batch[point + Rows.PUSHED + i] = next;
            scratch[CARRY + i] = next - pushed;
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
            float pushed = batch[point + Rows.PUSHED + i];
            float allowed = Math.max(batch[point + Rows.SEPARATION + i], 0) * subStepRate;
            float next = Math.max(pushed - (scratch[CARRY + i] + allowed) * batch[point + Rows.NORMAL_MASS + i], 0);
            batch[point + Rows.PUSHED + i] = next;
            batch[point + Rows.TOTAL + i] += next;
            scratch[CARRY + i] = next - pushed;
        }
    }

    @Override
    public void rub(float[] batch, float[] scratch, int point, int from, int to) {
        for (int i = from; i < to; i++) {
            float rubbed = batch[point + Rows.RUBBED + i];
            float limit = batch[Rows.FRICTION + i] * batch[point + Rows.PUSHED + i];
            float wanted = rubbed - (scratch[CARRY + i] + batch[Rows.BELT + i]) * batch[point + Rows.TANGENT_MASS + i];
            float next = Math.max(Math.min(wanted, limit), -limit);
            batch[point + Rows.RUBBED + i] = next;
            scratch[CARRY + i] = next - rubbed;
        }
    }
}
