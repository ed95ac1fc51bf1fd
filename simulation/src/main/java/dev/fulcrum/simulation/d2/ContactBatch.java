package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.A;
import static dev.fulcrum.simulation.d2.Rows.ANGLE;
import static dev.fulcrum.simulation.d2.Rows.ARM_B;
import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.FIRST_POINT;
import static dev.fulcrum.simulation.d2.Rows.LANES;
import static dev.fulcrum.simulation.d2.Rows.SECOND_POINT;
import static dev.fulcrum.simulation.d2.Rows.X;
import static dev.fulcrum.simulation.d2.Rows.Y;
import static dev.fulcrum.simulation.d2.Slots.CENTRE_X;
import static dev.fulcrum.simulation.d2.Slots.CENTRE_Y;
import static dev.fulcrum.simulation.d2.Slots.INVERSE_INERTIA;
import static dev.fulcrum.simulation.d2.Slots.INVERSE_MASS;
import static dev.fulcrum.simulation.d2.Slots.SPIN;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_X;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_Y;

import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Rebound;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;

/**
 * Contacts laid out for the kernels. Levers and normals stay as the step found them, so a point's separation is linear in the
 * bodies' travel and turn; that is exact for a wheel at any spin, and errs on the safe side for a corner.
 */
final class ContactBatch extends Batch {
    private static final int BOUNCE_ITERATIONS = 8;

    boolean bounces;

    private final float[] restitution = new float[LANES];
    /** Of a lane that bounces: whether it takes every bounce pass, and what its two points have been given so far. */
    private final boolean[] repeats = new boolean[LANES];

    private final float[] bounceImpulses = new float[2 * LANES];
    /** The braking torque that each newton of load allows, and the angular impulse so far. */
    private final float[] rollingArm = new float[LANES];

    private final float[] rollingImpulse = new float[LANES];
    private final Softness spare = new Softness();
    /** Where the points in use end: a batch of round shapes has no second points. */
    private int pointsEnd = Rows.BATCH_SIZE;

    private boolean rolls;

    ContactBatch() {
        super(Rows.BATCH_SIZE);
    }

    void load(Bag<Contact> contacts, int first, int count, Tuning tuning, float[] state, double[] masses) {
        bounces = false;
        rolls = false;
        allDynamic = true;
        int points = 0;
        for (int lane = 0;
                lane < count;
                lane++) { // a short loop of its own, so that the objects are fetched many at a time
            Contact2D contact = (Contact2D) contacts.get(first + lane);
            bodyA[lane] = Slots.STRIDE * contact.bodyA.slot;
            bodyB[lane] = Slots.STRIDE * contact.bodyB.slot;
            points |= contact.count;
        }
        pointsEnd = points > 1 ? Rows.BATCH_SIZE : SECOND_POINT;
        for (int lane = 0; lane < count; lane++) {
            load((Contact2D) contacts.get(first + lane), lane, tuning, state, masses);
        }
    }

    void store(Bag<Contact> contacts, int first, int count) {
        // Adding zero turns -0.0 into 0.0; which of the two a lane gets can depend on its neighbours having second
        // points.
        for (int lane = 0; lane < count; lane++) {
            Contact2D contact = (Contact2D) contacts.get(first + lane);
            contact.normalImpulse0 = rows[FIRST_POINT + Rows.NORMAL_IMPULSE + lane] + 0f;
            contact.tangentImpulse0 = rows[FIRST_POINT + Rows.TANGENT_IMPULSE + lane] + 0f;
            contact.totalImpulse0 = rows[FIRST_POINT + Rows.TOTAL_IMPULSE + lane] + 0f;
            contact.approach0 = rows[FIRST_POINT + Rows.APPROACH + lane];
            contact.rollingImpulse = rollingImpulse[lane] + 0f;
            if (contact.count > 1) {
                contact.normalImpulse1 = rows[SECOND_POINT + Rows.NORMAL_IMPULSE + lane] + 0f;
                contact.tangentImpulse1 = rows[SECOND_POINT + Rows.TANGENT_IMPULSE + lane] + 0f;
                contact.totalImpulse1 = rows[SECOND_POINT + Rows.TOTAL_IMPULSE + lane] + 0f;
                contact.approach1 = rows[SECOND_POINT + Rows.APPROACH + lane];
            }
        }
    }

