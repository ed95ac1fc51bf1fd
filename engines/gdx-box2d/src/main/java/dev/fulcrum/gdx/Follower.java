package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;

/** Takes a static or kinematic body along with a moving ancestor. */
final class Follower {
    final Actor actor;
    final Actor leader;

    private final Vector2 ownVelocity;
    private final float ownSpin;
    /** Its pose in the leader's frame. */
    private final Vector2 position = new Vector2();

    private float angle;

    Follower(Actor actor, Actor leader) {
        this.actor = actor;
        this.leader = leader;
        ownVelocity = actor.velocity();
        ownSpin = actor.body.getAngularVelocity();
        regrip();
    }

    /** Takes where it now is on its leader as its place. */
    void regrip() {
        position.set(leader.body.getLocalPoint(actor.body.getPosition()));
        angle = actor.body.getAngle() - leader.body.getAngle();
    }

    /** Gives it the velocity that it is about to have, so that friction carries what rests on it. */
    void beforeStep() {
        if (actor.isLive() && leader.isLive()) {
            actor.setVelocity(
                    leader.body.getLinearVelocityFromWorldPoint(actor.centre()).add(ownVelocity),
                    leader.body.getAngularVelocity() + ownSpin);
        }
    }

    void afterStep(float seconds) {
        if (actor.isLive() && leader.isLive()) {
            position.mulAdd(leader.body.getLocalVector(ownVelocity), seconds);
            angle += ownSpin * seconds;
            actor.body.setTransform(leader.body.getWorldPoint(position), leader.body.getAngle() + angle);
        }
    }
}
