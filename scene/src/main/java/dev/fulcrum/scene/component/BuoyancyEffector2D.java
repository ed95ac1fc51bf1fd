package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** Water inside the entity's trigger. */
public final class BuoyancyEffector2D {

    public static final Field<Double> DENSITY =
            Field.number("density", 2).unit("kg/m²").nonNegative().help("Less dense bodies float.");
    public static final Field<Double> SURFACE_LEVEL =
            Field.number("surface_level", 0).coordinate().help("The height of the surface in the entity's frame.");
    public static final Field<Double> LINEAR_DRAG = Field.number("linear_drag", 1)
            .unit("1/s")
            .nonNegative()
            .help("How fast a submerged body takes the speed of the flow.");
    public static final Field<Double> ANGULAR_DRAG =
            Field.number("angular_drag", 1).unit("1/s").nonNegative().help("How fast a submerged body stops spinning.");
    public static final Field<Vec2> FLOW_VELOCITY =
            Field.vec2("flow_velocity", 0, 0).unit("m/s").help("The current.");
    public static final ComponentType TYPE = ComponentType.single(
            "BuoyancyEffector2D",
            ComponentType.Role.EFFECTOR,
            Dimension.TWO_D,
            "Water inside the entity's trigger.",
            DENSITY,
            SURFACE_LEVEL,
            LINEAR_DRAG,
            ANGULAR_DRAG,
            FLOW_VELOCITY);

    private BuoyancyEffector2D() {}
}