    void warmStart(ContactKernel kernel, float[] scratch, int from, int to) {
        for (int point = FIRST_POINT; point < pointsEnd; point += Rows.POINT_SIZE) {
            kernel.apply(
                    rows, scratch, rows, point + Rows.NORMAL_IMPULSE, Rows.NORMAL, point + Rows.NORMAL_ARM, from, to);
            kernel.apply(
                    rows,
                    scratch,
                    rows,
                    point + Rows.TANGENT_IMPULSE,
                    Rows.TANGENT,
                    point + Rows.TANGENT_ARM,
                    from,
                    to);
        }
        for (int i = from; rolls && i < to; i++) {
            twist(scratch, i, rollingImpulse[i]);
        }
    }

    /** Relaxing follows the move, so it is the pass that updates separations. */
    void solve(
            ContactKernel kernel, float[] scratch, boolean relax, float subStepRate, float topSpeed, int from, int to) {
        for (int point = FIRST_POINT; point < pointsEnd; point += Rows.POINT_SIZE) {
            if (relax) {
                kernel.project(rows, scratch, Rows.TRAVEL, Rows.NORMAL, point + Rows.NORMAL_ARM, from, to);
                kernel.separate(rows, scratch, point, from, to);
            }
            kernel.project(rows, scratch, Rows.VELOCITY, Rows.NORMAL, point + Rows.NORMAL_ARM, from, to);
            if (relax) {
                kernel.relax(rows, scratch, point, subStepRate, from, to);
            } else {
                kernel.solveNormal(rows, scratch, point, subStepRate, topSpeed, from, to);
            }
            kernel.apply(rows, scratch, scratch, CARRY, Rows.NORMAL, point + Rows.NORMAL_ARM, from, to);
        }
        for (int i = from; rolls && i < to; i++) {
            resistRolling(scratch, i);
        }
        for (int point = FIRST_POINT; point < pointsEnd; point += Rows.POINT_SIZE) {
            kernel.project(rows, scratch, Rows.VELOCITY, Rows.TANGENT, point + Rows.TANGENT_ARM, from, to);
            kernel.solveFriction(rows, scratch, point, from, to);
            kernel.apply(rows, scratch, scratch, CARRY, Rows.TANGENT, point + Rows.TANGENT_ARM, from, to);
        }
    }

    /** Gives back a share of the speed with which the points came in. Two points are iterated, so that a flat landing starts no spin. Returns whether any lane wants another pass. */
    boolean bounce(ContactKernel scalar, float[] scratch, float[] drive, double subStep, int from, int to) {
        boolean again = false;
        for (int i = from; i < to; i++) {
            boolean first = takesBounce(FIRST_POINT, i);
            boolean second = pointsEnd > SECOND_POINT && takesBounce(SECOND_POINT, i);
            if (!first && !second) {
                continue;
            }
            double pull = pull(drive, i);
            float firstSpeed = rebound(FIRST_POINT, i, pull, subStep);
            float secondSpeed = rebound(SECOND_POINT, i, pull, subStep);
            float firstImpulse = bounceImpulses[i];
            float secondImpulse = bounceImpulses[LANES + i];
            for (int round = 0; round < (first && second ? BOUNCE_ITERATIONS : 1); round++) {
                if (first) {
                    firstImpulse = bouncePoint(scalar, scratch, FIRST_POINT, i, firstSpeed, firstImpulse);
                }
                if (second) {
                    secondImpulse = bouncePoint(scalar, scratch, SECOND_POINT, i, secondSpeed, secondImpulse);
                }
            }
            rows[FIRST_POINT + Rows.TOTAL_IMPULSE + i] += firstImpulse - bounceImpulses[i];
            rows[SECOND_POINT + Rows.TOTAL_IMPULSE + i] += secondImpulse - bounceImpulses[LANES + i];
            bounceImpulses[i] = firstImpulse;
            bounceImpulses[LANES + i] = secondImpulse;
            restitution[i] = repeats[i] ? restitution[i] : 0;
            again |= repeats[i];
        }
        return again;
    }

    private boolean takesBounce(int point, int lane) {
        return restitution[lane] > 0
                && rows[point + Rows.TOTAL_IMPULSE + lane] > 0
                && rows[point + Rows.APPROACH + lane] > 0;
    }

