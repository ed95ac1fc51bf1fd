package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;

/** Drives a body back to its placed pose with a limited force, and a torque of the same number. */
final class MotorJoint extends PinnedJoint {
    /** The share of the error that it tries to remove in a sub-step. */
    private static final float CORRECTION = 0.3f;

    private final Freedom turn = new Freedom(this);
    private final Softness pull = new Softness();
    private float force;

    MotorJoint(Solver2D solver) {
        super(solver);
    }

    @Override
    void describe(Component joint, JointFrame frame, Placement placement) {
        force = joint.get(Joint.MAX_MOTOR_FORCE).floatValue();
        turn.setMotor(0, force);
    }

    @Override
    boolean needsAngle() {
        return true;
    }

    @Override
    void begin() {
        turn.begin();
    }

    @Override
    void aim() {
        aimPin();
    }

    @Override
    void applyWarmStart() {
        turn.applyWarmStart();
        applyAtAnchors(impulseX, impulseY);
    }

    @Override
    void constrain(boolean correct) {

        pull.biasRate = rate((float) Math.sqrt(apartX * apartX + apartY * apartY), inverseMassA + inverseMassB);
        float spin = -angle * rate(Math.abs(angle), inverseInertiaA + inverseInertiaB);
        // The torque is first found as if the pin could give any force. Found apart, the two would fight on a long
        // lever.
        float slack = aimAboutPin(turn);
        turn.setMotor(spin + pull.biasRate * slack, force);
        turn.driveAsTorque();
        pin(pull);
        double size = linearImpulse();
        if (size > force * subStep) {
            float excess = (float) (1 - force * subStep / size);
            applyAtAnchors(-excess * impulseX, -excess * impulseY);
            impulseX -= excess * impulseX;
            impulseY -= excess * impulseY;
            turn.setMotor(spin, force);
            turn.solve(angle, correct);
        }
    }

    @Override
    void transferImpulses(Archive archive) {
        super.transferImpulses(archive);
        turn.transfer(archive);
    }

    /** No faster than half of the force can brake in the distance left, so that it arrives without overshooting. */
    private float rate(float error, float lightness) {
        return error > 0 ? Math.min(CORRECTION / subStep, (float) Math.sqrt(force * lightness / error)) : 0;
    }
}
