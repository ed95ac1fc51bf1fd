package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointEnds;
import dev.fulcrum.scene.physics.Spring;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.List;
import java.util.stream.Stream;

/** Writes one 3D joint. Jolt gives an axis a motor or a spring, so a spring is a second joint that holds nothing else. */
final class Joints3D {
    private static final String SIX_DOF = "Generic6DOFJoint3D";
    private static final List<String> AXES = List.of("x", "y", "z");

    /** Degrees each way that a steered wheel is left, since Jolt holds an axis with no play at zero. */
    private static final double STEERING_PLAY = 0.05;
    /** Stiffness over damping, per second, for a damper: Jolt has none without a spring. */
    private static final double SLACK = 1e-6;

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
        if (kind == Joint3D.Type.SIX_DOF
                ? Joint3D.AXES.stream().map(joint::get).anyMatch(JointAxis::isDriven)
                : tie.hasSpring() || (tie.hasMotor() && kind != Joint3D.Type.HINGE)) {
            tie.export()
                    .report
                    .assumed(
                            tie.def().entity().id(), "Only Jolt has its spring or motor; Godot Physics leaves it out.");
        }
        if (!JointFrames.isDistance(joint)
                && !JointFrames.slides(joint)
                && !Joint3D.swivels(joint)
                && tie.point().distance(tie.otherPoint()) > Tolerances.TOUCH) {
            tie.approximated("The joint's anchors start apart, and Godot joins the bodies as they stand.");
        }
        return switch (kind) {
            case FIXED -> fixed();
            case BALL -> ball();
            case HINGE -> hinge();
            case SLIDER -> slider();
            case DISTANCE -> distance();
            case WHEEL -> wheel();
            case SIX_DOF -> byAxis();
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
        boolean limited = joint.isSet(Joint3D.CONE_ANGLE) || joint.isSet(Joint3D.TWIST_LIMITS);
        List<Double> twist = requireNonNullElse(joint.find(Joint3D.TWIST_LIMITS), List.of(-180.0, 180.0));
        // Godot's twist is the same each way, so it is measured from the middle.
        Quat middle = Quat.about(new Vec3(1, 0, 0), (twist.get(0) + twist.get(1)) / 2);
        JointEnds ends = JointEnds.of(tie.def().frame());
        Tscn.Item node = between(limited ? "ConeTwistJoint3D" : "PinJoint3D", turned(ends.a(), middle), ends.b());
        if (limited) {
            node.set("swing_span", Math.toRadians(requireNonNullElse(joint.find(Joint3D.CONE_ANGLE), 180.0)))
                    .set("twist_span", Math.toRadians(twist.get(1) - twist.get(0)) / 2);
        }
        if (tie.hasSpring()) {
            Tscn.Item springs = springs(node);
            if (!middle.equals(Quat.IDENTITY)) {
                springs.set("transform", transform(Pose.IDENTITY.withRotation(middle.inverse())));
            }
            zero(springs, ends.a(), ends.b());
            for (int i = 0; i < AXES.size(); i++) {
                spring(springs, "angular", i, tie.angularSpring(i), 0);
            }
        }
        if (tie.hasMotor()) {
            Tscn.Item friction = free(tie.join(node.add(SIX_DOF, "Friction")));
            for (int i = 3; i < 6; i++) {
                motor(friction, i, 0, joint.get(Joint.MAX_MOTOR_FORCE));
            }
            tie.approximated("A ball joint's friction acts about each axis by itself.");
        }
        return node;
    }

    /** Jolt counts whole turns only about X, so that is the axle here, and Y is the travel. */
    private Tscn.Item wheel() {
        JointEnds ends = JointEnds.of(tie.def().frame());
        Quat swap = Quat.about(new Vec3(1, 1, 0).normalized(), 180);
        Tscn.Item node = between(SIX_DOF, turned(ends.a(), swap), turned(ends.b(), swap))
                .set("linear_limit_y/enabled", false)
                .set("angular_limit_x/enabled", false);
        if (tie.hasLimits()) {
            limit(node, 1, tie.limit(0), tie.limit(1));
        }
        if (tie.hasSpring()) {
            spring(node, "linear", 1, tie.linearSpring(), 0);
        }
        if (tie.hasMotor()) {
            motor(node, 3, joint.get(Joint.MOTOR_SPEED), joint.get(Joint.MAX_MOTOR_FORCE));
        }
        double steer = joint.get(Joint3D.STEER_ANGLE);
        if (steer != 0) {
            limit(node, 4, steer - STEERING_PLAY, steer + STEERING_PLAY);
        }
        if (joint.isSet(Joint3D.STEER_SPEED)) {
            tie.export().report.leftOut(tie.def().entity().id(), "A wheel's steer_speed.");
        }
        if (JointEnds.isSkewed(tie.def().frame())) {
            tie.approximated("A wheel travels square to its axle.");
        }
        return node;
    }

