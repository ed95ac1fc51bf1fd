package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** Ties a 3D body to another, or to the world. {@link Joint} has the rest of its fields. */
public final class Joint3D {
    /** What the joint leaves free. */
    public enum Type {
        FIXED,
        BALL,
        HINGE,
        SLIDER,
        DISTANCE,
        WHEEL,
        SIX_DOF
    }

    public static final Field<Type> KIND = Field.choice("type", Type.BALL)
            .since(2, joint -> is(joint, Type.WHEEL) || is(joint, Type.SIX_DOF))
            .help("What the joint leaves free.");
    public static final Field<Vec3> ANCHOR =
            Field.vec3("anchor", 0, 0, 0).coordinate().help("In this entity's frame.");
    public static final Field<Vec3> OTHER_ANCHOR = Field.vec3("other_anchor", 0, 0, 0)
            .coordinate()
            .optional()
            .help("In the other's frame, or the world's; unset means the same point as the anchor.");
    public static final Field<Vec3> AXIS = Field.vec3("axis", 1, 0, 0)
            .help("The axis of turning or travel: local as placed, then fixed to the other body.");
    public static final Field<Double> CONE_ANGLE = Field.number("cone_angle", 45)
            .unit("°")
            .range(0, 180)
            .optional()
            .help("A ball joint's half-angle about the axis.");

    public static final Field<List<Double>> TWIST_LIMITS = Field.of(
                    "twist_limits", Kind.tupleOf(Kind.NUMBER, 2), List.of(-45.0, 45.0))
            .unit("°")
            .range(-180, 180)
            .optional()
            .since(2)
            .help("Low and high: how far a ball joint turns about the axis.");
    public static final Field<Vec3> SECONDARY_AXIS = Field.vec3("secondary_axis", 0, 1, 0)
            .since(2)
            .help(
                    "A six_dof joint's X is the axis, and its Y is the part of this local direction that lies across that; local X stands in if there is none.");
    public static final Field<Vec3> SPIN_AXIS = Field.vec3("spin_axis", 1, 0, 0)
            .since(2)
            .help("A wheel's axle, in its own frame. The motor turns it about this.");
    public static final Field<Vec3> REFERENCE_ROTATION = Field.vec3("reference_rotation", 0, 0, 0)
            .unit("°")
            .optional()
            .section(Joint.DRIVE)
            .since(2)
            .help(
                    "This body's rotation relative to the other at which a ball, wheel or six_dof joint reads zero; unset means as placed.");
    public static final Field<Double> STEER_ANGLE = Field.number("steer_angle", 0)
            .unit("°")
            .range(-180, 180)
            .slider(-45, 45)
            .since(2)
            .help("Turns a wheel's axle about the axis.");
    public static final Field<Double> STEER_SPEED = Field.number("steer_speed", 90)
            .unit("°/s")
            .positive()
            .optional()
            .since(2)
            .help("How fast a wheel follows a change of its steer angle; unset means at once.");
    public static final Field<Double> BRAKE_TORQUE = Field.number("brake_torque", 0)
            .unit("N·m")
            .nonNegative()
            .since(2)
            .help("Above 0, a wheel's brake is on, and its motor is off.");

    /** A six_dof joint's {@link JointAxis} records: along X, Y and Z, and then about them. */
    public static final List<Field<Component>> AXES = Stream.of(
                    "linear_x", "linear_y", "linear_z", "angular_x", "angular_y", "angular_z")
            .map(key -> Field.of(key, Kind.recordOf(JointAxis.TYPE), JointAxis.TYPE.create())
                    .since(2)
                    .help("How a six_dof joint " + (key.startsWith("linear") ? "slides along" : "turns about")
                            + " that axis of its frame. It is locked by default."))
            .toList();

    public static final Field<Component> DISTANCE_LIMIT = Field.of(
                    "distance_limit",
                    Kind.recordOf(JointAxis.ROUND),
                    JointAxis.ROUND.create().with(JointAxis.LIMITS, List.of(0.0, 1.0)))
            .optional()
            .since(2)
            .help("Keeps a six_dof joint's anchor within a distance of a line, or with xyz of a point.");
    public static final Field<Component> CONE_LIMIT = Field.of(
                    "cone_limit",
                    Kind.recordOf(JointAxis.ROUND),
                    JointAxis.ROUND.create().with(JointAxis.LIMITS, List.of(0.0, 45.0)))
            .optional()
            .since(2)
            .help(
                    "Keeps a six_dof joint within a cone about its remaining axis, or with xyz within an angle of its zero.");

    public static final ComponentType TYPE = Joint.declare(
            "Joint3D",
            Dimension.THREE_D,
            Stream.of(
                            List.of(
                                    KIND,
                                    Joint.OTHER,
                                    ANCHOR,
                                    OTHER_ANCHOR,
                                    AXIS,
                                    SECONDARY_AXIS,
                                    SPIN_AXIS,
                                    CONE_ANGLE,
                                    TWIST_LIMITS,
                                    STEER_ANGLE,
                                    STEER_SPEED,
                                    BRAKE_TORQUE,
                                    REFERENCE_ROTATION),
                            AXES,
                            List.of(DISTANCE_LIMIT, CONE_LIMIT))
                    .flatMap(List::stream)
                    .toArray(Field<?>[]::new));

    private Joint3D() {}

    /** Whether a component is a 3D joint of a type. */
    public static boolean is(Component joint, Type type) {
        return joint.is(TYPE) && joint.get(KIND) == type;
    }

    /** Whether it turns in more ways than one, and so has its zero in {@link #REFERENCE_ROTATION}. */
    public static boolean swivels(Component joint) {
        return is(joint, Type.BALL) || is(joint, Type.WHEEL) || is(joint, Type.SIX_DOF);
    }

    /** A wheel whose brake is on, with that as its motor; any other joint as it is. */
    public static Component braked(Component joint) {
        return is(joint, Type.WHEEL) && joint.get(BRAKE_TORQUE) > 0
                ? joint.with(Joint.MOTOR_SPEED, 0.0).with(Joint.MAX_MOTOR_FORCE, joint.get(BRAKE_TORQUE))
                : joint;
    }
}
