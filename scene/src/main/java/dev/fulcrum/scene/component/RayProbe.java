package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec3;

/** Casts a ray or a ball after every step, past its own body, and shows what it hits. */
public final class RayProbe {

    public static final Field<Vec3> DIRECTION = Field.of("direction", Kind.VEC2_OR_3, new Vec3(0, -1, 0))
            .help("In the entity's frame; its length does not matter.");
    public static final Field<Double> DISTANCE =
            Field.number("distance", 100).length().help("How far it reaches.");
    public static final Field<Double> RADIUS =
            Field.number("radius", 0).unit("m").range(0, Range.LENGTH.max()).help("Above 0 it casts a ball.");
    public static final Field<Boolean> INCLUDE_TRIGGERS =
            Field.flag("include_triggers", false).help("Stops at triggers too.");
    public static final ComponentType TYPE = ComponentType.single(
            "RayProbe",
            ComponentType.Role.GAMEPLAY,
            Dimension.ANY,
            "Casts a ray or a ball after every step, past its own body, and shows what it hits.",
            DIRECTION,
            DISTANCE,
            RADIUS,
            INCLUDE_TRIGGERS);

    private RayProbe() {}
}
