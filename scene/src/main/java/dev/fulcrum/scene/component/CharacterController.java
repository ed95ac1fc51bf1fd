package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that the 2D and 3D character controllers share. */
public final class CharacterController {
    private static final String FEEL = "Feel";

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
    public static final Field<Double> ACCELERATION = Field.number("acceleration", 40)
            .unit("m/s²")
            .nonNegative()
            .slider(0, 100)
            .optional()
            .section(FEEL)
            .since(2)
            .help("How fast it gains speed. Unset, it is at top speed in an eighth of a second.");
    public static final Field<Double> DECELERATION = Field.number("deceleration", 40)
            .unit("m/s²")
            .nonNegative()
            .slider(0, 100)
            .optional()
            .section(FEEL)
            .since(2)
            .help("How fast it brakes. Unset, it stops in an eighth of a second.");
    public static final Field<Double> AIR_CONTROL = Field.number("air_control", 1)
            .nonNegative()
            .slider(0, 1)
            .section(FEEL)
            .since(2)
            .help("The share of its acceleration and deceleration that it has in the air.");
    public static final Field<Double> COYOTE_TIME = Field.number("coyote_time", 0)
            .unit("s")
            .nonNegative()
            .slider(0, 0.5)
            .section(FEEL)
            .since(2)
            .help("For how long after leaving the ground it can still jump.");
    public static final Field<Double> JUMP_BUFFER_TIME = Field.number("jump_buffer_time", 0.1)
            .unit("s")
            .nonNegative()
            .slider(0, 0.5)
            .section(FEEL)
            .since(2)
            .help("A jump asked for this long before landing still counts.");
    public static final Field<Double> JUMP_CUT = Field.number("jump_cut", 1)
            .range(0, 1)
            .slider(0, 1)
            .section(FEEL)
            .since(2)
            .help("Multiplies the upward speed when the jump is let go.");
    public static final Field<Double> FALL_GRAVITY_SCALE = Field.number("fall_gravity_scale", 1)
            .range(0, 1e4)
            .slider(0, 5)
            .section(FEEL)
            .since(2)
            .help("Multiplies gravity again while it falls.");
    public static final Field<Double> MAX_FALL_SPEED = Field.number("max_fall_speed", 20)
            .unit("m/s")
            .positive()
            .optional()
            .section(FEEL)
            .since(2)
            .help("It falls no faster than this. Unset, there is no limit.");
    public static final Field<Integer> AIR_JUMPS = Field.integer("air_jumps", 0)
            .nonNegative()
            .section(FEEL)
            .since(2)
            .help("How many more jumps it has before it lands; 1 is a double jump.");

    private CharacterController() {}

    /** The entity's enabled controller, of either dimension. */
    public static @Nullable Component of(Entity entity) {
        Component flat = entity.findEnabled(CharacterController2D.TYPE);
        return flat != null ? flat : entity.findEnabled(CharacterController3D.TYPE);
    }

    public static boolean is(ComponentType type) {
        return type.equals(CharacterController2D.TYPE) || type.equals(CharacterController3D.TYPE);
    }

    /** Its default differs between the dimensions, so each has a field of its own. */
    public static Field<Double> stepHeight(Component controller) {
        return controller.is(CharacterController2D.TYPE)
                ? CharacterController2D.STEP_HEIGHT
                : CharacterController3D.STEP_HEIGHT;
    }

    /** What a controller multiplies its body's gravity by, on the way up; 1 for none. */
    public static double gravityScale(@Nullable Component controller) {
        return controller == null ? 1 : controller.get(ENABLE_GRAVITY) ? controller.get(GRAVITY_SCALE) : 0;
    }

    static Field<Double> declareStepHeight(double metres) {
        return Field.number("step_height", metres)
                .unit("m")
                .range(0, 1e4)
                .slider(0, 1)
                .since(2)
                .help("It walks up and down steps of this height without jumping.");
    }

    static ComponentType declare(String name, Dimension dimension, Field<Double> stepHeight) {
        return ComponentType.single(
                name,
                ComponentType.Role.GAMEPLAY,
                dimension,
                "Walks and jumps the entity's dynamic body.",
                MOVE_SPEED,
                JUMP_FORCE,
                MAX_SLOPE_ANGLE,
                stepHeight,
                GROUND_CHECK_DISTANCE,
                SKIN_WIDTH,
                GROUND_LAYERS,
                ENABLE_GRAVITY,
                GRAVITY_SCALE,
                STICK_TO_GROUND,
                KEYBOARD,
                ACCELERATION,
                DECELERATION,
                AIR_CONTROL,
                COYOTE_TIME,
                JUMP_BUFFER_TIME,
                JUMP_CUT,
                FALL_GRAVITY_SCALE,
                MAX_FALL_SPEED,
                AIR_JUMPS);
    }
}
