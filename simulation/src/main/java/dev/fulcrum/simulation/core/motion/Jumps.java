package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import org.jspecify.annotations.Nullable;

/** When a character may jump, and what the jump and the fall do to its upward speed. */
final class Jumps {
    /** Stands for a time in the air past any coyote time. */
    private static final int LONG_AGO = Integer.MAX_VALUE - 1;

    private boolean pressed;
    private boolean held;

    /** Steps for which a press still waits for ground. */
    private int waiting;

    /** Steps since it last had ground that it has not jumped from. */
    private int airborne = LONG_AGO;

    private int airJumpsUsed;

    /** While a jump can still be cut, its upward speed at the last step; else 0. */
    private double rising;

    /** How much of that it had from the ground. */
    private double carried;

    void press(boolean down) {
        pressed |= down;
        held = down;
    }

    /** Starts a step, and returns whether a jump is wanted in it. */
    boolean tick(Component controller, double seconds) {
        waiting = pressed
                ? (int) Math.max(
                        1,
                        Math.min(LONG_AGO, Math.round(controller.get(CharacterController.JUMP_BUFFER_TIME) / seconds)))
                : Math.max(0, waiting - 1);
        pressed = false;
        return waiting > 0;
    }

    /** Jumps if it is wanted and allowed, and cuts a jump that has been let go. Returns whether it took off. */
    boolean act(Component controller, @Nullable Ground ground, Vector3 velocity, double seconds) {
        airborne = ground != null ? 0 : Math.min(LONG_AGO, airborne + 1);
        airJumpsUsed = ground != null ? 0 : airJumpsUsed;
        boolean footing = airborne * seconds <= controller.get(CharacterController.COYOTE_TIME) + seconds / 2
                && airborne < LONG_AGO;
        boolean jumps = waiting > 0 && (footing || airJumpsUsed < controller.get(CharacterController.AIR_JUMPS));
        if (jumps) {
            double speed = controller.get(CharacterController.JUMP_FORCE);
            carried = ground == null ? 0 : Math.max(0, ground.velocity.y);
            velocity.y = ground == null ? Math.max(velocity.y, speed) : carried + speed;
            rising = carried + speed;
            airJumpsUsed += footing ? 0 : 1;
            airborne = LONG_AGO;
            waiting = 0;
        }
        // Once something else has thrown it higher, the speed is not the jump's to cut.
        rising =
                velocity.y > carried && velocity.y <= rising + Tolerances.AIRBORNE_SPEED && rising > 0 ? velocity.y : 0;
        if (rising > 0 && !held) {
            velocity.y -= (velocity.y - carried) * (1 - controller.get(CharacterController.JUMP_CUT));
            rising = 0;
        }
        return jumps;
    }

    /** Strengthens gravity for the part of a step that is spent falling, and holds the fall to its top speed. */
    static void fall(Component controller, Vector3 velocity, Vector3 gravity, double seconds) {
        if (gravity.y < 0) {
            double falling = Math.max(0, Math.min(1, 1 + velocity.y / (gravity.y * seconds)));
            gravity.y *= 1 + falling * (controller.get(CharacterController.FALL_GRAVITY_SCALE) - 1);
        }
        Double fastest = controller.find(CharacterController.MAX_FALL_SPEED);
        if (fastest != null) {
            velocity.y = Math.max(velocity.y, -fastest);
            gravity.y = Math.max(gravity.y, (-fastest - velocity.y) / seconds);
        }
    }

    void transfer(Archive archive) {
        pressed = archive.io(pressed);
        held = archive.io(held);
        waiting = archive.io(waiting);
        airborne = archive.io(airborne);
        airJumpsUsed = archive.io(airJumpsUsed);
        rising = archive.io(rising);
        carried = archive.io(carried);
    }
}
