package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;
import java.util.Comparator;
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
    private static final int WORTH_SHARING = 64;

    /** Going through one body's contacts takes as long as going through this many of the whole list. The result is the same. */
    private static final int PAIRS_FOR_A_BODY = 24;

    private static final Comparator<Contact> EARLIEST =
            Comparator.<Contact>comparingDouble(contact -> contact.strikeTime).thenComparing(Contact.ORDER);

    private final Space space;
    private final PerWorker<Sweep> sweeps;
    private final Arrest arrest = new Arrest(this::sweepAgain);
    private final PerWorker<Bag<Body>> fast = new PerWorker<>(Bag::new);
    private final PerWorker<Bag<Contact>> found = new PerWorker<>(Bag::new);
    private final Bag<Body> due = new Bag<>();
    private final Bag<Contact> strikes = new Bag<>();
    private final Workers.Job searchDue = this::searchDue;
    private final Workers.Job searchAll = this::searchAll;

    /** Metres. No pair is fast unless one of its bodies moved by more: by half of what the pair must, less room for rounding. */
    private double leastMotion = Double.POSITIVE_INFINITY;

    Sweeps(Space space) {
        this.space = space;
        sweeps = new PerWorker<>(() -> new Sweep(space.newGauge()));
    }

    void sceneChanged(List<Node> nodes) {
        double least = Double.POSITIVE_INFINITY;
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
            }
        }
        leastMotion = Tolerances.FAST_SHARE * least / 3;
    }

    /** Any worker may call this, for a body that the solver has moved. */
    void note(Body body, int worker) {
        double left = leastMotion - body.swing;
        if (left < 0
                || body.travelX * body.travelX + body.travelY * body.travelY + body.travelZ * body.travelZ
                        > left * left) {
            body.awaitsSweep = true;
            fast.get(worker).add(body);
        }
    }

    void run() {
        PerWorker.gather(fast, due);
        for (int round = 1; !due.isEmpty(); round++) {
            space.broadPhase.findPairs();
            int pairs = space.contacts.activeSolids().size();
            if (round == 1 && due.size() * PAIRS_FOR_A_BODY > pairs) {
                space.workers().run(searchAll, pairs, PAIRS_FOR_A_BODY * WORTH_SHARING);
            } else {
                space.workers().run(searchDue, due.size(), WORTH_SHARING);
            }
            forgetDue();
            PerWorker.gather(found, strikes).sort(EARLIEST);
            boolean last = round == MOST_ROUNDS;
            for (int i = 0; i < strikes.size(); i++) {
                take(strikes.get(i), last);
            }
            strikes.clear();
            if (last) {
                forgetDue();
            }
        }
        arrest.endStep();
    }

    /** The last round only stops bodies on their own paths, at what is static, so nothing is left inside a wall. */
    private void take(Contact contact, boolean last) {
        Body a = contact.bodyA;
        Body b = contact.bodyB;
        if (last && a.isMobile() && b.isMobile()) {
            return;
        }
        if (a.awaitsSweep || b.awaitsSweep) { // an earlier strike has changed a path, so both must be looked at again
            sweepAgain(a);
            sweepAgain(b);
            return;
        }
        Sweep sweep = sweeps.get(0);

        arrest.apply(contact, sweep.time(contact, 0), sweep, sweep.wasTouching && !last);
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
        Bag<Contact> pairs = space.contacts.activeSolids();
        for (int i = from; i < to; i++) {
            consider(pairs.get(i), worker);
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
        float x = b.travelX - a.travelX;
        float y = b.travelY - a.travelY;
        float z = b.travelZ - a.travelZ;
        float left = least - a.swing - b.swing;
        if (x * x + y * y + z * z > left * Math.abs(left)) {
            double time = sweeps.get(worker).time(contact, least);
            if (time < Sweep.MISS) {
                contact.strikeTime = time;
                found.get(worker).add(contact);
            }
        }
    }

    /** Metres that two bodies must have moved against each other to be swept. */
    private static float leastTravel(Body a, Body b) {
        float both = a.thinnest + b.thinnest;
        if (both == Float.POSITIVE_INFINITY) { // one is not dynamic
            // An arrest takes a body where the solver did not, so even a short way is looked at.
            return a.arrested != null || b.arrested != null
                    ? 0
                    : (float) Tolerances.FAST_SHARE * Math.min(a.thinnest, b.thinnest);
        }
        // In a heap, where each is held by two others or more, no one blow matters: it is enough that neither passes
        // through.
        boolean heaped = Integer.bitCount(a.colours) > 1 && Integer.bitCount(b.colours) > 1;
        return heaped
                ? (float) Tolerances.DEEPEST_SHARE * both
                : (float) Tolerances.FAST_SHARE * Math.min(a.thinnest, b.thinnest);
    }
}
