package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Slots.ANGULAR_DECAY;
import static dev.fulcrum.simulation.d2.Slots.CENTRE_X;
import static dev.fulcrum.simulation.d2.Slots.CENTRE_Y;
import static dev.fulcrum.simulation.d2.Slots.GAIN_SPIN;
import static dev.fulcrum.simulation.d2.Slots.GAIN_X;
import static dev.fulcrum.simulation.d2.Slots.GAIN_Y;
import static dev.fulcrum.simulation.d2.Slots.INVERSE_INERTIA;
import static dev.fulcrum.simulation.d2.Slots.INVERSE_MASS;
import static dev.fulcrum.simulation.d2.Slots.LINEAR_DECAY;
import static dev.fulcrum.simulation.d2.Slots.MASS_STRIDE;
import static dev.fulcrum.simulation.d2.Slots.SPIN;
import static dev.fulcrum.simulation.d2.Slots.STRIDE;
import static dev.fulcrum.simulation.d2.Slots.TOP_SPIN;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_X;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_Y;
import static dev.fulcrum.simulation.d2.Slots.TURN;
import static dev.fulcrum.simulation.d2.Slots.TURN_COS;
import static dev.fulcrum.simulation.d2.Slots.TURN_SIN;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_X;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY_Y;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.BlowPoint;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Kernels;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The 2D soft step. It works in floats on velocities and on travel since the step began, so distance from the origin costs no precision. */
final class Solver2D extends Solver {
    private static final int BATCHES_WORTH_SHARING = 4;

    /** Fewer lanes than this are quicker one at a time. */
    private static final int WORTH_A_VECTOR = 3;

    private static final int LARGE_STEP_BODIES = 64;
    private static final int BODIES_IN_REGION = 384;

    private static final Kernels<ContactKernel> KERNELS = new Kernels<>(
            ContactKernel.class, new ScalarKernel(), "dev.fulcrum.simulation.d2.SimdKernel", Solver2D::exercise);

    private static final Kernels<HingeKernel> HINGE_KERNELS = new Kernels<>(
            HingeKernel.class,
            new ScalarHingeKernel(),
            "dev.fulcrum.simulation.d2.SimdHingeKernel",
            Solver2D::exerciseHinges);

    // By slot; see Slots.
    float[] state = new float[STRIDE];
    double[] masses = new double[MASS_STRIDE];

    private float[] drive = new float[STRIDE];

    private final Space2D space;
    private final List<ContactBatch> batches = new ArrayList<>();
    private final List<HingeBatch> hingeBatches = new ArrayList<>();
    private final PerWorker<float[]> scratches = new PerWorker<>(() -> new float[Rows.SCRATCH_SIZE]);

    private ContactKernel kernel = KERNELS.scalar();
    private HingeKernel hingeKernel = HINGE_KERNELS.scalar();
    private boolean hasJoints;

    @SuppressWarnings("unused") // without a store, the JIT would drop the reads of fetchAhead
    private double fetched;

    Solver2D(Space2D space) {
        super(space, BATCHES_WORTH_SHARING, BODIES_IN_REGION, TRAVEL - VELOCITY);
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
        hingeKernel = HINGE_KERNELS.current(hasJoints && slots > LARGE_STEP_BODIES);
        while (hasJoints && hingeBatches.size() < batchCount) {
            hingeBatches.add(new HingeBatch());
        }
    }

