package dev.fulcrum.simulation.core;

/**
 * The order of a soft step (Catto, "Solver2D", 2024), for both dimensions. Each sub-step adds forces, applies the last
 * impulses, solves with push-out, moves, and then relaxes, which takes the push-out's speed away again. A subclass holds
 * bodies by {@link Body#slot}, with slot 0 at rest, and contacts in batches of one colour.
 */
public abstract class Solver {
    private static final int BODIES_WORTH_SHARING = 512;
    private static final int BATCHES_WORTH_SHARING = 4;
    private static final int JOINTS_WORTH_SHARING = 128;

    /** One visit to every constraint. */
    public enum Pass {
        PREPARE,
        WARM_START,
        SOLVE,
        RELAX,
        BOUNCE,
        STORE
    }

    private final Space space;
    private final int batchSize;
    /** Colour c has the batches from entry c to entry c + 1. */
    private final int[] firstBatch = new int[Colouring.OVERFLOW + 2];

    private final PerWorker<Bag<Body>> bullets = new PerWorker<>(Bag::new);
    private final Bag<Body> gatheredBullets = new Bag<>();
    private final Workers.Job load = (from, to, worker) -> loadBodies(from + 1, to + 1);
    private final Workers.Job accelerate = (from, to, worker) -> accelerate(from + 1, to + 1);
    private final Workers.Job move = (from, to, worker) -> move(from + 1, to + 1);
    private final Workers.Job finish = this::finishBodies;
    private final Workers.Job sweep = this::sweepBullets;
    private final Workers.Job visitContacts = this::visitContacts;
    private final Workers.Job visitJoints = this::visitJoints;
    private Pass pass = Pass.PREPARE;
    private int colour;

    protected Solver(Space space, int batchSize) {
        this.space = space;
        this.batchSize = batchSize;
    }

    /** Makes room for slots and batches below these counts. */
    protected abstract void begin(int slots, int batches);

    /** Copies the awake bodies of these slots in. */
    protected abstract void loadBodies(int from, int to);

    /** Adds a sub-step's gravity, forces and damping to the velocities of these slots. */
    protected abstract void accelerate(int from, int to);

    /** Caps the velocities of these slots, and moves them by a sub-step. */
    protected abstract void move(int from, int to);

    /**
     * Runs a pass over one batch: {@code count} contacts from {@code first} on.
     *
     * @param independent whether they share no dynamic body; if not, they must be solved one after another
     */
    protected abstract void visit(
            Pass pass, int batch, Bag<Contact> contacts, int first, int count, boolean independent, int worker);

    /** Whether any prepared contact may bounce. */
    protected abstract boolean hasBounces();

    /**
     * Copies a body out, reports its speed, sweeps it against the fixed tree if it is fast, places its shapes and has the
     * broad phase follow them. It calls {@link Simulation#reportRunaway} in place of storing numbers that are not finite.
     *
     * @return true for a fast bullet, which is left at the end of its motion, not swept, for {@link #sweepBullet}
     */
    protected abstract boolean finishBody(Body body, int worker);

    /** Sweeps a bullet against both trees, other bullets aside, then places its shapes and has the broad phase follow them. */
    protected abstract void sweepBullet(Body body, int worker);

    final void solve() {
        int bodies = space.islands.awake.size();
        space.colouring.sortOverflow();
        for (int each = 0; each <= Colouring.OVERFLOW; each++) {
            firstBatch[each + 1] =
                    firstBatch[each] + (space.colouring.contacts(each).size() + batchSize - 1) / batchSize;
        }
        begin(bodies + 1, firstBatch[Colouring.OVERFLOW + 1]);
        Workers workers = space.workers();
        workers.run(load, bodies, BODIES_WORTH_SHARING);
        run(Pass.PREPARE);
        for (int i = 0; i < space.tuning().subSteps; i++) {
            workers.run(accelerate, bodies, 4 * BODIES_WORTH_SHARING);
            run(Pass.WARM_START);
            run(Pass.SOLVE);
            workers.run(move, bodies, 4 * BODIES_WORTH_SHARING);
            run(Pass.RELAX);
        }
        if (hasBounces()) {
            run(Pass.BOUNCE);
        }
        run(Pass.STORE);
    }

    final void finish() {
        space.workers().run(finish, space.islands.awake.size(), BODIES_WORTH_SHARING / 4);
        if (!PerWorker.gather(bullets, gatheredBullets).isEmpty()) {
            space.broadPhase.refresh();
            space.workers().run(sweep, gatheredBullets.size(), BODIES_WORTH_SHARING / 16);
            gatheredBullets.clear();
        }
    }

    private void run(Pass next) {
        pass = next;
        for (int i = 0; i <= Colouring.OVERFLOW; i++) {
            colour = i == 0 ? Colouring.OVERFLOW : i - 1;
            if (pass != Pass.BOUNCE) {
                space.workers()
                        .run(
                                visitJoints,
                                space.colouring.joints(colour).size(),
                                i == 0 ? Integer.MAX_VALUE : JOINTS_WORTH_SHARING);
            }
            space.workers()
                    .run(
                            visitContacts,
                            firstBatch[colour + 1] - firstBatch[colour],
                            i == 0 ? Integer.MAX_VALUE : BATCHES_WORTH_SHARING);
        }
    }

    private void visitContacts(int from, int to, int worker) {
        Bag<Contact> contacts = space.colouring.contacts(colour);
        for (int i = from; i < to; i++) {
            visit(
                    pass,
                    firstBatch[colour] + i,
                    contacts,
                    i * batchSize,
                    Math.min(batchSize, contacts.size() - i * batchSize),
                    colour != Colouring.OVERFLOW,
                    worker);
        }
    }

    private void visitJoints(int from, int to, int worker) {
        Bag<JointConstraint> joints = space.colouring.joints(colour);
        Tuning tuning = space.tuning();
        for (int i = from; i < to; i++) {
            JointConstraint joint = joints.get(i);
            switch (pass) {
                case PREPARE -> {
                    joint.load = 0;
                    joint.prepare(tuning);
                }
                case WARM_START -> joint.warmStart();
                case SOLVE -> joint.solve(true);
                case RELAX -> {
                    joint.solve(false);
                    joint.noteLoad();
                }
                default -> {
                    joint.store();
                    if (joint.isOverloaded(tuning)) {
                        space.simulation.links.overloaded.get(worker).add(joint);
                    }
                }
            }
        }
    }

    private void finishBodies(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            Body body = space.islands.awake.get(i);
            if (finishBody(body, worker)) {
                bullets.get(worker).add(body);
            }
        }
    }

    private void sweepBullets(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            sweepBullet(gatheredBullets.get(i), worker);
        }
    }
}
