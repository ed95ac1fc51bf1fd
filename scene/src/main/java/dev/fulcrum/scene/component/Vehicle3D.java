package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Vec3;

/** Makes a chassis on wheel joints drive from the keyboard in Play. The keys set the joints' motors, brakes and steering. */
public final class Vehicle3D {
    /** The wheels that the engine turns. */
    public enum Drive {
        REAR,
        FRONT,
        ALL
    }

    public static final Field<Vec3> FORWARD = Field.vec3("forward", 0, 0, 1)
            .help("The way that it drives, in its own frame. The wheels in its front half steer.");
    public static final Field<Drive> DRIVE = Field.choice("drive", Drive.ALL).help("The wheels that the engine turns.");
    public static final Field<Double> TOP_SPEED =
            Field.number("top_speed", 15).unit("m/s").nonNegative().help("At full throttle.");
    public static final Field<Double> REVERSE_SPEED =
            Field.number("reverse_speed", 5).unit("m/s").nonNegative().help("At full throttle in reverse.");
    public static final Field<Double> ACCELERATION = Field.number("acceleration", 4)
            .unit("m/s²")
            .nonNegative()
            .help(
                    "What the engine gives, if the tyres grip. With the mass and the wheels' size, it sets the motors' torque.");
    public static final Field<Double> BRAKING =
            Field.number("braking", 6).unit("m/s²").nonNegative().help("The same for the brakes.");
    public static final Field<Double> MAX_STEER_ANGLE = Field.number("max_steer_angle", 30)
            .unit("°")
            .range(0, 60)
            .help("At full lock, for a wheel midway between the front ones. The inner wheel turns further.");

    public static final ComponentType TYPE = ComponentType.single(
                    "Vehicle3D",
                    ComponentType.Role.GAMEPLAY,
                    Dimension.THREE_D,
                    "Drives the wheel joints on this body from the keyboard in Play.",
                    FORWARD,
                    DRIVE,
                    TOP_SPEED,
                    REVERSE_SPEED,
                    ACCELERATION,
                    BRAKING,
                    MAX_STEER_ANGLE)
            .since(2);

    private Vehicle3D() {}
}
