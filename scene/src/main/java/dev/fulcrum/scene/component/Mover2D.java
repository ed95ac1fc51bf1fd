package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** Moves the entity's bounds collider an axis at a time, stopping against the others. */
public final class Mover2D {

    public static final Field<Vec2> VELOCITY =
            Field.vec2("velocity", 0, 0).unit("m/s").help("At the start.");
    public static final Field<Double> MOVE_SPEED =
            Field.number("move_speed", 5).unit("m/s").nonNegative().help("The walking speed.");
    public static final Field<Double> JUMP_FORCE =
            Field.number("jump_force", 7).unit("m/s").nonNegative().help("The take-off speed.");
    public static final Field<Double> GRAVITY_SCALE =
            Field.number("gravity_scale", 1).range(-1e4, 1e4).help("Multiplies gravity for the mover.");
    public static final Field<Boolean> KEYBOARD =
            Field.flag("keyboard", false).help("In Play, the arrows, WASD and Space drive it.");
    public static final ComponentType TYPE = ComponentType.single(
            "Mover2D",
            ComponentType.Role.GAMEPLAY,
            Dimension.TWO_D,
            "Moves the entity's bounds collider an axis at a time, stopping against the others.",
            VELOCITY,
            MOVE_SPEED,
            JUMP_FORCE,
            GRAVITY_SCALE,
            KEYBOARD);

    private Mover2D() {}
}
