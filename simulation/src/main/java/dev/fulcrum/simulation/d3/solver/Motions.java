package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Gyroscope;

/**
 * The awake bodies' motion during a step, as floats by slot.
 *
 * <p>Spin and turn are in each body's <em>scaled axes</em>: its principal axes at the start of the step, stretched so
 * that its inertia is 1 about each. A constraint then needs no inertia tensor, since the numbers that measure a spin
 * also apply an impulse.
 *
 * <p>A contact's axes do not change within a step, so applying its last impulse again would repeat exactly the change
 * of velocity that it made in the sub-step before. That change is therefore kept for each body, and contacts are warm
 * started only once a step.
 */
public final class Motions {
    // A slot of the state. The first two and the last two each make one side of a pair in Layout.
    static final int VELOCITY = 0;
    static final int SPIN = 3;
    static final int SHIFT = 6;
    static final int TURN = 9;
    static final int STRIDE = 12;

    // A slot of the drives.
    /** Velocity and spin before the sub-step's constraints acted. */
    private static final int UNCONSTRAINED = 0;
    /** What forces add to them in a sub-step. */
    private static final int GAIN = 6;

    private static final int DECAY = 12;
    private static final int AGILITY = 14;
    private static final int TOP_SPIN = 17;
    /** 1 if the last move had to cap the speed or the spin. */
    private static final int CAPPED = 18;

    /** 1 if it has joints that are solved one by one, which follow its rotation. */
    private static final int FOLLOWED = 19;

    private static final int DRIVE_STRIDE = 20;

    /** A ball looks the same however far it turns, so it may spin this many times faster than other bodies. */
    private static final double BALL_SPIN = 16;

    private static final Rotation UNTURNED = new Rotation();

    float[] state = new float[0];
    private float[] drives = new float[0];

    /** Four for each followed slot: the rotation that its turn so far makes, in its principal axes. */
    private double[] rotations = new double[0];

    void reserve(int slots) {
        if (state.length < slots * STRIDE) {
            state = new float[2 * slots * STRIDE];
            drives = new float[2 * slots * DRIVE_STRIDE];
            rotations = new double[2 * slots * 4];
            writeRotation(0, UNTURNED);
        }
    }

    void load(Body3D body, Tuning tuning) {
        int at = body.slot * STRIDE;
        int drive = body.slot * DRIVE_STRIDE;
        double topSpin = Tolerances.MAX_TURN / tuning.timeStep * (body.reach == 0 ? BALL_SPIN : 1);
        body.velocity.limit(tuning.maxSpeed);
        body.spin.limit(topSpin);
        write(state, at + VELOCITY, body.velocity);
        write(drives, drive + GAIN + SPIN, body.scaleTorque(body.torque).scale(tuning.subStep));
        // The torque is spent, so its vector is free to work in.
        Vector3 scratch = body.torque;
        write(
                drives,
                drive + GAIN,
                scratch.set(tuning.gravity)
                        .scale(body.gravityScale)
                        .addScaled(body.force, body.inverseMass)
                        .scale(tuning.subStep));
        body.scaledSpin(scratch);

        write(state, at + SPIN, scratch);
        write(state, at + SHIFT, scratch.zero());
        write(state, at + TURN, scratch);
        System.arraycopy(state, at, drives, drive + UNCONSTRAINED, SHIFT);
        write(drives, drive + AGILITY, body.inverseRootInertia);
        drives[drive + DECAY] = (float) tuning.decay(body.linearDecay);
        drives[drive + DECAY + 1] = (float) tuning.decay(body.angularDecay);
        drives[drive + TOP_SPIN] = (float) topSpin;
        drives[drive + FOLLOWED] = body.joints.isEmpty() || body.assembled ? 0 : 1;
        if (drives[drive + FOLLOWED] > 0) {
            writeRotation(body.slot, UNTURNED);
        }
        body.force.zero();
        body.torque.zero();
    }

