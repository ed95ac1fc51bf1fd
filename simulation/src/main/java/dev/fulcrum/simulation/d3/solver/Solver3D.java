package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.BlowPoint;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Kernels;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Space;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Contact3D;
import dev.fulcrum.simulation.d3.body.Gyroscope;
import dev.fulcrum.simulation.d3.body.Manifold;
import dev.fulcrum.simulation.d3.body.Mover;
import dev.fulcrum.simulation.d3.collide.Patch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The 3D side of a soft step: sorts each batch of contacts into blocks of like manifolds, and moves the bodies. */
public final class Solver3D extends Solver {
    private static final int LARGEST_BATCH = 4 * Layout.LANES;
    private static final int BATCHES_WORTH_SHARING = 2;
    private static final int BODIES_IN_REGION = 192;

    /** Fewer lanes than this are quicker one at a time. */
    private static final int WORTH_A_VECTOR = 3;

    /** Fewer bodies than this gain little from vectors. */
    private static final int BODIES_WORTH_VECTORS = 64;

    private static final Kernels<RowKernels> KERNELS = new Kernels<>(
            RowKernels.class, new RowKernels(), "dev.fulcrum.simulation.d3.solver.SimdRowKernels", Solver3D::exercise);

    private final Space space;
    private final Motions motions;
    private final List<Bag<Block>> batches = new ArrayList<>();
    private final List<Workspace> workspaces = new ArrayList<>();
    private final Vector3 pull = new Vector3();
    private final List<BallBatch> ballBatches = new ArrayList<>();
    private boolean hasJoints;
    private RowKernels kernels = KERNELS.scalar();

    /** What one worker needs. */
    private final class Workspace {
        final float[] work = new float[Layout.WORK];
        final RowWriter writer = new RowWriter(motions);
        final BlowWriter blowWriter = new BlowWriter();
        final Gyroscope gyroscope = new Gyroscope();
        final Mover mover = new Mover(space);
        final Vector3 shift = new Vector3();
        final Vector3 turn = new Vector3();
        final Vector3 spin = new Vector3();

        /** The block being filled for each number of points, without and with resistances. */
        final @Nullable Block[] open = new Block[2 * Patch.MOST_POINTS];

        final Bag<Block> pool = new Bag<>();
        int used;

        Block take(boolean lone) {
            if (used == pool.size()) {
                pool.add(new Block());
            }
            return pool.get(used++).reset(lone);
        }
    }

    public Solver3D(Space space, Motions motions) {
        super(space, BATCHES_WORTH_SHARING, BODIES_IN_REGION, BlowPoint.MOTION);
        this.space = space;
        this.motions = motions;
    }

    /** Gives each thread an equal share, since a colour of a 3D pile has only a few hundred contacts. */
    @Override
    protected int batchSize(int contacts) {
        int threads = space.workers().threads();
        int batchCount = threads * (1 + contacts / (threads * LARGEST_BATCH));
        return Math.max(Layout.LANES, (contacts + batchCount - 1) / batchCount);
    }

    @Override
    protected void begin(int slots, int batchCount) {
        motions.reserve(slots);
        while (batches.size() < batchCount) {
            batches.add(new Bag<>());
        }
        hasJoints = space.colouring.hasJoints();
        while (hasJoints && ballBatches.size() < batchCount) {
            ballBatches.add(new BallBatch(motions));
        }
        while (workspaces.size() < space.workers().threads()) {
            workspaces.add(new Workspace());
        }
        for (int i = 0; i < workspaces.size(); i++) {
            workspaces.get(i).used = 0;
        }
        kernels = KERNELS.current(slots > BODIES_WORTH_VECTORS);
    }

    @Override
    protected void recycle(int worker) {
        workspaces.get(worker).used = 0;
    }

    @Override
    protected void loadBodies(int from, int to, Tuning tuning) {
        for (int slot = from; slot < to; slot++) {
            Body3D body = (Body3D) space.islands.awake.get(slot - 1);
            if (isJointed(body)) {
                inflateInertia(body, tuning);
            }
            motions.load(body, tuning);
        }
    }

