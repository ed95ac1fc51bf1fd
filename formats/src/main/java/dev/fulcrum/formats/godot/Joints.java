package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes joints under one node at the root, placed in the world. Godot's body A is the other side and B is the joint's
 * own, and its joints measure angles clockwise from the pose that they start in.
 */
final class Joints {
    /** Metres of travel each way that stand for no limit. */
    private static final double UNLIMITED = 100;
    /** Metres between the two points that keep a body from turning. */
    private static final double BRACE = 0.5;
    /** Godot's default steps a second. */
    private static final double GODOT_RATE = 60;
    /** Its springs are integrated explicitly, so stiffer ones blow up. */
    private static final double STIFFEST_HERTZ = GODOT_RATE / 8;
    /** Metres; long enough that a suspension never passes its spring's far end. */
    private static final double SUSPENSION = 10;

    private static final double ROD_MASS_SHARE = 0.1;

    /** One joint, with its points and axis in the world. */
    private record Tie(
            Entity entity,
            Component joint,
            Space space,
            Tscn.Item a,
            Tscn.Item b,
            JointFrame frame,
            Vec3 point,
            Vec3 otherPoint,
            Vec3 axis,
            double mass) {
        boolean hasMotor() {
            return joint.get(Joint.MAX_MOTOR_FORCE) > 0;
        }

        boolean hasSpring() {
            return joint.get(Joint.SPRING_HERTZ) > 0;
        }

        boolean hasLimits() {
            return joint.isSet(Joint.LIMITS);
        }

        /** A limit in radians, counter-clockwise from the present pose. */
        double turn(int end) {
            return Math.toRadians(joint.get(Joint.LIMITS).get(end) - frame.angle());
        }

        /** A limit in metres from the present pose. */
        double travel(int end) {
            double now = frame.separation() - frame.zeroSeparation();
            return hasLimits() ? joint.get(Joint.LIMITS).get(end) - now : (2 * end - 1) * UNLIMITED;
        }
    }

    private final Export export;
    private final Map<Space, Tscn.Item> worlds = new HashMap<>();
    private Tscn.@Nullable Item folder;

    Joints(Export export) {
        this.export = export;
    }

    void addAll() {
        export.model.joints().forEach(this::add);
    }

    private void add(JointDef def) {
        Entity entity = def.entity();
        Entity other = def.other();
        Component joint = def.component();
        String own = export.carrier(entity).id();
        String far = other == null ? "" : export.carrier(other).id();
        double inverseMass = Stream.of(own, far)
                .filter(export.masses::containsKey)
                .mapToDouble(id -> 1 / requireNonNull(export.masses.get(id)))
                .sum();
        if (inverseMass == 0 || own.equals(far) || !def.active()) {
            export.report.leftOut(
                    entity.id(), "A joint that has no dynamic body to move, or whose entities are disabled.");
            return;
        }
        Space space = export.spaceOf(entity);
        JointFrame frame = def.frame();
        Tie tie = new Tie(
                entity,
                joint,
                space,
                body(far, space),
                body(own, space),
                frame,
                frame.anchor(),
                frame.otherAnchor(),
                frame.axis(),
                1 / inverseMass);
        if (space.flat()) {
            add2D(tie);
        } else {
            add3D(tie);
        }
        export.leaveOut(entity, joint, Joint.BREAK_FORCE);
        if (!JointFrames.isDistance(joint) && !JointFrames.slides(joint) && tie.point.distance(tie.otherPoint) > 1e-3) {
            export.report.approximated(
                    entity.id(), "The joint's anchors start apart, and Godot joins the bodies as they stand.");
        }
    }

