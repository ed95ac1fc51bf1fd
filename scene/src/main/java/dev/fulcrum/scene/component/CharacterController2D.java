package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.List;

/** Walks and jumps the entity's dynamic body. */
public final class CharacterController2D {

    public static final Field<Double> MOVE_SPEED =
            Field.number("move_speed", 5).unit("m/s").nonNegative().help("The top walking speed.");
    public static final Field<Double> JUMP_FORCE =
            Field.number("jump_force", 7).unit("m/s").nonNegative().help("The take-off speed.");
    public static final Field<Double> MAX_SLOPE_ANGLE = Field.number("max_slope_angle", 50)
            .unit("°")
            .range(0, 90)
            .slider(0, 90)
            .help("Steeper slopes cannot be walked up.");
    public static final Field<Double> GROUND_CHECK_DISTANCE = Field.number("ground_check_distance", 0.1)
            .unit("m")
            .nonNegative()
            .help("How far below the feet ground is looked for.");
    public static final Field<Double> SKIN_WIDTH = Field.number("skin_width", 0.02)
            .unit("m")
            .nonNegative()
            .help("How far inside the collider the ground rays start.");
    public static final Field<List<String>> GROUND_LAYERS = Field.list("ground_layers", Kind.LAYER)
            .optional()
            .help("The layers that are ground; unset means all. Others still block.");
    public static final Field<Boolean> ENABLE_GRAVITY =
            Field.flag("enable_gravity", true).help("Off: the character floats.");
    public static final Field<Double> GRAVITY_SCALE =
            Field.number("gravity_scale", 1).range(-1e4, 1e4).help("Multiplies gravity for the character.");
    public static final Field<Boolean> STICK_TO_GROUND =
            Field.flag("stick_to_ground", true).help("Keeps it on the ground over crests and down slopes.");
    public static final Field<Boolean> KEYBOARD =
            Field.flag("keyboard", true).help("In Play, the arrows, WASD and Space drive it.");
    public static final ComponentType TYPE = ComponentType.single(
            "CharacterController2D",
            ComponentType.Role.GAMEPLAY,
            Dimension.TWO_D,
            "Walks and jumps the entity's dynamic body.",
            MOVE_SPEED,
            JUMP_FORCE,
            MAX_SLOPE_ANGLE,
            GROUND_CHECK_DISTANCE,
            SKIN_WIDTH,
            GROUND_LAYERS,
            ENABLE_GRAVITY,
            GRAVITY_SCALE,
            STICK_TO_GROUND,
            KEYBOARD);

    private CharacterController2D() {}
}
