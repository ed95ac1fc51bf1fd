package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.List;
import java.util.stream.Stream;

/** Writes one 3D joint. Jolt gives an axis a motor or a spring, so a spring is a second joint that holds nothing else. */
final class Joints3D {
    private static final String SIX_DOF = "Generic6DOFJoint3D";
    private static final List<String> AXES = List.of("x", "y", "z");

    private final Tie tie;
    private final Tscn.Item folder;
    private final Component joint;
    /** The joint's axis, and two across it. */
    private final List<Vec3> frame;

    Joints3D(Tie tie, Tscn.Item folder) {
        this.tie = tie;
        this.folder = folder;
        joint = tie.joint();
        frame = Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1))
                .map(tie.def().frame().rotation()::rotate)
                .toList();
    }

    Tscn.Item add() {
        Joint3D.Type kind = joint.get(Joint3D.KIND);
        if (tie.hasSpring() || (tie.hasMotor() && kind != Joint3D.Type.HINGE)) {
            tie.export()
                    .report
                    .assumed(
                            tie.def().entity().id(), "Only Jolt has its spring or motor; Godot Physics leaves it out.");
        }
        if (!JointFrames.isDistance(joint)
                && !JointFrames.slides(joint)
                && tie.point().distance(tie.otherPoint()) > Tolerances.TOUCH) {
            tie.approximated("The joint's anchors start apart, and Godot joins the bodies as they stand.");
        }
        return switch (kind) {
            case FIXED -> fixed();
            case BALL -> ball();
            case HINGE -> hinge();
            case SLIDER -> slider();
            case DISTANCE -> distance();
        };
    }

    private Tscn.Item fixed() {
        Tscn.Item node = sixDof();
        if (tie.hasSpring()) {
            free(node);
            for (int i = 0; i < AXES.size(); i++) {
                spring(node, "linear", i, tie.linearSpring(), 0);
                spring(node, "angular", i, tie.angularSpring(i), 0);
            }
            tie.approximated("A fixed joint's spring is one for each axis, each of its frequency.");
        }
        return node;
    }

    private Tscn.Item ball() {
        Tscn.Item node = joint.isSet(Joint3D.CONE_ANGLE)
                ? node("ConeTwistJoint3D")
                        .set("swing_span", Math.toRadians(joint.get(Joint3D.CONE_ANGLE)))
                        .set("twist_span", Math.PI)
                : node("PinJoint3D");
        if (tie.hasSpring()) {
            Tscn.Item springs = springs(node);
            for (int i = 0; i < AXES.size(); i++) {
                spring(springs, "angular", i, tie.angularSpring(i), 0);
            }
        }
        return node;
    }

    /** A hinge turns about its node's Z. */
    private Tscn.Item hinge() {
        Tscn.Item hinge = node("HingeJoint3D")
                .set("transform", Tscn.transform(frame.get(1), frame.get(2), frame.get(0), tie.point()));
        double low = Math.toRadians(tie.limit(0)) - tie.angle();
        double high = Math.toRadians(tie.limit(1)) - tie.angle();
        boolean limited = tie.hasLimits() && high - low < 2 * Math.PI;
        if (limited) {
            hinge.set("angular_limit/enable", true)
                    .set("angular_limit/lower", -high)
                    .set("angular_limit/upper", -low);
        } else if (tie.hasLimits()) {
            tie.export()
                    .report
                    .leftOut(
                            tie.def().entity().id(),
                            "Limits that are a turn or more apart, since Godot's hinge counts no turns.");
        }
        if (tie.hasMotor()) {
            hinge.set("motor/enable", true)
                    .set("motor/target_velocity", -Math.toRadians(joint.get(Joint.MOTOR_SPEED)))
                    .set("motor/max_impulse", joint.get(Joint.MAX_MOTOR_FORCE) * tie.export().timeStep);
        }
        if (tie.hasMotor() || (limited && Math.max(-low, high) >= Math.PI)) {
            tie.export().scripts.add(hinge, "GodotPhysics", "hinge_3d");
        }
        if (tie.hasSpring()) {
            Tscn.Literal turned = Tscn.transform(new Vec3(0, 0, 1), new Vec3(1, 0, 0), new Vec3(0, 1, 0), Vec3.ZERO);
            spring(springs(hinge).set("transform", turned), "angular", 0, tie.angularSpring(0), tie.angle());
        }
        return hinge;
    }

    private Tscn.Item slider() {
        Tscn.Item node = sixDof().set("linear_limit_x/enabled", tie.hasLimits());
        if (tie.hasLimits()) {
            node.set("linear_limit_x/lower_distance", tie.travel(0))
                    .set("linear_limit_x/upper_distance", tie.travel(1));
        }
        if (tie.hasMotor()) {
            node.set("linear_motor_x/enabled", true)
                    .set("linear_motor_x/target_velocity", joint.get(Joint.MOTOR_SPEED))
                    .set("linear_motor_x/force_limit", joint.get(Joint.MAX_MOTOR_FORCE));
        }
        if (tie.hasSpring()) {
            spring(tie.hasMotor() ? springs(node) : node, "linear", 0, tie.linearSpring(), -tie.translation());
        }
        return node;
    }

    private Tscn.Item distance() {
        Tscn.Item node = tie.space()
                .place(folder.add("Node3D", tie.def().entity().name()), Pose.IDENTITY.withPosition(tie.point()));
        double length = tie.def().frame().length();
        Tie.Spring spring = tie.linearSpring();
        Tscn.Item drive = tie.addDrive(node, "distance_3d")
                .set("length", length)
                .set("motor_speed", joint.get(Joint.MOTOR_SPEED))
                .set("max_motor_force", joint.get(Joint.MAX_MOTOR_FORCE))
                .set("stiffness", spring.stiffness())
                .set("damping", spring.damping());
        if (tie.hasLimits()) {
            drive.set("lower_limit", tie.limit(0)).set("upper_limit", tie.limit(1));
        } else if (!tie.hasMotor() && !tie.hasSpring()) {
            drive.set("lower_limit", length).set("upper_limit", length);
        }
        return node;
    }

    /** All six axes start locked. Godot Physics divides by zero to lock a turn that neither body can make. */
    private Tscn.Item sixDof() {
        Tscn.Item node = node(SIX_DOF);
        if (!tie.a().turns() && !tie.b().turns()) {
            AXES.forEach(axis -> node.set("angular_limit_" + axis + "/enabled", false));
        }
        return node;
    }

    private Tscn.Item springs(Tscn.Item parent) {
        return free(tie.join(parent.add(SIX_DOF, "Spring")));
    }

    private static Tscn.Item free(Tscn.Item node) {
        AXES.forEach(axis ->
                node.set("linear_limit_" + axis + "/enabled", false).set("angular_limit_" + axis + "/enabled", false));
        return node;
    }

    private static void spring(Tscn.Item node, String motion, int axis, Tie.Spring spring, double rest) {
        String prefix = motion + "_spring_" + AXES.get(axis) + "/";
        node.set(prefix + "enabled", spring.stiffness() > 0)
                .set(prefix + "stiffness", spring.stiffness())
                .set(prefix + "damping", spring.damping())
                .set(prefix + "equilibrium_point", rest);
    }

    /** The axis goes along the node's X. */
    private Tscn.Item node(String type) {
        return tie.join(folder.add(type, tie.def().entity().name())
                .set("transform", Tscn.transform(frame.get(0), frame.get(1), frame.get(2), tie.point())));
    }
}
