package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields that {@link Joint2D} and {@link Joint3D} share. */
public final class Joint {
    static final String DRIVE = "Limits and motor";
    private static final String SPRING = "Spring and breaking";

    public static final Field<String> OTHER =
            Field.text("other", Kind.ENTITY).optional().help("The entity that it joins; unset means the world.");
    public static final Field<Double> LENGTH = Field.number("length", 1)
            .unit("m")
            .range(0, Range.LENGTH.max())
            .optional()
            .help("A distance joint's length; unset means as placed.");
    public static final Field<Boolean> COLLIDE_CONNECTED =
            Field.flag("collide_connected", false).help("The two bodies still collide.");
    public static final Field<List<Double>> LIMITS = Field.of(
                    "limits", Kind.tupleOf(Kind.NUMBER, 2), List.of(-1.0, 1.0))
            .optional()
            .section(DRIVE)
            .help("Low and high: degrees for a turning joint, metres for a sliding one, lengths for a distance joint.");
    public static final Field<Double> MOTOR_SPEED = Field.number("motor_speed", 0)
            .section(DRIVE)
            .help("Degrees or metres a second, of this body relative to the other.");
    public static final Field<Double> MAX_MOTOR_FORCE = Field.number("max_motor_force", 0)
            .nonNegative()
            .section(DRIVE)
            .since(2, joint -> Joint3D.is(joint, Joint3D.Type.BALL) && hasMotor(joint))
            .help(
                    "Newtons, or newton-metres for a turning joint. 0 turns the motor off. For a ball joint it is friction.");
    public static final Field<Double> REFERENCE_ANGLE = Field.number("reference_angle", 0)
            .unit("°")
            .optional()
            .section(DRIVE)
            .help("This body's angle relative to the other at which the joint reads zero; unset means as placed.");
    public static final Field<Double> REFERENCE_TRANSLATION = Field.number("reference_translation", 0)
            .coordinate()
            .optional()
            .section(DRIVE)
            .help(
                    "The distance between the anchors along the axis at which the joint reads zero; unset means as placed.");
    public static final Field<Double> SPRING_HERTZ = Field.number("spring_hertz", 0)
            .unit("Hz")
            .nonNegative()
            .section(SPRING)
            .help("The spring's frequency; 0 is none. It rests at the placed pose.");
    public static final Field<Double> SPRING_STIFFNESS = Field.number("spring_stiffness", 0)
            .nonNegative()
            .section(SPRING)
            .since(2)
            .help("N/m, or N·m a radian for a turning joint. Above 0, it takes the place of the frequency.");
    public static final Field<Double> SPRING_DAMPING = Field.number("spring_damping", 0)
            .nonNegative()
            .slider(0, 1)
            .section(SPRING)
            .help("The spring's damping ratio; 1 stops it without overshoot.");
    public static final Field<Double> BREAK_FORCE = Field.number("break_force", 100)
            .unit("N")
            .nonNegative()
            .optional()
            .section(SPRING)
            .help("A greater force breaks the joint for good.");

    private Joint() {}

    public static boolean isFlat(Component joint) {
        return joint.is(Joint2D.TYPE);
    }

    public static boolean hasSpring(Component joint) {
        return joint.get(SPRING_HERTZ) > 0 || joint.get(SPRING_STIFFNESS) > 0;
    }

    public static boolean hasMotor(Component joint) {
        return joint.get(MAX_MOTOR_FORCE) > 0;
    }

    /** In its entity's frame. This and the next two give a 2D joint's vectors a z of 0. */
    public static Vec3 anchor(Component joint) {
        return isFlat(joint) ? joint.get(Joint2D.ANCHOR).toVec3() : joint.get(Joint3D.ANCHOR);
    }

    public static Vec3 axis(Component joint) {
        return isFlat(joint) ? joint.get(Joint2D.AXIS).toVec3() : joint.get(Joint3D.AXIS);
    }

    /** Null where the joint leaves it to be the anchor's own world point. */
    public static @Nullable Vec3 otherAnchor(Component joint) {
        if (!isFlat(joint)) {
            return joint.find(Joint3D.OTHER_ANCHOR);
        }
        return joint.isSet(Joint2D.OTHER_ANCHOR)
                ? joint.get(Joint2D.OTHER_ANCHOR).toVec3()
                : null;
    }

    static ComponentType declare(String name, Dimension dimension, Field<?>... own) {
        Field<?>[] fields = Stream.concat(
                        Stream.of(own),
                        Stream.of(
                                LENGTH,
                                COLLIDE_CONNECTED,
                                LIMITS,
                                MOTOR_SPEED,
                                MAX_MOTOR_FORCE,
                                REFERENCE_ANGLE,
                                REFERENCE_TRANSLATION,
                                SPRING_HERTZ,
                                SPRING_STIFFNESS,
                                SPRING_DAMPING,
                                BREAK_FORCE))
                .toArray(Field<?>[]::new);
        return ComponentType.repeatable(
                name, ComponentType.Role.JOINT, dimension, "Ties this body to another, or to the world.", fields);
    }
}
