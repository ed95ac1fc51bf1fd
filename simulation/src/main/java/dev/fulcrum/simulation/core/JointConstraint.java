package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A joint as a solver knows it. Body A is the other entity's, or the ground; body B is the joint's own entity's. */
public abstract class JointConstraint extends Constraint {
    static final Comparator<JointConstraint> ORDER =
            Comparator.comparingLong(joint -> requireNonNull(joint.link).order());

    /** Where the two entities and their bodies were in the world when the joint was made. The world's pose is the identity. */
    public record Placement(Pose entityA, Pose entityB, Pose bodyA, Pose bodyB) {}

    boolean collideConnected;
    /** Its motor is on, and set to move. */
    boolean motorized;
    /** Newtons. */
    double breakForce;
    /** The impulse of this step so far, if it can break. */
    double load;

    @Nullable
    Link link;

    /** Reads the component, at first and after each edit. Impulses that still make sense are kept. */
    protected abstract void configure(JointFrame frame, Placement placement);

    /** Called once a step, before the rest. The bodies' slots and the solver's body state are ready. */
    protected abstract void prepare(Tuning tuning);

    protected abstract void warmStart();

    /** With {@code correct} off, it only removes the speed that correcting the position added. */
    protected abstract void solve(boolean correct);

    /** Called once a step, after the last pass. */
    protected void store() {}

    /** The size of the linear impulse of the last sub-step. Must not allocate. */
    protected abstract double linearImpulse();

    /** Impulses and counted turns: whatever {@link #configure} does not derive. */
    protected abstract void transfer(Archive archive);

    protected final boolean canBreak() {
        return breakForce < Double.POSITIVE_INFINITY;
    }

    final void noteLoad() {
        if (canBreak()) {
            load += linearImpulse();
        }
    }

    /** The step's mean force counts too, since a jolt may be over before the last sub-step. */
    final boolean isOverloaded(Tuning tuning) {
        return load > 0 && (load > breakForce * tuning.timeStep || linearImpulse() > breakForce * tuning.subStep);
    }
}
