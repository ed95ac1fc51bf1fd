package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.HingeRows.ARM_X;
import static dev.fulcrum.simulation.d2.HingeRows.ARM_Y;
import static dev.fulcrum.simulation.d2.HingeRows.CHANGE;
import static dev.fulcrum.simulation.d2.HingeRows.COS;
import static dev.fulcrum.simulation.d2.HingeRows.GAP;
import static dev.fulcrum.simulation.d2.HingeRows.IMPULSE;
import static dev.fulcrum.simulation.d2.HingeRows.MASS;
import static dev.fulcrum.simulation.d2.HingeRows.SHARE;
import static dev.fulcrum.simulation.d2.HingeRows.SIN;
import static dev.fulcrum.simulation.d2.HingeRows.START_ARM_X;
import static dev.fulcrum.simulation.d2.HingeRows.START_ARM_Y;
import static dev.fulcrum.simulation.d2.HingeRows.START_GAP;
import static dev.fulcrum.simulation.d2.Rows.ARM_B;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_INERTIA_A;
import static dev.fulcrum.simulation.d2.Rows.INVERSE_MASS_A;
import static dev.fulcrum.simulation.d2.Rows.LANES;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_X;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_Y;
import static dev.fulcrum.simulation.d2.Slots.TURN_COS;
import static dev.fulcrum.simulation.d2.Slots.TURN_SIN;

import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;
import java.util.Arrays;

/**
 * The hinges among a batch of joints that are solved one by one and have limits at most, laid out for the kernels, since nets
 * and piles of ragdolls have thousands.
 */
final class HingeBatch extends Batch {
    /** The joints of the batch that solve themselves. */
    final Bag<JointConstraint> others = new Bag<>();

    private final Bag<PlanarJoint> hinges = new Bag<>();
    private final HingeLimits limits = new HingeLimits(this);

    @SuppressWarnings("unused") // without a store, the JIT would drop the reads that fetch
    private double fetched;

    HingeBatch() {
        super(HingeRows.BATCH_SIZE);
        Arrays.fill(rows, Rows.NORMAL + X, Rows.NORMAL + X + LANES, 1);
        Arrays.fill(rows, Rows.TANGENT + Y, Rows.TANGENT + Y + LANES, 1);
    }

    int size() {
        return hinges.size();
    }

    /** Packs and prepares the plain hinges. Joints that share bodies must keep their order, so none of them is packed. */
    void load(Bag<JointConstraint> joints, int first, int count, boolean independent, Tuning tuning) {
        hinges.clear();
        limits.clear();
        others.clear();
        allDynamic = true;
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
    }

    /** Turns the levers with the bodies, and weighs the hinges anew. */
    void follow(HingeKernel kernel, float[] state, float[] scratch) {
        int count = size();
        for (int i = 0; i < count; i++) {
            int a = bodyA[i], b = bodyB[i];
            scratch[COS + i] = state[a + TURN_COS];
            scratch[SIN + i] = state[a + TURN_SIN];
            scratch[COS + ARM_B + i] = state[b + TURN_COS];
            scratch[SIN + ARM_B + i] = state[b + TURN_SIN];
            rows[GAP + X + i] = rows[START_GAP + X + i] + (state[b + TRAVEL_X] - state[a + TRAVEL_X]);
            rows[GAP + Y + i] = rows[START_GAP + Y + i] + (state[b + TRAVEL_Y] - state[a + TRAVEL_Y]);
        }
        kernel.turn(rows, scratch, 0, -1, count);
        kernel.turn(rows, scratch, ARM_B, 1, count);
        kernel.weigh(rows, count);
        limits.follow(state);
    }

    void warmStart(ContactKernel points, float[] scratch) {
        apply(points, scratch, rows, IMPULSE);
        limits.warmStart(scratch);
    }

    void solve(ContactKernel points, HingeKernel kernel, float[] scratch, Softness softness, float subStepRate) {
        int count = size();
        points.project(rows, scratch, Rows.VELOCITY, Rows.NORMAL, ARM_X, 0, count);
        kernel.measure(rows, scratch, X, softness.massScale, softness.biasRate, count);
        points.project(rows, scratch, Rows.VELOCITY, Rows.TANGENT, ARM_Y, 0, count);
        kernel.measure(rows, scratch, Y, softness.massScale, softness.biasRate, count);
        kernel.pin(rows, scratch, softness.impulseScale, count);
        limits.solve(scratch, softness, subStepRate);
        apply(points, scratch, scratch, CHANGE);
    }

    void store() {
        limits.store();
        for (int i = 0; i < size(); i++) {
            PlanarJoint hinge = hinges.get(i);
            double x = rows[IMPULSE + X + i] + 0f, y = rows[IMPULSE + Y + i] + 0f;
            hinge.along.setHeld(x);
            hinge.across.setHeld(y);
            hinge.setPull(Math.sqrt(x * x + y * y));
            hinge.store();
        }
    }

    private void apply(ContactKernel points, float[] scratch, float[] impulses, int at) {
        points.apply(rows, scratch, impulses, at + X, Rows.NORMAL, ARM_X, 0, size());
        points.apply(rows, scratch, impulses, at + Y, Rows.TANGENT, ARM_Y, 0, size());
    }

    private void pack(PlanarJoint hinge, int lane) {
        Body2D a = (Body2D) hinge.bodyA;
        Body2D b = (Body2D) hinge.bodyB;
        bodyA[lane] = Slots.STRIDE * a.slot;
        bodyB[lane] = Slots.STRIDE * b.slot;
        double ax = a.cos * hinge.anchorAx - a.sin * hinge.anchorAy,
                ay = a.sin * hinge.anchorAx + a.cos * hinge.anchorAy;
        double bx = b.cos * hinge.anchorBx - b.sin * hinge.anchorBy,
                by = b.sin * hinge.anchorBx + b.cos * hinge.anchorBy;
        double inverseInertiaA = a.isDynamic() ? a.solverInverseInertia : 0;
        double inverseInertiaB = b.isDynamic() ? b.solverInverseInertia : 0;
        double mass = a.inverseMass + b.inverseMass > 0 ? 1 / (a.inverseMass + b.inverseMass) : 0;
        put(INVERSE_MASS_A + lane, a.inverseMass, b.inverseMass);
        put(INVERSE_INERTIA_A + lane, inverseInertiaA, inverseInertiaB);
        put(SHARE + lane, mass * inverseInertiaA, mass * inverseInertiaB);
        put(START_ARM_X + lane, -ay, -by);
        put(START_ARM_Y + lane, ax, bx);
        put(START_GAP + lane, (b.centreX - a.centreX) + (bx - ax), (b.centreY - a.centreY) + (by - ay));
        put(IMPULSE + lane, hinge.along.held(), hinge.across.held());
        rows[MASS + lane] = (float) mass;
        allDynamic &= a.inverseMass != 0 && b.inverseMass != 0;
        if (hinge.isLimitedHinge()) {
            limits.add(hinge, lane);
        }
    }

    /** Into a lane of two runs in a row. */
    private void put(int at, double first, double second) {
        rows[at] = (float) first;
        rows[at + LANES] = (float) second;
    }
}
