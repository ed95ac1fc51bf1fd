package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointEnds;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.Spring;
import dev.fulcrum.scene.physics.SpringMasses;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One joint between two of Godot's bodies, with its points and axis in the world. A is the other side and B is the
 * joint's own. Godot's joints measure angles clockwise from the pose that they start in.
 */
record Tie(Export export, JointDef def, End a, End b) {
    /** Metres of travel each way that stand for no limit. */
    private static final double UNLIMITED = 100;

    /** @param mass null unless it is dynamic */
    record End(Tscn.Item node, Pose pose, @Nullable MassData mass, boolean turns) {
        double inverseMass() {
            return mass == null ? 0 : 1 / mass.mass();
        }

        Vec3 centre() {
            return mass == null ? pose.position() : pose.toWorld(mass.centre());
        }

        /** A 2D body's inverse inertia. */
        double ease() {
            return mass == null || !turns ? 0 : 1 / mass.inertia().z();
        }
    }

    Component joint() {
        return Joint3D.braked(def.component());
    }

    Space space() {
        return export.spaceOf(def.entity());
    }

    Vec3 point() {
        return def.frame().anchor();
    }

    Vec3 otherPoint() {
        return def.frame().otherAnchor();
    }

    Vec3 axis() {
        return def.frame().axis();
    }

    boolean hasMotor() {
        return Joint.hasMotor(joint());
    }

    boolean hasSpring() {
        return Joint.hasSpring(joint());
    }

    boolean hasLimits() {
        return joint().isSet(Joint.LIMITS);
    }

    double limit(int end) {
        return joint().get(Joint.LIMITS).get(end);
    }

    /** Radians that a hinge reads as placed. */
    double angle() {
        return Math.toRadians(JointEnds.of(def.frame()).reading());
    }

    /** Metres that it reads as placed. */
    double translation() {
        return def.frame().separation() - def.frame().zeroSeparation();
    }

    /** A limit in metres from the present pose. */
    double travel(int end) {
        return hasLimits() ? limit(end) - translation() : (2 * end - 1) * UNLIMITED;
    }

    Spring linearSpring() {
        return Spring.of(joint(), springMasses().linear().get(0));
    }

    /** About one of the axes on which it is sprung, in kg·m². */
    Spring angularSpring(int axis) {
        return Spring.of(joint(), springMasses().angular().get(axis));
    }

    SpringMasses springMasses() {
        return SpringMasses.of(export.model, def);
    }

    /** From the other anchor to this one; the axis if they meet. */
    Vec3 line() {
        return point().distance(otherPoint()) > Tolerances.JOINT_DIRECTION
                ? point().minus(otherPoint()).normalized()
                : axis();
    }

    /** Names the two bodies in one of Godot's joints. */
    Tscn.Item join(Tscn.Item node) {
        return node.set("node_a", node.pathTo(a.node()))
                .set("node_b", node.pathTo(b.node()))
                .set(
                        node.type().endsWith("3D") ? "exclude_nodes_from_collision" : "disable_collision",
                        !joint().get(Joint.COLLIDE_CONNECTED));
    }

    /** Each anchor in its own body's frame, as a script takes them. */
    Map<String, Object> anchors() {
        return new TreeMap<>(Map.of(
                "anchor_a", space().vector(a.pose().toLocal(otherPoint())),
                "anchor_b", space().vector(b.pose().toLocal(point()))));
    }

    /** Adds the script that does what the joint's node cannot. */
    Tscn.Item addDrive(Tscn.Item node, String script) {
        Tscn.Item drive = join(export.scripts.add(node, "Drive", script, Scripts.Turn.JOINTS));
        anchors().forEach(drive::set);
        return drive;
    }

    void approximated(String text) {
        export.report.approximated(def.entity().id(), text);
    }
}
