package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointEnds;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Spring;
import dev.fulcrum.scene.physics.SpringMasses;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a joint by limits and drives, between two frames whose X is the joint's axis. */
final class JointWriter {
    /** Per second. It makes a velocity drive reach its speed within a step or so, as a motor does. */
    static final double MOTOR_DAMPING = 1000;

    private static final String LINEAR = "linear";
    private static final String ANGULAR = "angular";

    private static final Quat HALF_TURN = new Quat(0, 1, 0, 0);
    private static final List<Integer> ALONG = List.of(0);
    private static final List<Integer> ACROSS = List.of(1, 2);
    private static final List<Integer> ALL = List.of(0, 1, 2);

    private final PhysicsModel model;
    private final JointDef def;
    private final Component joint;
    private final Report report;
    private final Map<String, Object> settings = object();
    private final Pose ownFrame;
    private final Pose otherFrame;

    /**
     * @param fromOwnSide whether the joint's node is on its own body, and so measures the other. X is then against the
     *     axis, which keeps the signs of the limits and drives.
     */
    JointWriter(PhysicsModel model, JointDef def, boolean fromOwnSide, boolean omi, Report report) {
        this.model = model;
        this.def = def;
        this.report = report;
        JointFrame frame = def.frame();
        joint = Joint3D.braked(frame.joint());
        if (JointFrames.isWheel(joint)) {
            JointEnds ends = JointEnds.of(frame);
            ownFrame = ends.b();
            otherFrame = ends.a()
                    .withRotation(Quat.about(frame.axis(), joint.get(Joint3D.STEER_ANGLE))
                            .times(ends.a().rotation()));
        } else {
            Quat facing = fromOwnSide ? HALF_TURN : Quat.IDENTITY;
            ownFrame = new Pose(frame.anchor(), frame.ownRotation().times(facing), Vec3.ONE);
            otherFrame = new Pose(frame.otherAnchor(), frame.rotation().times(facing), Vec3.ONE);
        }
        switch (joint.get(Joint3D.KIND)) {
            case FIXED -> fixed();
            case BALL -> ball(omi);
            case HINGE -> {
                limit(LINEAR, ALL, 0, 0);
                limit(ANGULAR, ACROSS, 0, 0);
                freeAxis(ANGULAR, Math.toRadians(0 - frame.angle()));
                motor(ANGULAR, 0, joint.get(Joint.MOTOR_SPEED));
                spring(ANGULAR, 0, Math.toRadians(0 - frame.angle()));
            }
            case SLIDER -> {
                limit(LINEAR, ACROSS, 0, 0);
                limit(ANGULAR, ALL, 0, 0);
                freeAxis(LINEAR, frame.zeroSeparation());
                motor(LINEAR, 0, joint.get(Joint.MOTOR_SPEED));
                spring(LINEAR, 0, frame.zeroSeparation());
            }
            case DISTANCE -> distance(frame.length());
            case WHEEL -> wheel();
            case SIX_DOF -> byAxis();
        }
    }

    /** Whether it means the same when it is measured from its own side. */
    static boolean isReversible(Component joint) {
        return !JointFrames.isWheel(joint) && !Joint3D.is(joint, Joint3D.Type.SIX_DOF);
    }

    Pose ownFrame() {
        return ownFrame;
    }

    Pose otherFrame() {
        return otherFrame;
    }

    Map<String, Object> settings() {
        return settings;
    }

    boolean hasTwoDrivesOnOneAxis() {
        return Joint.hasSpring(joint)
                && Joint.hasMotor(joint)
                && !JointFrames.isWheel(joint)
                && settings.get("drives") instanceof List<?> drives
                && drives.size() > 1;
    }

    private void fixed() {
        for (String type : List.of(LINEAR, ANGULAR)) {
            if (Joint.hasSpring(joint)) {
                ALL.forEach(axis -> spring(type, axis, 0));
            } else {
                limit(type, ALL, 0, 0);
            }
        }
    }

    private void ball(boolean omi) {
        limit(LINEAR, ALL, 0, 0);
        if (joint.isSet(Joint3D.CONE_ANGLE)) {
            // No cone is narrower than 0, but Babylon's loader applies the range to each axis by itself.
            double cone = Math.toRadians(joint.get(Joint3D.CONE_ANGLE));
            limit(ANGULAR, ACROSS, omi ? 0 : -cone, cone);
        }
        if (joint.isSet(Joint3D.TWIST_LIMITS)) {
            limit(ANGULAR, ALONG, joint.get(Joint3D.TWIST_LIMITS), 0);
        }
        for (int axis : ALL) {
            motor(ANGULAR, axis, 0);
            spring(ANGULAR, axis, 0);
        }
        if (Joint.hasMotor(joint)) {
            report.approximated(def.entity().id(), "A ball joint's friction acts about each axis by itself.");
        }
    }

    private void distance(double length) {
        if (Joint.hasSpring(joint)) {
            Spring spring =
                    Spring.of(joint, SpringMasses.of(model, def).linear().get(0));
            limit(LINEAR, ALL, length, length)
                    .putAll(object("stiffness", spring.stiffness(), "damping", spring.damping()));
        }
        if (joint.isSet(Joint.LIMITS) || !Joint.hasSpring(joint)) {
            limit(LINEAR, ALL, requireNonNullElse(joint.find(Joint.LIMITS), List.of(length, length)), 0);
        }
        if (Joint.hasMotor(joint)) {
            report.leftOut(def.entity().id(), "A distance joint's motor.");
        }
    }

