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

    /** While more than one awake body in this many is brisk, it is quicker to go through all pairs than through theirs. */
    private static final int BRISK_ONE_IN = 8;

    private static final Comparator<Contact> EARLIEST =
            Comparator.<Contact>comparingDouble(contact -> contact.strikeTime).thenComparing(Contact.ORDER);

    /** Metres. A heavy body is swept against a light one as soon as a step could take it past their contact's reach. */
    private static final float CRUSHING_TRAVEL = (float) (Tolerances.SPECULATIVE + Tolerances.SLOP);

    private final Space space;
    private final PerWorker<Sweep> sweeps;
    private final Arrest arrest = new Arrest(this::sweepAgain);
    private final Mending mending;
    private final PerWorker<Bag<Body>> fast = new PerWorker<>(Bag::new);
    private final PerWorker<Bag<Contact>> found = new PerWorker<>(Bag::new);
    private final Bag<Body> due = new Bag<>();
    private final Bag<Contact> strikes = new Bag<>();
    private final Workers.Job searchDue = this::searchDue;
    private final Workers.Job searchAll = this::searchAll;

    /** Metres. No pair is fast unless one of its bodies moved by more: by half of what the pair must, less room for rounding. */
    private double leastMotion = Double.POSITIVE_INFINITY;

    /** {@link #CRUSHING_TRAVEL}, or infinite if no body far outweighs another. */
    private float crushing;

    Sweeps(Space space) {
        this.space = space;
        mending = new Mending(space, arrest);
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
                space.broadPhase.table.write(body);
                if (body.isDynamic()) {
                    masses.accept(body.mass());
                }
            }
        }
        crushing = Loads.isLopsided(masses.getMin(), masses.getMax()) ? CRUSHING_TRAVEL : Float.POSITIVE_INFINITY;
        leastMotion = Math.min(Tolerances.FAST_SHARE * least, crushing) / 3;
    }

    /** Whether a pair that has just been found near each other is about to miss. Any worker may ask. */
    boolean passesBy(Contact contact, int worker) {
        return !(isHeaped(contact.bodyA) && isHeaped(contact.bodyB))
                && contact.separation(OneWayContacts.deepest(contact)) > 0
                && sweeps.get(worker).passesBy(contact, space.tuning().timeStep);
    }

    /** Has the solver finish a body's move, and lists it if it is brisk. Any worker may call it. */
    void finish(Solver solver, Body body, int worker) {
        body.heaped = isHeaped(body);
        solver.finishBody(body, worker);
        if (exceeds(body.travelX, body.travelY, body.travelZ, leastMotion - body.swing)) {
            fast.get(worker).add(body);
        }
    }

    void run() {
        boolean all = BRISK_ONE_IN * PerWorker.gather(fast, due).size() > space.islands.awake.size();
        if (all) {
            due.clear();
        }
        for (int i = 0; i < due.size(); i++) {
            due.get(i).awaitsSweep = true;
        }
        for (int round = 1;
                !due.isEmpty() || (all && round == 1) || (round < MOST_ROUNDS - CLOSING_ROUNDS && mending.again());
                round++) {
            space.broadPhase.findPairs();
            if (all && round == 1) {
                space.workers().run(searchAll, space.contacts.activeSolids().size(), 16 * WORTH_SHARING);
            }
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
        mending.finish();
        forgetDue();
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

    private void searchAll(int from, int to, int worker) {
        ActiveContacts active = space.contacts.activeSolids();
        ShapeTable table = space.broadPhase.table;
        for (int i = from; i < to; i++) {
            if (table.mayStrike(active.rowA(i), active.rowB(i), crushing)) {
                consider(active.get(i), worker);
            }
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

    /** Whether it lies among others in an island too large for more effort, which the profile counts. */
    private static boolean isHeaped(Body body) {
        return body.bounded && Integer.bitCount(body.colours) > 1;
    }

    private static boolean movedApartBy(Body a, Body b, double least) {
        return exceeds(b.travelX - a.travelX, b.travelY - a.travelY, b.travelZ - a.travelZ, least - a.swing - b.swing);
    }

    private static boolean exceeds(float x, float y, float z, double length) {
        return x * x + y * y + z * z > length * Math.abs(length);
    }
}
