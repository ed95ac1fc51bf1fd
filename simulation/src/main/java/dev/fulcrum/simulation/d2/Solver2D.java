package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Kernels;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Tolerances;
import dev.fulcrum.simulation.core.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The 2D soft step. It works in floats on velocities and on travel since the step began, so distance from the origin costs no precision. */
final class Solver2D extends Solver {
    private static final int BATCHES_WORTH_SHARING = 4;

    /** Floats for each body in {@link #state}: velocity x, y and spin; travel x, y and turn; the turn's cosine and sine. */
    static final int STRIDE = 8;

    static final int TRAVEL = 3;
    static final int TURN_COS = 6;
    static final int MASS_STRIDE = STRIDE / 2;

    /** Fewer lanes than this are quicker one at a time. */
    private static final int WORTH_A_VECTOR = 3;

    private static final int LARGE_STEP_BODIES = 64;
    private static final int BODIES_IN_REGION = 384;

    private static final Kernels<ContactKernel> KERNELS = new Kernels<>(
            ContactKernel.class, new ScalarKernel(), "dev.fulcrum.simulation.d2.SimdKernel", Solver2D::exercise);

    float[] state = new float[STRIDE];
    /** What contacts read of each body, packed: its centre x and y, inverse mass and inverse inertia. */
    double[] masses = new double[MASS_STRIDE];

    /** As many floats for each body: a sub-step's gain in x, y and spin; its linear and angular decay; the top spin. */
    private float[] drive = new float[STRIDE];

    private final Space2D space;
    private final List<ContactBatch> batches = new ArrayList<>();
    private final List<HingeBatch> hingeBatches = new ArrayList<>();
    private final PerWorker<float[]> scratches = new PerWorker<>(() -> new float[Rows.SCRATCH_SIZE]);
    private final PerWorker<Sweep> sweeps = new PerWorker<>(Sweep::new);
    private ContactKernel kernel = KERNELS.scalar();
    private boolean hasJoints;

    @SuppressWarnings("unused") // without a store, the JIT would drop the reads of fetchAhead
    private double fetched;

    Solver2D(Space2D space) {
        super(space, BATCHES_WORTH_SHARING, BODIES_IN_REGION);
        this.space = space;
    }

    @Override
    protected int batchSize(int contacts) {
        return Rows.LANES;
    }

    @Override
    protected void begin(int slots, int batchCount) {
        space.mayHaveHits = false;
        if (state.length < STRIDE * slots) {
            state = new float[2 * STRIDE * slots];
            drive = new float[state.length];
            masses = new double[2 * MASS_STRIDE * slots];
        }
        state[TURN_COS] = 1;
        while (batches.size() < batchCount) {
            batches.add(new ContactBatch());
        }
        kernel = KERNELS.current(slots > LARGE_STEP_BODIES);
        hasJoints = space.colouring.hasJoints();
        while (hasJoints && hingeBatches.size() < batchCount) {
            hingeBatches.add(new HingeBatch());
        }
    }

    @Override
    protected void loadBodies(int from, int to) {
        Tuning tuning = space.tuning();
        double topSpin = Tolerances.MAX_TURN / tuning.timeStep;
        for (int slot = from; slot < to; slot++) {
            Body2D body = (Body2D) space.islands.awake.get(slot - 1);
            int at = STRIDE * slot;
            body.steady(tuning.subStep);
            int mass = MASS_STRIDE * slot;
            masses[mass] = body.centreX;
            masses[mass + 1] = body.centreY;
            masses[mass + 2] = body.inverseMass;
            masses[mass + 3] = body.steadyInverseInertia;
            state[at] = (float) body.velocityX;
            state[at + 1] = (float) body.velocityY;
            state[at + 2] = (float) body.spin;
            state[at + TRAVEL] = 0;
            state[at + TRAVEL + 1] = 0;
            state[at + TRAVEL + 2] = 0;
            state[at + TURN_COS] = 1;
            state[at + TURN_COS + 1] = 0;
            drive[at] = (float)
                    (tuning.subStep * (body.gravityScale * tuning.gravity.x() + body.inverseMass * body.forceX));
            drive[at + 1] = (float)
                    (tuning.subStep * (body.gravityScale * tuning.gravity.y() + body.inverseMass * body.forceY));
            drive[at + 2] = (float) (tuning.subStep * body.inverseInertia * body.torque);
            drive[at + 3] = body.linearDecay;
            drive[at + 4] = body.angularDecay;
            // A wheel looks the same at every angle, so only the speed of its rim is capped.
            drive[at + 5] = (float)
                    (body.turningExtent < Tolerances.SLOP && body.mostExtent > 0
                            ? Math.max(topSpin, tuning.maxSpeed / body.mostExtent)
                            : topSpin);
        }
    }