    /** The closing speed that gravity and forces add in a sub-step. */
    private double pull(float[] drive, int lane) {
        int a = bodyA[lane];
        int b = bodyB[lane];
        return (drive[a + Slots.GAIN_X] - drive[b + Slots.GAIN_X]) * rows[Rows.NORMAL + X + lane]
                + (drive[a + Slots.GAIN_Y] - drive[b + Slots.GAIN_Y]) * rows[Rows.NORMAL + Y + lane];
    }

    private float rebound(int point, int lane, double pull, double subStep) {
        int at = point + lane;
        double sunk = rows[at + Rows.START_SEPARATION] - rows[at + Rows.SEPARATION];
        return (float) Rebound.speed(restitution[lane], rows[at + Rows.APPROACH], sunk, pull, subStep);
    }

    private float bouncePoint(ContactKernel scalar, float[] scratch, int point, int lane, float wanted, float before) {
        scalar.project(rows, scratch, Rows.VELOCITY, Rows.NORMAL, point + Rows.NORMAL_ARM, lane, lane + 1);

        float next = Math.max(before + (wanted - scratch[CARRY + lane]) * rows[point + Rows.NORMAL_MASS + lane], 0);
        scratch[CARRY + lane] = next - before;
        scalar.apply(rows, scratch, scratch, CARRY, Rows.NORMAL, point + Rows.NORMAL_ARM, lane, lane + 1);
        return next;
    }

    private void resistRolling(float[] scratch, int lane) {
        if (rollingArm[lane] > 0) {
            float second = pointsEnd > SECOND_POINT ? rows[SECOND_POINT + Rows.NORMAL_IMPULSE + lane] : 0;
            float limit = rollingArm[lane] * (rows[FIRST_POINT + Rows.NORMAL_IMPULSE + lane] + second);
            float spin = scratch[B + ANGLE + lane] - scratch[A + ANGLE + lane];
            float wanted = rollingImpulse[lane]
                    - spin / (rows[Rows.INVERSE_INERTIA_A + lane] + rows[Rows.INVERSE_INERTIA_B + lane]);
            float next = Math.max(Math.min(wanted, limit), -limit);
            twist(scratch, lane, next - rollingImpulse[lane]);
            rollingImpulse[lane] = next;
        }
    }

    private void load(Contact2D contact, int lane, Tuning tuning, float[] state, double[] masses) {
        int a = Slots.massesOf(bodyA[lane]);
        int b = Slots.massesOf(bodyB[lane]);
        float[] rows = this.rows;

        rows[Rows.NORMAL + X + lane] = contact.normalX;
        rows[Rows.NORMAL + Y + lane] = contact.normalY;
        rows[Rows.TANGENT + X + lane] = contact.normalY;
        rows[Rows.TANGENT + Y + lane] = -contact.normalX;
        rows[Rows.INVERSE_MASS_A + lane] = (float) masses[a + INVERSE_MASS];
        rows[Rows.INVERSE_MASS_B + lane] = (float) masses[b + INVERSE_MASS];
        rows[Rows.INVERSE_INERTIA_A + lane] = (float) masses[a + INVERSE_INERTIA];
        rows[Rows.INVERSE_INERTIA_B + lane] = (float) masses[b + INVERSE_INERTIA];
        rows[Rows.FRICTION + lane] = contact.friction;
        rows[Rows.TANGENT_SPEED + lane] = contact.tangentSpeed();
        Softness softness = tuning.contactSoftness(masses[a + INVERSE_MASS], masses[b + INVERSE_MASS], spare);
        rows[Rows.BIAS_RATE + lane] = softness.biasRate;
        rows[Rows.MASS_SCALE + lane] = softness.massScale;
        rows[Rows.IMPULSE_SCALE + lane] = softness.impulseScale;
        float approach = loadPoint(
                FIRST_POINT,
                lane,
                contact,
                contact.x0,
                contact.y0,
                contact.separation0,
                contact.normalImpulse0,
                contact.tangentImpulse0,
                state,
                masses);
        if (contact.count > 1) {
            approach = Math.max(
                    approach,
                    loadPoint(
                            SECOND_POINT,
                            lane,
                            contact,
                            contact.x1,
                            contact.y1,
                            contact.separation1,
                            contact.normalImpulse1,
                            contact.tangentImpulse1,
                            state,
                            masses));
        } else if (pointsEnd > SECOND_POINT) {
            clearPoint(SECOND_POINT + lane);
        }
        restitution[lane] = approach > tuning.restitutionThreshold ? contact.restitution : 0;
        if (approach > tuning.hitThreshold) {
            contact.bodyA.space.mayHaveHits = true;
        }
        rollingArm[lane] = contact.rolling > 0
                ? contact.rolling * Math.max(rollingLever(contact.shapeA), rollingLever(contact.shapeB))
                : 0;
        rollingImpulse[lane] = rollingArm[lane] > 0 ? contact.rollingImpulse : 0;
        if (restitution[lane] > 0) {
            bounces = true;
            repeats[lane] = contact.maySplitLanding();
            bounceImpulses[lane] = 0;
            bounceImpulses[LANES + lane] = 0;
        }
        allDynamic &= masses[a + INVERSE_MASS] != 0 && masses[b + INVERSE_MASS] != 0;
        rolls |= rollingArm[lane] > 0;
    }

