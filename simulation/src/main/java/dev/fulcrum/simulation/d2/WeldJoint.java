package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.simulation.core.Archive;

/** Holds two bodies as one. With a spring, it bends. */
final class WeldJoint extends PinnedJoint {
    private final Freedom turn = new Freedom(this);

    WeldJoint(Solver2D solver) {
        super(solver);
    }

    @Override
    void describe(Component joint, Placement placement, Vec2 anchorA, Vec2 anchorB) {
        turn.lock(true);
        turn.readSpring(joint);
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
        angle -= aimAboutPin(turn);
    }

    @Override
    void repeat() {
        turn.repeat();
        applyAtAnchors(impulseX, impulseY);
    }

    @Override
    void constrain(boolean correct) {
        turn.solve(angle, correct);
        pin(correct ? stiff : Freedom.RIGID);
    }

    @Override
    protected double linearImpulse() {
        return length(impulseX + turn.impulseX(), impulseY + turn.impulseY());
    }

    @Override
    void transferImpulses(Archive archive) {
        super.transferImpulses(archive);
        turn.transfer(archive);
    }
}
