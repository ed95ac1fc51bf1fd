package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.Tolerances;

/** Sleep. Dynamic bodies that touch or are joined wake together, and sleep only when all of them rest. */
public final class Islands {
    /** Looking for resting islands costs a walk of the graph, so it is not done every step. */
    private static final int STEPS_BETWEEN_SEARCHES = 8;

    /** A body's slot is its index here plus one. */
    public final Bag<Body> awake = new Bag<>();
    /** Counts the changes to who is awake. */
    int changes;

    private final Space space;
    private final Bag<Body> island = new Bag<>();
    private final Bag<Body> sleepy = new Bag<>();
    private int lastVisit;

    Islands(Space space) {
        this.space = space;
    }

    /** Wakes a body that can move, with all that it touches, and restarts its timer. */
    public void wake(Body body) {
        if (!body.isMobile()) {
            return;
        }
        body.restSeconds = 0;
        if (body.awake) {
            return;
        }
        enlist(body);
        island.add(body);
        while (!island.isEmpty()) {
            Body woken = island.pop();
            for (int i = 0; i < woken.contacts.size(); i++) {
                space.contacts.activate(woken.contacts.get(i));
                spread(woken, woken.contacts.get(i));
            }
            for (int i = 0; i < woken.joints.size(); i++) {
                spread(woken, woken.joints.get(i));
            }
        }
    }

    /** Wakes a dynamic body if it sleeps; an awake one keeps its timer. */
    void rouse(Body body) {
        if (body.isDynamic() && !body.awake) {
            wake(body);
        }
    }

    void enlist(Body body) {
        changes++;
        body.awake = true;

        body.slot = awake.add(body) + 1;
    }

    /** Takes a body out of the solver, keeping its velocity. */
    void delist(Body body) {
        if (body.awake) {
            awake.removeAt(body.slot - 1).slot = body.slot;
            changes++;
            body.slot = 0;

            body.awake = false;
            body.version++;
        }
    }

    void sleepResting(int step) {
        if (!space.tuning().sleep || step % STEPS_BETWEEN_SEARCHES != 0) {
            return;
        }
        int firstVisit = lastVisit + 1;
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            if (body.visit < firstVisit && rests(body)) {
                if (!body.isDynamic()) {
                    sleepy.add(body);
                } else if (gatherResting(body, firstVisit)
                        && island.toList().stream().noneMatch(this::fallsSlowly)) {
                    island.drainTo(sleepy);
                }
                island.clear();
            }
        }
        for (int i = 0; i < sleepy.size(); i++) {
            delist(sleepy.get(i));
        }
        while (!sleepy.isEmpty()) {
            Body body = sleepy.pop();
            body.setVelocity(Vec3.ZERO, Vec3.ZERO);
            for (int i = 0; i < body.contacts.size(); i++) {
                space.colouring.update(body.contacts.get(i));
            }
            for (int i = 0; i < body.joints.size(); i++) {
                space.colouring.update(body.joints.get(i));
            }
        }
    }

    private void spread(Body from, Constraint edge) {
        Body other = edge.other(from);
        if (edge.colour != Constraint.NONE && other.isDynamic() && !other.awake) {
            other.restSeconds = 0;
            enlist(other);
            island.add(other);
        }
        space.colouring.update(edge);
    }

    private static boolean rests(Body body) {
        return body.restSeconds >= Tolerances.SECONDS_TO_SLEEP;
    }

    private static boolean drives(Constraint edge) {
        return edge instanceof Contact contact ? contact.conveys : ((JointConstraint) edge).motorized;
    }

    private static boolean creeps(Body body) {
        return Math.max(body.velocity().length(), body.spin().length()) > Tolerances.CREEP_SPEED;
    }

    /** Gravity this faint leaves a falling body under the sleep speed for longer than it takes to fall asleep. */
    private boolean fallsSlowly(Body body) {
        double pull = space.tuning().gravity.length()
                * Math.abs(requireNonNull(body.rigidbody).get(Rigidbody.GRAVITY_SCALE));
        return pull > 0 && pull * Tolerances.SECONDS_TO_SLEEP < 4 * Tolerances.SLEEP_SPEED && creeps(body);
    }

    /** Gathers a body's island, giving up at the first sign of motion. Meeting an earlier search means that that one gave up. */
    private boolean gatherResting(Body start, int firstVisit) {
        start.visit = ++lastVisit;
        island.add(start);
        for (int next = 0; next < island.size(); next++) {
            Body body = island.get(next);
            for (int i = 0; i < body.contacts.size() + body.joints.size(); i++) {
                Constraint edge =
                        i < body.contacts.size() ? body.contacts.get(i) : body.joints.get(i - body.contacts.size());
                Body other = edge.other(body);
                if (edge.colour != Constraint.NONE && drives(edge) && creeps(body)) {
                    return false;
                }
                if (edge.colour == Constraint.NONE || !other.awake || other.visit == lastVisit) {
                    continue;
                }
                if (!rests(other) || other.visit >= firstVisit) {
                    return false;
                }
                if (other.isDynamic()) {
                    other.visit = lastVisit;
                    island.add(other);
                }
            }
        }
        return true;
    }
}