    private void wheel() {
        limit(LINEAR, ACROSS, 0, 0);
        limit(ANGULAR, List.of(0, 2), 0, 0);
        freeAxis(LINEAR, 0);
        spring(LINEAR, 0, 0);
        motor(ANGULAR, 1, joint.get(Joint.MOTOR_SPEED));
        if (joint.isSet(Joint3D.STEER_SPEED)) {
            report.leftOut(def.entity().id(), "A wheel's steer_speed. It steers by its joint node's rotation about X.");
        }
        if (JointEnds.isSkewed(def.frame())) {
            report.approximated(def.entity().id(), "A wheel travels square to its axle.");
        }
    }

    private void byAxis() {
        for (int i = 0; i < Joint3D.AXES.size(); i++) {
            Component axis = joint.get(Joint3D.AXES.get(i));
            String type = i < 3 ? LINEAR : ANGULAR;
            if (JointAxis.isLocked(axis)) {
                limit(type, List.of(i % 3), 0, 0);
            } else if (JointAxis.isLimited(axis)) {
                bound(type, List.of(i % 3), axis);
            }
            if (JointAxis.isDriven(axis)) {
                Map<String, Object> drive = drive(type, i % 3, axis.get(JointAxis.PER_MASS));
                pull(
                        drive,
                        unit(type) * axis.get(JointAxis.TARGET),
                        axis.get(JointAxis.STIFFNESS),
                        unit(type) * axis.get(JointAxis.TARGET_SPEED),
                        axis.get(JointAxis.DAMPING));
                if (axis.isSet(JointAxis.MAX_FORCE)) {
                    drive.put("maxForce", axis.get(JointAxis.MAX_FORCE));
                }
            }
        }
        round(LINEAR, joint.find(Joint3D.DISTANCE_LIMIT));
        round(ANGULAR, joint.find(Joint3D.CONE_LIMIT));
    }

    private void round(String type, @Nullable Component limit) {
        if (limit != null) {
            List<Double> range = limit.get(JointAxis.LIMITS);
            bound(
                    type,
                    ALL.stream()
                            .filter(axis -> axis != limit.get(JointAxis.SPAN).omitted())
                            .toList(),
                    limit.with(JointAxis.LIMITS, List.of(Math.max(0, range.get(0)), range.get(1))));
        }
    }

    private void bound(String type, List<Integer> axes, Component record) {
        Map<String, Object> limit = limit(type, axes, record.get(JointAxis.LIMITS), 0);
        if (record.isSet(JointAxis.LIMIT_STIFFNESS)) {
            limit.putAll(object(
                    "stiffness",
                    record.get(JointAxis.LIMIT_STIFFNESS),
                    "damping",
                    record.get(JointAxis.LIMIT_DAMPING)));
        }
    }

    /** {@code zero}, here and below, is what glTF measures where the joint reads zero. */
    private void freeAxis(String type, double zero) {
        if (joint.isSet(Joint.LIMITS)) {
            limit(type, ALONG, joint.get(Joint.LIMITS), zero);
        }
    }

    private Map<String, Object> limit(String type, List<Integer> axes, List<Double> range, double zero) {
        return limit(type, axes, zero + unit(type) * range.get(0), zero + unit(type) * range.get(1));
    }

    private Map<String, Object> limit(String type, List<Integer> axes, double min, double max) {
        Map<String, Object> limit = object(type + "Axes", axes, "min", min, "max", max);
        GlbBuilder.append(settings, "limits", limit);
        return limit;
    }

    private void motor(String type, int axis, double speed) {
        if (Joint.hasMotor(joint)) {
            drive(type, axis, true)
                    .putAll(object(
                            "maxForce",
                            joint.get(Joint.MAX_MOTOR_FORCE),
                            "velocityTarget",
                            unit(type) * speed,
                            "damping",
                            MOTOR_DAMPING));
        }
    }

    /** A frequency stays one where the joint has a single freedom, on whose mass every engine agrees. */
    private void spring(String type, int axis, double zero) {
        if (Joint.hasSpring(joint)) {
            boolean perMass = joint.get(Joint.SPRING_STIFFNESS) == 0
                    && (Joint3D.is(joint, Joint3D.Type.HINGE) || Joint3D.is(joint, Joint3D.Type.SLIDER));
            SpringMasses masses = SpringMasses.of(model, def);
            Spring spring = Spring.of(
                    joint, perMass ? 1 : (type.equals(LINEAR) ? masses.linear() : masses.angular()).get(axis));
            pull(drive(type, axis, perMass), zero, spring.stiffness(), 0, spring.damping());
        }
    }

    private Map<String, Object> drive(String type, int axis, boolean perMass) {
        Map<String, Object> drive = object("type", type, "mode", perMass ? "acceleration" : "force", "axis", axis);
        GlbBuilder.append(settings, "drives", drive);
        return drive;
    }

    private static void pull(Map<String, Object> drive, double target, double stiffness, double speed, double damping) {
        drive.putAll(
                object("positionTarget", target, "stiffness", stiffness, "velocityTarget", speed, "damping", damping));
    }

    /** One of a joint's metres or degrees in glTF's units. */
    private static double unit(String type) {
        return type.equals(LINEAR) ? 1 : Math.toRadians(1);
    }
}
