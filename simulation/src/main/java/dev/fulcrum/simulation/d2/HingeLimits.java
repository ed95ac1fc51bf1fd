package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.HingeRows.ARM_X;
import static dev.fulcrum.simulation.d2.HingeRows.ARM_Y;
import static dev.fulcrum.simulation.d2.HingeRows.CHANGE;
import static dev.fulcrum.simulation.d2.HingeRows.GAP;
import static dev.fulcrum.simulation.d2.HingeRows.IMPULSE;
import static dev.fulcrum.simulation.d2.HingeRows.SHARE;
import static dev.fulcrum.simulation.d2.HingeRows.SPEED;
import static dev.fulcrum.simulation.d2.HingeRows.STIFF_MASS;
import static dev.fulcrum.simulation.d2.Rows.A;
import static dev.fulcrum.simulation.d2.Rows.ANGLE;
import static dev.fulcrum.simulation.d2.Rows.ARM_B;
import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_INERTIA_A;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_INERTIA_B;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_MASS_A;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_MASS_B;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;

import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Solver;

/** The limits of those hinges in a batch that have them. Each is solved as one with its pin, so that neither undoes the other. */
final class HingeLimits {
    // Radians: the limits, and the angle as the step began and now.
    private static final int LOW = 0;
    private static final int HIGH = 1;
    private static final int START_ANGLE = 2;
    private static final int NOW = 3;

    private static final int STOP = 4;

    /** The impulse at the anchors that goes with a unit of the limit's, so that they stay together, and the inverse mass that is left. */
    private static final int REACTION_X = 5;

    private static final int REACTION_Y = 6;
    private static final int INVERSE_MASS = 7;
    private static final int STRIDE = 8;

    private final Batch batch;
    private final int[] lanes = new int[Solver.JOINTS_IN_BATCH];
    private final PlanarJoint[] hinges = new PlanarJoint[Solver.JOINTS_IN_BATCH];
    private final float[] limits = new float[STRIDE * Solver.JOINTS_IN_BATCH];
    private int count;

    HingeLimits(Batch batch) {
        this.batch = batch;
    }

    void clear() {
        count = 0;
    }

    void add(PlanarJoint hinge, int lane) {
        int at = STRIDE * count;
        limits[at + LOW] = (float) hinge.turn.low();
        limits[at + HIGH] = (float) hinge.turn.high();
        limits[at + START_ANGLE] = (float) hinge.startAngle;
        limits[at + STOP] = (float) hinge.turn.stopped();
        hinges[count] = hinge;
        lanes[count++] = lane;
    }

    void store() {
        for (int i = 0; i < count; i++) {
            hinges[i].turn.setStopped(limits[STRIDE * i + STOP] + 0f);
        }
    }

    /** After the levers have been turned and weighed. */
    void follow(float[] state) {
        float[] rows = batch.rows;
        for (int i = 0, at = 0; i < count; i++, at += STRIDE) {
            int lane = lanes[i];
            float ax = rows[ARM_X + lane], ay = rows[ARM_Y + lane];
            float bx = rows[ARM_X + ARM_B + lane], by = rows[ARM_Y + ARM_B + lane];
            float inverseInertiaA = rows[INVERSE_INERTIA_A + lane], inverseInertiaB = rows[INVERSE_INERTIA_B + lane];
            float both = inverseInertiaA * rows[SHARE + ARM_B + lane];
            float coupling = both * (ax * by - ay * bx);
            float mass = rows[STIFF_MASS + lane];
            float x = -mass * (inverseInertiaA * ax + inverseInertiaB * bx + coupling * (by - ay));
            float y = -mass * (inverseInertiaA * ay + inverseInertiaB * by - coupling * (bx - ax));
            limits[at + REACTION_X] = x;
            limits[at + REACTION_Y] = y;
            limits[at + INVERSE_MASS] = mass
                    * (rows[INVERSE_MASS_A + lane] + rows[INVERSE_MASS_B + lane])
                    * (inverseInertiaA + inverseInertiaB + both * ((bx - ax) * (bx - ax) + (by - ay) * (by - ay)));
            // The angle is the one that it will have once the anchors are back together.
            limits[at + NOW] = limits[at + START_ANGLE]
                    + state[batch.bodyB[lane] + Slots.TURN]
                    - state[batch.bodyA[lane] + Slots.TURN]
                    + x * rows[GAP + X + lane]
                    + y * rows[GAP + Y + lane];
        }
    }

    void warmStart(float[] scratch) {
        for (int i = 0; i < count; i++) {
            batch.twist(scratch, lanes[i], limits[STRIDE * i + STOP]);
        }
    }

    /** Adds to the pins' changes, before those are applied. */
    void solve(float[] scratch, Softness softness, float subStepRate) {
        for (int i = 0, at = 0; i < count; i++, at += STRIDE) {
            int lane = lanes[i];
            float inverseMass = limits[at + INVERSE_MASS], before = limits[at + STOP], angle = limits[at + NOW];
            float x = limits[at + REACTION_X], y = limits[at + REACTION_Y];
            double free = scratch[B + ANGLE + lane]
                    - scratch[A + ANGLE + lane]
                    + x * scratch[SPEED + X + lane]
                    + y * scratch[SPEED + Y + lane]
                    - inverseMass * before;
            double needed = softness.stop(angle - limits[at + LOW], free, subStepRate)
                    - softness.stop(limits[at + HIGH] - angle, -free, subStepRate);
            if (inverseMass > 0 && (needed != 0 || before != 0)) {
                limits[at + STOP] = (float) (needed / inverseMass);
                float change = limits[at + STOP] - before;
                batch.twist(scratch, lane, change);
                scratch[CHANGE + X + lane] += change * x;
                scratch[CHANGE + Y + lane] += change * y;
                batch.rows[IMPULSE + X + lane] += change * x;
                batch.rows[IMPULSE + Y + lane] += change * y;
            }
        }
    }
}
