package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** Makes the entity's colliders a one-way platform. */
public final class PlatformEffector2D {

    public static final Field<Boolean> USE_ONE_WAY =
            Field.flag("use_one_way", true).help("Off: solid from every side.");
    public static final Field<Double> SURFACE_ARC = Field.number("surface_arc", 180)
            .unit("°")
            .range(0, 360)
            .slider(0, 360)
            .help("Contacts hold only if they begin within this arc about the normal.");
    public static final Field<Vec2> SURFACE_NORMAL =
            Field.vec2("surface_normal", 0, 1).help("The solid side, in the entity's frame.");
    public static final Field<Double> ROTATIONAL_OFFSET =
            Field.number("rotational_offset", 0).unit("°").help("Turns the normal counter-clockwise.");
    public static final ComponentType TYPE = ComponentType.single(
            "PlatformEffector2D",
            ComponentType.Role.EFFECTOR,
            Dimension.TWO_D,
            "Makes the entity's colliders a one-way platform.",
            USE_ONE_WAY,
            SURFACE_ARC,
            SURFACE_NORMAL,
            ROTATIONAL_OFFSET);

    private PlatformEffector2D() {}
}
