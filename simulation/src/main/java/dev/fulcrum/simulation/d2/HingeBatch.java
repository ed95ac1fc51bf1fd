package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Slots.SPIN;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_X;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_Y;
import static dev.fulcrum.simulation.d2.Slots.TURN_COS;
import static dev.fulcrum.simulation.d2.Slots.TURN_SIN;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_X;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_Y;

import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Tuning;

/**
 * The plain hinges among a batch of joints, packed for the sub-steps, since ropes and nets have thousands. It does
 * {@link PinnedJoint}'s operations in the same order, and so gives the same bits.
 */
final class HingeBatch {
    // A hinge's row. Each name starts a pair: x and y, or inverse mass and inverse inertia.
    private static final int LEVER_A = 0;
    private static final int LEVER_B = 2;
    private static final int APART = 4;
    private static final int IMPULSE = 6;
    private static final int BODY_A = 8;
    private static final int BODY_B = 10;
    /** The levers and the gap again, as the step began. */
    private static final int START = 12;

    private static final int STRIDE = 18;

    /** The joints of the batch that solve themselves. */
    final Bag<JointConstraint> others = new Bag<>();

    private final Bag<RevoluteJoint> hinges = new Bag<>();
    private final float[] rows = new float[STRIDE * Solver.JOINTS_IN_BATCH];
    /** For each hinge, where its two bodies start in the solver's state. */
    private final int[] bodies = new int[2 * Solver.JOINTS_IN_BATCH];
    /** For each hinge, the xx, xy and yy of its mass matrix. */
    private final double[] masses = new double[3 * Solver.JOINTS_IN_BATCH];

    /** Packs and prepares the plain hinges. Joints that share bodies must keep their order, so none of them is packed. */
    void load(Bag<JointConstraint> joints, int first, int count, boolean independent, float[] state, Tuning tuning) {
        hinges.clear();
        others.clear();
        for (int i = first; i < first + count; i++) {
            if (independent && joints.get(i) instanceof RevoluteJoint hinge && hinge.isPlain()) {
                hinge.locate(tuning);
                pack(hinge, hinges.add(hinge));
            } else {
                others.add(joints.get(i));
            }
        }
        follow(state);
    }

    void run(Solver.Pass pass, float[] state, Softness stiff) {
        if (pass == Solver.Pass.WARM_START) {
            for (int i = 0; i < hinges.size(); i++) {
                apply(state, i, rows[STRIDE * i + IMPULSE], rows[STRIDE * i + IMPULSE + 1]);
            }
        } else if (pass == Solver.Pass.SOLVE) {
            pin(state, stiff);
        } else {
            follow(state);
            pin(state, Freedom.RIGID);
        }
    }

    void store() {
        for (int i = 0, at = 0; i < hinges.size(); i++, at += STRIDE) {
            RevoluteJoint hinge = hinges.get(i);
            hinge.impulseX = rows[at + IMPULSE];
            hinge.impulseY = rows[at + IMPULSE + 1];
            hinge.noteStrain(
                    rows[at + LEVER_A] + rows[at + APART],
                    rows[at + LEVER_A + 1] + rows[at + APART + 1],
                    rows[at + LEVER_B],
                    rows[at + LEVER_B + 1]);
        }
    }

    private void pack(RevoluteJoint hinge, int index) {
        int at = STRIDE * index;
        bodies[2 * index] = hinge.atA;
        bodies[2 * index + 1] = hinge.atB;
        put(at + IMPULSE, hinge.impulseX, hinge.impulseY);
        put(at + BODY_A, hinge.inverseMassA, hinge.inverseInertiaA);
        put(at + BODY_B, hinge.inverseMassB, hinge.inverseInertiaB);
        put(at + START + LEVER_A, hinge.startLeverAx, hinge.startLeverAy);
        put(at + START + LEVER_B, hinge.startLeverBx, hinge.startLeverBy);
        put(at + START + APART, hinge.startApartX, hinge.startApartY);
    }

    private void put(int at, float first, float second) {
        rows[at] = first;
        rows[at + 1] = second;
    }

