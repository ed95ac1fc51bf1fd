package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Continuous collision, for every solid pair in either dimension. Once the bodies have moved, each pair that moved fast
 * against each other is swept. Strikes are taken in the order of time, each {@link Arrest arrests} its pair, and what that
 * has moved is swept again. No blow is given here: the pair ends the step touching, and the next step's contact does that.
 *
 * <p>Padded bounds hold a shape's whole path, so the pairs to sweep are among the contacts.
 */
final class Sweeps {
    private static final int MOST_ROUNDS = 64;
    private static final int CLOSING_ROUNDS = 4;
    private static final int WORTH_SHARING = 64;

    /** Pairs are foreseen while more than one awake body in this many is brisk. */
    private static final int BRISK_ONE_IN = 8;

    /** Of a body's size: how far its motion may differ from the last step's and count as foreseen, and that with room for rounding. */
    private static final float STEADY_SHARE = 0.35f;

    private static final float FORESEEN_SHARE = 0.36f;

    private static final Comparator<Contact> EARLIEST =
            Comparator.<Contact>comparingDouble(contact -> contact.strikeTime).thenComparing(Contact.ORDER);

    /** Metres. A heavy body is swept against a light one as soon as a step could take it past their contact's reach. */
    private static final float CRUSHING_TRAVEL = (float) (Tolerances.SPECULATIVE + Tolerances.SLOP);

    private final Space space;
    private final PerWorker<Sweep> sweeps;
    private final Arrest arrest = new Arrest(this::sweepAgain);
    private final PerWorker<Bag<Body>> fast = new PerWorker<>(Bag::new);
    private final PerWorker<Bag<Contact>> found = new PerWorker<>(Bag::new);
    private final Bag<Body> due = new Bag<>();
    private final Bag<Contact> strikes = new Bag<>();
    private final Workers.Job searchDue = this::searchDue;
    private final Workers.Job searchLikely = this::searchLikely;
    private final PerWorker<Bag<Contact>> foreseen = new PerWorker<>(Bag::new);
    private final Bag<Contact> likely = new Bag<>();
    private final PerWorker<int[]> briskCounts = new PerWorker<>(() -> new int[1]);

    /** Metres. No pair is fast unless one of its bodies moved by more: by half of what the pair must, less room for rounding. */
    private double leastMotion = Double.POSITIVE_INFINITY;

    /** See {@link #foresee}. */
    private boolean foresees;

    Sweeps(Space space) {
        this.space = space;
        sweeps = new PerWorker<>(() -> new Sweep(space.newGauge()));
    }

    void sceneChanged(List<Node> nodes) {
        double least = Double.POSITIVE_INFINITY;
        DoubleSummaryStatistics masses = new DoubleSummaryStatistics();
        for (Node node : nodes) {
            Body body = node.body;
            if (body != null && body.space == space) {
                body.thinnest = Float.POSITIVE_INFINITY;
                for (Shape shape : body.shapes) {
                    body.thinnest = shape.fixture.filter.trigger()
                            ? body.thinnest
                            : Math.min(body.thinnest, (float) Sweep.size(shape));
                }
                least = Math.min(least, body.thinnest);
                if (body.isDynamic()) {
                    masses.accept(body.mass());
                }
            }
        }
        leastMotion = Math.min(
                        Tolerances.FAST_SHARE * least,
                        Loads.isLopsided(masses.getMin(), masses.getMax()) ? CRUSHING_TRAVEL : Double.POSITIVE_INFINITY)
                / 3;
    }

    /** Whether a pair that has just been found near each other is about to miss. Any worker may ask. */
    boolean passesBy(Contact contact, int worker) {
        return !(isHeaped(contact.bodyA) && isHeaped(contact.bodyB))
                && contact.separation(OneWayContacts.deepest(contact)) > 0
                && sweeps.get(worker).passesBy(contact, space.tuning().timeStep);
    }

    /**
     * Where most bodies are brisk, going through all their contacts again would cost a fifth of the step. So while a contact is
     * at hand, before the solver, it is listed if the last step's motion nearly made it fast. Then only those listed, new ones,
     * and those of bodies that changed their motion can be fast. No result depends on this. Any worker may call it.
     */
    void foresee(Contact contact, int worker) {
        if (!foresees) {
            return;
        }
        Body a = contact.bodyA;
        Body b = contact.bodyB;
        float leeway = FORESEEN_SHARE * (leeway(a) + leeway(b));
        if (movedApartBy(a, b, leastTravel(a, b) - leeway)) {
            float travel = Math.max(
                    Math.abs(b.travelX - a.travelX),
                    Math.max(Math.abs(b.travelY - a.travelY), Math.abs(b.travelZ - a.travelZ)));
            if (contact.shapeA.isWithin(travel + a.swing + b.swing + leeway + Tolerances.BOUNDS_GAP, contact.shapeB)) {
                foreseen.get(worker).add(contact);
            }
        }
    }

    /** Has the solver finish a body's move, and lists it if its contacts are to be gone through. Any worker may call it. */
    void finish(Solver solver, Body body, int worker) {
        float x = body.travelX;
        float y = body.travelY;
        float z = body.travelZ;
        float swing = body.swing;
        boolean wasHeaped = body.heaped;
        boolean known = body.hasPath;
        solver.finishBody(body, worker);
        body.hasPath = true;
        body.heaped = isHeaped(body);
        boolean brisk = exceeds(body.travelX, body.travelY, body.travelZ, leastMotion - body.swing);
        briskCounts.get(worker)[0] += brisk ? 1 : 0;
        if (foresees
                ? !known
                        || (wasHeaped && !body.heaped)
                        || exceeds(
                                body.travelX - x,
                                body.travelY - y,
                                body.travelZ - z,
                                STEADY_SHARE * leeway(body) - Math.max(0, body.swing - swing))
                : brisk) {
            body.awaitsSweep = true;
            fast.get(worker).add(body);
        }
    }