    private static boolean isJointed(Body body) {
        return body.isDynamic() && !body.joints.isEmpty();
    }

    /**
     * A pull on a lever turns a body back as a spring would, and one too stiff for the sub-step blows up. Such a body gets
     * just enough more inertia for the step (Andrews, Teichmann and Kry, 2017).
     */
    private void inflateInertia(Body3D body, Tuning tuning) {
        double strain = 0;
        for (int i = 0; i < body.joints.size(); i++) {
            strain = Math.max(strain, ((Joint3DConstraint) body.joints.get(i)).strainOn(body));
        }
        body.inflateInertia(Tuning.INERTIA_INFLATION * tuning.subStep * tuning.subStep * strain);
    }

    @Override
    protected double centreAlong(Body body, Vector3 direction) {
        return ((Body3D) body).inertial.origin.dot(direction);
    }

    @Override
    protected double weight(Body each, Vec3 gravity) {
        Body3D body = (Body3D) each;
        return pull.set(gravity)
                .scale(body.mass() * body.gravityScale)
                .add(body.force)
                .length();
    }

    @Override
    protected void readMotion(int slot, double[] velocities, double[] travels, int at) {
        motions.read(slot, velocities, travels, at);
    }

    @Override
    protected void addMotion(int slot, double[] change, int at, double toVelocity, double toTravel) {
        motions.kick(slot, change, at, toVelocity, toTravel);
    }

    @Override
    protected void readResponse(Body body, double[] inverseMasses, double[] gains, int at) {
        motions.readGains(body.slot, gains, at);
        Arrays.fill(inverseMasses, at, at + Motions.SPIN, ((Body3D) body).inverseMass);
        Arrays.fill(inverseMasses, at + Motions.SPIN, at + Motions.SHIFT, 1);
    }

    @Override
    protected void describe(Contact contact, int index, BlowPoint point, int worker) {
        workspaces.get(worker).blowWriter.write((Contact3D) contact, index, point);
    }

    @Override
    protected void integrateVelocities(int from, int to) {
        motions.accelerate(from, to);
    }

    @Override
    protected void integratePositions(int from, int to, Tuning tuning, int worker) {
        motions.move(from, to, (float) tuning.subStep, (float) tuning.maxSpeed);
        if (hasJoints) {
            Workspace workspace = workspaces.get(worker);
            motions.rotate(from, to, workspace.gyroscope, workspace.spin, workspace.turn);
        }
    }

