package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.List;
import java.util.Map;

/** Describes a joint by limits and drives, between two frames whose X is the joint's axis. */
final class JointWriter {
    /** Per second. It makes a velocity drive reach its speed within a step or so, as a motor does. */
    private static final double MOTOR_DAMPING = 1000;

    private static final Quat HALF_TURN = new Quat(0, 1, 0, 0);
    private static final List<Integer> ALONG = List.of(0);
    private static final List<Integer> ACROSS = List.of(1, 2);
    private static final List<Integer> ALL = List.of(0, 1, 2);

    private final Component joint;
    private final Map<String, Object> settings = object();
    private final Pose ownFrame;
    private final Pose otherFrame;

    /**
     * @param fromOwnSide whether the joint's node is on its own body, and so measures the other. X is then against the
     *     axis, which keeps the signs of the limits and drives.
     */
    JointWriter(JointFrame frame, boolean fromOwnSide, boolean omi) {
        joint = frame.joint();
        ownFrame = new Pose(frame.anchor(), frame.rotation().times(fromOwnSide ? HALF_TURN : Quat.IDENTITY), Vec3.ONE);
        otherFrame = ownFrame.withPosition(frame.otherAnchor());
        switch (joint.get(Joint3D.KIND)) {
            case FIXED -> {
                limit("linear", ALL, 0, 0);
                limit("angular", ALL, 0, 0);
            }
            case BALL -> {
                limit("linear", ALL, 0, 0);
                if (joint.isSet(Joint3D.CONE_ANGLE)) {
                    // No cone is narrower than 0, but Babylon's loader applies the range to each axis by itself.
                    double cone = Math.toRadians(joint.get(Joint3D.CONE_ANGLE));
                    limit("angular", ACROSS, omi ? 0 : -cone, cone);
                }
            }
            case HINGE -> {
                limit("linear", ALL, 0, 0);
                limit("angular", ACROSS, 0, 0);

                freeAxis("angular", Math.toRadians(0 - frame.angle()), Math.toRadians(1));
            }
            case SLIDER -> {
                limit("linear", ACROSS, 0, 0);
                limit("angular", ALL, 0, 0);
                freeAxis("linear", frame.zeroSeparation(), 1);
            }
            case DISTANCE -> {
                double length = frame.length();
                List<Double> range = requireNonNullElse(joint.find(Joint.LIMITS), List.of(length, length));
                limit("linear", ALL, range.get(0), range.get(1));
            }
        }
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

    /** Whether the joint has a spring or a motor that no drive stands for. */
    boolean losesDrive() {
        return !settings.containsKey("drives")
                && (joint.get(Joint.SPRING_HERTZ) > 0 || joint.get(Joint.MAX_MOTOR_FORCE) > 0);
    }

    boolean hasTwoDrives() {
        return settings.get("drives") instanceof List<?> drives && drives.size() > 1;
    }

    private void limit(String type, List<Integer> axes, double min, double max) {
        GlbBuilder.append(settings, "limits", object(type + "Axes", axes, "min", min, "max", max));
    }

    /** {@code zero} is what glTF measures where the joint reads zero, and {@code unit} one of the joint's units in glTF's. */
    private void freeAxis(String type, double zero, double unit) {
        if (joint.isSet(Joint.LIMITS)) {
            limit(
                    type,
                    ALONG,
                    zero + unit * joint.get(Joint.LIMITS).get(0),
                    zero + unit * joint.get(Joint.LIMITS).get(1));
        }
        if (joint.get(Joint.MAX_MOTOR_FORCE) > 0) {
            GlbBuilder.append(
                    settings,
                    "drives",
                    object(
                            "type",
                            type,
                            "mode",
                            "acceleration",
                            "axis",
                            0,
                            "maxForce",
                            joint.get(Joint.MAX_MOTOR_FORCE),
                            "velocityTarget",
                            unit * joint.get(Joint.MOTOR_SPEED),
                            "damping",
                            MOTOR_DAMPING));
        }
        double frequency = 2 * Math.PI * joint.get(Joint.SPRING_HERTZ);
        if (frequency > 0) {
            GlbBuilder.append(
                    settings,
                    "drives",
                    object(
                            "type",
                            type,
                            "mode",
                            "acceleration",
                            "axis",
                            0,
                            "positionTarget",
                            zero,
                            "stiffness",
                            frequency * frequency,
                            "velocityTarget",
                            0,
                            "damping",
                            2 * frequency * joint.get(Joint.SPRING_DAMPING)));
        }
    }
}