    /** Turns the levers with the bodies, and inverts the mass matrices. */
    private void follow(float[] state) {
        float[] row = rows;
        for (int i = 0, at = 0; i < hinges.size(); i++, at += STRIDE) {
            int a = bodies[2 * i];
            int b = bodies[2 * i + 1];
            float startAx = row[at + START + LEVER_A], startAy = row[at + START + LEVER_A + 1];
            float startBx = row[at + START + LEVER_B], startBy = row[at + START + LEVER_B + 1];
            float ax = state[a + TURN_COS] * startAx - state[a + TURN_SIN] * startAy;
            float ay = state[a + TURN_SIN] * startAx + state[a + TURN_COS] * startAy;
            float bx = state[b + TURN_COS] * startBx - state[b + TURN_SIN] * startBy;
            float by = state[b + TURN_SIN] * startBx + state[b + TURN_COS] * startBy;
            put(at + LEVER_A, ax, ay);
            put(at + LEVER_B, bx, by);
            put(
                    at + APART,
                    row[at + START + APART]
                            + (state[b + TRAVEL_X] - state[a + TRAVEL_X])
                            + (bx - startBx)
                            - (ax - startAx),
                    row[at + START + APART + 1]
                            + (state[b + TRAVEL_Y] - state[a + TRAVEL_Y])
                            + (by - startBy)
                            - (ay - startAy));

            double inverseMass = (double) row[at + BODY_A] + row[at + BODY_B];
            double inverseInertiaA = row[at + BODY_A + 1], inverseInertiaB = row[at + BODY_B + 1];
            double xx = inverseMass + inverseInertiaA * ay * ay + inverseInertiaB * by * by;
            double yy = inverseMass + inverseInertiaA * ax * ax + inverseInertiaB * bx * bx;
            double xy = -inverseInertiaA * ax * ay - inverseInertiaB * bx * by;
            double determinant = xx * yy - xy * xy;
            double inverse = determinant > 0 ? 1 / determinant : 0;
            masses[3 * i] = inverse * yy;
            masses[3 * i + 1] = -inverse * xy;
            masses[3 * i + 2] = inverse * xx;
        }
    }

    private void pin(float[] state, Softness softness) {
        float[] row = rows;
        for (int i = 0, at = 0; i < hinges.size(); i++, at += STRIDE) {
            int a = bodies[2 * i];
            int b = bodies[2 * i + 1];
            float speedX = state[b + VELOCITY_X]
                    - state[b + SPIN] * row[at + LEVER_B + 1]
                    - state[a + VELOCITY_X]
                    + state[a + SPIN] * row[at + LEVER_A + 1];
            float speedY = state[b + VELOCITY_Y]
                    + state[b + SPIN] * row[at + LEVER_B]
                    - state[a + VELOCITY_Y]
                    - state[a + SPIN] * row[at + LEVER_A];
            double errorX = softness.massScale * speedX + softness.biasRate * row[at + APART];
            double errorY = softness.massScale * speedY + softness.biasRate * row[at + APART + 1];
            float x = (float) -(masses[3 * i] * errorX + masses[3 * i + 1] * errorY)
                    - softness.impulseScale * row[at + IMPULSE];
            float y = (float) -(masses[3 * i + 1] * errorX + masses[3 * i + 2] * errorY)
                    - softness.impulseScale * row[at + IMPULSE + 1];
            row[at + IMPULSE] += x;
            row[at + IMPULSE + 1] += y;
            apply(state, i, x, y);
        }
    }

    private void apply(float[] state, int index, float x, float y) {
        int at = STRIDE * index;
        push(
                state,
                bodies[2 * index],
                -rows[at + BODY_A],
                -rows[at + BODY_A + 1] * (rows[at + LEVER_A] * y - rows[at + LEVER_A + 1] * x),
                x,
                y);
        push(
                state,
                bodies[2 * index + 1],
                rows[at + BODY_B],
                rows[at + BODY_B + 1] * (rows[at + LEVER_B] * y - rows[at + LEVER_B + 1] * x),
                x,
                y);
    }

    /** A body that does not yield is never written, since other threads are reading it. */
    private static void push(float[] state, int body, float inverseMass, float spin, float x, float y) {
        if (inverseMass != 0) {
            state[body + VELOCITY_X] += inverseMass * x;
            state[body + VELOCITY_Y] += inverseMass * y;
            state[body + SPIN] += spin;
        }
    }
}