    void accelerate(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            int at = slot * STRIDE;
            int drive = slot * DRIVE_STRIDE;
            for (int i = 0; i < SHIFT; i++) {
                float speed = state[at + i];
                float constrained = speed - drives[drive + UNCONSTRAINED + i];
                float free = speed * drives[drive + DECAY + (i < SPIN ? 0 : 1)] + drives[drive + GAIN + i];
                drives[drive + UNCONSTRAINED + i] = free;
                state[at + i] = free + constrained;
            }
        }
    }

    void move(int from, int to, float time, float topSpeed) {
        for (int slot = from; slot < to; slot++) {
            int at = slot * STRIDE;
            int drive = slot * DRIVE_STRIDE;
            drives[drive + CAPPED] = 0;
            cap(slot, VELOCITY, squared(state[at], state[at + 1], state[at + 2]), topSpeed);
            cap(
                    slot,
                    SPIN,
                    squared(
                            state[at + SPIN] * drives[drive + AGILITY],
                            state[at + SPIN + 1] * drives[drive + AGILITY + 1],
                            state[at + SPIN + 2] * drives[drive + AGILITY + 2]),
                    drives[drive + TOP_SPIN]);
            for (int i = 0; i < SHIFT; i++) {
                state[at + SHIFT + i] += time * state[at + i];
            }
        }
    }

    /** After a move, works out the rotations that joints follow. */
    void rotate(int from, int to, Gyroscope gyroscope, Vector3 agility, Vector3 turn) {
        for (int slot = from; slot < to; slot++) {
            int drive = slot * DRIVE_STRIDE;
            if (drives[drive + FOLLOWED] > 0) {
                agility.set(drives[drive + AGILITY], drives[drive + AGILITY + 1], drives[drive + AGILITY + 2]);
                writeRotation(slot, gyroscope.turnInBody(agility, read(slot, TURN, turn)));
            }
        }
    }

    void readRotation(int slot, Rotation out) {
        out.set(rotations[4 * slot], rotations[4 * slot + 1], rotations[4 * slot + 2], rotations[4 * slot + 3]);
    }

    private void writeRotation(int slot, Rotation rotation) {
        rotations[4 * slot] = rotation.x;
        rotations[4 * slot + 1] = rotation.y;
        rotations[4 * slot + 2] = rotation.z;
        rotations[4 * slot + 3] = rotation.w;
    }

    private void cap(int slot, int field, double squared, double top) {
        if (squared > top * top) {
            drives[slot * DRIVE_STRIDE + CAPPED] = 1;
            float share = (float) (top / Math.sqrt(squared));
            for (int i = field; i < field + 3; i++) {
                float capped = share * state[slot * STRIDE + i];
                drives[slot * DRIVE_STRIDE + UNCONSTRAINED + i] += capped - state[slot * STRIDE + i];
                state[slot * STRIDE + i] = capped;
            }
        }
    }

    boolean wasCapped(int slot) {
        return drives[slot * DRIVE_STRIDE + CAPPED] > 0;
    }

    Vector3 read(int slot, int field, Vector3 out) {
        int at = slot * STRIDE + field;
        return out.set(state[at], state[at + 1], state[at + 2]);
    }

    void read(int slot, double[] velocities, double[] travels, int at) {
        for (int i = 0; i < SHIFT; i++) {
            velocities[at + i] = state[slot * STRIDE + i];
            travels[at + i] = state[slot * STRIDE + SHIFT + i];
        }
    }

    void readGains(int slot, double[] gains, int at) {
        for (int i = 0; i < SHIFT; i++) {
            gains[at + i] = drives[slot * DRIVE_STRIDE + GAIN + i];
        }
    }

    /** A change of velocity and spin that the next sub-step does not repeat. */
    void kick(int slot, double[] change, int at, double toVelocity, double toTravel) {
        for (int i = 0; i < SHIFT; i++) {
            state[slot * STRIDE + i] += (float) (toVelocity * change[at + i]);
            state[slot * STRIDE + SHIFT + i] += (float) (toTravel * change[at + i]);
            drives[slot * DRIVE_STRIDE + UNCONSTRAINED + i] += (float) (toVelocity * change[at + i]);
        }
    }

    double dot(int slot, int field, Vector3 vector) {
        int at = slot * STRIDE + field;
        return vector.x * state[at] + vector.y * state[at + 1] + vector.z * state[at + 2];
    }

    void add(int slot, int field, Vector3 vector, double factor) {
        int at = slot * STRIDE + field;
        state[at] += (float) (factor * vector.x);
        state[at + 1] += (float) (factor * vector.y);
        state[at + 2] += (float) (factor * vector.z);
    }

    /** Sets a velocity or a spin, by a change that the next sub-step does not repeat. */
    void setOnce(int slot, int field, Vector3 vector) {
        int at = slot * STRIDE + field;
        int drive = slot * DRIVE_STRIDE + UNCONSTRAINED + field;
        drives[drive] += (float) vector.x - state[at];
        drives[drive + 1] += (float) vector.y - state[at + 1];
        drives[drive + 2] += (float) vector.z - state[at + 2];
        write(state, at, vector);
    }

    /** Adds to a velocity or a spin, in the same way. */
    void addOnce(int slot, int field, double x, double y, double z) {
        int at = slot * STRIDE + field;
        int drive = slot * DRIVE_STRIDE + UNCONSTRAINED + field;
        state[at] += (float) x;
        state[at + 1] += (float) y;
        state[at + 2] += (float) z;
        drives[drive] += (float) x;
        drives[drive + 1] += (float) y;
        drives[drive + 2] += (float) z;
    }

    /** Returns the limit on a body's spin, which the caller then sees to for the rest of the step. */
    double takeOverTopSpin(int slot) {
        float top = drives[slot * DRIVE_STRIDE + TOP_SPIN];
        drives[slot * DRIVE_STRIDE + TOP_SPIN] = Float.POSITIVE_INFINITY;
        return top;
    }

    /** The velocity that gravity and forces add in a sub-step. */
    Vector3 gain(int slot, Vector3 out) {
        int at = slot * DRIVE_STRIDE + GAIN;
        return out.set(drives[at], drives[at + 1], drives[at + 2]);
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }

    private static void write(float[] array, int at, Vector3 vector) {
        array[at] = (float) vector.x;
        array[at + 1] = (float) vector.y;
        array[at + 2] = (float) vector.z;
    }
}
