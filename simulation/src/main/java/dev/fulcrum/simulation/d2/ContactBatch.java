package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Rows.B;
import static dev.fulcrum.simulation.d2.Rows.CARRY;
import static dev.fulcrum.simulation.d2.Rows.FIRST_POINT;
import static dev.fulcrum.simulation.d2.Rows.LANES;
import static dev.fulcrum.simulation.d2.Rows.SECOND_POINT;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;

/**
 * Contacts laid out for the kernels. Levers and normals stay as the step found them, so a point's separation is linear in the
 * bodies' travel and turn; that is exact for a wheel at any spin, and errs on the safe side for a corner.
 */
final class ContactBatch {
    private static final int BOUNCE_ITERATIONS = 8;

    final float[] rows = new float[Rows.BATCH_SIZE];
    boolean bounces;

    /** Offsets into the solver's body state. */
    private final int[] bodyA = new int[LANES];

    private final int[] bodyB = new int[LANES];
    private final float[] restitution = new float[LANES];
    /** Of a lane that bounces: whether it takes every bounce pass, and what its two points have been given so far. */
    private final boolean[] repeats = new boolean[LANES];

    private final float[] given = new float[2 * LANES];
    /** The braking torque that each newton of load allows, and the angular impulse so far. */
    private final float[] rollingArm = new float[LANES];

    private final float[] rolled = new float[LANES];
    private final Softness spare = new Softness();
    /** Where the points in use end: a batch of round shapes has no second points. */
    private int pointsEnd = Rows.BATCH_SIZE;

    private boolean rolls;
    /** Whether every body here is dynamic, as in most batches. One that is not is never written: other threads read it. */
    private boolean allYield;

    void load(Bag<Contact> contacts, int first, int count, Tuning tuning, float[] state, double[] masses) {
        bounces = false;
        rolls = false;
        allYield = true;
        int points = 0;
        for (int lane = 0;
                lane < count;
                lane++) { // a short loop of its own, so that the objects are fetched many at a time
            Contact2D contact = (Contact2D) contacts.get(first + lane);
            bodyA[lane] = Solver2D.STRIDE * contact.bodyA.slot;
            bodyB[lane] = Solver2D.STRIDE * contact.bodyB.slot;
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
            contact.pushed0 = rows[FIRST_POINT + Rows.PUSHED + lane] + 0f;
            contact.rubbed0 = rows[FIRST_POINT + Rows.RUBBED + lane] + 0f;
            contact.total0 = rows[FIRST_POINT + Rows.TOTAL + lane] + 0f;
            contact.approach0 = rows[FIRST_POINT + Rows.APPROACH + lane];
            contact.rolled = rolled[lane] + 0f;
            if (contact.count > 1) {
                contact.pushed1 = rows[SECOND_POINT + Rows.PUSHED + lane] + 0f;
                contact.rubbed1 = rows[SECOND_POINT + Rows.RUBBED + lane] + 0f;
                contact.total1 = rows[SECOND_POINT + Rows.TOTAL + lane] + 0f;
                contact.approach1 = rows[SECOND_POINT + Rows.APPROACH + lane];
            }
        }
    }

    /** Copies a motion of both bodies from the solver's state, at {@code field}, into the scratch. */
    void gather(float[] state, int field, float[] scratch, int motion, int from, int to) {
        for (int i = from; i < to; i++) {
            int a = bodyA[i] + field;
            int b = bodyB[i] + field;
            scratch[motion + i] = state[a];
            scratch[motion + LANES + i] = state[a + 1];
            scratch[motion + 2 * LANES + i] = state[a + 2];
            scratch[motion + B + i] = state[b];
            scratch[motion + B + LANES + i] = state[b + 1];
            scratch[motion + B + 2 * LANES + i] = state[b + 2];
        }
    }

    void scatter(float[] state, float[] scratch, int from, int to) {
        for (int i = from; i < to; i++) {
            if (allYield || rows[Rows.INVERSE_MASS_A + i] != 0) {
                int a = bodyA[i];
                state[a] = scratch[i];
                state[a + 1] = scratch[LANES + i];
                state[a + 2] = scratch[2 * LANES + i];
            }
            if (allYield || rows[Rows.INVERSE_MASS_B + i] != 0) {
                int b = bodyB[i];
                state[b] = scratch[B + i];
                state[b + 1] = scratch[B + LANES + i];
                state[b + 2] = scratch[B + 2 * LANES + i];
            }
        }
    }

