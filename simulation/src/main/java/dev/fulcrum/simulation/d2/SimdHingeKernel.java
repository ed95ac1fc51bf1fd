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
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link ScalarHingeKernel} on whole vectors, by the rules of {@link SimdKernel}. */
public final class SimdHingeKernel implements HingeKernel {
    private static final VectorSpecies<Float> S = FloatVector.SPECIES_PREFERRED;

    @Override
    public void turn(float[] batch, float[] scratch, int body, float sign, int count) {
        for (int i = 0; i < count; i += S.length()) {
            FloatVector cos = fromArray(S, scratch, COS + body + i), sin = fromArray(S, scratch, SIN + body + i);
            FloatVector startX = fromArray(S, batch, START_ARM_X + body + i);
            FloatVector startY = fromArray(S, batch, START_ARM_Y + body + i);
            FloatVector armX = cos.mul(startX).sub(sin.mul(startY));
            FloatVector armY = cos.mul(startY).add(sin.mul(startX));
            armX.intoArray(batch, ARM_X + body + i);
            armY.intoArray(batch, ARM_Y + body + i);
            fromArray(S, batch, GAP + X + i).add(armY.sub(startY).mul(sign)).intoArray(batch, GAP + X + i);
            fromArray(S, batch, GAP + Y + i).add(startX.sub(armX).mul(sign)).intoArray(batch, GAP + Y + i);
        }
    }

    @Override
    public void weigh(float[] batch, int count) {
        for (int i = 0; i < count; i += S.length()) {
            FloatVector ax = fromArray(S, batch, ARM_X + i), ay = fromArray(S, batch, ARM_Y + i);
            FloatVector bx = fromArray(S, batch, ARM_X + ARM_B + i), by = fromArray(S, batch, ARM_Y + ARM_B + i);
            FloatVector shareA = fromArray(S, batch, SHARE + i), shareB = fromArray(S, batch, SHARE + ARM_B + i);
            FloatVector cross = ax.mul(by).sub(ay.mul(bx));
            FloatVector determinant = ax.mul(ax)
                    .add(ay.mul(ay))
                    .mul(shareA)
                    .add(bx.mul(bx).add(by.mul(by)).mul(shareB))
                    .add(cross.mul(shareA).mul(cross.mul(shareB)))
                    .add(1f);
            fromArray(S, batch, MASS + i).div(determinant).intoArray(batch, STIFF_MASS + i);
        }
    }

    @Override
    public void measure(float[] batch, float[] scratch, int axis, float massScale, float biasRate, int count) {
        for (int i = 0; i < count; i += S.length()) {
            FloatVector speed = fromArray(S, scratch, CARRY + i);
            speed.intoArray(scratch, SPEED + axis + i);
            speed.mul(massScale)
                    .add(fromArray(S, batch, GAP + axis + i).mul(biasRate))
                    .intoArray(scratch, ERROR + axis + i);
        }
    }

    @Override
    public void pin(float[] batch, float[] scratch, float impulseScale, int count) {
        for (int i = 0; i < count; i += S.length()) {
            FloatVector ax = fromArray(S, batch, ARM_X + i), ay = fromArray(S, batch, ARM_Y + i);
            FloatVector bx = fromArray(S, batch, ARM_X + ARM_B + i), by = fromArray(S, batch, ARM_Y + ARM_B + i);
            FloatVector errorX = fromArray(S, scratch, ERROR + X + i), errorY = fromArray(S, scratch, ERROR + Y + i);
            FloatVector alongA = ay.mul(errorX).sub(ax.mul(errorY)).mul(fromArray(S, batch, SHARE + i));
            FloatVector alongB = by.mul(errorX).sub(bx.mul(errorY)).mul(fromArray(S, batch, SHARE + ARM_B + i));
            FloatVector mass = fromArray(S, batch, STIFF_MASS + i);
            FloatVector impulseX = fromArray(S, batch, IMPULSE + X + i),
                    impulseY = fromArray(S, batch, IMPULSE + Y + i);
            FloatVector x = impulseX.mul(-impulseScale)
                    .sub(ay.mul(alongA).add(by.mul(alongB)).add(errorX).mul(mass));
            FloatVector y = impulseY.mul(-impulseScale)
                    .add(ax.mul(alongA).add(bx.mul(alongB)).sub(errorY).mul(mass));
            x.intoArray(scratch, CHANGE + X + i);
            y.intoArray(scratch, CHANGE + Y + i);
            impulseX.add(x).intoArray(batch, IMPULSE + X + i);
            impulseY.add(y).intoArray(batch, IMPULSE + Y + i);
        }
    }
}