    private void add2D(Tie tie) {
        switch (tie.joint.get(Joint2D.KIND)) {
            case REVOLUTE -> {
                Tscn.Item pin = node(tie, "PinJoint2D", tie.point, tie.axis);
                if (tie.hasLimits()) {
                    pin.set("angular_limit_enabled", true)
                            .set("angular_limit_lower", -tie.turn(1))
                            .set("angular_limit_upper", -tie.turn(0));
                    approximated(tie, "Godot's pin limits the bearing of one body from the other, not their angle.");
                }
                if (tie.hasMotor()) {
                    pin.set("motor_enabled", true)
                            .set("motor_target_velocity", -Math.toRadians(tie.joint.get(Joint.MOTOR_SPEED)));
                    approximated(tie, "Godot's pin motor has no limit to its torque.");
                }
                leaveOut(tie, Joint.SPRING_HERTZ);
            }
            case WELD, MOTOR -> {
                node(tie, "PinJoint2D", tie.point, tie.axis);
                node(tie, "PinJoint2D", tie.point.plus(tie.axis.times(BRACE)), tie.axis);
                approximated(tie, "A weld or motor joint is two pins, with no spring and no limit to their force.");
            }
            case PRISMATIC, WHEEL -> {
                groove(tie, tie.point);
                if (tie.joint.get(Joint2D.KIND) == Joint2D.Type.PRISMATIC) {
                    groove(tie, tie.point.plus(tie.axis.times(BRACE)));
                }
                if (tie.hasSpring()) {
                    spring(tie, tie.point.minus(tie.axis.times(SUSPENSION)), SUSPENSION);
                }
                leaveOut(tie, Joint.MAX_MOTOR_FORCE);
            }
            case DISTANCE -> addDistance2D(tie);
        }
    }

    private void addDistance2D(Tie tie) {
        if (!tie.hasSpring() && (tie.hasLimits() || tie.hasMotor())) {
            export.report.leftOut(tie.entity.id(), "A distance joint that is a rope or a winch, which Godot lacks.");
            return;
        }
        spring(tie, tie.otherPoint, tie.frame.length());
        if (!tie.hasSpring()) {
            approximated(tie, "A rigid distance joint is a stiff spring.");
        }
        leaveOut(tie, Joint.LIMITS, Joint.MAX_MOTOR_FORCE);
    }

    private void groove(Tie tie, Vec3 through) {
        node(tie, "GrooveJoint2D", through.plus(tie.axis.times(tie.travel(0))), tie.axis)
                .set("length", Math.max(1e-3, tie.travel(1) - tie.travel(0)) * tie.space.scale())
                .set("initial_offset", -tie.travel(0) * tie.space.scale());
    }

    /** Godot takes a spring's and a damper's constants, which depend on the mass that they move. */
    private void spring(Tie tie, Vec3 from, double restLength) {
        double omega = 2
                * Math.PI
                * (tie.hasSpring() ? Math.min(tie.joint.get(Joint.SPRING_HERTZ), STIFFEST_HERTZ) : STIFFEST_HERTZ);
        double ratio = tie.hasSpring() ? tie.joint.get(Joint.SPRING_DAMPING) : 1;
        if (tie.joint.get(Joint.SPRING_HERTZ) > STIFFEST_HERTZ) {
            approximated(tie, "The spring is softened to " + STIFFEST_HERTZ + " Hz, so that it stays stable in Godot.");
        }
        node(tie, "DampedSpringJoint2D", from, tie.point.minus(from))
                .set("length", tie.point.distance(from) * tie.space.scale())
                .set("rest_length", restLength * tie.space.scale())
                .set("stiffness", tie.mass * omega * omega)
                .set("damping", 2 * tie.mass * ratio * omega);
    }

