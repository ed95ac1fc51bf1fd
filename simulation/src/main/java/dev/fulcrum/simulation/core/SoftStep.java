package dev.fulcrum.simulation.core;

import dev.fulcrum.simulation.core.Solver.Pass;

/**
 * Takes a region through a soft step (Catto, "Solver2D", 2024). Each sub-step adds forces, applies the last impulses,
 * solves with push-out, moves, and then relaxes, which takes the push-out's speed away again.
 */
final class SoftStep {
    /** In place of a worker: all of them share each loop. */
    static final int EVERYONE = -1;

    private static final int JOINTS_WORTH_SHARING = 128;

    private final Space space;
    private final Solver solver;
    private final int batchesWorthSharing;
    /** Colour c has the batches from entry c to entry c + 1. */
    private final int[] firstBatch = new int[Colouring.OVERFLOW + 2];

    private final Workers.Job load = this::load;
    private final Workers.Job accelerate = this::accelerate;
    private final Workers.Job move = this::move;
    private final Workers.Job visitContacts = this::visitContacts;
    private final Workers.Job visitJoints = this::visitJoints;
    private Region region;
    private int owner;
    private Pass pass = Pass.PREPARE;
    private int colour;

    SoftStep(Space space, Solver solver, int batchesWorthSharing) {
        this.space = space;
        this.solver = solver;
        this.batchesWorthSharing = batchesWorthSharing;
        region = space.colouring.whole;
    }

    /** It uses the solver's batches from {@code batch} on. */
    void solve(Region next, int batch, int worker) {
        region = next;
        owner = worker;
        firstBatch[0] = batch;
        for (int each = 0; each <= Colouring.OVERFLOW; each++) {
            firstBatch[each + 1] = firstBatch[each] + region.batches(each, solver);
        }
        loop(load, region.bodies, Solver.BODIES_WORTH_SHARING);
        run(Pass.PREPARE);
        for (int i = 0; i < space.tuning().subSteps; i++) {
            loop(accelerate, region.bodies, 4 * Solver.BODIES_WORTH_SHARING);
            run(Pass.WARM_START);
            run(Pass.SOLVE);
            loop(move, region.bodies, 4 * Solver.BODIES_WORTH_SHARING);
            run(Pass.RELAX);
        }
        if (solver.hasBounces()) {
            run(Pass.BOUNCE);
        }
        run(Pass.STORE);
    }

    private void run(Pass next) {
        pass = next;
        for (int i = 0; i <= Colouring.OVERFLOW; i++) {
            colour = i == 0 ? Colouring.OVERFLOW : i - 1;
            if (pass != Pass.BOUNCE) {
                loop(visitJoints, region.joints(colour).size(), i == 0 ? Integer.MAX_VALUE : JOINTS_WORTH_SHARING);
            }
            loop(
                    visitContacts,
                    firstBatch[colour + 1] - firstBatch[colour],
                    i == 0 ? Integer.MAX_VALUE : batchesWorthSharing);
        }
    }

    private void loop(Workers.Job job, int items, int worthSharing) {
        if (owner == EVERYONE) {
            space.workers().run(job, items, worthSharing);
        } else if (items > 0) {
            job.run(0, items, owner);
        }
    }

    private void load(int from, int to, int worker) {
        solver.loadBodies(region.firstSlot + from, region.firstSlot + to);
    }

    private void accelerate(int from, int to, int worker) {
        solver.accelerate(region.firstSlot + from, region.firstSlot + to);
    }

    private void move(int from, int to, int worker) {
        solver.move(region.firstSlot + from, region.firstSlot + to);
    }

    private void visitContacts(int from, int to, int worker) {
        Bag<Contact> contacts = region.contacts(colour);
        int batchSize = solver.batchSize(contacts.size());
        for (int i = from; i < to; i++) {
            int first = i * batchSize;
            solver.visit(
                    pass,
                    firstBatch[colour] + i,
                    contacts,
                    first,
                    Math.min(batchSize, contacts.size() - first),
                    colour != Colouring.OVERFLOW,
                    worker);
        }
    }

    private void visitJoints(int from, int to, int worker) {
        Bag<JointConstraint> joints = region.joints(colour);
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
}
