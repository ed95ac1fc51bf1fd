package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d3.body.Body3D;

/**
 * The ball joints among a batch of joints that are solved one by one and have a cone at most, packed for the sub-steps, since
 * nets and piles of ragdolls have thousands. The anchors are pinned together exactly, and the cone acts with them pinned.
 */
final class BallBatch {
    // One body's side of a row. Each name but the mass starts a vector, or three.
    private static final int INVERSE_MASS = 0;

    /** For a unit impulse along each of the world's axes, and then for one about the cone's: what it adds to the scaled spin. */
    private static final int ARMS = 1;

    private static final int CONE_ARM = 10;
    private static final int AGILITY = 13;

    /** The principal axes as the step began, and the anchor and the joint's axis in them. */
    private static final int PRINCIPAL = 16;

    private static final int ANCHOR = 25;
    private static final int AXIS = 28;
    private static final int SIDE = 31;

    // A row: A's side, B's, and what they share.
    private static final int CENTRES = 2 * SIDE;
    private static final int APART = CENTRES + 3;
    private static final int IMPULSE = APART + 3;

    /** The rows of the anchors' mass matrix. */
    private static final int MASS = IMPULSE + 3;

    /** The impulse at the anchors that goes with a unit of the cone's, so that they stay together. */
    private static final int REACTION = MASS + 9;

    /** Of the cone: its angle; the angle that is left; the inverse mass that the anchors leave it, or 0 if it is idle; its impulse. */
    private static final int CONE = REACTION + 3;

    private static final int ROOM = CONE + 1;
    private static final int CONE_INVERSE_MASS = CONE + 2;
    private static final int STOP = CONE + 3;
    private static final int STRIDE = CONE + 4;

    /** The joints of the batch that solve themselves. */
    final Bag<JointConstraint> others = new Bag<>();

    private final Motions motions;
    private final Bag<BallConstraint> balls = new Bag<>();
    private final double[] rows = new double[STRIDE * Solver.JOINTS_IN_BATCH];

    /** For each ball, the slots of its two bodies. */
    private final int[] slots = new int[2 * Solver.JOINTS_IN_BATCH];

    private final Rotation turn = new Rotation();
    private final Vector3 apart = new Vector3();
    private final Vector3 axisA = new Vector3();
    private final Vector3 axisB = new Vector3();
    private final Vector3 spinA = new Vector3();
    private final Vector3 spinB = new Vector3();
    private final Vector3 u = new Vector3();
    private final Vector3 v = new Vector3();

    @SuppressWarnings("unused") // without a store, the JIT would drop the reads that fetch
    private double fetched;

    BallBatch(Motions motions) {
        this.motions = motions;
    }

    /** Packs and prepares the plain balls. Joints that share bodies must keep their order, so none of them is packed. */
    void load(Bag<JointConstraint> joints, int first, int count, boolean independent, Tuning tuning) {
        balls.clear();
        others.clear();
        double sum = 0;
        for (int i = first; i < first + count; i++) { // in so short a loop the processor waits for many objects at once
            sum += joints.get(i) instanceof BallConstraint ball && !ball.isAssembled() ? ball.fetch() : 0;
        }
        fetched = sum;
        for (int i = first; i < first + count; i++) {
            JointConstraint joint = joints.get(i);
            if (!joint.isAssembled()
                    && !(independent && joint instanceof BallConstraint ball && ball.isPlain() && pack(ball, tuning))) {
                others.add(joint);
            }
        }
    }

    void run(Solver.Pass pass, Tuning tuning) {
        for (int i = 0, at = 0; i < balls.size(); i++, at += STRIDE) {
            if (pass == Solver.Pass.WARM_START) {
                apply(i, rows[at + IMPULSE], rows[at + IMPULSE + 1], rows[at + IMPULSE + 2], rows[at + STOP]);
            } else if (pass == Solver.Pass.SOLVE) {
                pin(i, tuning.jointSoftness, 1 / tuning.subStep);
            } else {
                follow(i);
                pin(i, Softness.RIGID, 1 / tuning.subStep);
                // Impulses from so violent a sub-step are no guide to the next, and would feed on themselves.
                if (motions.wasCapped(slots[2 * i]) || motions.wasCapped(slots[2 * i + 1])) {
                    put(at + IMPULSE, u.zero());
                    rows[at + STOP] = 0;
                }
            }
        }
    }

    void store() {
        for (int i = 0, at = 0; i < balls.size(); i++, at += STRIDE) {
            BallConstraint ball = balls.get(i);
            for (int k = 0; k < 3; k++) {
                ball.slide[k].setHeld(rows[at + IMPULSE + k]);
            }
            ball.cone.setStopped(rows[at + STOP]);
            ball.setPull(get(at + IMPULSE, u).length());
        }
    }