    @Override
    protected boolean visit(
            Pass pass,
            int batch,
            Bag<Contact> contacts,
            int first,
            int count,
            boolean independent,
            Tuning tuning,
            int worker) {
        Bag<Block> blocks = batches.get(batch);
        Workspace workspace = workspaces.get(worker);
        if (pass == Pass.PREPARE) {
            prepare(blocks, contacts, first, first + count, !independent, tuning, workspace);
        }
        boolean bounces = false;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            switch (pass) {
                case PREPARE -> bounces |= block.bounces;
                case STORE -> workspace.writer.store(block);
                case BOUNCE ->
                    bounces |= block.bounce(KERNELS.scalar(), motions, workspace.work, tuning, workspace.shift);
                default ->
                    block.run(
                            pass,
                            block.lone || block.size < WORTH_A_VECTOR ? KERNELS.scalar() : kernels,
                            motions.state,
                            workspace.work,
                            tuning);
            }
        }
        return bounces;
    }

    @Override
    protected void visitJoints(
            Pass pass,
            int batch,
            Bag<JointConstraint> joints,
            int first,
            int count,
            boolean independent,
            Tuning tuning,
            int worker) {
        BallBatch balls = ballBatches.get(batch);
        switch (pass) {
            case PREPARE -> balls.load(joints, first, count, independent, tuning);
            case STORE -> balls.store();
            default -> balls.run(pass, tuning);
        }
        visitEach(pass, balls.others, tuning, worker);
    }

    /** The manifolds of one contact share its bodies, so each goes in a later round of blocks than the one before. */
    private void prepare(
            Bag<Block> blocks,
            Bag<Contact> contacts,
            int from,
            int to,
            boolean lone,
            Tuning tuning,
            Workspace workspace) {
        blocks.clear();
        for (int i = from; i < to; i++) {
            Contact3D contact = (Contact3D) contacts.get(i);
            contact.topApproach = 0;
            workspace.writer.fetch(contact.manifold(0));
        }
        for (int round = 0, rounds = 1; round < rounds; round++) {
            Arrays.fill(workspace.open, null);
            for (int i = from; i < to; i++) {
                Contact3D contact = (Contact3D) contacts.get(i);
                if (round >= contact.manifoldCount()) {
                    continue;
                }
                rounds = Math.max(rounds, contact.manifoldCount());
                Manifold manifold = contact.manifold(round);
                int kind = lone ? 0 : manifold.count - 1 + (RowWriter.resists(contact) ? Patch.MOST_POINTS : 0);
                Block block = workspace.open[kind];
                if (block == null || block.size == Layout.LANES) {
                    block = workspace.take(lone);
                    workspace.open[kind] = block;
                    blocks.add(block);
                }
                workspace.writer.append(block, contact, manifold, tuning);
            }
        }
    }

    @Override
    protected void finishBody(Body body, int worker) {
        moveOut((Body3D) body, worker);
        if (isJointed(body)) {
            ((Body3D) body).restoreInertia();
        }
    }

    private void moveOut(Body3D body, int worker) {
        Workspace workspace = workspaces.get(worker);
        Tuning tuning = space.tuning();
        motions.read(body.slot, Motions.SHIFT, workspace.shift);
        motions.read(body.slot, Motions.TURN, workspace.turn);
        motions.read(body.slot, Motions.SPIN, workspace.spin);
        if (body.isDynamic()) {
            motions.read(body.slot, Motions.VELOCITY, body.velocity).limit(tuning.maxSpeed);
        }
        // With no solid shape, a spin counts as if at a metre, or it would be taken for rest.
        double extent = body.reach + body.roundest > 0 ? body.reach + body.roundest : 1;
        double speed = body.velocity.length() + workspace.spin.scaledLength(body.inverseRootInertia) * extent;
        // A body that is being pushed out of another moves, though it has no velocity.
        double drift = (workspace.shift.length() + workspace.turn.scaledLength(body.inverseRootInertia) * extent)
                / (2 * tuning.timeStep);
        if (!Double.isFinite(speed + drift)) {
            body.velocity.zero();
            body.spin.zero();
            space.simulation.reportRunaway(body);
            return;
        }
        body.noteSpeed(Math.max(speed, drift), tuning.timeStep);
        workspace.mover.move(body, workspace.shift, workspace.turn, workspace.spin, worker);
    }

    /** Runs every kernel on a block of empty manifolds. */
    private static Consumer<RowKernels> exercise() {
        Block block = new Block();
        Manifold manifold = new Manifold();

        Arrays.fill(block.manifolds, manifold);

        float[] state = new float[Motions.STRIDE];
        float[] work = new float[Layout.WORK];
        Tuning tuning = new Tuning(Scene.EMPTY.settings(), 1);
        return kernel -> {
            // Code compiled for full blocks alone would be thrown away at the first short one.
            for (int size = Layout.LANES - 1; size > 0; size /= 3) {
                block.reset(false).size = size;
                manifold.count = 1 + block.size % Patch.MOST_POINTS;
                block.run(Pass.WARM_START, kernel, state, work, tuning);
                block.run(Pass.SOLVE, kernel, state, work, tuning);
                block.run(Pass.RELAX, kernel, state, work, tuning);
            }
        };
    }
}
