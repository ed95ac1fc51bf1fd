package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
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
    private final Rest rest = new Rest();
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
            body.clearPath();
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
            if (body.visit < firstVisit && body.restSeconds > 0) {
                if (!body.isDynamic()) {
                    if (hasRested(body)) {
                        sleepy.add(body);
                    }
                } else if (gatherSlow(body, firstVisit)) {
                    judgeIsland();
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

    /** An island must be found at rest by every search for as long as it takes to fall asleep. */
    private void judgeIsland() {
        boolean resting = rest.holds(island);
        boolean rested = true;
        for (int i = 0; i < island.size(); i++) {
            Body body = island.get(i);
            body.restSeconds = resting ? body.restSeconds : 0;
            rested &= hasRested(body);
            for (int edge = 0; rested && edge < body.edgeCount(); edge++) {
                Body other = body.edge(edge).other(body);
                rested = body.edge(edge).colour == Constraint.NONE || !other.awake || hasRested(other);
            }
        }
        if (rested) {
            island.drainTo(sleepy);
        }
    }

    private static boolean hasRested(Body body) {
        return body.restSeconds >= Tolerances.SECONDS_TO_SLEEP;
    }

    /** Gathers a body's island, giving up at the first body that is not slow. Meeting an earlier search means that that one gave up. */
    private boolean gatherSlow(Body start, int firstVisit) {
        start.visit = ++lastVisit;
        island.add(start);
        for (int next = 0; next < island.size(); next++) {
            Body body = island.get(next);
            for (int i = 0; i < body.edgeCount(); i++) {
                Constraint edge = body.edge(i);
                Body other = edge.other(body);
                if (edge.colour == Constraint.NONE || !other.awake || other.visit == lastVisit) {
                    continue;
                }
                if (other.restSeconds == 0 || other.visit >= firstVisit) {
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