    void warmStart(ContactKernel kernel, float[] scratch, int from, int to) {
        for (int point = FIRST_POINT; point < pointsEnd; point += Rows.POINT_SIZE) {
            kernel.apply(rows, scratch, rows, point + Rows.PUSHED, Rows.NORMAL, point + Rows.NORMAL_ARM, from, to);
            kernel.apply(rows, scratch, rows, point + Rows.RUBBED, Rows.TANGENT, point + Rows.TANGENT_ARM, from, to);
        }
        for (int i = from; rolls && i < to; i++) {
            twist(scratch, i, rolled[i]);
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
                kernel.push(rows, scratch, point, subStepRate, topSpeed, from, to);
            }
            kernel.apply(rows, scratch, scratch, CARRY, Rows.NORMAL, point + Rows.NORMAL_ARM, from, to);
        }
        for (int i = from; rolls && i < to; i++) {
            resistRolling(scratch, i);
        }
        for (int point = FIRST_POINT; point < pointsEnd; point += Rows.POINT_SIZE) {
            kernel.project(rows, scratch, Rows.VELOCITY, Rows.TANGENT, point + Rows.TANGENT_ARM, from, to);
            kernel.rub(rows, scratch, point, from, to);
            kernel.apply(rows, scratch, scratch, CARRY, Rows.TANGENT, point + Rows.TANGENT_ARM, from, to);
        }
    }

    /** Gives back a share of the speed with which the points came in. Two points are iterated, so that a flat landing starts no spin. Returns whether any lane wants another pass. */
    boolean bounce(ContactKernel scalar, float[] scratch, int from, int to) {
        boolean again = false;
        for (int i = from; i < to; i++) {
            boolean first = takesBounce(FIRST_POINT, i);
            boolean second = pointsEnd > SECOND_POINT && takesBounce(SECOND_POINT, i);
            if (!first && !second) {
                continue;
            }
            float givenFirst = given[i];
            float givenSecond = given[LANES + i];
            for (int round = 0; round < (first && second ? BOUNCE_ITERATIONS : 1); round++) {
                if (first) {
                    givenFirst = bouncePoint(scalar, scratch, FIRST_POINT, i, givenFirst);
                }
                if (second) {
                    givenSecond = bouncePoint(scalar, scratch, SECOND_POINT, i, givenSecond);
                }
            }
            rows[FIRST_POINT + Rows.TOTAL + i] += givenFirst - given[i];
            rows[SECOND_POINT + Rows.TOTAL + i] += givenSecond - given[LANES + i];
            given[i] = givenFirst;
            given[LANES + i] = givenSecond;
            restitution[i] = repeats[i] ? restitution[i] : 0;
            again |= repeats[i];
        }
        return again;
    }

    private boolean takesBounce(int point, int lane) {
        return restitution[lane] > 0 && rows[point + Rows.TOTAL + lane] > 0 && rows[point + Rows.APPROACH + lane] > 0;
    }

    private float bouncePoint(ContactKernel scalar, float[] scratch, int point, int lane, float before) {
        scalar.project(rows, scratch, Rows.VELOCITY, Rows.NORMAL, point + Rows.NORMAL_ARM, lane, lane + 1);
        float wanted = restitution[lane] * rows[point + Rows.APPROACH + lane];
        float next = Math.max(before + (wanted - scratch[CARRY + lane]) * rows[point + Rows.NORMAL_MASS + lane], 0);
        scratch[CARRY + lane] = next - before;
        scalar.apply(rows, scratch, scratch, CARRY, Rows.NORMAL, point + Rows.NORMAL_ARM, lane, lane + 1);
        return next;
    }

    private void resistRolling(float[] scratch, int lane) {
        if (rollingArm[lane] > 0) {
            float second = pointsEnd > SECOND_POINT ? rows[SECOND_POINT + Rows.PUSHED + lane] : 0;
            float limit = rollingArm[lane] * (rows[FIRST_POINT + Rows.PUSHED + lane] + second);
            float spin = scratch[B + 2 * LANES + lane] - scratch[2 * LANES + lane];
            float wanted =
                    rolled[lane] - spin / (rows[Rows.INVERSE_INERTIA_A + lane] + rows[Rows.INVERSE_INERTIA_B + lane]);
            float next = Math.max(Math.min(wanted, limit), -limit);
            twist(scratch, lane, next - rolled[lane]);
            rolled[lane] = next;
        }
    }

    private void twist(float[] scratch, int lane, float impulse) {
        scratch[2 * LANES + lane] -= impulse * rows[Rows.INVERSE_INERTIA_A + lane];
        scratch[B + 2 * LANES + lane] += impulse * rows[Rows.INVERSE_INERTIA_B + lane];
    }

    private void load(Contact2D contact, int lane, Tuning tuning, float[] state, double[] masses) {
        int a = bodyA[lane] / 2;
        int b = bodyB[lane] / 2;
        float[] rows = this.rows;

        rows[Rows.NORMAL + lane] = contact.normalX;
        rows[Rows.NORMAL + LANES + lane] = contact.normalY;
        rows[Rows.TANGENT + lane] = contact.normalY;
        rows[Rows.TANGENT + LANES + lane] = -contact.normalX;
        rows[Rows.INVERSE_MASS_A + lane] = (float) masses[a + 2];
        rows[Rows.INVERSE_MASS_B + lane] = (float) masses[b + 2];
        rows[Rows.INVERSE_INERTIA_A + lane] = (float) masses[a + 3];
        rows[Rows.INVERSE_INERTIA_B + lane] = (float) masses[b + 3];
        rows[Rows.FRICTION + lane] = contact.friction;
        rows[Rows.BELT + lane] = contact.conveys ? belt(contact.shapeB, contact) - belt(contact.shapeA, contact) : 0;
        Softness softness = tuning.contactSoftness(masses[a + 2], masses[b + 2], spare);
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
                contact.pushed0,
                contact.rubbed0,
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
                            contact.pushed1,
                            contact.rubbed1,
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
        rolled[lane] = rollingArm[lane] > 0 ? contact.rolled : 0;
        if (restitution[lane] > 0) {
            bounces = true;
            repeats[lane] = contact.maySplitLanding();
            given[lane] = 0;
            given[LANES + lane] = 0;
        }
        allYield &= masses[a + 2] != 0 && masses[b + 2] != 0;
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
            float pushed,
            float rubbed,
            float[] state,
            double[] masses) {
        int a = bodyA[lane] / 2;
        int b = bodyB[lane] / 2;
        float[] rows = this.rows;
        float leverAx = (float) (x - masses[a]);
        float leverAy = (float) (y - masses[a + 1]);
        float leverBx = (float) (x - masses[b]);
        float leverBy = (float) (y - masses[b + 1]);
        float normalArmA = leverAx * contact.normalY - leverAy * contact.normalX;
        float normalArmB = leverBx * contact.normalY - leverBy * contact.normalX;
        float tangentArmA = -leverAx * contact.normalX - leverAy * contact.normalY;
        float tangentArmB = -leverBx * contact.normalX - leverBy * contact.normalY;
        float light = rows[Rows.INVERSE_MASS_A + lane] + rows[Rows.INVERSE_MASS_B + lane];
        float turnsA = rows[Rows.INVERSE_INERTIA_A + lane];
        float turnsB = rows[Rows.INVERSE_INERTIA_B + lane];
        int at = point + lane;
        rows[at + Rows.NORMAL_ARM] = normalArmA;
        rows[at + Rows.NORMAL_ARM + LANES] = normalArmB;
        rows[at + Rows.TANGENT_ARM] = tangentArmA;
        rows[at + Rows.TANGENT_ARM + LANES] = tangentArmB;
        rows[at + Rows.NORMAL_MASS] = 1 / (light + turnsA * normalArmA * normalArmA + turnsB * normalArmB * normalArmB);
        rows[at + Rows.TANGENT_MASS] =
                1 / (light + turnsA * tangentArmA * tangentArmA + turnsB * tangentArmB * tangentArmB);
        rows[at + Rows.PUSHED] = pushed;
        rows[at + Rows.RUBBED] = rubbed;
        rows[at + Rows.START_SEPARATION] = separation;
        rows[at + Rows.SEPARATION] = separation;
        rows[at + Rows.TOTAL] = 0;
        int atA = bodyA[lane];
        int atB = bodyB[lane];
        float approach = (state[atA] - state[atB]) * contact.normalX
                + (state[atA + 1] - state[atB + 1]) * contact.normalY
                + state[atA + 2] * normalArmA
                - state[atB + 2] * normalArmB;
        rows[at + Rows.APPROACH] = approach;
        return approach;
    }

    /** With no mass and no impulse a point does nothing. */
    private void clearPoint(int at) {
        for (int run = 0; run < Rows.POINT_SIZE; run += LANES) {
            rows[at + run] = 0;
        }
    }

    /** A shape's surface velocity along the contact's tangent. */
    private static float belt(Shape shape, Contact2D contact) {
        Vec3 local = shape.fixture.surfaceVelocity;
        Body2D body = (Body2D) shape.body;
        return local == null
                ? 0
                : (float) ((body.cos * local.x() - body.sin * local.y()) * contact.normalY
                        - (body.sin * local.x() + body.cos * local.y()) * contact.normalX);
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
