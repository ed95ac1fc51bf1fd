package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.rube.Box2DJoints;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** DemiEngine's joints are Box2D's, with the entity that holds one as body A and anchors that its scale leaves alone. */
final class DemiJoints {
    private static final Map<String, String> BOX2D_KEYS = Map.of(
            "enable_limit",
            "enableLimit",
            "lower_limit",
            "lowerLimit",
            "upper_limit",
            "upperLimit",
            "enable_motor",
            "enableMotor",
            "motor_speed",
            "motorSpeed",
            "max_motor_force",
            "maxMotorForce",
            "max_motor_torque",
            "maxMotorTorque",
            "collide_connected",
            "collideConnected");

    private static final List<String> TYPES = List.of("revolute", "prismatic", "weld", "rope", "motor");

    private DemiJoints() {}

    /** The scene with the joint on {@code b}. */
    static Scene add(Scene scene, Entity a, Entity b, Doc given, boolean distance, Report report) {
        Pose poseA = scene.worldPose(a);
        Pose poseB = scene.worldPose(b);
        double placed = poseB.rotation().angleZ() - poseA.rotation().angleZ();
        // A distance joint's anchors alone are along the world's axes.
        Vec2 anchorA = given.get("anchor", Kind.VEC2, Vec2.ZERO)
                .rotated(distance ? -poseA.rotation().angleZ() : 0);
        Vec2 anchorB = given.get("other_anchor", Kind.VEC2, Vec2.ZERO)
                .rotated(distance ? -poseB.rotation().angleZ() : 0);
        String type = distance ? "distance" : given.word("type", "revolute");
        if (!distance && !TYPES.contains(type)) {
            report.leftOut(a.id(), "DemiEngine has no Joint2D of the type \"" + type + "\".");
            return scene;
        }
        Map<String, Object> joint = new HashMap<>();
        given.keys().stream()
                .filter(BOX2D_KEYS::containsKey)
                .forEach(key -> joint.put(BOX2D_KEYS.get(key), given.raw(key)));
        joint.put("type", type);
        joint.put("anchorA", unscaled(anchorA, poseA));
        joint.put("anchorB", unscaled(anchorB, poseB));
        joint.put("linearOffset", unscaled(anchorB.minus(anchorA), poseA));
        joint.put("localAxisA", given.raw("axis"));
        joint.put("length", given.number("length", 1));
        joint.put("maxLength", given.number("max_length", 1));
        joint.put("correctionFactor", given.number("correction_factor", Box2DJoints.USUAL_CORRECTION));
        joint.put("maxForce", given.number("max_motor_force", 0));
        joint.put("maxTorque", given.number("max_motor_torque", 0));
        joint.put(
                "refAngle",
                type.equals("weld")
                        ? Math.toRadians(placed)
                        : type.equals("motor") ? given.number("upper_limit", 0) : 0);
        Component read = Box2DJoints.read(new Doc(joint, given.place()), placed, a.id(), report);
        if (read == null) {
            return scene;
        }
        Component unmirrored = read.isSet(Joint2D.AXIS)
                ? read.with(
                        Joint2D.AXIS,
                        read.get(Joint2D.AXIS)
                                .times(new Vec2(
                                        Math.signum(poseB.scale().x()),
                                        Math.signum(poseB.scale().y()))))
                : read;
        return scene.update(b.id(), entity -> entity.plus(unmirrored.with(Joint.OTHER, a.id())));
    }

    private static List<Double> unscaled(Vec2 anchor, Pose pose) {
        return List.of(anchor.x() / pose.scale().x(), anchor.y() / pose.scale().y());
    }
}
