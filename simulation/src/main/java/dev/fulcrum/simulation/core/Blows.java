package dev.fulcrum.simulation.core;

import static dev.fulcrum.simulation.core.BlowPoint.MOTION;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Arrays;

/**
 * Takes an island's impacts in order, between its sub-steps. The points that are closing make a {@link Wave}, with those that
 * cannot bounce as its supports; what that sets closing makes the next (Smith, Kaufman, Vouga, Tamstorf and Grinspun,
 * "Reflections on simultaneous impact", 2012). So a blow runs down a row of balls, and a heavy body stops dead on a light one.
 */
final class Blows {
    /** No blow alone asks for more effort than this. */
    static final int MOST_EFFORT = 3;

    /** Metres a second. A point that closes more slowly, and does not bounce, is left to the sub-steps. */
    private static final double BLOW_SPEED = 0.03;

    /** Metres a second. Whatever the world's threshold, a slower approach is rounding. */
    private static final double LEAST_BOUNCE = 0.001;

    /** A light body would rattle between heavy ones for ever, so a contact struck this often in a sub-step becomes a support. */
    private static final int MOST_STRIKES = 8;

    /** Points that may be visited in a step, for blows that bounce and for those that do not. The sub-steps stop what is left. */
    private static final int BOUNCING_BUDGET = 400_000;

    private static final int DEAD_BUDGET = 60_000;

    /** Of the blow's speed. Each bounce of a box multiplies the error of the one before. */
    private static final double BOUNCING_TOLERANCE = 1e-8;

    private static final double DEAD_TOLERANCE = 1e-3;

    /** Of the speed at a point. A body that took all the energy of one 1,000 times heavier would have 32. */
    private static final double MOST_GAIN = 32;

    /** Sub-steps ahead within which a point joins a wave, so that rounding never parts the corners of a flat landing. */
    private static final double JOINING = 2;

    private static final double LEVEL_SINE = 0.05;

    private final Solver solver;
    private final int size;
    private final Wave wave;
    private final Vector3 normal = new Vector3();
    private final Vector3 gravity = new Vector3();
    private final Bag<Contact> contacts = new Bag<>();
    private final Bag<BlowPoint> points = new Bag<>();
    private double[] before = new double[0];
    private double[] travels = new double[0];

    /**
     * What a falling body's velocity lacks: it is that of half a world's sub-step ago. Left out, it would take a few
     * centimetres from every bounce.
     */
    private double[] lags = new double[0];

    private int pointCount;
    private int firstSlot;
    private int bodies;

    /** Whether no sub-step has been taken, in an island with no joints. */
    private boolean isFirst;

    Blows(Solver solver, int size) {
        this.solver = solver;
        this.size = size;
        wave = new Wave(size);
    }

    /** Reads a prepared region, which is one island. If nothing in it is closing, the rest of the step does nothing. */
    void begin(Region region, Bag<Body> awake, Bag<Linkage> linkages, Tuning tuning, int worker) {
        boolean closes = false;
        boolean bounces = false;
        for (int colour = 0; colour <= Colouring.OVERFLOW; colour++) {
            for (int i = 0; i < region.contacts(colour).size(); i++) {
                Contact contact = region.contacts(colour).get(i);
                contacts.add(contact);
                closes = closes || contact.closingSpeed(worker) > Math.min(BLOW_SPEED, tuning.restitutionThreshold);
            }
        }
        if (closes) {
            loadBodies(region, awake, tuning);
            wave.joints.adopt(linkages, firstSlot, bodies);
            contacts.sort(Contact.ORDER);
            for (int i = 0; i < contacts.size(); i++) {
                loadPoints(contacts.get(i), worker);
            }
            for (int i = 0; i < pointCount; i++) {
                bounces |= points.get(i).restitution > 0;
            }
            wave.budget = bounces ? BOUNCING_BUDGET : DEAD_BUDGET;
        }
        contacts.clear();
    }

