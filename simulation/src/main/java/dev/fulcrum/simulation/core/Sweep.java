package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;

/**
 * Finds when two moving shapes strike, by conservative advancement (Mirtich, 1996) on their signed gap. A strike is an
 * overlap too deep to leave to the next step's contact. It holds its last answer, so each worker has its own.
 */
@SuppressWarnings("NullAway.Init") // the shapes are set before they are used
final class Sweep {
    static final double MISS = 1;
    private static final int MOST_ADVANCES = 64;

    /** Of the last strike, in the world. The normal points from the contact's A to its B. */
    final Vector3 normal = new Vector3();

    final Vector3 point = new Vector3();

    /** Whether the shapes began the step in contact, so that the solver has already dealt with their meeting. */
    boolean wasTouching;

    private final Gauge gauge;
    private final Path pathA = new Path();
    private final Path pathB = new Path();
    private final Frame frameA = new Frame();
    private final Frame frameB = new Frame();
    private final Frame start = new Frame();
    private final Frame end = new Frame();
    private final Frame between = new Frame();
    private final Vector3 worldTravel = new Vector3();

    // In A's space, as last measured.
    private final Vector3 axis = new Vector3();
    private final Vector3 turnA = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Vector3 centre = new Vector3();
    private final Vector3 travel = new Vector3();
    private final Vector3 lowest = new Vector3();
    private final Vector3 corner = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Vector3 struckAxis = new Vector3();
    private double gap;

    /** The larger shape, whose space the sweep is in, and the smaller. */
    private Shape a;

    private Shape b;
    private int piece;

    /** Metres: the pair's {@link #size}, the gap that counts as none, and the deepest that it may ever overlap. */
    private double size;

    private double tolerance;
    private double floor;

    /** The time beyond which nothing is looked for, since another piece has stopped the pair by then. */
    private double horizon;

    /** Whether the faster body rests on others like the one in its way, and how deep it is in those; see {@link #findFooting}. */
    private boolean rides;

    private double sunk;

    /** No less than the length of the acceleration that B's centre has in A's space, over A's turn. */
    private double drift;

    /** Metres: no less than what that adds to its travel, and than what its own turn adds to any corner's. */
    private double stray;

    private double swing;

    Sweep(Gauge gauge) {
        this.gauge = gauge;
    }

    /** The half-width of the thinner of a pair's dynamic shapes: the scale of the overlaps that the solver can undo. */
    static double size(Contact contact) {
        return Math.min(size(contact.shapeA), size(contact.shapeB));
    }

    static double size(Shape shape) {
        return !shape.body.isDynamic()
                ? Double.POSITIVE_INFINITY
                : shape.halfWidth() > 0 ? shape.halfWidth() : Tolerances.SLOP;
    }

    /**
     * The time at which the pair is to be stopped, or {@link #MISS}.
     *
     * @param least metres that the shapes must have moved against each other to be looked at
     */
    double time(Contact contact, double least) {
        if (!boundsMeet(contact)) {
            return MISS;
        }
        boolean swapped = choose(contact);
        pathA.read(a);
        pathB.read(b);
        // The solver takes a surface to keep its direction for a step, so what rides in a spinning body sinks by a
        // little in each.
        boolean sinks = contact.phase == Contact.Phase.HOLDING
                && pathA.turn.lengthSquared() > 0
                && contact.separation(OneWayContacts.deepest(contact)) < -Tolerances.STRIKE_SHARE * size;
        double enough = sinks ? 0 : least;
        if (!movesFartherThan(enough)
                || gauge.roughGap(a, b, axis) - Math.max(0, axis.dot(travel)) - stray - swing
                        > grazeLevel() + tolerance) {
            return MISS;
        }
        placeEnds();
        if (start.toOuter(pathB.localCentre, centre).distance(end.toOuter(pathB.localCentre, scratch)) + swing
                < enough) {
            return MISS; // they went round together
        }
        findFooting();
        int pieces = gauge.begin(a, b, start, end, bulge() + grazeLevel());
        for (piece = 0; piece < pieces && horizon > 0; piece++) {
            strike(contact);
        }
        if (swapped) {
            normal.negate();
        }
        return horizon;
    }

