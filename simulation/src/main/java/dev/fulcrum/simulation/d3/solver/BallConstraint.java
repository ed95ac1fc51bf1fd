package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Axis;
import dev.fulcrum.simulation.d3.body.Body3D;
import java.util.Arrays;
import java.util.List;

/** A ball joint, with its cone, its limits on twist, and friction that is the same about any axis. */
final class BallConstraint extends Joint3DConstraint {
    /** Radians a second below which friction holds it. One that has held more than its friction can is let past that speed. */
    private static final double STUCK = 1e-3;

    /** How many of {@link #ends} are of one body. */
    static final int END = 6;

    final Axis cone = axes[6];

    /** For A and then B, in its principal axes: the anchor from the centre of mass, and the joint's axis. */
    final double[] ends = new double[2 * END];

    private final Axis twistLimit = axes[7];
    private final Axis[] friction = Arrays.copyOfRange(axes, 8, 11);
    private final Vector3[] basis = Vector3.array(3);
    private final Twist twist = new Twist();

    /** N·m of friction. */
    private double torque;

    private boolean plain;

    BallConstraint() {
        super(new boolean[5]);
    }

    @Override
    protected void describe(JointFrame frame, Placement placement) {
        super.describe(frame, placement);
        Component joint = frame.joint();
        if (joint.isSet(Joint3D.CONE_ANGLE)) {
            cone.limit(Double.NEGATIVE_INFINITY, PortableMath.toRadians(joint.get(Joint3D.CONE_ANGLE)));
        }
        List<Double> limits = joint.find(Joint3D.TWIST_LIMITS);
        if (limits != null) {
            twistLimit.limit(PortableMath.toRadians(limits.get(0)), PortableMath.toRadians(limits.get(1)));
        }
        twist.watch(twistLimit, limits != null);
        torque = joint.get(Joint.MAX_MOTOR_FORCE);
        for (Axis axis : friction) {
            axis.rub(torque);
        }
        plain = !canBreak() && Arrays.stream(axes).allMatch(axis -> axis == cone || axis.isLocked() || !axis.acts());
    }

    @Override
    protected void measure() {
        super.measure();
        measureEnd((Body3D) bodyA, frameInA(), 0);
        measureEnd((Body3D) bodyB, frameInB(), END);
    }

    private void measureEnd(Body3D body, Frame joint, int at) {
        Vector3 anchor = body.toPrincipal(new Vector3().difference(joint.origin, body.localCentre));
        Vector3 axis = body.toPrincipal(joint.rotation.rotate(UNITS[0], new Vector3()));
        for (int k = 0; k < 3; k++) {
            ends[at + k] = anchor.get(k);
            ends[at + 3 + k] = axis.get(k);
        }
    }

    /** Reads a little of each object that packing it touches, to bring them into the cache. The sum means nothing. */
    double fetch() {
        return subStep
                + ends[0]
                + ends[2 * END - 1]
                + slide[0].held()
                + slide[1].held()
                + slide[2].held()
                + cone.stopped()
                + cone.high();
    }

    /** Whether a {@link BallBatch} can stand in for it: it has a cone at most. */
    boolean isPlain() {
        return plain;
    }

    @Override
    protected boolean isExacting() {
        return twistLimit.acts();
    }

    @Override
    void aimTurns(boolean later) {
        super.aimTurns(later);
        if (cone.acts()) {
            aimCone(cone, 0, later);
        }
        if (twistLimit.acts()) {
            aimTurn(twistLimit, twist.gradient, twist.about(0, between, later), later);
        }
        if (friction[0].acts() && !later) {
            aimFriction();
        }
    }

    /** While it slips, the first axis is along the spin and gives the whole torque; the others only keep that torque against the spin. */
    private void aimFriction() {
        double impulseSquared = 0;
        for (int i = 0; i < friction.length; i++) {
            aimTurn(friction[i], UNITS[i], 0, false);
            impulseSquared += friction[i].impulse() * friction[i].impulse();
        }
        double speed = basis[0].set(speedAlong(friction[0]), speedAlong(friction[1]), speedAlong(friction[2]))
                .length();
        if (speed > STUCK) {
            basis[2].cross(basis[0].normalize(), basis[1].perpendicular(basis[0]));
            for (int i = 0; i < friction.length; i++) {
                aimTurn(friction[i], basis[i], 0, false);
                friction[i].setSlip(i == 0 ? 0 : speed);
            }
        } else {
            for (Axis axis : friction) {
                axis.setSlip(Math.sqrt(impulseSquared) > torque * subStep ? 2 * STUCK : 0);
            }
        }
    }

    @Override
    protected void transfer(Archive archive) {
        super.transfer(archive);
        if (twistLimit.acts()) {
            twist.transfer(archive);
        }
    }
}
