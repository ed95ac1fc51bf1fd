package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import java.util.List;

/**
 * A joint as most engines take it: a frame on each side, with X along the axis. It reads zero where the two coincide.
 *
 * @param a on the other side, in the world as placed
 * @param b on the joint's own side
 * @param reading as placed: metres for a joint that slides or a distance joint, degrees for a hinge, else 0
 */
public record JointEnds(Pose a, Pose b, double reading) {
    /** What a joint of either dimension leaves free. */
    public enum Free {
        NOTHING,
        LENGTH,
        SLIDE,
        SLIDE_AND_TURN,
        TURN,
        EVERY_TURN;

        public static Free of(Component joint) {
            if (Joint.isFlat(joint)) {
                return switch (joint.get(Joint2D.KIND)) {
                    case WELD, MOTOR -> NOTHING;
                    case DISTANCE -> LENGTH;
                    case PRISMATIC -> SLIDE;
                    case WHEEL -> SLIDE_AND_TURN;
                    case REVOLUTE -> TURN;
                };
            }
            return switch (joint.get(Joint3D.KIND)) {
                case FIXED -> NOTHING;
                case DISTANCE -> LENGTH;
                case SLIDER -> SLIDE;
                case HINGE -> TURN;
                case BALL -> EVERY_TURN;
            };
        }

        public boolean slides() {
            return this == SLIDE || this == SLIDE_AND_TURN;
        }
    }

    public static JointEnds of(JointFrame frame) {
        Component joint = frame.joint();
        Free free = Free.of(joint);
        boolean flat = Joint.isFlat(joint);
        Vec3 axis = frame.axis();
        Quat rotation = !flat
                ? frame.rotation()
                : free.slides()
                        ? Quat.aboutZ(PortableMath.toDegrees(PortableMath.atan2(axis.y(), axis.x())))
                        : Quat.IDENTITY;
        double angle = flat || free == Free.TURN ? frame.angle() : 0;
        Quat turned = rotation.times(flat ? Quat.aboutZ(angle) : Quat.about(new Vec3(1, 0, 0), angle));
        Vec3 zero = free.slides() ? frame.otherAnchor().plus(axis.times(frame.zeroSeparation())) : frame.otherAnchor();
        double reading = switch (free) {
            case LENGTH -> frame.anchor().distance(zero);
            case SLIDE, SLIDE_AND_TURN -> frame.separation() - frame.zeroSeparation();
            case TURN -> flat ? angle : withinLimits(angle, joint);
            case NOTHING, EVERY_TURN -> 0;
        };
        return new JointEnds(new Pose(zero, rotation, Vec3.ONE), new Pose(frame.anchor(), turned, Vec3.ONE), reading);
    }

    /** A pose gives a 3D hinge's reading only up to whole turns. */
    private static double withinLimits(double degrees, Component joint) {
        List<Double> limits = joint.find(Joint.LIMITS);
        if (limits == null) {
            return degrees;
        }
        double turned = degrees + (degrees < limits.get(0) ? 360 : degrees > limits.get(1) ? -360 : 0);
        return turned >= limits.get(0) && turned <= limits.get(1) ? turned : degrees;
    }
}
