package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec3;
import java.util.stream.Stream;

/** The fields that {@link Rigidbody2D} and {@link Rigidbody3D} share. */
public final class Rigidbody {
    /** How a body is drawn between steps. */
    public enum Interpolation {
        INTERPOLATE,
        NONE,
        EXTRAPOLATE
    }

    static final String MOTION = "Motion";
    private static final String GROUPS = "Groups";

    public static final Field<Double> MASS =
            Field.number("mass", 1).unit("kg").range(1e-9, 1e12).help("In 2D it counts only with auto mass off.");
    public static final Field<Double> GRAVITY_SCALE =
            Field.number("gravity_scale", 1).range(-1e4, 1e4).help("Multiplies gravity for this body.");
    public static final Field<Boolean> FIXED_ROTATION =
            Field.flag("fixed_rotation", false).help("The body never turns, as suits a character.");
    public static final Field<Double> LINEAR_DAMPING = Field.number("linear_damping", 0)
            .unit("1/s")
            .nonNegative()
            .section(MOTION)
            .help("Damping d leaves exp(-d·t) of the speed.");
    public static final Field<Double> ANGULAR_DAMPING = Field.number("angular_damping", 0)
            .unit("1/s")
            .nonNegative()
            .section(MOTION)
            .help("Damping d leaves exp(-d·t) of the spin.");
    public static final Field<Boolean> BULLET = Field.flag("bullet", false)
            .section(MOTION)
            .help("For other engines, which sweep only such bodies against moving ones. Here every body is swept.");
    public static final Field<Boolean> SLEEP_ENABLED =
            Field.flag("sleep_enabled", true).section(MOTION).help("The body may sleep when it rests.");
    public static final Field<Interpolation> INTERPOLATION = Field.choice("interpolation", Interpolation.INTERPOLATE)
            .section(MOTION)
            .help("How it is drawn between steps; the simulation is the same.");
    public static final Field<Integer> COLLISION_GROUP = Field.integer("collision_group", 0)
            .section(GROUPS)
            .help("Bodies that share a negative number never meet; a positive one overrules layers.");
    public static final Field<Integer> GROUP = Field.integer("group", 0)
            .optional()
            .section(GROUPS)
            .help("Within a group, disabled pairs of sub-groups do not meet. 0 is a real group.");
    public static final Field<Integer> SUB_GROUP =
            Field.integer("sub_group", 0).nonNegative().section(GROUPS).help("The body's id within its group.");

    private Rigidbody() {}

    public static BodyType type(Component body) {
        return body.get(body.is(Rigidbody2D.TYPE) ? Rigidbody2D.BODY_TYPE : Rigidbody3D.BODY_TYPE);
    }

    public static Vec3 velocity(Component body) {
        return body.is(Rigidbody2D.TYPE) ? body.get(Rigidbody2D.VELOCITY).toVec3() : body.get(Rigidbody3D.VELOCITY);
    }

    /** Degrees a second; a 2D body's is about Z. */
    public static Vec3 angularVelocity(Component body) {
        return body.is(Rigidbody2D.TYPE)
                ? new Vec3(0, 0, body.get(Rigidbody2D.ANGULAR_VELOCITY))
                : body.get(Rigidbody3D.ANGULAR_VELOCITY);
    }

    static ComponentType declare(String name, Dimension dimension, Field<?>... own) {
        Field<?>[] fields = Stream.concat(
                        Stream.of(own),
                        Stream.of(
                                LINEAR_DAMPING,
                                ANGULAR_DAMPING,
                                BULLET,
                                SLEEP_ENABLED,
                                INTERPOLATION,
                                COLLISION_GROUP,
                                GROUP,
                                SUB_GROUP))
                .toArray(Field<?>[]::new);
        return ComponentType.single(
                name,
                ComponentType.Role.BODY,
                dimension,
                "Lets the entity move. A collider with no body is static.",
                fields);
    }
}
