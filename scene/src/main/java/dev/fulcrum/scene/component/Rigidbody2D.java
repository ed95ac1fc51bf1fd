package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** Lets a 2D entity move. {@link Rigidbody} has the rest of its fields. */
public final class Rigidbody2D {
    public static final Field<BodyType> BODY_TYPE = Field.of(
                    "body_type",
                    Kind.choice(List.of(BodyType.STATIC, BodyType.KINEMATIC, BodyType.DYNAMIC)),
                    BodyType.STATIC)
            .help("Static stays, kinematic follows its velocity, and dynamic feels forces.");
    public static final Field<Boolean> AUTO_MASS =
            Field.flag("auto_mass", true).help("Takes the mass from the colliders' areas and densities.");
    public static final Field<Vec2> VELOCITY = Field.vec2("velocity", 0, 0)
            .unit("m/s")
            .section(Rigidbody.MOTION)
            .help("Of the centre of mass, in world axes.");
    public static final Field<Double> ANGULAR_VELOCITY = Field.number("angular_velocity", 0)
            .unit("°/s")
            .section(Rigidbody.MOTION)
            .help("Counter-clockwise.");
    public static final Field<Vec2> CENTER_OF_MASS = Field.vec2("center_of_mass", 0, 0)
            .coordinate()
            .section(Rigidbody.MOTION)
            .help("An offset from the shapes' centroid.");
    public static final Field<Double> INERTIA = Field.number("inertia", 1)
            .unit("kg·m²")
            .positive()
            .optional()
            .section(Rigidbody.MOTION)
            .help("The moment of inertia about the centre of mass. Unset, it comes from the shapes.");
    public static final ComponentType TYPE = Rigidbody.declare(
            "Rigidbody2D",
            Dimension.TWO_D,
            BODY_TYPE,
            AUTO_MASS,
            Rigidbody.MASS,
            Rigidbody.GRAVITY_SCALE,
            Rigidbody.FIXED_ROTATION,
            VELOCITY,
            ANGULAR_VELOCITY,
            CENTER_OF_MASS,
            INERTIA);

    private Rigidbody2D() {}

    public static Component of(BodyType type) {
        return TYPE.create().with(BODY_TYPE, type);
    }
}
