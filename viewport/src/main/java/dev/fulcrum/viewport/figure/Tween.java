package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import java.util.Arrays;

/** Draws a run between its steps, each body by its own interpolation mode. */
public final class Tween {
    /** Metres that a body may be pushed out of an overlap between two frames. */
    private static final double LEAST_JUMP = 0.25;

    private Tween() {}

    /**
     * The frame to draw when the clock is a share {@code alpha} of a step past {@code current}.
     *
     * @param previous an earlier frame of the same run; it need not be the very step before
     * @param scenery shows the current frame's scene
     */
    public static Frame between(Frame previous, Frame current, double alpha, Scenery scenery) {
        int steps = current.step() - previous.step();
        if (steps <= 0) {
            return current;
        }
        boolean aligned = current.scene().sharesHierarchy(previous.scene());

        double ahead = Math.max(0, Math.min(1, alpha));
        EntityState[] states = current.states().toArray(new EntityState[0]);
        for (int i = 0; i < states.length; i++) {
            int earlier = aligned
                    ? i
                    : previous.scene().indexOf(current.scene().entities().get(i).id());
            if (earlier < 0 || previous.states().get(earlier) == states[i]) {
                continue;
            }
            EntityState before = previous.states().get(earlier);
            if (jumped(before, states[i], steps * current.timeStep())) {
                continue;
            }
            Pose from = before.pose();
            states[i] = switch (scenery.figure(i).interpolation()) {
                case NONE -> states[i];
                case INTERPOLATE -> blend(from, states[i], 1 - (1 - ahead) / steps);
                case EXTRAPOLATE -> blend(from, states[i], 1 + ahead / steps);
            };
        }
        return current.withStates(Arrays.asList(states));
    }

    /** Whether it went farther than its speed explains, as through a portal. */
    private static boolean jumped(EntityState from, EntityState to, double seconds) {
        return from.centerOfMass().distance(to.centerOfMass())
                > LEAST_JUMP
                        + seconds * (from.velocity().length() + to.velocity().length());
    }

    private static EntityState blend(Pose from, EntityState to, double share) {
        Pose pose = to.pose();
        return to.withPose(new Pose(
                from.position().lerp(pose.position(), share),
                from.rotation().lerp(pose.rotation(), share),
                pose.scale()));
    }
}