    /** Whether a pair that is near, and moves fast, will stay apart through the coming step, though a contact, which is a plane, would deflect it. */
    boolean passesBy(Contact contact, double seconds) {
        choose(contact);
        pathA.predict(a, seconds);
        pathB.predict(b, seconds);
        if (!movesFartherThan(Tolerances.SPECULATIVE)) {
            return false;
        }
        placeEnds();
        int pieces = gauge.begin(a, b, start, end, bulge());
        boolean deflects = false;
        for (piece = 0; piece < pieces; piece++) {
            measure(0);
            deflects |= timeToSink(Math.max(0, gap) + tolerance) < 1;
            if (advance(0, -tolerance) < MISS) {
                return false;
            }
        }
        return deflects;
    }

    /** Takes up a pair, and returns whether its A is the contact's B. */
    private boolean choose(Contact contact) {
        boolean swapped = contact.shapeA.isConvex()
                && (!contact.shapeB.isConvex() || contact.shapeB.reach() > contact.shapeA.reach());
        a = swapped ? contact.shapeB : contact.shapeA;
        b = swapped ? contact.shapeA : contact.shapeB;
        size = size(contact);
        tolerance = Tolerances.graze(size) / 2;
        floor = -Tolerances.DEEPEST_SHARE * Math.min(size, a.halfWidth() + b.halfWidth());
        sunk = 0;
        horizon = MISS;
        return swapped;
    }

    /** Bounds B's motion as A sees it. It leaves in {@link #travel} the rate that its centre ends with, in world axes. */
    private boolean movesFartherThan(double least) {
        double turnOfA = pathA.turn.length();
        double distance = worldTravel.difference(pathB.travel, pathA.travel).length();
        drift = 2 * distance + turnOfA * (pathB.end.distance(pathA.end) + distance);
        stray = turnOfA * drift / 2;
        swing = pathB.turn.distance(pathA.turn) * b.reach();
        return travel.difference(worldTravel, pathA.swing(pathB.end, 1, scratch))
                                .length()
                        + stray
                        + swing
                > least;
    }

    private void placeEnds() {
        end.relative(pathA.frame(1, frameA), pathB.frame(1, frameB));
        start.relative(pathA.frame(0, frameA), pathB.frame(0, frameB));
    }

    /** No less than how far a point of B strays from the straight line between its ends. */
    private double bulge() {
        return stray / 4 + swing * (pathB.turn.distance(pathA.turn) + pathA.turn.length()) / 8;
    }

    /** Whether the shapes' bounds can have overlapped on the way. */
    private static boolean boundsMeet(Contact contact) {
        Body first = contact.bodyA;
        Body second = contact.bodyB;
        Shape one = contact.shapeA;
        Shape other = contact.shapeB;
        double swing = first.swing + second.swing;
        return spansMeet(other.minX - one.maxX, one.minX - other.maxX, second.travelX - first.travelX, swing)
                && spansMeet(other.minY - one.maxY, one.minY - other.maxY, second.travelY - first.travelY, swing)
                && spansMeet(other.minZ - one.maxZ, one.minZ - other.maxZ, second.travelZ - first.travelZ, swing);
    }

    /** Whether a span that ended some way ahead of another, or behind it, can have overlapped it on its travel. */
    static boolean spansMeet(double ahead, double behind, double travel, double swing) {
        return ahead <= Math.max(0, travel + swing) && behind <= Math.max(0, swing - travel);
    }

    /** A body that runs over tiles, triangles or planks meets each new one as deep as it lies in the last. That is no strike. */
    private void findFooting() {
        boolean bRuns = b.body.isDynamic()
                && (!a.body.isDynamic() || pathB.travel.lengthSquared() >= pathA.travel.lengthSquared());
        Body runner = (bRuns ? b : a).body;
        boolean onDynamic = (bRuns ? a : b).body.isDynamic();
        rides = false;
        for (int i = 0; i < runner.contacts.size(); i++) {
            Contact footing = runner.contacts.get(i);
            if (footing.phase == Contact.Phase.HOLDING && footing.other(runner).isDynamic() == onDynamic) {
                rides = true;
                sunk = Math.min(sunk, footing.separation(OneWayContacts.deepest(footing)));
            }
        }
    }

    private double grazeLevel() {
        return Math.max(floor, sunk - Math.min(Tolerances.GRAZE_DEPTH, Tolerances.STRIKE_SHARE * size));
    }

    private double deepLevel(double startGap) {
        return Math.min(
                startGap - 2 * tolerance, Math.max(floor, Math.min(startGap, sunk) - Tolerances.STRIKE_SHARE * size));
    }

