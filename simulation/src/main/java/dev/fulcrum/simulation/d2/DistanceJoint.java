package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;

/** A rod; with limits, a spring or a motor, a rope, a spring or a piston. */
final class DistanceJoint extends PlanarJoint {
    private final Freedom stretch = new Freedom(this);
    private float length;
    /** Between the anchors, now. */
    private float distance;

    DistanceJoint(Solver2D solver) {
        super(solver);
    }

    @Override
    void describe(Component joint, JointFrame frame, Placement placement) {
        length = (float) frame.length();
        stretch.lock(false);
        stretch.readSpring(joint);
        stretch.readMotor(joint, 1);
        stretch.readLimits(joint, 1, length);
        stretch.lock(!stretch.isActive());
    }

    @Override
    boolean needsAngle() {
        return false;
    }

    @Override
    void begin() {
        stretch.begin();
    }

    @Override
    void applyWarmStart() {
        stretch.applyWarmStart();
    }

    @Override
    void constrain(boolean correct) {
        stretch.solve(distance - length, correct);
    }

    @Override
    protected double linearImpulse() {
        return Math.abs(stretch.impulse());
    }

    @Override
    void transferImpulses(Archive archive) {
        stretch.transfer(archive);
    }

    /** Anchors at one point part along x. */
    @Override
    void aim() {
        distance = (float) Math.sqrt(apartX * apartX + apartY * apartY);
        if (distance > (float) Tolerances.JOINT_DIRECTION) {
            stretch.aim(apartX / distance, apartY / distance);
        } else {
            stretch.aim(1, 0);
        }
    }
}
