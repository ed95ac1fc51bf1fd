package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.function.Consumer;

/**
 * Ends two bodies' motion against each other at the moment that they strike. One of them leads, and the other goes with it
 * for the rest of the step.
 *
 * <p>What is static or kinematic leads, and so does a body that far outweighs the other; it keeps its whole path. Between
 * equals the slower leads, and goes on only as far as the other was going the same way, so that neither is pushed.
 */
final class Arrest {
    /** A body that is wedged between two things is passed to and fro. After this many arrests it does not slide, and only a kinematic body pushes it, unless a wall holds it. */
    private static final int MOST_ARRESTS = 16;

    /** What a step's arrests have done to a body so far. */
    static final class History {
        private int arrests;
        /** Something stopped it, and it was not only brought along by its joints. */
        private boolean struck;

        /** Kilograms of what pushes it, with which it pushes others in turn. */
        private double pushedBy;

        /** The normal of the wall that has stopped it, itself or through other bodies; zero for none. */
        private final Vector3 brace = new Vector3();
    }

    private final Consumer<Body> onChange;
    private final History none = new History();
    private final Bag<History> pool = new Bag<>();
    final Bag<Body> arrested = new Bag<>();
    private final Vector3 normal = new Vector3();
    private final Vector3 bearing = new Vector3();
    private final Path leading = new Path();
    private final Path following = new Path();
    private final Rotation carried = new Rotation();
    private final Rotation rotation = new Rotation();
    private final Rotation undone = new Rotation();
    private final Vector3 first = new Vector3();
    private final Vector3 second = new Vector3();
    private final Vector3 anchor = new Vector3();
    private final Vector3 slip = new Vector3();
    private final Vector3 centre = new Vector3();
    private final Vector3 velocity = new Vector3();

    /** @param onChange hears of each body whose path has changed */
    Arrest(Consumer<Body> onChange) {
        this.onChange = onChange;
    }

    /** @param slides whether the follower keeps its motion along the leader's surface */
    void apply(Contact contact, double time, Sweep strike, boolean slides) {
        Body a = contact.bodyA;
        Body b = contact.bodyB;
        leading.read(contact.shapeA).swing(strike.point, time, first).add(leading.travel);
        following.read(contact.shapeB).swing(strike.point, time, second).add(following.travel);
        boolean aPushes = pushes(a, b, strike.normal);
        boolean bPushes = pushes(b, a, normal.set(strike.normal).negate());
        boolean pushing = aPushes || bPushes;
        if (!pushing && !(a.isDynamic() && b.isDynamic())) {
            return; // a kinematic body crushes it against a wall, and the wall wins
        }
        boolean aLeads = aPushes != bPushes
                ? aPushes
                : pushing
                        ? first.dot(strike.normal) >= second.dot(normal)
                        : first.lengthSquared() <= second.lengthSquared();
        Shape leader = aLeads ? contact.shapeA : contact.shapeB;
        Body follower = aLeads ? b : a;
        normal.scale(aLeads ? -1 : 1);
        double slower = Math.min(first.length(), second.length());
        boolean negligible = slower * (1 - time) <= Tolerances.STRIKE_SHARE * Sweep.size(contact);
        double share = pushing || negligible ? 1 : Math.max(0, Math.min(1, first.dot(second) / (slower * slower)));
        double until = time + share * (1 - time);
        History history = open(follower);
        history.struck = true;
        if (!leader.body.isMobile() || isBraced(leader.body, first.set(normal).negate())) {
            history.brace.set(normal);
        } else if (pushing) {
            history.pushedBy = Math.max(history.pushedBy, Math.max(heft(leader.body), historyOf(leader.body).pushedBy));
        }

        leading.read(leader);
        following.read(follower);
        leading.swing(strike.point, time, first);
        if (history.arrests == 0 && Math.abs(first.dot(strike.normal)) < Tolerances.GLANCING_SINE * first.length()) {
            leading.turn.zero(); // a roller or a turntable slips past, and does not swing the follower round with it
        }
        follow(follower, time, until, strike, slides && history.arrests < MOST_ARRESTS);
        if (share < 1) {
            leading.read(leader.body).rotation(until, rotation);
            end(leader.body, leading, leading.centre(until, centre), !keepsItsTurn(leader.body));
        }
    }

    static boolean hasStruck(Body body) {
        return body.arrested != null && body.arrested.struck;
    }

    /** Ends a body's path at another pose. */
    void bring(Body body, Vector3 place, Rotation turned) {
        rotation.set(turned);
        end(body, following.read(body), place, !isUpright(body));
    }

    void endStep() {
        while (!arrested.isEmpty()) {
            Body body = arrested.pop();
            pool.add(requireNonNull(body.arrested));
            body.arrested = null;
        }
    }

    private History historyOf(Body body) {
        return requireNonNullElse(body.arrested, none);
    }

    private History open(Body body) {
        History history = body.arrested;
        if (history == null) {
            history = pool.isEmpty() ? new History() : pool.pop();
            history.arrests = 0;
            history.struck = false;
            history.pushedBy = 0;
            history.brace.zero();
            body.arrested = history;
            arrested.add(body);
        }
        return history;
    }

