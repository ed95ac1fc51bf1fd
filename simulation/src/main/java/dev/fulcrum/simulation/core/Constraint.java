package dev.fulcrum.simulation.core;

/** A contact or a joint: an edge of the graph of bodies. */
@SuppressWarnings("NullAway.Init") // the graph sets the bodies before it is used
public abstract class Constraint {
    static final int NONE = -1;

    public Body bodyA;
    public Body bodyB;

    /** No two constraints of one colour share a dynamic body. It is kept through sleep. */
    int colour = NONE;
    /** Its place in its colour's list, while it is being solved. */
    int colourSlot = NONE;

    /** What this step solves it with. Its island may take shorter sub-steps than the world's. */
    public final Tuning tuning() {
        return bodyB.space.tuning().at((bodyB.isDynamic() ? bodyB : bodyA).effort);
    }

    public final Body other(Body body) {
        return body == bodyA ? bodyB : bodyA;
    }
}
