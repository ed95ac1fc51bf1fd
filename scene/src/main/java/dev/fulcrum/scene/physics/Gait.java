package dev.fulcrum.scene.physics;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.CharacterController;

/**
 * How a character gains and loses speed, in m/s², with what its controller leaves unset worked out.
 */
public record Gait(double acceleration, double deceleration, double airAcceleration, double airDeceleration) {
    /** Unless told otherwise, the top speed is gained this many times a second. */
    private static final double GROUND_RATE = 8;

    private static final double AIR_RATE = 6.5;

    /** A slow walker still brakes at this many m/s². */
    private static final double LEAST_TRACTION = 20;

    public static Gait of(Component controller) {
        double top = controller.get(CharacterController.MOVE_SPEED);
        double ground = Math.max(LEAST_TRACTION, GROUND_RATE * top);
        double share = controller.get(CharacterController.AIR_CONTROL);
        Double gain = controller.find(CharacterController.ACCELERATION);
        Double loss = controller.find(CharacterController.DECELERATION);
        return new Gait(
                requireNonNullElse(gain, ground),
                requireNonNullElse(loss, ground),
                share * requireNonNullElse(gain, AIR_RATE * top),
                share * requireNonNullElse(loss, AIR_RATE * top));
    }
}