    void run() {
        PerWorker.gather(fast, due);
        findLikely();
        for (int round = 1; !due.isEmpty() || !likely.isEmpty(); round++) {
            space.broadPhase.findPairs();
            space.workers().run(searchLikely, likely.size(), 8 * WORTH_SHARING);
            likely.clear();
            space.workers().run(searchDue, due.size(), WORTH_SHARING);
            forgetDue();
            PerWorker.gather(found, strikes).sort(EARLIEST);

            for (int i = 0; i < strikes.size(); i++) {
                take(strikes.get(i), MOST_ROUNDS - round);
            }
            strikes.clear();
            if (round == MOST_ROUNDS) {
                forgetDue();
            }
        }
        arrest.endStep();
    }

    /** The last rounds leave dynamic pairs alone, and the very last only stops bodies on their own paths at what is static, so that nothing is left inside a wall. */
    private void take(Contact contact, int roundsLeft) {
        Body a = contact.bodyA;
        Body b = contact.bodyB;
        boolean closing = roundsLeft < CLOSING_ROUNDS;
        if ((closing && a.isDynamic() && b.isDynamic()) || (roundsLeft == 0 && a.isMobile() && b.isMobile())) {
            return;
        }
        if (a.awaitsSweep || b.awaitsSweep) { // an earlier strike has changed a path, so both must be looked at again
            sweepAgain(a);
            sweepAgain(b);
            return;
        }
        Sweep sweep = sweeps.get(0);

        arrest.apply(contact, sweep.time(contact, 0), sweep, sweep.wasTouching && !closing);
    }

    private void sweepAgain(Body body) {
        if (body.isDynamic() && !body.awaitsSweep) {
            body.awaitsSweep = true;
            due.add(body);
        }
    }

    private void forgetDue() {
        while (!due.isEmpty()) {
            due.pop().awaitsSweep = false;
        }
    }

    private void searchDue(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            Body body = due.get(i);
            for (int slot = 0; slot < body.contacts.size(); slot++) {
                Contact contact = body.contacts.get(slot);
                if (!contact.trigger && (contact.bodyA == body || !contact.bodyA.awaitsSweep)) {
                    consider(contact, worker);
                }
            }
        }
    }

    private void consider(Contact contact, int worker) {
        Body a = contact.bodyA;
        Body b = contact.bodyB;
        float least = leastTravel(a, b);
        if (movedApartBy(a, b, least)) {
            double time = sweeps.get(worker).time(contact, least);
            if (time < Sweep.MISS) {
                contact.strikeTime = time;
                found.get(worker).add(contact);
            }
        }
    }

    /** Metres that two bodies must have moved against each other to be swept. */
    private static float leastTravel(Body a, Body b) {
        // In a heap no one blow matters: it is enough that neither passes through.
        if (a.heaped && b.heaped) {
            return (float) Tolerances.DEEPEST_SHARE * (a.thinnest + b.thinnest);
        }
        // An arrest takes a body where the solver did not, so even a short way is looked at.
        if (a.arrested != null || b.arrested != null) {
            return 0;
        }
        float least = (float) Tolerances.FAST_SHARE * Math.min(a.thinnest, b.thinnest);
        boolean crushes = a.isDynamic() && b.isDynamic() && Loads.isLopsided(a.mass(), b.mass());
        return crushes ? Math.min(least, CRUSHING_TRAVEL) : least;
    }

    /** Gathers the foreseen contacts that are still there, and those that the move has made. */
    private void findLikely() {
        Bag<Contact> active = space.contacts.activeSolids();
        PerWorker.gather(foreseen, strikes);
        while (!strikes.isEmpty()) {
            Contact contact = strikes.pop();
            if (contact.activeSlot != Constraint.NONE) {
                likely.add(contact);
            }
        }
        int known = active.size();
        space.broadPhase.findPairs();
        for (int i = known; foresees && i < active.size(); i++) {
            likely.add(active.get(i));
        }
        int brisk = 0;
        for (int worker = 0; worker < space.workers().threads(); worker++) {
            brisk += briskCounts.get(worker)[0];
            briskCounts.get(worker)[0] = 0;
        }
        foresees = BRISK_ONE_IN * brisk > space.islands.awake.size();
    }

    private void searchLikely(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            Contact contact = likely.get(i);
            if (!contact.bodyA.awaitsSweep && !contact.bodyB.awaitsSweep) {
                consider(contact, worker);
            }
        }
    }

    /** Whether it lies among others in an island too large for more effort, which the profile counts. */
    private static boolean isHeaped(Body body) {
        return body.bounded && Integer.bitCount(body.colours) > 1;
    }

    private static float leeway(Body body) {
        return body.thinnest == Float.POSITIVE_INFINITY ? 0 : body.thinnest;
    }

    private static boolean movedApartBy(Body a, Body b, double least) {
        return exceeds(b.travelX - a.travelX, b.travelY - a.travelY, b.travelZ - a.travelZ, least - a.swing - b.swing);
    }

    private static boolean exceeds(float x, float y, float z, double length) {
        return x * x + y * y + z * z > length * Math.abs(length);
    }
}
