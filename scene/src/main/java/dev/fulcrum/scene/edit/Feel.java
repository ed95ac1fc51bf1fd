package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.physics.JumpArc;

/** Ready-made ways for a character to move. Each sets all that shapes its run and its jump, and leaves the rest alone. */
public enum Feel {
    SNAPPY(
            "Snappy",
            "Quick to start and stop, with a short, heavy jump that a tap makes lower.",
            6,
            60,
            70,
            0.8,
            2.4,
            0.38,
            1.5,
            0.45,
            0),
    FLOATY("Floaty", "A high, slow jump with full control in the air.", 5, 30, 30, 1, 3.2, 0.7, 1, 0.5, 0),
    ACROBAT("Acrobat", "Fast, with a double jump.", 8, 70, 70, 0.9, 2, 0.34, 1.4, 0.4, 1),
    HEAVY(
            "Heavy",
            "A person's weight: a low jump, and little say once in the air.",
            4.5,
            14,
            20,
            0.25,
            1.1,
            0.4,
            1.3,
            0.7,
            0),
    SLIPPERY("Slippery", "Slow to start and slower to stop, as on ice.", 7, 7, 3, 1, 2.2, 0.45, 1.3, 0.5, 0);

    private final String label;
    private final String help;
    private final double speed;
    private final double acceleration;
    private final double deceleration;
    private final double airControl;
    private final double height;
    private final double seconds;
    private final double fall;
    private final double cut;
    private final int airJumps;

    Feel(
            String label,
            String help,
            double speed,
            double acceleration,
            double deceleration,
            double airControl,
            double height,
            double seconds,
            double fall,
            double cut,
            int airJumps) {
        this.label = label;
        this.help = help;
        this.speed = speed;
        this.acceleration = acceleration;
        this.deceleration = deceleration;
        this.airControl = airControl;
        this.height = height;
        this.seconds = seconds;
        this.fall = fall;
        this.cut = cut;
        this.airJumps = airJumps;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    /** The arc's controller with this feel. The jump is the same under any gravity that pulls down. */
    public Component of(JumpArc arc) {
        return (arc.pull() > 0 ? arc.reaching(height, seconds) : arc.controller())
                .with(CharacterController.MOVE_SPEED, speed)
                .with(CharacterController.ACCELERATION, acceleration)
                .with(CharacterController.DECELERATION, deceleration)
                .with(CharacterController.AIR_CONTROL, airControl)
                .with(CharacterController.COYOTE_TIME, 0.1)
                .with(CharacterController.JUMP_BUFFER_TIME, 0.12)
                .with(CharacterController.JUMP_CUT, cut)
                .with(CharacterController.FALL_GRAVITY_SCALE, fall)
                .with(CharacterController.MAX_FALL_SPEED, 25.0)
                .with(CharacterController.AIR_JUMPS, airJumps);
    }
}
