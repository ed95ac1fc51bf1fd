package dev.fulcrum.simulation.core;

import dev.fulcrum.simulation.core.Solver.Pass;

/**
 * Takes a region through a soft step (Catto, "Solver2D", 2024). Each sub-step adds forces, applies the last impulses,
 * solves with push-out, moves, and then relaxes, which takes the push-out's speed away again.
 *
 * <p>It is the step of Box2D and Box3D, also by Erin Catto.
 */
final class SoftStep {
    /** Contacts that one body lands on together each overshoot alone, so their bounces are repeated until they agree. */
    private static final int MOST_BOUNCE_PASSES = 8;

    private static final int LINKAGES_WORTH_SHARING = 8;

    /** In place of a worker: all of them share each loop. */
    static final int EVERYONE = -1;

    private final Space space;
    private final Solver solver;
    private final Blows blows;
    private final int batchesWorthSharing;
    /** Colour c has the batches from entry c to entry c + 1: those of its joints, then those of its contacts. */
    private final int[] firstBatch = new int[Colouring.OVERFLOW + 2];

    private final Workers.Job load = this::load;
    private final Workers.Job accelerate = this::accelerate;
    private final Workers.Job move = this::move;
    private final Workers.Job visit = this::visit;
    private final Workers.Job visitLinkages = this::visitLinkages;
    private final Workers.Job follow = this::follow;
    private final Bag<Linkage> linkages = new Bag<>();

    private Region region;
    private Tuning tuning;
    private int owner;
    private Pass pass = Pass.PREPARE;
    private int colour;
    /** Whether a batch of this region has asked for a bounce pass. */
    private volatile boolean bounces;

    SoftStep(Space space, Solver solver, int batchesWorthSharing, Blows blows) {
        this.blows = blows;
        this.space = space;
        this.solver = solver;
        this.batchesWorthSharing = batchesWorthSharing;
        region = space.colouring.whole;
        tuning = space.tuning();
    }

    /** It uses the solver's batches from {@code batch} on. */
    void solve(Region next, int batch, int worker) {
        region = next;
        tuning = space.tuning().at(next.effort);
        owner = worker;
        numberBatches(batch);
        scaleImpulses(1f / tuning.division);
        prepare();
        if (region.effort > 0) {
            blows.begin(region, space.islands.awake, linkages, tuning, worker);
            blows.strike(tuning);
        }
        for (int i = 0; i < tuning.subSteps; i++) {
            integrateVelocities();
            run(Pass.WARM_START);
            run(Pass.SOLVE);
            integratePositions();
            loop(follow, linkages.size(), LINKAGES_WORTH_SHARING);
            blows.strike(tuning);
            run(Pass.RELAX);
        }
        if (region.effort == 0) {
            applyRestitution();
        }
        run(Pass.STORE);
        blows.finish();
        scaleImpulses(tuning.division);
    }

    /** Between steps, impulses are those of one of the world's sub-steps, so that an island may change its effort. */
    private void scaleImpulses(float factor) {
        for (int each = 0; each <= Colouring.OVERFLOW && factor != 1; each++) {
            for (int i = 0; i < region.contacts(each).size(); i++) {
                region.contacts(each).get(i).scaleImpulses(factor);
            }
        }
    }

    private void numberBatches(int first) {
        firstBatch[0] = first;
        for (int each = 0; each <= Colouring.OVERFLOW; each++) {
            firstBatch[each + 1] = firstBatch[each] + region.batches(each, solver);
        }
    }

    private void prepare() {
        space.assemblies.gather(region, tuning, linkages);
        loop(load, region.bodies, Solver.BODIES_WORTH_SHARING);
        bounces = false;
        run(Pass.PREPARE);
    }

    private void integrateVelocities() {
        loop(accelerate, region.bodies, 4 * Solver.BODIES_WORTH_SHARING);
    }

    private void integratePositions() {
        loop(move, region.bodies, 4 * Solver.BODIES_WORTH_SHARING);
    }

    private void applyRestitution() {
        for (int round = 0; round < MOST_BOUNCE_PASSES && bounces; round++) {
            bounces = false;
            run(Pass.BOUNCE);
        }
    }

    private void run(Pass next) {
        pass = next;
        for (int i = 0; i <= Colouring.OVERFLOW; i++) {
            colour = i == 0 ? Colouring.OVERFLOW : i - 1;
            loop(visit, firstBatch[colour + 1] - firstBatch[colour], i == 0 ? Integer.MAX_VALUE : batchesWorthSharing);
        }
        loop(visitLinkages, linkages.size(), LINKAGES_WORTH_SHARING);
    }

    private void loop(Workers.Job job, int items, int worthSharing) {
        if (owner == EVERYONE) {
            space.workers().run(job, items, worthSharing);
        } else if (items > 0) {
            job.run(0, items, owner);
        }
    }

    private void load(int from, int to, int worker) {
        solver.loadBodies(region.firstSlot + from, region.firstSlot + to, tuning);
    }

    private void accelerate(int from, int to, int worker) {
        solver.integrateVelocities(region.firstSlot + from, region.firstSlot + to);
    }

    private void move(int from, int to, int worker) {
        solver.integratePositions(region.firstSlot + from, region.firstSlot + to, tuning, worker);
    }

    private void follow(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            linkages.get(i).follow();
        }
    }

    private void visitLinkages(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            linkages.get(i).visit(pass, tuning, worker);
        }
    }

    private void visit(int from, int to, int worker) {
        Bag<JointConstraint> joints = region.joints(colour);
        Bag<Contact> contacts = region.contacts(colour);
        int jointBatches = region.jointBatches(colour);
        int batchSize = solver.batchSize(contacts.size());
        boolean independent = colour != Colouring.OVERFLOW;
        for (int i = from; i < to; i++) {
            int batch = firstBatch[colour] + i;
            if (i >= jointBatches) {
                int first = (i - jointBatches) * batchSize;
                if (solver.visit(
                        pass,
                        batch,
                        contacts,
                        first,
                        Math.min(batchSize, contacts.size() - first),
                        independent,
                        tuning,
                        worker)) {
                    bounces = true;
                }
            } else if (pass != Pass.BOUNCE) {
                int first = i * Solver.JOINTS_IN_BATCH;
                solver.visitJoints(
                        pass,
                        batch,
                        joints,
                        first,
                        Math.min(Solver.JOINTS_IN_BATCH, joints.size() - first),
                        independent,
                        tuning,
                        worker);
            }
        }
    }
}