    /** Takes the blows that would fall in the next sub-step. */
    void strike(Tuning tuning) {
        if (pointCount == 0 || wave.budget <= 0) {
            return;
        }
        for (int i = 0; i < bodies; i++) {
            solver.readMotion(firstSlot + i, before, travels, MOTION * (i + 1));
        }
        for (int i = 0; i < MOTION * (bodies + 1); i++) {
            before[i] += lags[i];
            wave.velocities[i] = before[i];
        }
        for (int i = 0; i < pointCount; i++) {
            BlowPoint point = points.get(i);
            point.gap = point.startGap + point.along(0, travels, size);
            point.strikes = 0;
        }
        boolean first = isFirst;
        double late = first ? lateness(tuning) : 0;
        isFirst = false;
        boolean struck = false;
        while (wave.budget > 0 && sendWave(tuning)) {
            struck = true;
        }
        if (struck && isJammed()) {
            wave.budget = 0;
            return;
        }
        for (int i = 0; i < bodies && struck; i++) {
            int at = MOTION * (i + 1);
            for (int number = at; number < at + size; number++) {
                before[number] = wave.velocities[number] - before[number];
            }
            solver.addMotion(firstSlot + i, before, at, 1, late);
        }
        if (first && struck) {
            part(late, tuning);
        }
    }

    /** Parts bodies that ran into each other behind the one that was stopped, and that dating back has left so. */
    private void part(double late, Tuning tuning) {
        boolean overlaps = false;
        for (int i = 0; i < pointCount; i++) {
            BlowPoint point = points.get(i);
            double gap = point.gap + late * point.along(0, before, size);
            boolean parts = gap < -Tolerances.SLOP && mayPart(point, tuning);
            point.targets[0] = parts ? Math.min(-gap, point.fastest * tuning.timeStep) : -Math.max(0, gap);
            overlaps |= point.targets[0] > 0;
            wave.points.add(point);
        }
        if (!overlaps) {
            wave.points.clear();
            return;
        }
        boolean found = wave.part(Tolerances.SLOP * DEAD_TOLERANCE);
        for (int i = 0; i < pointCount; i++) { // in a jam there is no way to part them
            found &= points.get(i).along(0, wave.velocities, size) > points.get(i).targets[0] - Tolerances.TOUCH;
        }
        for (int i = 0; i < bodies && found; i++) {
            solver.addMotion(firstSlot + i, wave.velocities, MOTION * (i + 1), 0, 1);
        }
    }

    /** Whether an overlap is new. A bounce against gravity is left as it is, since parting it would raise it for nothing. */
    private boolean mayPart(BlowPoint point, Tuning tuning) {
        double pull =
                point.contact.mainNormal(normal).dot(gravity.set(tuning.gravity).normalize());
        return point.contact.lastImpulse() == 0 && (point.restitution == 0 || Math.abs(pull) < LEVEL_SINE);
    }

    /**
     * Seconds since the blow fell, for bodies that were first found already in each other. Dating it back parts them, where
     * push-out would leave them drifting.
     */
    private double lateness(Tuning tuning) {
        double late = Double.POSITIVE_INFINITY;
        for (int i = 0; i < pointCount; i++) {
            BlowPoint point = points.get(i);
            double closing = -point.along(0, before, size);
            if (closing > tuning.restitutionThreshold && point.gap < closing * tuning.subStep) {
                late = Math.min(late, mayPart(point, tuning) ? Math.max(0, -point.gap / closing) : 0);
            }
        }
        return late <= tuning.timeStep ? late : 0;
    }

    /** Bodies crushed between things that do not yield have no right answer, and the waves shoot them out. */
    private boolean isJammed() {
        double fastestBefore = 0;
        double fastestAfter = 0;
        for (int i = 0; i < pointCount; i++) {
            for (int axis = 0; axis < wave.axes; axis++) {
                fastestBefore = Math.max(fastestBefore, Math.abs(points.get(i).along(axis, before, size)));
                fastestAfter = Math.max(fastestAfter, Math.abs(points.get(i).along(axis, wave.velocities, size)));
            }
        }
        return !(fastestAfter <= MOST_GAIN * fastestBefore);
    }

    /** After the impulses are stored: adds the blows to what events will read. */
    void finish() {
        for (int i = 0; i < pointCount; i++) {
            BlowPoint point = points.get(i);
            if (point.total > 0 && Float.isFinite((float) (point.total + point.fastest))) {
                point.contact.addBlow(point.index, point.total, point.fastest);
            }
        }
        pointCount = 0;
    }