    @Override
    protected void loadBodies(int from, int to, Tuning tuning) {

        double topSpin = Tolerances.MAX_TURN / tuning.timeStep;
        for (int slot = from; slot < to; slot++) {
            Body2D body = (Body2D) space.islands.awake.get(slot - 1);
            int at = STRIDE * slot;
            body.inflateInertia(tuning.subStep);
            int mass = MASS_STRIDE * slot;
            masses[mass + CENTRE_X] = body.centreX;
            masses[mass + CENTRE_Y] = body.centreY;
            masses[mass + INVERSE_MASS] = body.inverseMass;
            masses[mass + INVERSE_INERTIA] = body.solverInverseInertia;
            state[at + VELOCITY_X] = (float) body.velocityX;
            state[at + VELOCITY_Y] = (float) body.velocityY;
            state[at + SPIN] = (float) body.spin;
            state[at + TRAVEL_X] = 0;
            state[at + TRAVEL_Y] = 0;
            state[at + TURN] = 0;
            state[at + TURN_COS] = 1;
            state[at + TURN_SIN] = 0;
            drive[at + GAIN_X] = (float)
                    (tuning.subStep * (body.gravityScale * tuning.gravity.x() + body.inverseMass * body.forceX));
            drive[at + GAIN_Y] = (float)
                    (tuning.subStep * (body.gravityScale * tuning.gravity.y() + body.inverseMass * body.forceY));
            drive[at + GAIN_SPIN] = (float) (tuning.subStep * body.inverseInertia * body.torque);
            drive[at + LINEAR_DECAY] = (float) tuning.decay(body.linearDecay);
            drive[at + ANGULAR_DECAY] = (float) tuning.decay(body.angularDecay);
            // A wheel looks the same at every angle, so only the speed of its rim is capped.
            drive[at + TOP_SPIN] = (float)
                    (body.turningExtent < Tolerances.SLOP && body.mostExtent > 0
                            ? Math.max(topSpin, tuning.maxSpeed / body.mostExtent)
                            : topSpin);
        }
    }

    @Override
    protected double centreAlong(Body body, Vector3 direction) {
        return ((Body2D) body).centreX * direction.x + ((Body2D) body).centreY * direction.y;
    }

    @Override
    protected double weight(Body each, Vec3 gravity) {
        Body2D body = (Body2D) each;
        double x = body.mass() * body.gravityScale * gravity.x() + body.forceX;
        double y = body.mass() * body.gravityScale * gravity.y() + body.forceY;
        return Math.sqrt(x * x + y * y);
    }

    @Override
    protected void readMotion(int slot, double[] velocities, double[] travels, int at) {
        for (int i = VELOCITY_X; i <= SPIN; i++) {
            velocities[at + i] = state[STRIDE * slot + i];
            travels[at + i] = state[STRIDE * slot + TRAVEL + i];
        }
    }

    @Override
    protected void addMotion(int slot, double[] change, int at, double toVelocity, double toTravel) {
        for (int i = VELOCITY_X; i <= SPIN; i++) {
            state[STRIDE * slot + i] = (float) (state[STRIDE * slot + i] + toVelocity * change[at + i]);
            state[STRIDE * slot + TRAVEL + i] += (float) (toTravel * change[at + i]);
        }
    }

    @Override
    protected void readResponse(Body body, double[] inverseMasses, double[] gains, int at) {
        for (int i = GAIN_X; i <= GAIN_SPIN; i++) {
            gains[at + i] = drive[STRIDE * body.slot + i];
        }
        inverseMasses[at + VELOCITY_X] = inverseMasses[at + VELOCITY_Y] = ((Body2D) body).inverseMass;
        inverseMasses[at + SPIN] = ((Body2D) body).solverInverseInertia;
    }

    @Override
    protected void describe(Contact contact, int index, BlowPoint point, int worker) {
        ((Contact2D) contact).describe(index, point);
    }

