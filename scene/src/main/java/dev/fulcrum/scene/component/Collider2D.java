package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec2;

/** The fields that every 2D collider has besides those of {@link Collider}. */
public final class Collider2D {
    public static final Field<Vec2> OFFSET =
            Field.vec2("offset", 0, 0).coordinate().help("Shifts the shape alone.");
    public static final Field<Double> DENSITY = Field.number("density", 1)
            .unit("kg/m²")
            .nonNegative()
            .section(Collider.MATERIAL)
            .help("Mass per area.");
    public static final Field<Vec2> SURFACE_VELOCITY = Field.vec2("surface_velocity", 0, 0)
            .unit("m/s")
            .section(Collider.CONTACT)
            .help("A conveyor: friction carries what rests on it. In the collider's frame.");
    public static final Field<Vec2> ONE_WAY = Field.vec2("one_way", 0, 1)
            .optional()
            .section(Collider.CONTACT)
            .help("Bodies pass along this direction, and stand on the side it points to.");

    private Collider2D() {}

    static ComponentType declare(String name, String help, Field<?>... shape) {
        return ComponentType.repeatable(
                name,
                ComponentType.Role.COLLIDER,
                Dimension.TWO_D,
                help,
                Collider.fields(
                        shape,
                        OFFSET,
                        Collider.IS_TRIGGER,
                        Collider.SURFACE,
                        Collider.FRICTION,
                        Collider.RESTITUTION,
                        DENSITY,
                        Collider.FRICTION_COMBINE,
                        Collider.RESTITUTION_COMBINE,
                        Collider.ROLLING_RESISTANCE,
                        SURFACE_VELOCITY,
                        ONE_WAY));
    }
}
