package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import java.util.stream.Stream;

/** The fields that every 3D collider has besides those of {@link Collider}. */
public final class Collider3D {
    public static final Field<Vec3> OFFSET =
            Field.vec3("offset", 0, 0, 0).coordinate().help("Shifts the shape alone.");
    public static final Field<Vec3> SURFACE_VELOCITY = Field.vec3("surface_velocity", 0, 0, 0)
            .unit("m/s")
            .section(Collider.CONTACT)
            .help("A conveyor: friction carries what rests on it. In the collider's frame.");
    public static final Field<Vec3> ONE_WAY = Field.vec3("one_way", 0, 1, 0)
            .optional()
            .section(Collider.CONTACT)
            .help("Bodies pass along this direction, and stand on the side it points to.");

    public static final Field<Component> FIT = Field.of(
                    "fit", Kind.recordOf(ColliderFit.TYPE), ColliderFit.TYPE.create())
            .optional()
            .since(2)
            .section("Fitting")
            .help("How it was fitted to the entity's art. Refit writes this; without it, a collider is never stale.");

    private Collider3D() {}

    /** A collider whose shape can be fitted to a model. */
    static ComponentType declareFitted(String name, String help, Field<?>... shape) {
        Field<?>[] fields =
                Stream.concat(Stream.of(fields(shape)), Stream.of(FIT)).toArray(Field<?>[]::new);
        return ComponentType.single(name, ComponentType.Role.COLLIDER, Dimension.THREE_D, help, fields);
    }

    static ComponentType declare(String name, String help, Field<?>... shape) {
        return ComponentType.single(name, ComponentType.Role.COLLIDER, Dimension.THREE_D, help, fields(shape));
    }

    private static Field<?>[] fields(Field<?>[] shape) {
        return Collider.fields(
                shape,
                OFFSET,
                Collider.IS_TRIGGER,
                Collider.SURFACE,
                Collider.FRICTION,
                Collider.RESTITUTION,
                Collider.FRICTION_COMBINE,
                Collider.RESTITUTION_COMBINE,
                Collider.ROLLING_RESISTANCE,
                Collider.SPINNING_RESISTANCE,
                SURFACE_VELOCITY,
                ONE_WAY);
    }
}