    private void add3D(Tie tie) {
        switch (tie.joint.get(Joint3D.KIND)) {
            case FIXED -> node(tie, "Generic6DOFJoint3D", tie.point, tie.axis); // all six axes start locked
            case BALL -> {
                if (tie.joint.isSet(Joint3D.CONE_ANGLE)) {
                    node(tie, "ConeTwistJoint3D", tie.point, tie.axis)
                            .set("swing_span", Math.toRadians(tie.joint.get(Joint3D.CONE_ANGLE)))
                            .set("twist_span", Math.PI);
                } else {
                    node(tie, "PinJoint3D", tie.point, tie.axis);
                }
            }
            case HINGE -> {
                Tscn.Item hinge = node(tie, "HingeJoint3D", tie.point, tie.axis);
                if (tie.hasLimits()) {
                    hinge.set("angular_limit/enable", true)
                            .set("angular_limit/lower", -tie.turn(1))
                            .set("angular_limit/upper", -tie.turn(0));
                }
                if (tie.hasMotor()) {
                    hinge.set("motor/enable", true)
                            .set("motor/target_velocity", -Math.toRadians(tie.joint.get(Joint.MOTOR_SPEED)))
                            .set("motor/max_impulse", tie.joint.get(Joint.MAX_MOTOR_FORCE) / GODOT_RATE);
                }
            }
            case SLIDER -> {
                node(tie, "SliderJoint3D", tie.point, tie.axis)
                        .set("linear_limit/lower_distance", tie.travel(0))
                        .set("linear_limit/upper_distance", tie.travel(1));
                leaveOut(tie, Joint.MAX_MOTOR_FORCE);
            }
            case DISTANCE -> addRod(tie);
        }
        leaveOut(tie, Joint.SPRING_HERTZ);
    }

    /** Godot has no 3D distance joint, so a light body is pinned at each end. */
    private void addRod(Tie tie) {
        double length = tie.point.distance(tie.otherPoint);
        double mass = ROD_MASS_SHARE * tie.mass;
        Tscn.Item rod = tie.space
                .place(
                        folder().add("RigidBody3D", tie.entity.name() + " rod"),
                        Pose.IDENTITY.withPosition(tie.point.lerp(tie.otherPoint, 0.5)))
                .set("mass", mass)
                .set("gravity_scale", 0.0)
                .set("inertia", Vec3.ONE.times(mass * Math.max(length * length, 0.01) / 12));
        node(tie, "PinJoint3D", tie.otherPoint, tie.axis).set("node_b", pathTo(rod));
        node(tie, "PinJoint3D", tie.point, tie.axis).set("node_a", pathTo(rod));
        approximated(
                tie,
                "A distance joint is a rigid rod as long as it is placed, and the bodies that it joins still collide.");
        leaveOut(tie, Joint.LIMITS, Joint.MAX_MOTOR_FORCE);
    }

    /** The axis goes along the node's +Y in 2D, its Z for a hinge, and its X otherwise. */
    private Tscn.Item node(Tie tie, String type, Vec3 at, Vec3 axis) {
        Tscn.Item node = folder().add(type, tie.entity.name());
        if (tie.space.flat()) {
            tie.space.place(
                    node, new Pose(at, Quat.aboutZ(Math.toDegrees(StrictMath.atan2(axis.x(), -axis.y()))), Vec3.ONE));
        } else {
            Vec3 second = (Math.abs(axis.y()) < 0.9 ? new Vec3(0, 1, 0) : new Vec3(1, 0, 0))
                    .cross(axis)
                    .normalized();
            Vec3 third = axis.cross(second);
            node.set(
                    "transform",
                    type.startsWith("Hinge")
                            ? Tscn.transform(second, third, axis, at)
                            : Tscn.transform(axis, second, third, at));
        }
        return node.set("node_a", pathTo(tie.a))
                .set("node_b", pathTo(tie.b))
                .set(
                        tie.space.flat() ? "disable_collision" : "exclude_nodes_from_collision",
                        !tie.joint.get(Joint.COLLIDE_CONNECTED));
    }

    /** An entity that is no body in Godot stands still, as the world does. */
    private Tscn.Item body(String id, Space space) {
        Tscn.Item node = export.bodies.get(id);
        return node != null
                ? node
                : worlds.computeIfAbsent(space, key -> folder().add(space.type("StaticBody"), "World"));
    }

    private Tscn.Item folder() {
        if (folder == null) {
            // A plain Node would cut the joints off from the root's transform.
            folder = export.tscn.root().add(export.tscn.root().type(), "Joints");
        }
        return folder;
    }

    private static Tscn.Literal pathTo(Tscn.Item node) {
        return Tscn.call("NodePath", Stream.of("../../" + node.path()));
    }

    private void approximated(Tie tie, String text) {
        export.report.approximated(tie.entity.id(), text);
    }

    private void leaveOut(Tie tie, Field<?>... fields) {
        export.leaveOut(tie.entity, tie.joint, fields);
    }
}
