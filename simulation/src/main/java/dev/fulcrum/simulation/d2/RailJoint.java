package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;

/** Keeps anchor B on a line that is fixed to A. A prismatic joint drives the slide and locks the turn; a wheel drives the turn. */
final class RailJoint extends PlanarJoint {
    private final boolean wheel;
    private final Freedom slide = new Freedom(this);
    private final Freedom across = new Freedom(this);
    private final Freedom turn = new Freedom(this);
    /** In A's frame. */
    private Vec2 axis = Vec2.ZERO;

    private float zero;
    private float startAxisX, startAxisY;
    /** Along and across the rail, as they will be once the locked freedoms are back at zero. */
    private float travel, offRail;

    RailJoint(Solver2D solver, boolean wheel) {
        super(solver);
        this.wheel = wheel;
    }

    @Override
    void describe(Component joint, JointFrame frame, Placement placement) {

        axis = placement.bodyA().rotation().inverse().rotate(frame.axis()).xy();
        zero = (float) frame.zeroSeparation();
        across.lock(true);
        turn.lock(!wheel);
        slide.readSpring(joint);
        slide.readLimits(joint, 1, 0);
        (wheel ? turn : slide).readMotor(joint, wheel ? Math.toRadians(1) : 1);
    }

    @Override
    boolean needsAngle() {
        return !wheel;
    }

    @Override
    void begin() {
        Body2D a = (Body2D) bodyA;
        startAxisX = (float) (a.cos * axis.x() - a.sin * axis.y());
        startAxisY = (float) (a.sin * axis.x() + a.cos * axis.y());
        slide.begin();
        across.begin();
        turn.begin();
    }

    @Override
    void applyWarmStart() {
        slide.applyWarmStart();
        turn.applyWarmStart();
        across.applyWarmStart();
    }

    @Override
    void constrain(boolean correct) {
        slide.solve(travel, correct);
        turn.solve(angle, correct);
        across.solve(offRail, correct);
    }

    @Override
    protected double linearImpulse() {
        return length(slide.impulseX() + across.impulseX(), slide.impulseY() + across.impulseY());
    }

    @Override
    void transferImpulses(Archive archive) {
        slide.transfer(archive);
        across.transfer(archive);
        turn.transfer(archive);
    }

    @Override
    void aim() {
        float axisX = turnCosA * startAxisX - turnSinA * startAxisY;
        float axisY = turnSinA * startAxisX + turnCosA * startAxisY;
        slide.aim(axisX, axisY);
        across.aim(-axisY, axisX);
        travel = apartX * axisX + apartY * axisY - zero;
        offRail = apartY * axisX - apartX * axisY;
        if (!wheel) {
            offRail -= across.decoupleFrom(turn) * angle;
            travel -= slide.decoupleFrom(turn) * angle;
        }
        travel -= slide.decoupleFrom(across) * offRail;
    }
}
