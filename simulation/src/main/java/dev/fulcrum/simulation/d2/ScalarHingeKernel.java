package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.HingeRows.ARM_X;
import static dev.fulcrum.simulation.d2.HingeRows.ARM_Y;
import static dev.fulcrum.simulation.d2.HingeRows.CHANGE;
import static dev.fulcrum.simulation.d2.HingeRows.COS;
import static dev.fulcrum.simulation.d2.HingeRows.ERROR;
import static dev.fulcrum.simulation.d2.HingeRows.GAP;
import static dev.fulcrum.simulation.d2.HingeRows.IMPULSE;
import static dev.fulcrum.simulation.d2.HingeRows.MASS;
import static dev.fulcrum.simulation.d2.HingeRows.SHARE;
import static dev.fulcrum.simulation.d2.HingeRows.SIN;
import static dev.fulcrum.simulation.d2.HingeRows.SPEED;
import static dev.fulcrum.simulation.d2.HingeRows.START_ARM_X;
import static dev.fulcrum.simulation.d2.HingeRows.START_ARM_Y;
import static dev.fulcrum.simulation.d2.HingeRows.STIFF_MASS;
import static dev.fulcrum.simulation.d2.Rows.ARM_B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;

/** The hinge arithmetic, one lane at a time. */
final class ScalarHingeKernel implements HingeKernel {
    @Override
    public void turn(float[] batch, float[] scratch, int body, float sign, int count) {
        for (int i = 0; i < count; i++) {
            float cos = scratch[COS + body + i], sin = scratch[SIN + body + i];
            float startX = batch[START_ARM_X + body + i], startY = batch[START_ARM_Y + body + i];
            float armX = cos * startX - sin * startY;
            float armY = cos * startY + sin * startX;
            batch[ARM_X + body + i] = armX;
            batch[ARM_Y + body + i] = armY;
            batch[GAP + X + i] += (armY - startY) * sign;
            batch[GAP + Y + i] += (startX - armX) * sign;
        }
    }

    @Override
    public void weigh(float[] batch, int count) {
        for (int i = 0; i < count; i++) {
            float ax = batch[ARM_X + i], ay = batch[ARM_Y + i];
            float bx = batch[ARM_X + ARM_B + i], by = batch[ARM_Y + ARM_B + i];
            float shareA = batch[SHARE + i], shareB = batch[SHARE + ARM_B + i];
            float cross = ax * by - ay * bx;
            float determinant = (ax * ax + ay * ay) * shareA
                    + (bx * bx + by * by) * shareB
                    + (cross * shareA) * (cross * shareB)
                    + 1;
            batch[STIFF_MASS + i] = batch[MASS + i] / determinant;
        }
    }

    @Override
    public void measure(float[] batch, float[] scratch, int axis, float massScale, float biasRate, int count) {
        for (int i = 0; i < count; i++) {
            float speed = scratch[CARRY + i];
            scratch[SPEED + axis + i] = speed;
            scratch[ERROR + axis + i] = speed * massScale + batch[GAP + axis + i] * biasRate;
        }
    }

    @Override
    public void pin(float[] batch, float[] scratch, float impulseScale, int count) {
        for (int i = 0; i < count; i++) {
            float ax = batch[ARM_X + i], ay = batch[ARM_Y + i];
            float bx = batch[ARM_X + ARM_B + i], by = batch[ARM_Y + ARM_B + i];
            float errorX = scratch[ERROR + X + i], errorY = scratch[ERROR + Y + i];
            float alongA = (ay * errorX - ax * errorY) * batch[SHARE + i];
            float alongB = (by * errorX - bx * errorY) * batch[SHARE + ARM_B + i];
            float mass = batch[STIFF_MASS + i];
            float impulseX = batch[IMPULSE + X + i], impulseY = batch[IMPULSE + Y + i];
            float x = impulseX * -impulseScale - (ay * alongA + by * alongB + errorX) * mass;
            float y = impulseY * -impulseScale + (ax * alongA + bx * alongB - errorY) * mass;
            scratch[CHANGE + X + i] = x;
            scratch[CHANGE + Y + i] = y;
            batch[IMPULSE + X + i] = impulseX + x;
            batch[IMPULSE + Y + i] = impulseY + y;
        }
    }
}