    /** Keeps this piece's strike if it comes before the earliest so far. */
    private void strike(Contact contact) {
        double startGap = measure(0);
        boolean touching = startGap < Tolerances.SPECULATIVE;
        if (startGap < 0 && (contact.phase == Contact.Phase.PASSING || contact.phase == Contact.Phase.DROPPING)) {
            return;
        }
        if (startGap < -2 * size && a.body.isMobile() && b.body.isMobile()) {
            return; // one was put wholly inside the other, so it has no side to be kept on
        }
        double time = advance(
                0,
                !touching
                        ? grazeLevel()
                        : trails(contact) ? Math.min(0, startGap) - 4 * tolerance : deepLevel(startGap));
        if (time < MISS && !touching && closing() < Tolerances.GLANCING_SINE * travel.length()) {
            time = rides ? advance(time, deepLevel(startGap)) : endsShallow() ? MISS : time;
        }
        if (time == MISS) {
            return;
        }
        double stop;
        if (touching) { // back to about as deep as it began
            double closing = closing();
            stop = closing > 0 ? Math.max(0, time - (Math.min(0, startGap) - gap) / closing) : time;
        } else {
            measure(0);
            stop = advance(0, tolerance);
        }
        if (stop >= horizon || !isStoppedOneWay()) {
            return;
        }
        wasTouching = touching;
        frameA.rotate(axis, normal);
        frameA.toOuter(lowest.addScaled(axis, -b.radius()), point);
        horizon = stop;
    }

    /** Whether a body may be running into one that was arrested just ahead of it. A train of them must stay as close as it was. */
    private static boolean trails(Contact contact) {
        Body a = contact.bodyA;
        Body b = contact.bodyB;
        return a.isDynamic()
                && b.isDynamic()
                && (a.arrested == null) != (b.arrested == null)
                && !(a.heaped && b.heaped);
    }

    /** Whether the step ends with the shapes still in a slight overlap on the side where they met, for the solver to find. */
    private boolean endsShallow() {
        struckAxis.set(axis);
        return measure(1) < 0 && gap > deepLevel(0) && axis.dot(struckAxis) > Tolerances.SAME_MANIFOLD_COSINE;
    }

    private boolean isStoppedOneWay() {
        if (a.fixture.oneWay == null && b.fixture.oneWay == null) {
            return true;
        }
        Vec3 outwards = frameA.rotate(axis, scratch).toVec3();
        return OneWayContacts.stops(a.fixture, b.body, outwards)
                && OneWayContacts.stops(b.fixture, a.body, outwards.times(-1));
    }

    /** From the time that was last measured, the first at which the gap comes down to a level. */
    private double advance(double from, double level) {
        double time = from;
        for (int i = 0; i < MOST_ADVANCES && gap - level >= tolerance; i++) {
            time += timeToSink(gap - level);
            if (!(time < horizon)) {
                return MISS;
            }
            measure(time);
        }
        return time;
    }

    private double measure(double time) {
        Frame pose = between.relative(pathA.frame(time, frameA), pathB.frame(time, frameB));
        gap = gauge.measure(piece, pose, axis);
        frameA.unrotate(pathA.turn, turnA);
        frameA.unrotate(pathB.turn, turn).subtract(turnA);
        pose.toOuter(pathB.localCentre, centre);
        frameA.unrotate(worldTravel, travel)
                .subtract(scratch.cross(turnA, scratch.difference(centre, pathA.localCentre)));
        gauge.corner(0, lowest);
        for (int i = 1; i < gauge.cornerCount(); i++) {
            if (axis.dotSpan(lowest, gauge.corner(i, corner)) < 0) {
                lowest.set(corner);
            }
        }
        return gap;
    }

    /** Metres a step at which the gap is shrinking. */
    private double closing() {
        return -axis.dot(scratch.cross(turn, scratch.difference(lowest, centre)).add(travel));
    }

    /** A time within which no corner of B can come to lie some way lower than the lowest does now, allowing for the curve of its path. */
    private double timeToSink(double depth) {
        double wobble = scratch.cross(turnA, turn).length();
        double centreBend = scratch.cross(turnA, axis).length() * drift;
        double armBend = (scratch.cross(turn, axis).length() + wobble) * turn.length() + wobble;
        double sinking = -axis.dot(travel);
        double soonest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < gauge.cornerCount(); i++) {
            double height = depth + axis.dotSpan(lowest, gauge.corner(i, corner));
            double speed = sinking + scratch.dot(corner.subtract(centre));
            double rate = speed + Math.sqrt(speed * speed + 2 * (centreBend + armBend * corner.length()) * height);
            if (rate * soonest > 2 * height) {
                soonest = 2 * height / rate;
            }
        }
        return soonest;
    }
}
