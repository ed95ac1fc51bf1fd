package dev.fulcrum.scene.physics;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.ArrayList;
import java.util.List;

/**
 * What a character's jump can reach in the open air.
 *
 * @param pull m/s² downwards on its body, before the controller's own scale
 * @param damping its body's linear damping
 */
public record JumpArc(Component controller, double pull, double damping) {
    private static final int POINTS_TO_THE_PEAK = 64;
    private static final int MOST_POINTS = 2000;

    public static JumpArc of(Component settings, Entity entity, Component controller) {
        Component body = entity.rigidbody();
        return new JumpArc(
                controller,
                -settings.get(Settings.GRAVITY).y() * (body == null ? 1 : body.get(Rigidbody.GRAVITY_SCALE)),
                body == null ? 0 : body.get(Rigidbody.LINEAR_DAMPING));
    }

    /** Whether it leaves the ground and has a peak. */
    public boolean exists() {
        return speed() > 0 && gravity() > 0 && damping >= 0 && Double.isFinite(height());
    }

    public double secondsToPeak() {
        return speed() / gravity() * slowing(damping * speed() / gravity());
    }

    /** Metres that a held jump rises. */
    public double height() {
        return damping * secondsToPeak() < 1e-6
                ? speed() * secondsToPeak() / 2
                : (speed() - gravity() * secondsToPeak()) / damping;
    }

    /** The controller with the take-off speed and gravity scale that give this jump. The pull must be downwards. */
    public Component reaching(double metres, double seconds) {
        double decay = damping * seconds;
        double growth = decay < 1e-4 ? 1 : (PortableMath.exp(decay) - 1) / decay;
        double gravity = metres / (seconds * seconds) * (decay < 1e-4 ? 2 : decay / (growth - 1));
        return controller
                .with(CharacterController.JUMP_FORCE, Tidy.round(gravity * seconds * growth))
                .with(CharacterController.GRAVITY_SCALE, Tidy.round(gravity / pull))
                .without(CharacterController.ENABLE_GRAVITY);
    }

    /** Where the feet go in a held jump at top speed, with so many more jumps, each at the peak of the last. */
    public List<Vec2> held(int airJumps) {
        return flight(speed(), airJumps);
    }

    /** The same for a jump that is let go at once. */
    public List<Vec2> tapped() {
        return flight(speed() * controller.get(CharacterController.JUMP_CUT), 0);
    }

    /** From the take-off until it is back at that level. */
    private List<Vec2> flight(double takeOff, int airJumps) {
        double top = controller.get(CharacterController.MOVE_SPEED);
        double fastest =
                requireNonNullElse(controller.find(CharacterController.MAX_FALL_SPEED), Double.POSITIVE_INFINITY);
        double falling = gravity() * controller.get(CharacterController.FALL_GRAVITY_SCALE);
        double regained = Gait.of(controller).airAcceleration();
        double tick = secondsToPeak() / POINTS_TO_THE_PEAK;
        double kept = PortableMath.exp(-damping * tick);
        List<Vec2> points = new ArrayList<>(List.of(Vec2.ZERO));
        Vec2 at = Vec2.ZERO;
        Vec2 velocity = new Vec2(top, takeOff);
        int jumpsLeft = airJumps;
        while (points.size() < MOST_POINTS) {
            boolean rises = velocity.y() > gravity() * tick / 2;
            if (!rises && jumpsLeft-- > 0) {
                velocity = new Vec2(velocity.x(), speed());
                rises = true;
            }
            Vec2 next = new Vec2(
                    Math.min(top, velocity.x() * kept + regained * tick),
                    Math.max(-fastest, velocity.y() * kept - (rises ? gravity() : falling) * tick * Math.sqrt(kept)));
            Vec2 travel = velocity.plus(next).times(tick / 2);
            if (at.y() + travel.y() < 0) {
                points.add(at.plus(travel.times(at.y() / -travel.y())));
                break;
            }
            at = at.plus(travel);
            velocity = next;
            points.add(at);
        }
        return points;
    }

    /** The share of the undamped time to the peak that is left: ln(1 + drag) / drag, by halving, as there is no portable logarithm. */
    private static double slowing(double drag) {
        double share = 1;
        for (double rest = drag; rest > 1e-12 && rest < Double.POSITIVE_INFINITY; rest /= 1 + Math.sqrt(1 + rest)) {
            share *= 2 / (1 + Math.sqrt(1 + rest));
        }
        return share;
    }

    private double speed() {
        return controller.get(CharacterController.JUMP_FORCE);
    }

    private double gravity() {
        return pull * CharacterController.gravityScale(controller);
    }
}