    private Tscn.Item byAxis() {
        JointEnds ends = JointEnds.of(tie.def().frame());
        Tscn.Item node = between(SIX_DOF, ends.a(), ends.b());
        List<Component> axes = Joint3D.AXES.stream().map(joint::get).toList();
        for (int i = 0; i < axes.size(); i++) {
            Component axis = axes.get(i);
            if (JointAxis.isLimited(axis)) {
                limit(
                        node,
                        i,
                        axis.get(JointAxis.LIMITS).get(0),
                        axis.get(JointAxis.LIMITS).get(1));
                if (axis.isSet(JointAxis.LIMIT_STIFFNESS)) {
                    tie.approximated("A joint's soft limits are hard.");
                }
            } else if (!JointAxis.isLocked(axis)) {
                node.set((i < 3 ? "linear" : "angular") + "_limit_" + AXES.get(i % 3) + "/enabled", false);
            }
            if (JointAxis.isDriven(axis)) {
                drive(node, i, axis);
            }
        }
        if (axes.subList(3, 6).stream().filter(JointAxis::isLocked).count() == 1) {
            tie.approximated("A universal joint's angles are a swing and a twist.");
        }
        if (joint.isSet(Joint3D.DISTANCE_LIMIT) || joint.isSet(Joint3D.CONE_LIMIT)) {
            tie.export().report.leftOut(tie.def().entity().id(), "A six_dof joint's distance_limit and cone_limit.");
        }
        return node;
    }

    private void drive(Tscn.Item node, int index, Component axis) {
        Spring spring = Spring.ofDrive(axis, tie.springMasses().ofAxis(index));
        double speed = axis.get(JointAxis.TARGET_SPEED);
        double unit = index < 3 ? 1 : Math.toRadians(1);
        if (spring.stiffness() == 0 && (speed != 0 || axis.isSet(JointAxis.MAX_FORCE))) {
            motor(
                    node,
                    index,
                    speed,
                    requireNonNullElse(axis.find(JointAxis.MAX_FORCE), spring.damping() * Math.abs(unit * speed)));
            tie.approximated(
                    "A drive with no stiffness is a motor, which uses all its force at any speed but its own.");
            return;
        }
        double rest =
                spring.stiffness() > 0 ? axis.get(JointAxis.TARGET) + speed * spring.damping() / spring.stiffness() : 0;
        Spring given = spring.stiffness() > 0
                ? spring
                : new Spring(spring.mass(), 0, SLACK * spring.damping(), spring.damping());
        spring(node, index < 3 ? "linear" : "angular", index % 3, given, index < 3 ? rest : 0 - unit * rest);
        if (axis.isSet(JointAxis.MAX_FORCE)) {
            tie.export().report.leftOut(tie.def().entity().id(), "The max_force of a drive with stiffness.");
        }
    }

    /** A joint that reads zero where a frame on B meets one on A. Both are in the world. */
    private Tscn.Item between(String type, Pose onA, Pose onB) {
        return zero(tie.join(folder.add(type, tie.def().entity().name()).set("transform", transform(onA))), onA, onB);
    }

    /** Godot's joints read zero as they are placed, unless a script sees to it. */
    private Tscn.Item zero(Tscn.Item node, Pose onA, Pose onB) {
        if (Tidy.differs(onA.position(), onB.position()) || Tidy.differs(onA.rotation(), onB.rotation())) {
            tie.export().scripts.add(node, "Zero", "zero_3d").set("placed", transform(onA.relative(onB)));
        }
        return node;
    }

    private static Pose turned(Pose frame, Quat turn) {
        return frame.withRotation(frame.rotation().times(turn));
    }

    private static Tscn.Literal transform(Pose pose) {
        Quat turn = pose.rotation();
        return Tscn.transform(
                turn.rotate(new Vec3(1, 0, 0)),
                turn.rotate(new Vec3(0, 1, 0)),
                turn.rotate(new Vec3(0, 0, 1)),
                pose.position());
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
            limit(node, 0, tie.travel(0), tie.travel(1));
        }
        if (tie.hasMotor()) {
            motor(node, 0, joint.get(Joint.MOTOR_SPEED), joint.get(Joint.MAX_MOTOR_FORCE));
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
        Spring spring = tie.linearSpring();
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

    private static void limit(Tscn.Item node, int index, double low, double high) {
        String prefix = (index < 3 ? "linear" : "angular") + "_limit_" + AXES.get(index % 3) + "/";
        node.set(prefix + "enabled", true);
        if (index < 3) {
            node.set(prefix + "lower_distance", low).set(prefix + "upper_distance", high);
        } else {
            node.set(prefix + "lower_angle", -Math.toRadians(high)).set(prefix + "upper_angle", -Math.toRadians(low));
        }
    }

    private static void motor(Tscn.Item node, int index, double speed, double force) {
        String prefix = (index < 3 ? "linear" : "angular") + "_motor_" + AXES.get(index % 3) + "/";
        node.set(prefix + "enabled", true)
                .set(prefix + "target_velocity", index < 3 ? speed : 0 - Math.toRadians(speed))
                .set(prefix + "force_limit", force);
    }

    private static void spring(Tscn.Item node, String motion, int axis, Spring spring, double rest) {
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