    @Override
    protected void integrateVelocities(int from, int to) {
        float[] all = state;
        float[] gains = drive;
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
            all[at + VELOCITY_X] = all[at + VELOCITY_X] * gains[at + LINEAR_DECAY] + gains[at + GAIN_X];
            all[at + VELOCITY_Y] = all[at + VELOCITY_Y] * gains[at + LINEAR_DECAY] + gains[at + GAIN_Y];
            all[at + SPIN] = all[at + SPIN] * gains[at + ANGULAR_DECAY] + gains[at + GAIN_SPIN];
        }
    }

    @Override
    protected void integratePositions(int from, int to, Tuning tuning, int worker) {
        float[] all = state;
        float subStep = (float) tuning.subStep;
        float topSpeed = (float) tuning.maxSpeed;
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
            cap(all, at, topSpeed);
            all[at + TRAVEL_X] += subStep * all[at + VELOCITY_X];
            all[at + TRAVEL_Y] += subStep * all[at + VELOCITY_Y];
            all[at + TURN] += subStep * all[at + SPIN];
            if (hasJoints) {
                all[at + TURN_COS] = (float) Turn.cos(all[at + TURN]);
                all[at + TURN_SIN] = (float) Turn.sin(all[at + TURN]);
            }
        }
    }

    @Override
    protected boolean visit(
            Pass pass,
            int index,
            Bag<Contact> contacts,
            int first,
            int count,
            boolean independent,
            Tuning tuning,
            int worker) {
        ContactBatch batch = batches.get(index);
        if (pass == Pass.PREPARE) {
            batch.load(contacts, first, count, tuning, state, masses);
            return batch.bounces;
        }
        boolean again = false;
        if (pass == Pass.STORE) {
            batch.store(contacts, first, count);
        } else if (pass != Pass.BOUNCE || batch.bounces) {
            int width = independent ? count : 1;
            for (int lane = 0; lane < count; lane += width) {
                again |= solve(pass, batch, scratches.get(worker), tuning, lane, lane + width);
            }
        }
        return again;
    }

    @Override
    protected void visitJoints(
            Pass pass,
            int index,
            Bag<JointConstraint> joints,
            int first,
            int count,
            boolean independent,
            Tuning tuning,
            int worker) {
        HingeBatch hinges = hingeBatches.get(index);
        if (pass == Pass.PREPARE) {
            hinges.load(joints, first, count, independent, tuning);
        }
        if (pass == Pass.STORE) {
            hinges.store();
        } else if (hinges.size() > 0) {
            solve(pass, hinges, scratches.get(worker), tuning);
        }
        visitEach(pass, hinges.others, tuning, worker);
    }

    @Override
    protected void fetchAhead(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            Body2D body = (Body2D) space.islands.awake.get(i);
            sum += (body.awake ? body.slot : 0)
                    + body.x
                    + body.spin
                    + (body.onlyShape == null ? 0 : body.onlyShape.fetch());
        }
        fetched = sum;
    }

    @Override
    protected void finishBody(Body each, int worker) {
        Body2D body = (Body2D) each;
        double travel = storeBody(body);
        noteSpeed(body, travel);
        placeShapes(body, worker);
    }

    /** Copies a body's motion out and moves it. Returns the metres that its centre went. */
    private double storeBody(Body2D body) {
        int at = STRIDE * body.slot;
        float[] all = state;
        if (!Float.isFinite(all[at + VELOCITY_X]
                + all[at + VELOCITY_Y]
                + all[at + SPIN]
                + all[at + TRAVEL_X]
                + all[at + TRAVEL_Y]
                + all[at + TURN])) {
            Arrays.fill(all, at, at + TURN_COS, 0);
            space.simulation.reportRunaway(body);
        }
        cap(all, at, (float) space.tuning().maxSpeed);
        body.velocityX = all[at + VELOCITY_X] + 0.0;
        body.velocityY = all[at + VELOCITY_Y] + 0.0;
        body.spin = all[at + SPIN] + 0.0;
        body.forceX = body.forceY = body.torque = 0;

        double travelX = all[at + TRAVEL_X];
        double travelY = all[at + TRAVEL_Y];
        body.advance(travelX, travelY, all[at + TURN]);
        return Math.sqrt(travelX * travelX + travelY * travelY);
    }

    private void noteSpeed(Body2D body, double travel) {
        double timeStep = space.tuning().timeStep;
        double reach = body.mostExtent > 0 ? body.mostExtent : 1;
        double speed = Math.sqrt(body.velocityX * body.velocityX + body.velocityY * body.velocityY)
                + Math.abs(body.spin) * reach;
        // Push-out moves a body without leaving it any speed, and counts for half, as in Box2D.
        body.noteSpeed(
                Math.max(speed, 0.5 * (travel + Math.abs(state[STRIDE * body.slot + TURN]) * reach) / timeStep),
                timeStep);
    }

    /** Returns whether it asks for another bounce pass. */
    private boolean solve(Pass pass, ContactBatch batch, float[] scratch, Tuning tuning, int from, int to) {
        boolean again = false;
        ContactKernel chosen = to - from >= WORTH_A_VECTOR ? kernel : KERNELS.scalar();
        batch.gather(state, VELOCITY, scratch, Rows.VELOCITY, from, to);
        if (pass == Pass.WARM_START) {
            batch.warmStart(chosen, scratch, from, to);
        } else if (pass == Pass.BOUNCE) {
            again = batch.bounce(KERNELS.scalar(), scratch, drive, tuning.subStep, from, to);
        } else {
            if (pass == Pass.RELAX) {
                batch.gather(state, TRAVEL, scratch, Rows.TRAVEL, from, to);
            }
            batch.solve(
                    chosen, scratch, pass == Pass.RELAX, (float) (1 / tuning.subStep), tuning.contactSpeed, from, to);
        }
        batch.scatter(state, scratch, from, to);
        return again;
    }

    private void solve(Pass pass, HingeBatch batch, float[] scratch, Tuning tuning) {
        boolean wide = batch.size() >= WORTH_A_VECTOR;
        ContactKernel points = wide ? kernel : KERNELS.scalar();
        HingeKernel pins = wide ? hingeKernel : HINGE_KERNELS.scalar();
        if (pass == Pass.PREPARE || pass == Pass.RELAX) {
            batch.follow(pins, state, scratch);
        }
        if (pass != Pass.PREPARE) {
            batch.gather(state, VELOCITY, scratch, Rows.VELOCITY, 0, batch.size());
            if (pass == Pass.WARM_START) {
                batch.warmStart(points, scratch);
            } else {
                Softness softness = pass == Pass.RELAX ? Softness.RIGID : tuning.jointSoftness;
                batch.solve(points, pins, scratch, softness, (float) (1 / tuning.subStep));
            }
            batch.scatter(state, scratch, 0, batch.size());
        }
    }

    private void cap(float[] all, int at, float topSpeed) {
        if (all[at + VELOCITY_X] * all[at + VELOCITY_X] + all[at + VELOCITY_Y] * all[at + VELOCITY_Y]
                > topSpeed * topSpeed) {
            float share = (float) (topSpeed
                    / Math.sqrt((double) all[at + VELOCITY_X] * all[at + VELOCITY_X]
                            + (double) all[at + VELOCITY_Y] * all[at + VELOCITY_Y]));
            all[at + VELOCITY_X] *= share;
            all[at + VELOCITY_Y] *= share;
        }
        if (Math.abs(all[at + SPIN]) > drive[at + TOP_SPIN]) {
            all[at + SPIN] = Math.copySign(drive[at + TOP_SPIN], all[at + SPIN]);
        }
    }

    private void placeShapes(Body2D body, int worker) {
        if (body.onlyShape != null) {
            place(body.onlyShape, worker);
        } else {
            for (int i = 0; i < body.shapes.size(); i++) {
                place((Shape2D) body.shapes.get(i), worker);
            }
        }
    }

    private void place(Shape2D shape, int worker) {
        shape.place();
        space.broadPhase.follow(shape, false, worker);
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

    private static Consumer<HingeKernel> exerciseHinges() {
        float[] batch = new float[HingeRows.BATCH_SIZE];
        float[] scratch = new float[Rows.SCRATCH_SIZE];
        return kernel -> {
            for (int count = JOINTS_IN_BATCH; count > 0; count -= JOINTS_IN_BATCH / 3) {
                kernel.turn(batch, scratch, 0, 1, count);
                kernel.weigh(batch, count);
                kernel.measure(batch, scratch, Rows.X, 1, 1, count);
                kernel.pin(batch, scratch, 1, count);
            }
        };
    }
}