    /** Returns false for a joint that has been displaced, and must first be moved back. */
    private boolean pack(BallConstraint ball, Tuning tuning) {
        int index = balls.size();
        int at = STRIDE * index;
        Body3D a = (Body3D) ball.bodyA;
        Body3D b = (Body3D) ball.bodyB;
        slots[2 * index] = a.slot;
        slots[2 * index + 1] = b.slot;
        packSide(at, a, ball.ends, 0);
        packSide(at + SIDE, b, ball.ends, BallConstraint.END);
        put(at + CENTRES, u.difference(b.inertial.origin, a.inertial.origin));
        rows[at + CONE] = ball.cone.high();
        if (!follow(index)) {
            return false;
        }
        ball.prepare(tuning);
        for (int k = 0; k < 3; k++) {
            rows[at + IMPULSE + k] = ball.slide[k].held();
        }
        rows[at + STOP] = ball.cone.stopped();
        balls.add(ball);
        return true;
    }

    private void packSide(int side, Body3D body, double[] ends, int end) {
        rows[side + INVERSE_MASS] = body.inverseMass;
        put(side + AGILITY, body.inverseRootInertia);
        for (int k = 0; k < 3; k++) {
            put(side + PRINCIPAL + 3 * k, body.inertial.rotate(Joint3DConstraint.UNITS[k], u));
        }
        System.arraycopy(ends, end, rows, side + ANCHOR, BallConstraint.END);
    }

    /** Turns the levers with the bodies, and inverts the mass matrix. Returns whether the anchors are near each other. */
    private boolean follow(int index) {
        double[] row = rows;
        int at = STRIDE * index;
        get(at + CENTRES, apart);
        followSide(at, slots[2 * index], -1, axisA);
        followSide(at + SIDE, slots[2 * index + 1], 1, axisB);
        boolean near = apart.lengthSquared() <= Tolerances.WIDE_JOINT_GAP * Tolerances.WIDE_JOINT_GAP;
        put(at + APART, apart.limit(Tolerances.WIDE_JOINT_GAP));
        double inverseMass = row[at + INVERSE_MASS] + row[at + SIDE + INVERSE_MASS];
        int arms = at + ARMS;
        double xx = inverseMass + coupling(arms, arms);
        double yy = inverseMass + coupling(arms + 3, arms + 3);
        double zz = inverseMass + coupling(arms + 6, arms + 6);
        double xy = coupling(arms, arms + 3);
        double xz = coupling(arms, arms + 6);
        double yz = coupling(arms + 3, arms + 6);
        u.set(yy * zz - yz * yz, xz * yz - xy * zz, xy * yz - xz * yy);
        double determinant = xx * u.x + xy * u.y + xz * u.z;
        double inverse = determinant > Tolerances.REDUNDANT_AXIS * xx * yy * zz ? 1 / determinant : 0;
        put(at + MASS, u.scale(inverse));
        put(at + MASS + 3, v.set(u.y, inverse * (xx * zz - xz * xz), inverse * (xy * xz - xx * yz)));
        put(at + MASS + 6, v.set(u.z, v.z, inverse * (xx * yy - xy * xy)));
        followCone(at);
        return near && inverse > 0;
    }

    /** Adds the side's part to {@link #apart}, and writes its axis in the world. */
    private void followSide(int side, int slot, double sign, Vector3 axis) {
        double[] row = rows;
        motions.readRotation(slot, turn);
        toWorld(side, turn.rotate(get(side + AXIS, axis), axis));
        toWorld(side, turn.rotate(get(side + ANCHOR, u), u)).scale(sign);
        apart.add(u).addScaled(motions.read(slot, Motions.SHIFT, v), sign);
        for (int k = 0; k < 3; k++) {
            v.cross(get(side + PRINCIPAL + 3 * k, v), u).scale(row[side + AGILITY + k]);
            row[side + ARMS + k] = v.x;
            row[side + ARMS + 3 + k] = v.y;
            row[side + ARMS + 6 + k] = v.z;
        }
    }

    private void followCone(int at) {
        double[] row = rows;
        double cosine = axisA.dot(axisB);
        double sine = u.cross(axisA, axisB).length();
        if (sine > Tolerances.JOINT_DIRECTION) {
            u.scale(1 / sine);
        } else {
            u.perpendicular(axisA);
        }
        for (int k = 0; k < 3; k++) {
            row[at + CONE_ARM + k] = -dot(at + PRINCIPAL + 3 * k, u) * row[at + AGILITY + k];
            row[at + SIDE + CONE_ARM + k] = dot(at + SIDE + PRINCIPAL + 3 * k, u) * row[at + SIDE + AGILITY + k];
        }
        row[at + CONE_INVERSE_MASS] = 0;
        if (row[at + CONE] < Double.POSITIVE_INFINITY) {
            int arm = at + CONE_ARM;
            u.set(coupling(at + ARMS, arm), coupling(at + ARMS + 3, arm), coupling(at + ARMS + 6, arm));
            put(at + REACTION, v.set(-dot(at + MASS, u), -dot(at + MASS + 3, u), -dot(at + MASS + 6, u)));
            double whole = coupling(arm, arm);
            double left = whole + v.dot(u);
            row[at + CONE_INVERSE_MASS] = left > Tolerances.REDUNDANT_AXIS * whole ? left : 0;
            // The angle is the one that it will have once the anchors are back together.
            row[at + ROOM] = row[at + CONE] - PortableMath.atan2(sine, cosine) - dot(at + APART, v);
        }
    }