    /** Whether a body takes another along in some direction. A free body never pushes a jointed one, which might be a door on its hinge. */
    private boolean pushes(Body body, Body other, Vector3 direction) {
        if (!other.isDynamic() || !body.isMobile()) {
            return other.isDynamic();
        }
        double heft = Math.max(heft(body), historyOf(body).pushedBy);
        return heft > Tolerances.OUTWEIGHS * heft(other)
                && heft >= historyOf(other).pushedBy
                && (other.joints.isEmpty() || !body.joints.isEmpty() || Double.isInfinite(heft))
                && (historyOf(other).arrests < MOST_ARRESTS
                        || (!body.isDynamic() && historyOf(other).brace.lengthSquared() == 0))
                && !isBraced(other, direction)
                && !(Double.isFinite(heft) && standsAgainst(other, direction));
    }

    /** Whether a body bears on something in a direction, or touches a wall there, so that taking it along would press a stack together. */
    private boolean standsAgainst(Body body, Vector3 direction) {
        for (int i = 0; i < body.contacts.size(); i++) {
            Contact contact = body.contacts.get(i);
            if (contact.phase == Contact.Phase.HOLDING
                    && (contact.lastImpulse() > 0
                            || (!contact.other(body).isDynamic() && contact.leastSeparation() < Tolerances.SLOP))
                    && contact.mainNormal(bearing).dot(direction) * (body == contact.bodyA ? 1 : -1)
                            > Tolerances.BRACE_COSINE) {
                return true;
            }
        }
        return false;
    }

    private boolean isBraced(Body body, Vector3 direction) {
        return historyOf(body).brace.dot(direction) < -Tolerances.BRACE_COSINE;
    }

    /** Kilograms: its own and those of the heaviest body joined to it. */
    private static double heft(Body body) {
        double joined = 0;
        for (int i = 0; i < body.joints.size() && body.isDynamic(); i++) {
            joined = Math.max(joined, body.joints.get(i).other(body).mass());
        }
        return body.isDynamic() ? body.mass() + joined : Double.POSITIVE_INFINITY;
    }

    private static boolean isUpright(Body body) {
        return requireNonNull(body.rigidbody).get(Rigidbody.FIXED_ROTATION);
    }

    private static boolean keepsItsTurn(Body body) {
        return isUpright(body) || (body.shapes.size() == 1 && body.shapes.get(0).isCentredBall());
    }

    private void follow(Body follower, double time, double until, Sweep strike, boolean slides) {
        following.centre(time, centre);
        anchor.set(isUpright(follower) ? strike.point : centre);
        centre.subtract(anchor);
        if (slides) {
            second.set(following.end).subtract(carry(time, 1, first)).subtract(centre);
            carried.rotate(strike.normal, first);
            second.addScaled(first, -first.dot(second));
            if (!keepsItsTurn(follower)) { // a body that pivots on the point of contact goes nowhere without its turn
                following.swing(strike.point, time, slip).scale(1 - time).add(second);
                second.limit(slip.addScaled(first, -first.dot(slip)).length());
            }
            centre.add(second);
        }
        centre.add(carry(time, until, first));
        rotation.product(carried, following.rotation(time, undone)).normalize();
        end(follower, following, centre, !keepsItsTurn(follower));
    }

    /** Where the leader takes the anchor between two times; it leaves its turn in {@link #carried}. */
    private Vector3 carry(double from, double until, Vector3 out) {
        carried.set(0, 0, 0, 1).integrate(leading.turn, until - from);
        return carried.rotate(leading.centre(from, out).negate().add(anchor), out)
                .add(leading.end)
                .addScaled(leading.travel, until - 1);
    }

    /** Gives a body's path another end, and with {@code turns} the rotation in {@link #rotation}. */
    private void end(Body body, Path path, Vector3 place, boolean turns) {
        if (!body.awake) {
            body.space.islands.wake(body);
        }
        Vector3 shift = anchor.difference(place, path.end);
        repayFall(body, shift);
        slip.set(path.turn);
        if (turns) {
            Rotation begun = path.rotation(0, undone);
            begun.rotate(carried.relative(begun, rotation).toTurn(path.turn), path.turn);
        }
        count(body, shift.length() + slip.distance(path.turn) * body.coreReach());
        boolean wasLong = path.travel.length() > Tolerances.MOST_LOOK_AHEAD;
        path.travel.add(shift);
        body.amend(place, turns ? rotation : null, velocity);
        body.notePath(path.travel.x, path.travel.y, path.travel.z, path.turn.x, path.turn.y, path.turn.z);
        for (int i = 0; i < body.shapes.size(); i++) {
            body.space.broadPhase.follow(body.shapes.get(i), wasLong, 0);
        }
    }

    /** An arrest that moves a body by next to nothing would be repeated for ever, so it goes straight to the last resort, or is the last. */
    private void count(Body body, double metres) {
        History history = open(body);
        boolean idle = history.arrests > 0 && metres < Tolerances.graze(body.thinnest) / 8;
        if (!idle || history.arrests < MOST_ARRESTS) {
            onChange.accept(body);
        }
        history.arrests = Math.max(history.arrests + 1, idle ? MOST_ARRESTS : 0);
    }

    /** Leaves in {@link #velocity} what a body has without the part of its fall that it did not make, or a bouncing ball would gain height. */
    private void repayFall(Body body, Vector3 shift) {
        body.readMotion(first, velocity, second);
        Vector3 gravity = first.set(body.space.tuning().gravity)
                .scale(requireNonNull(body.rigidbody).get(Rigidbody.GRAVITY_SCALE));
        gravity.z = body.space.dimension() == Dimension.THREE_D ? gravity.z : 0;
        double raised = -gravity.dot(shift);
        double falling = velocity.dot(gravity.normalize());
        if (raised > 0 && falling > 0 && falling * falling > 2 * raised) {
            velocity.addScaled(gravity, Math.sqrt(falling * falling - 2 * raised) - falling);
        }
    }
}
