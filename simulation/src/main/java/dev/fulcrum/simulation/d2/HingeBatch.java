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
 * The hinges among a batch of joints that are solved one by one and have limits at most, packed for the sub-steps, since nets
 * and piles of ragdolls have thousands.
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

    /** Of a hinge with limits: those two; its angle as the step began, and now; and its limit's impulse. */
    private static final int LIMITS = 18;

    private static final int ANGLE = 20;
    private static final int STOP = 22;
    /** The impulse at the anchors that goes with a unit of the limit's, so that they stay together, and the inverse mass that is left. */
    private static final int REACTION = 23;

    private static final int TURN_INVERSE_MASS = 25;

    private static final int STRIDE = 26;

    /** The joints of the batch that solve themselves. */
    final Bag<JointConstraint> others = new Bag<>();

    private final Bag<PlanarJoint> hinges = new Bag<>();
    private final float[] rows = new float[STRIDE * Solver.JOINTS_IN_BATCH];
    /** For each hinge, where its two bodies start in the solver's state. */
    private final int[] bodies = new int[2 * Solver.JOINTS_IN_BATCH];
    /** For each hinge, the xx, xy and yy of its mass matrix. */
    private final double[] masses = new double[3 * Solver.JOINTS_IN_BATCH];

    /** By hinge. */
    private final boolean[] limited = new boolean[Solver.JOINTS_IN_BATCH];

    @SuppressWarnings("unused") // without a store, the JIT would drop the reads that fetch
    private double fetched;

    /** Packs and prepares the plain hinges. Joints that share bodies must keep their order, so none of them is packed. */
    void load(Bag<JointConstraint> joints, int first, int count, boolean independent, float[] state, Tuning tuning) {
        hinges.clear();
        others.clear();
        double sum = 0;
        for (int i = first; i < first + count; i++) { // in so short a loop the processor waits for many objects at once
            sum += ((PlanarJoint) joints.get(i)).fetch();
        }
        fetched = sum;
        for (int i = first; i < first + count; i++) {
            PlanarJoint joint = (PlanarJoint) joints.get(i);
            if (joint.isAssembled()) {
                continue;
            }
            if (independent && joint.isPlainHinge()) {
                joint.prepare(tuning);
                pack(joint, hinges.add(joint));
            } else {
                others.add(joint);
            }
        }
        follow(state);
    }

    void run(Solver.Pass pass, float[] state, Tuning tuning) {
        if (pass == Solver.Pass.WARM_START) {
            for (int i = 0; i < hinges.size(); i++) {
                apply(state, i, rows[STRIDE * i + IMPULSE], rows[STRIDE * i + IMPULSE + 1]);
                if (limited[i]) {
                    twist(state, i, rows[STRIDE * i + STOP]);
                }
            }
        } else if (pass == Solver.Pass.SOLVE) {
            pin(state, tuning.jointSoftness, (float) (1 / tuning.subStep));
        } else {
            follow(state);
            pin(state, Softness.RIGID, (float) (1 / tuning.subStep));
        }
    }

    void store() {
        for (int i = 0, at = 0; i < hinges.size(); i++, at += STRIDE) {
            PlanarJoint hinge = hinges.get(i);
            hinge.along.setHeld(rows[at + IMPULSE]);
            hinge.across.setHeld(rows[at + IMPULSE + 1]);
            if (limited[i]) {
                hinge.turn.setStopped(rows[at + STOP]);
            }
            double x = rows[at + IMPULSE], y = rows[at + IMPULSE + 1];
            hinge.setPull(Math.sqrt(x * x + y * y));
            hinge.store();
        }
    }

    private void pack(PlanarJoint hinge, int index) {
        Body2D a = (Body2D) hinge.bodyA;
        Body2D b = (Body2D) hinge.bodyB;
        int at = STRIDE * index;
        bodies[2 * index] = Slots.STRIDE * a.slot;
        bodies[2 * index + 1] = Slots.STRIDE * b.slot;
        double ax = a.cos * hinge.anchorAx - a.sin * hinge.anchorAy,
                ay = a.sin * hinge.anchorAx + a.cos * hinge.anchorAy;
        double bx = b.cos * hinge.anchorBx - b.sin * hinge.anchorBy,
                by = b.sin * hinge.anchorBx + b.cos * hinge.anchorBy;
        put(at + IMPULSE, hinge.along.held(), hinge.across.held());
        put(at + BODY_A, a.inverseMass, a.isDynamic() ? a.solverInverseInertia : 0);
        put(at + BODY_B, b.inverseMass, b.isDynamic() ? b.solverInverseInertia : 0);
        put(at + START + LEVER_A, ax, ay);
        put(at + START + LEVER_B, bx, by);
        put(at + START + APART, (b.centreX - a.centreX) + (bx - ax), (b.centreY - a.centreY) + (by - ay));
        limited[index] = hinge.isLimitedHinge();
        if (limited[index]) {
            put(at + LIMITS, hinge.turn.low(), hinge.turn.high());
            rows[at + ANGLE] = (float) hinge.startAngle;
            rows[at + STOP] = (float) hinge.turn.stopped();
        }
    }

    private void put(int at, double first, double second) {
        rows[at] = (float) first;
        rows[at + 1] = (float) second;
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
            if (limited[i]) {
                double swingX = -inverseInertiaA * ay - inverseInertiaB * by;
                double swingY = inverseInertiaA * ax + inverseInertiaB * bx;
                double x = -inverse * (yy * swingX - xy * swingY), y = -inverse * (xx * swingY - xy * swingX);
                put(at + REACTION, x, y);
                row[at + TURN_INVERSE_MASS] = (float) (inverseInertiaA + inverseInertiaB + x * swingX + y * swingY);
                // The angle is the one that it will have once the anchors are back together.
                row[at + ANGLE + 1] = (float) (row[at + ANGLE]
                        + state[b + Slots.TURN]
                        - state[a + Slots.TURN]
                        + x * row[at + APART]
                        + y * row[at + APART + 1]);
            }
        }
    }

    private void pin(float[] state, Softness softness, float subStepRate) {
        float[] row = rows;
        for (int i = 0, at = 0; i < hinges.size(); i++, at += STRIDE) {
            int a = bodies[2 * i];
            int b = bodies[2 * i + 1];
            // Each is read once: the compiler must take it that a write to the state may change the rows.
            float ax = row[at + LEVER_A],
                    ay = row[at + LEVER_A + 1],
                    bx = row[at + LEVER_B],
                    by = row[at + LEVER_B + 1];
            float inverseMassA = row[at + BODY_A], inverseInertiaA = row[at + BODY_A + 1];
            float inverseMassB = row[at + BODY_B], inverseInertiaB = row[at + BODY_B + 1];
            float spinA = state[a + SPIN], speedAx = state[a + VELOCITY_X], speedAy = state[a + VELOCITY_Y];
            float spinB = state[b + SPIN], speedBx = state[b + VELOCITY_X], speedBy = state[b + VELOCITY_Y];
            float speedX = speedBx - spinB * by - speedAx + spinA * ay;
            float speedY = speedBy + spinB * bx - speedAy - spinA * ax;
            double errorX = softness.massScale * speedX + softness.biasRate * row[at + APART];
            double errorY = softness.massScale * speedY + softness.biasRate * row[at + APART + 1];
            float x = (float) -(masses[3 * i] * errorX + masses[3 * i + 1] * errorY)
                    - softness.impulseScale * row[at + IMPULSE];
            float y = (float) -(masses[3 * i + 1] * errorX + masses[3 * i + 2] * errorY)
                    - softness.impulseScale * row[at + IMPULSE + 1];
            float stop = limited[i] ? limit(at, spinB - spinA, speedX, speedY, softness, subStepRate) : 0;
            if (stop != 0) {
                x += stop * row[at + REACTION];
                y += stop * row[at + REACTION + 1];
                spinA -= inverseInertiaA * stop;
                spinB += inverseInertiaB * stop;
            }
            row[at + IMPULSE] += x;
            row[at + IMPULSE + 1] += y;
            if (inverseMassA != 0) {
                setVelocity(
                        state,
                        a,
                        speedAx - inverseMassA * x,
                        speedAy - inverseMassA * y,
                        spinA - inverseInertiaA * (ax * y - ay * x));
            }
            if (inverseMassB != 0) {
                setVelocity(
                        state,
                        b,
                        speedBx + inverseMassB * x,
                        speedBy + inverseMassB * y,
                        spinB + inverseInertiaB * (bx * y - by * x));
            }
        }
    }

    private static void setVelocity(float[] state, int body, float x, float y, float spin) {
        state[body + SPIN] = spin;
        state[body + VELOCITY_X] = x;
        state[body + VELOCITY_Y] = y;
    }

    /** Returns the change in the limits' impulse. */
    private float limit(int at, float spin, float speedX, float speedY, Softness softness, float subStepRate) {
        float inverseMass = rows[at + TURN_INVERSE_MASS];
        float before = rows[at + STOP];
        if (inverseMass > 0) {
            double free = spin + rows[at + REACTION] * speedX + rows[at + REACTION + 1] * speedY - inverseMass * before;
            float angle = rows[at + ANGLE + 1];
            rows[at + STOP] = (float) ((softness.stop(angle - rows[at + LIMITS], free, subStepRate)
                            - softness.stop(rows[at + LIMITS + 1] - angle, -free, subStepRate))
                    / inverseMass);
        }
        return rows[at + STOP] - before;
    }

    private void twist(float[] state, int index, float impulse) {
        int at = STRIDE * index;
        push(state, bodies[2 * index], rows[at + BODY_A], -rows[at + BODY_A + 1] * impulse, 0, 0);
        push(state, bodies[2 * index + 1], rows[at + BODY_B], rows[at + BODY_B + 1] * impulse, 0, 0);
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