    @Override
    protected void accelerate(int from, int to) {
        float[] all = state;
        float[] gains = drive;
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
            all[at] = all[at] * gains[at + 3] + gains[at];
            all[at + 1] = all[at + 1] * gains[at + 3] + gains[at + 1];
            all[at + 2] = all[at + 2] * gains[at + 4] + gains[at + 2];
        }
    }

    @Override
    protected void move(int from, int to) {
        float[] all = state;
        float subStep = (float) space.tuning().subStep;
        float topSpeed = (float) space.tuning().maxSpeed;
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
            cap(all, at, topSpeed);
            all[at + TRAVEL] += subStep * all[at];
            all[at + TRAVEL + 1] += subStep * all[at + 1];
            all[at + TRAVEL + 2] += subStep * all[at + 2];
            if (hasJoints) {
                all[at + TURN_COS] = (float) Turn.cos(all[at + TRAVEL + 2]);
                all[at + TURN_COS + 1] = (float) Turn.sin(all[at + TRAVEL + 2]);
            }
        }
    }

    @Override
    protected boolean visit(
            Pass pass, int index, Bag<Contact> contacts, int first, int count, boolean independent, int worker) {
        ContactBatch batch = batches.get(index);
        if (pass == Pass.PREPARE) {
            batch.load(contacts, first, count, space.tuning(), state, masses);
            return batch.bounces;
        }
        boolean again = false;
        if (pass == Pass.STORE) {
            batch.store(contacts, first, count);
        } else if (pass != Pass.BOUNCE || batch.bounces) {
            int width = independent ? count : 1;
            for (int lane = 0; lane < count; lane += width) {
                again |= solve(pass, batch, scratches.get(worker), lane, lane + width);
            }
        }
        return again;
    }

    @Override
    protected void visitJoints(
            Pass pass, int index, Bag<JointConstraint> joints, int first, int count, boolean independent, int worker) {
        HingeBatch hinges = hingeBatches.get(index);
        switch (pass) {
            case PREPARE -> hinges.load(joints, first, count, independent, state, space.tuning());
            case STORE -> hinges.store();
            default -> hinges.run(pass, state, space.tuning().jointSoftness);
        }
        for (int i = 0; i < hinges.others.size(); i++) {
            visitJoint(pass, hinges.others.get(i), worker);
        }
    }

    @Override
    protected void fetchAhead(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            Body2D body = (Body2D) space.islands.awake.get(i);
            sum += body.slot + body.x + body.spin + body.turn + (body.onlyShape == null ? 0 : body.onlyShape.fetch());
        }
        fetched = sum;
    }

    @Override
    protected boolean finishBody(Body each, int worker) {
        Body2D body = (Body2D) each;
        int at = STRIDE * body.slot;
        float[] all = state;
        if (!Float.isFinite(
                all[at] + all[at + 1] + all[at + 2] + all[at + TRAVEL] + all[at + TRAVEL + 1] + all[at + TRAVEL + 2])) {
            Arrays.fill(all, at, at + TURN_COS, 0);
            space.simulation.reportRunaway(body);
        }
        Tuning tuning = space.tuning();
        cap(all, at, (float) tuning.maxSpeed);
        body.velocityX = all[at] + 0.0;
        body.velocityY = all[at + 1] + 0.0;
        body.spin = all[at + 2] + 0.0;
        body.forceX = body.forceY = body.torque = 0;
        body.startX = body.centreX;
        body.startY = body.centreY;
        body.startCos = body.cos;
        body.startSin = body.sin;
        double travelX = all[at + TRAVEL];
        double travelY = all[at + TRAVEL + 1];
        body.advance(travelX, travelY, all[at + TRAVEL + 2]);
        double travel = Math.sqrt(travelX * travelX + travelY * travelY);
        double reach = body.mostExtent > 0 ? body.mostExtent : 1;
        double speed = Math.sqrt(body.velocityX * body.velocityX + body.velocityY * body.velocityY)
                + Math.abs(body.spin) * reach;
        // Push-out moves a body without leaving it any speed, and counts for half.
        body.noteSpeed(
                Math.max(speed, 0.5 * (travel + Math.abs(body.turn) * reach) / tuning.timeStep), tuning.timeStep);
        if (body.isDynamic()
                && travel + Math.abs(body.turn) * body.turningExtent > Tolerances.FAST_SHARE * body.leastExtent) {
            if (body.bullet) {
                return true;
            }
            sweep(body, worker);
        }
        placeShapes(body, worker);
        return false;
    }

    @Override
    protected void sweepBullet(Body body, int worker) {
        sweep((Body2D) body, worker);
        placeShapes((Body2D) body, worker);
    }

    /** Returns whether it asks for another bounce pass. */
    private boolean solve(Pass pass, ContactBatch batch, float[] scratch, int from, int to) {
        boolean again = false;
        ContactKernel chosen = to - from >= WORTH_A_VECTOR ? kernel : KERNELS.scalar();
        batch.gather(state, 0, scratch, Rows.VELOCITY, from, to);
        if (pass == Pass.WARM_START) {
            batch.warmStart(chosen, scratch, from, to);
        } else if (pass == Pass.BOUNCE) {
            again = batch.bounce(KERNELS.scalar(), scratch, from, to);
        } else {
            if (pass == Pass.RELAX) {
                batch.gather(state, TRAVEL, scratch, Rows.TRAVEL, from, to);
            }
            batch.solve(
                    chosen,
                    scratch,
                    pass == Pass.RELAX,
                    (float) (1 / space.tuning().subStep),
                    space.tuning().contactSpeed,
                    from,
                    to);
        }
        batch.scatter(state, scratch, from, to);
        return again;
    }

    private void cap(float[] all, int at, float topSpeed) {
        if (all[at] * all[at] + all[at + 1] * all[at + 1] > topSpeed * topSpeed) {
            float share =
                    (float) (topSpeed / Math.sqrt((double) all[at] * all[at] + (double) all[at + 1] * all[at + 1]));
            all[at] *= share;
            all[at + 1] *= share;
        }
        if (Math.abs(all[at + 2]) > drive[at + 5]) {
            all[at + 2] = Math.copySign(drive[at + 5], all[at + 2]);
        }
    }

    private void sweep(Body2D body, int worker) {
        double kept = sweeps.get(worker).earliest(body);
        if (kept < 1) {
            body.advance(kept * (body.centreX - body.startX), kept * (body.centreY - body.startY), kept * body.turn);
            // It did not fall for the rest of the step; keeping that speed would let a bouncing ball gain height.
            double lost = (1 - kept) * space.tuning().timeStep * body.gravityScale;
            Vec3 gravity = space.tuning().gravity;
            double along = body.velocityX * gravity.x() + body.velocityY * gravity.y();
            if (along * lost > lost * lost * (gravity.x() * gravity.x() + gravity.y() * gravity.y())) {
                body.velocityX -= lost * gravity.x();
                body.velocityY -= lost * gravity.y();
            }
        }
    }

    private void placeShapes(Body2D body, int worker) {
        if (body.onlyShape != null) {
            place(body.onlyShape, body, worker);
        } else {
            for (int i = 0; i < body.shapes.size(); i++) {
                place((Shape2D) body.shapes.get(i), body, worker);
            }
        }
    }

    private void place(Shape2D shape, Body2D body, int worker) {
        shape.place();
        space.broadPhase.follow(shape, body.centreX - body.startX, body.centreY - body.startY, 0, worker);
    }

    private static Consumer<ContactKernel> exercise() {
        ContactBatch batch = new ContactBatch();
        float[] scratch = new float[Rows.SCRATCH_SIZE];
        for (int lane = 0; lane < Rows.LANES; lane += 2) {
            batch.rows[Rows.FIRST_POINT + Rows.START_SEPARATION + lane] = 1;
        }
        return kernel -> {
            for (int count = Rows.LANES; count > 0; count -= Rows.LANES / 3) {
                batch.warmStart(kernel, scratch, 0, count);
                batch.solve(kernel, scratch, false, 1, 1, 0, count);
                batch.solve(kernel, scratch, true, 1, 1, 0, count);
            }
        };
    }
}