    /** Returns the speed at which the point is closing. */
    private float loadPoint(
            int point,
            int lane,
            Contact2D contact,
            double x,
            double y,
            float separation,
            float normalImpulse,
            float tangentImpulse,
            float[] state,
            double[] masses) {
        int a = Slots.massesOf(bodyA[lane]);
        int b = Slots.massesOf(bodyB[lane]);
        float[] rows = this.rows;
        float leverAx = (float) (x - masses[a + CENTRE_X]);
        float leverAy = (float) (y - masses[a + CENTRE_Y]);
        float leverBx = (float) (x - masses[b + CENTRE_X]);
        float leverBy = (float) (y - masses[b + CENTRE_Y]);
        float normalArmA = leverAx * contact.normalY - leverAy * contact.normalX;
        float normalArmB = leverBx * contact.normalY - leverBy * contact.normalX;
        float tangentArmA = -leverAx * contact.normalX - leverAy * contact.normalY;
        float tangentArmB = -leverBx * contact.normalX - leverBy * contact.normalY;
        float inverseMass = rows[Rows.INVERSE_MASS_A + lane] + rows[Rows.INVERSE_MASS_B + lane];
        float inverseInertiaA = rows[Rows.INVERSE_INERTIA_A + lane];
        float inverseInertiaB = rows[Rows.INVERSE_INERTIA_B + lane];
        int at = point + lane;
        rows[at + Rows.NORMAL_ARM] = normalArmA;
        rows[at + Rows.NORMAL_ARM + ARM_B] = normalArmB;
        rows[at + Rows.TANGENT_ARM] = tangentArmA;
        rows[at + Rows.TANGENT_ARM + ARM_B] = tangentArmB;
        rows[at + Rows.NORMAL_MASS] = 1
                / (inverseMass + inverseInertiaA * normalArmA * normalArmA + inverseInertiaB * normalArmB * normalArmB);
        rows[at + Rows.TANGENT_MASS] = 1
                / (inverseMass
                        + inverseInertiaA * tangentArmA * tangentArmA
                        + inverseInertiaB * tangentArmB * tangentArmB);
        rows[at + Rows.NORMAL_IMPULSE] = normalImpulse;
        rows[at + Rows.TANGENT_IMPULSE] = tangentImpulse;
        rows[at + Rows.START_SEPARATION] = separation;
        rows[at + Rows.SEPARATION] = separation;
        rows[at + Rows.TOTAL_IMPULSE] = 0;
        int atA = bodyA[lane];
        int atB = bodyB[lane];
        float approach = (state[atA + VELOCITY_X] - state[atB + VELOCITY_X]) * contact.normalX
                + (state[atA + VELOCITY_Y] - state[atB + VELOCITY_Y]) * contact.normalY
                + state[atA + SPIN] * normalArmA
                - state[atB + SPIN] * normalArmB;
        rows[at + Rows.APPROACH] = approach;
        return approach;
    }

    /** With no mass and no impulse a point does nothing. */
    private void clearPoint(int at) {
        for (int run = 0; run < Rows.POINT_SIZE; run += LANES) {
            rows[at + run] = 0;
        }
    }

    /** The torque for each newton that slows a rolling body at one gravity: the radius, more its share of spinning inertia. */
    private static float rollingLever(Shape shape) {
        Body2D body = (Body2D) shape.body;
        double radius = ((Shape2D) shape).radius;
        return radius > 0 && body.inverseInertia > 0
                ? (float) (radius + Math.min(radius, body.inverseMass / (body.inverseInertia * radius)))
                : 0;
    }
}
