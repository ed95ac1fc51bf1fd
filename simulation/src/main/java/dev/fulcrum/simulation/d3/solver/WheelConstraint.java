package dev.fulcrum.simulation.d3.solver;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Tuning;

/** A wheel, which slides along X and spins about an axle that steering turns about X. */
final class WheelConstraint extends Joint3DConstraint {
    /** The axle and two directions across it, in either frame, before steering. */
    private final Vector3[] hub = Vector3.array(3);

    private final Rotation steering = new Rotation();
    private final Vector3 steered = new Vector3();
    private final Vector3 tilt = new Vector3();

    /** Radians; the present angle is not a number until the first is given. */
    private double angle = Double.NaN, wanted;
    /** Radians a second. */
    private double steerSpeed;

    @Override
    protected void describe(JointFrame frame, Placement placement) {
        super.describe(frame, placement);
        Component joint = frame.joint();
        hub[0].set(frame.rotation().inverse().rotate(frame.spinAxis()));
        hub[2].cross(hub[0], hub[1].perpendicular(hub[0]));
        wanted = PortableMath.toRadians(joint.get(Joint3D.STEER_ANGLE));
        steerSpeed =
                PortableMath.toRadians(requireNonNullElse(joint.find(Joint3D.STEER_SPEED), Double.POSITIVE_INFINITY));
        angle = Double.isNaN(angle) ? wanted : angle;
    }

    @Override
    protected void begin(Tuning tuning) {
        double most = steerSpeed * tuning.timeStep;
        angle = Math.max(angle - most, Math.min(angle + most, wanted));
        steering.set(PortableMath.sin(angle / 2), 0, 0, PortableMath.cos(angle / 2));
        motorized = turn[0].isMotorized() || angle != wanted;
    }

    @Override
    protected boolean carries() {
        return true;
    }

    @Override
    void aimTurns(boolean later) {
        tilt.cross(steering.rotate(hub[0], steered), between.rotate(hub[0], tilt));
        for (int i = 0; i < turn.length; i++) {
            aimTurn(turn[i], steering.rotate(hub[i], steered), tilt.dot(steered), later);
        }
    }

    @Override
    protected void transfer(Archive archive) {
        super.transfer(archive);
        angle = archive.io(angle);
    }
}
