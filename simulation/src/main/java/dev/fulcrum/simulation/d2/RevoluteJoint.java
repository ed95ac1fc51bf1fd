package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.core.Archive;
import org.jspecify.annotations.Nullable;

/** A hinge. With a spring, a motor or limits, it turns as {@link Freedom} says. */
final class RevoluteJoint extends PinnedJoint {
    /** Null for a plain hinge, of which a rope or a net has thousands. */
    private @Nullable Freedom turn;

    RevoluteJoint(Solver2D solver) {
        super(solver);
    }

    @Override
    void describe(Component joint, JointFrame frame, Placement placement) {
        Freedom freedom = turn != null ? turn : new Freedom(this);
        freedom.readSpring(joint);
        freedom.readMotor(joint, Math.toRadians(1));
        freedom.readLimits(joint, Math.toRadians(1), 0);
        turn = freedom.isActive() ? freedom : null;
    }

    /** Whether a {@link HingeBatch} can stand in for it. */
    boolean isPlain() {
        return turn == null && !canBreak();
    }

    @Override
    boolean needsAngle() {
        return turn != null && turn.readsPosition();
    }

    @Override
    void begin() {
        if (turn != null) {
            turn.begin();
        }
    }

    @Override
    void aim() {
        aimPin();
        if (turn != null) {
            angle -= aimAboutPin(turn);
        }
    }

    @Override
    void applyWarmStart() {
        if (turn != null) {
            turn.applyWarmStart();
        }
        applyAtAnchors(impulseX, impulseY);
    }

    @Override
    void constrain(boolean correct) {
        if (turn != null) {
            turn.solve(angle, correct);
        }
        pin(correct ? stiff : Freedom.RIGID);
    }

    @Override
    protected double linearImpulse() {
        return turn == null ? super.linearImpulse() : length(impulseX + turn.impulseX(), impulseY + turn.impulseY());
    }

    @Override
    void transferImpulses(Archive archive) {
        super.transferImpulses(archive);
        if (turn != null) {
            turn.transfer(archive);
        }
    }
}