    /** Returns false if nothing is closing. */
    private boolean sendWave(Tuning tuning) {
        double fastest = 0;
        boolean due = false;
        boolean lively = false;
        for (int i = 0; i < pointCount; i++) {
            BlowPoint point = points.get(i);
            point.closing = -point.along(0, wave.velocities, size);
            double excess = point.closing - Math.max(0, point.gap) / tuning.subStep;
            boolean bounces = excess > 0 && mayBounce(point, tuning);
            if (bounces || excess > BLOW_SPEED) {
                due = true;
                lively |= point.closing > tuning.restitutionThreshold;
                fastest = Math.max(fastest, point.closing);
            }
        }
        if (due) {
            wave.budget -= pointCount;
            boolean rebounds = false;
            for (int i = 0; i < pointCount; i += points.get(i).contact.pointCount()) {
                rebounds |= enlist(i, JOINING * fastest * tuning.subStep, lively, tuning);
            }
            wave.solve(1 / tuning.subStep, fastest * (rebounds ? BOUNCING_TOLERANCE : DEAD_TOLERANCE));
        }
        return due;
    }

    private static boolean mayBounce(BlowPoint point, Tuning tuning) {
        return point.restitution > 0 && point.closing > Math.max(tuning.restitutionThreshold, LEAST_BOUNCE);
    }

    /** Puts a contact's near points in the wave, unless it could bounce and is yet to be struck. Returns whether any rebounds. */
    private boolean enlist(int first, double reach, boolean lively, Tuning tuning) {
        int end = first + points.get(first).contact.pointCount();
        boolean struck = false;
        boolean rebounds = false;
        for (int i = first; i < end; i++) {
            BlowPoint point = points.get(i);
            point.rebounds = mayBounce(point, tuning) && point.gap < JOINING * point.closing * tuning.subStep;
            rebounds |= point.rebounds;
            struck |= point.gap < reach && point.closing > tuning.restitutionThreshold;
        }
        for (int i = first; i < end; i++) {
            BlowPoint point = points.get(i);
            if (point.gap < reach || point.rebounds) {
                if (struck || rebounds || !lively || point.restitution == 0 || point.strikes >= MOST_STRIKES) {
                    wave.points.add(point);
                }
            }
            point.strikes += rebounds ? 1 : 0;
        }
        return rebounds;
    }

    /** The first body of the arrays is at rest, and stands for all that are static or asleep. */
    private void loadBodies(Region region, Bag<Body> awake, Tuning tuning) {
        firstSlot = region.firstSlot;
        bodies = region.bodies;
        isFirst = true;
        if (before.length < MOTION * (bodies + 1)) {
            before = new double[2 * MOTION * (bodies + 1)];
            travels = new double[before.length];
            lags = new double[before.length];
            wave.velocities = new double[before.length];
            wave.inverseMasses = new double[before.length];
        }
        Arrays.fill(wave.inverseMasses, 0, MOTION * (bodies + 1), 0);
        Arrays.fill(lags, 0, MOTION * (bodies + 1), 0);

        for (int i = 0; i < bodies; i++) {
            Body body = awake.get(firstSlot + i - 1);
            isFirst &= body.joints.isEmpty();
            if (body.isDynamic()) {

                int at = MOTION * (i + 1);
                solver.readResponse(body, wave.inverseMasses, lags, at);
                double subSteps = isFalling(body) ? (tuning.division - 1) / 2.0 : 0;
                for (int number = at; number < at + size; number++) {
                    lags[number] *= subSteps;
                }
            }
        }
    }

    private static boolean isFalling(Body body) {
        for (int i = 0; i < body.contacts.size(); i++) {
            if (body.contacts.get(i).lastImpulse() > 0) {
                return false;
            }
        }
        return body.joints.isEmpty();
    }

    private void loadPoints(Contact contact, int worker) {
        for (int index = 0; index < contact.pointCount(); index++) {
            if (pointCount == points.size()) {
                points.add(new BlowPoint());
            }
            BlowPoint point = points.get(pointCount++);
            point.contact = contact;
            point.index = index;
            point.atA = placeOf(contact.bodyA);
            point.atB = placeOf(contact.bodyB);
            point.startGap = contact.separation(index);
            point.total = 0;
            point.fastest = 0;
            solver.describe(contact, index, point, worker);
            wave.weigh(point);
        }
    }

    private int placeOf(Body body) {
        return body.slot == 0 ? 0 : MOTION * (body.slot - firstSlot + 1);
    }
}
