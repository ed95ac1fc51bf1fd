package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;

/** Holds two bodies as one. With a spring, it bends and stretches. */
final class WeldJoint extends PinnedJoint {
    private final Freedom turn = new Freedom(this);
    private final Softness spring = new Softness();
    private double hertz, damping;

    /** The spring's angular impulse. */
    private float torque;

    WeldJoint(Solver2D solver) {
        super(solver);
    }

    @Override
    void describe(Component joint, JointFrame frame, Placement placement) {
        hertz = joint.get(Joint.SPRING_HERTZ);
        damping = joint.get(Joint.SPRING_DAMPING);
        turn.lock(hertz == 0);
    }

    @Override
    boolean needsAngle() {
        return true;
    }

    @Override
    void begin() {
        turn.begin();
        spring.set(hertz, damping, subStep);
        torque = hertz > 0 ? torque : 0;
    }

    @Override
    void aim() {
        if (hertz == 0) {
            aimPin();
            angle -= aimAboutPin(turn);
        }
    }

    @Override
    void applyWarmStart() {
        turn.applyWarmStart();
        apply(0, 0, torque, torque);
        applyAtAnchors(impulseX, impulseY);
    }

    @Override
    void constrain(boolean correct) {
        if (hertz == 0) {
            turn.solve(angle, correct);
            pin(correct ? stiff : Freedom.RIGID);
        } else if (correct) {
            torque = flex(spring, torque); // after the move it would count the move twice
        }
    }

    @Override
    protected double linearImpulse() {
        return length(impulseX + turn.impulseX(), impulseY + turn.impulseY());
    }

    @Override
    void transferImpulses(Archive archive) {
        super.transferImpulses(archive);
        turn.transfer(archive);
        torque = archive.io(torque + 0f);
    }
}