    private void pin(int index, Softness softness, double subStepRate) {
        double[] row = rows;
        int at = STRIDE * index;
        motions.read(slots[2 * index], Motions.SPIN, spinA);
        motions.read(slots[2 * index + 1], Motions.SPIN, spinB);
        motions.read(slots[2 * index + 1], Motions.VELOCITY, u)
                .subtract(motions.read(slots[2 * index], Motions.VELOCITY, v));
        u.add(v.set(turning(at + ARMS), turning(at + ARMS + 3), turning(at + ARMS + 6)));
        double stop = 0;
        double inverseMass = row[at + CONE_INVERSE_MASS];
        if (inverseMass > 0) {
            double free = turning(at + CONE_ARM) + dot(at + REACTION, u) - inverseMass * row[at + STOP];
            stop = -softness.stop(row[at + ROOM], -free, subStepRate) / inverseMass - row[at + STOP];
            row[at + STOP] += stop;
        }
        u.scale(softness.massScale).addScaled(get(at + APART, v), softness.biasRate);
        v.set(-dot(at + MASS, u), -dot(at + MASS + 3, u), -dot(at + MASS + 6, u));
        v.addScaled(get(at + IMPULSE, u), -softness.impulseScale);
        if (stop != 0) {
            v.addScaled(get(at + REACTION, apart), stop);
        }
        put(at + IMPULSE, u.add(v));
        apply(index, v.x, v.y, v.z, stop);
    }

    private void apply(int index, double x, double y, double z, double stop) {
        push(STRIDE * index, slots[2 * index], -1, x, y, z, stop);
        push(STRIDE * index + SIDE, slots[2 * index + 1], 1, x, y, z, stop);
    }

    /** A body that does not yield is never written, since other threads are reading it. */
    private void push(int side, int slot, double sign, double x, double y, double z, double stop) {
        double[] row = rows;
        double inverseMass = sign * row[side + INVERSE_MASS];
        if (inverseMass != 0) {
            int arms = side + ARMS;
            motions.addOnce(slot, Motions.VELOCITY, inverseMass * x, inverseMass * y, inverseMass * z);
            motions.addOnce(
                    slot,
                    Motions.SPIN,
                    row[arms] * x + row[arms + 3] * y + row[arms + 6] * z + row[side + CONE_ARM] * stop,
                    row[arms + 1] * x + row[arms + 4] * y + row[arms + 7] * z + row[side + CONE_ARM + 1] * stop,
                    row[arms + 2] * x + row[arms + 5] * y + row[arms + 8] * z + row[side + CONE_ARM + 2] * stop);
        }
    }

    /** What the two spins add to the speed along an arm of A's and its twin. */
    private double turning(int arm) {
        return dot(arm, spinA) + dot(arm + SIDE, spinB);
    }

    /** The speed along one pair of arms that a unit impulse along another gives by turning the bodies. */
    private double coupling(int first, int second) {
        return dot(first, second) + dot(first + SIDE, second + SIDE);
    }

    /** Takes a vector, in place, out of a side's principal axes. */
    private Vector3 toWorld(int side, Vector3 local) {
        double[] row = rows;
        int at = side + PRINCIPAL;
        return local.set(
                row[at] * local.x + row[at + 3] * local.y + row[at + 6] * local.z,
                row[at + 1] * local.x + row[at + 4] * local.y + row[at + 7] * local.z,
                row[at + 2] * local.x + row[at + 5] * local.y + row[at + 8] * local.z);
    }

    private double dot(int first, int second) {
        return rows[first] * rows[second] + rows[first + 1] * rows[second + 1] + rows[first + 2] * rows[second + 2];
    }

    private double dot(int at, Vector3 vector) {
        return rows[at] * vector.x + rows[at + 1] * vector.y + rows[at + 2] * vector.z;
    }

    private Vector3 get(int at, Vector3 out) {
        return out.set(rows[at], rows[at + 1], rows[at + 2]);
    }

    private void put(int at, Vector3 vector) {
        rows[at] = vector.x;
        rows[at + 1] = vector.y;
        rows[at + 2] = vector.z;
    }
}
