package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec3;

/** Lets a 3D entity move. {@link Rigidbody} has the rest of its fields. */
public final class Rigidbody3D {
    public static final Field<BodyType> BODY_TYPE = Field.choice("body_type", BodyType.STATIC)
            .help(
                    "Static stays, kinematic follows its velocity, and dynamic feels forces. Rig is dynamic, on its own object layer.");
    public static final Field<Vec3> VELOCITY = Field.vec3("velocity", 0, 0, 0)
            .unit("m/s")
            .section(Rigidbody.MOTION)
            .help("Of the centre of mass, in world axes.");
    public static final Field<Vec3> ANGULAR_VELOCITY = Field.vec3("angular_velocity", 0, 0, 0)
            .unit("°/s")
            .section(Rigidbody.MOTION)
            .help("About world axes, by the right-hand rule.");
    public static final Field<Vec3> CENTER_OF_MASS = Field.vec3("center_of_mass", 0, 0, 0)
            .coordinate()
            .section(Rigidbody.MOTION)
            .help("An offset from the shape's centroid.");
    public static final ComponentType TYPE = Rigidbody.declare(
            "Rigidbody3D",
            Dimension.THREE_D,
            BODY_TYPE,
            Rigidbody.MASS,
            Rigidbody.GRAVITY_SCALE,
            Rigidbody.FIXED_ROTATION,
            VELOCITY,
            ANGULAR_VELOCITY,
            CENTER_OF_MASS);

    private Rigidbody3D() {}

    public static Component of(BodyType type) {
        return TYPE.create().with(BODY_TYPE, type);
    }
}
