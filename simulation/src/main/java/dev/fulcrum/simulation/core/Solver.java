package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;

/**
 * What a {@link SoftStep} needs of a dimension. A subclass holds bodies by {@link Body#slot}, with slot 0 at rest, and
 * contacts and joints in batches of one colour.
 */
public abstract class Solver {
    public static final int JOINTS_IN_BATCH = 64;

    static final int BODIES_WORTH_SHARING = 512;
    private static final int BODIES_FETCHED_AHEAD = 32;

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

    private final Regions regions;
    private final PerWorker<SoftStep> softSteps;
    private final PerWorker<Coupling> couplings;

    private final Workers.Job solveRegions = this::solveRegions;
    private final Workers.Job finish = this::finishBodies;

    private int batchesPerWorker;

    /**
     * Starts with no bodies.
     *
     * @param bodiesInRegion how many piled bodies, with their contacts, fill half a megabyte or so
     * @param motionSize how many numbers a body's velocity and spin take
     */
    protected Solver(Space space, int batchesWorthSharing, int bodiesInRegion, int motionSize) {
        this.space = space;

        regions = new Regions(space, bodiesInRegion);
        couplings = new PerWorker<>(() -> new Coupling(space));
        softSteps = new PerWorker<>(() -> new SoftStep(space, this, batchesWorthSharing, new Blows(this, motionSize)));
    }

    /** How many of a colour's contacts go in one batch. No result may depend on it. */
    protected abstract int batchSize(int contacts);

    /** Makes room for slots and batches below these counts. */
    protected abstract void begin(int slots, int batches);

    /** The worker is done with every batch that it has prepared, and may use their memory again. */
    protected void recycle(int worker) {}

    /** How far a body's centre of mass lies along a direction. */
    protected abstract double centreAlong(Body body, Vector3 direction);

    /** The newtons that gravity and forces put on a dynamic body in this step. */
    protected abstract double weight(Body body, Vec3 gravity);

    /** Writes a loaded body's velocity and spin, and its travel and turn so far, from an index on. */
    protected abstract void readMotion(int slot, double[] velocities, double[] travels, int at);

    /** Adds to a body's velocity and spin, as an impulse that no sub-step repeats, and to its travel and turn; each a multiple of a change. */
    protected abstract void addMotion(int slot, double[] change, int at, double toVelocity, double toTravel);

    /** Writes what a unit impulse, and what a sub-step's gravity and forces, add to each number of a loaded dynamic body's motion. */
    protected abstract void readResponse(Body body, double[] inverseMasses, double[] gains, int at);

    /** Writes the axes and the material of a prepared contact's point. */
    protected abstract void describe(Contact contact, int index, BlowPoint point, int worker);

    /** Copies the awake bodies of these slots in. */
    protected abstract void loadBodies(int from, int to, Tuning tuning);

    /** Adds a sub-step's gravity, forces and damping to the velocities of these slots. */
    protected abstract void integrateVelocities(int from, int to);

    /** Caps the velocities of these slots, and moves them by a sub-step. */
    protected abstract void integratePositions(int from, int to, Tuning tuning, int worker);

    /**
     * Runs a pass over one batch: {@code count} contacts from {@code first} on.
     *
     * @param independent whether they share no dynamic body; if not, they must be solved one after another
     * @return whether the batch asks for a bounce pass, or after one, for another
     */
    protected abstract boolean visit(
            Pass pass,
            int batch,
            Bag<Contact> contacts,
            int first,
            int count,
            boolean independent,
            Tuning tuning,
            int worker);

    /** The same for a batch of joints, which have no {@link Pass#BOUNCE}. */
    protected abstract void visitJoints(
            Pass pass,
            int batch,
            Bag<JointConstraint> joints,
            int first,
            int count,
            boolean independent,
            Tuning tuning,
            int worker);

    /** Runs a pass over joints that solve themselves, one after another. */
    protected final void visitEach(Pass pass, Bag<JointConstraint> joints, Tuning tuning, int worker) {
        for (int i = 0; i < joints.size(); i++) {
            couplings.get(worker).visit(pass, joints.get(i), tuning, worker);
        }
    }

    /**
     * Copies a body out, reports its speed and path, places its shapes and has the broad phase follow them. It calls
     * {@link Simulation#reportRunaway} in place of storing numbers that are not finite.
     */
    protected abstract void finishBody(Body body, int worker);

    /** These of the awake bodies are about to be finished. In a short loop, the processor can fetch all their objects at once. */
    protected void fetchAhead(int from, int to) {}

    final void solve() {
        space.colouring.sortOverflow();
        space.efforts.update();
        regions.update();
        batchesPerWorker = 0;
        for (int i = 0; i < regions.smallCount(); i++) {
            batchesPerWorker = Math.max(batchesPerWorker, regions.small(i).batches(this));
        }
        begin(
                space.islands.awake.size() + 1,
                Math.max(
                        regions.shared().batches(this),
                        batchesPerWorker * space.workers().threads()));
        softSteps.get(0).solve(regions.shared(), 0, SoftStep.EVERYONE);
        space.workers().run(solveRegions, regions.smallCount(), 2);
    }

    final void finish() {
        space.workers().run(finish, space.islands.awake.size(), BODIES_WORTH_SHARING / 4);
    }

    private void solveRegions(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            recycle(worker);
            softSteps.get(worker).solve(regions.small(i), worker * batchesPerWorker, worker);
        }
    }

    private void finishBodies(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            if ((i - from) % BODIES_FETCHED_AHEAD == 0) {
                fetchAhead(i, Math.min(to, i + BODIES_FETCHED_AHEAD));
            }
            Body body = space.islands.awake.get(i);
            space.sweeps.finish(this, body, worker);
        }
    }
}
