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
 * A 3D wheel's frames are not steered, and have Y along the axle even if that tilts X.
 *
 * @param a on the other side, in the world as placed
 * @param b on the joint's own side
 * @param reading as placed: metres for a joint that slides or a distance joint, degrees for a hinge, else 0
 */
public record JointEnds(Pose a, Pose b, double reading) {
    /** The cosine within which two directions are at right angles. */
    private static final double SQUARE = 1e-3;

    /** What a joint of either dimension leaves free. */
    public enum Free {
        NOTHING,
        LENGTH,
        SLIDE,
        SLIDE_AND_TURN,
        TURN,
        EVERY_TURN,
        BY_AXIS;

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
                case WHEEL -> SLIDE_AND_TURN;
                case SIX_DOF -> BY_AXIS;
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
        Quat turned = flat
                ? rotation.times(Quat.aboutZ(angle))
                : frame.ownRotation().times(Quat.about(new Vec3(1, 0, 0), angle));
        Vec3 zero = free.slides() ? frame.otherAnchor().plus(axis.times(frame.zeroSeparation())) : frame.otherAnchor();
        double reading = switch (free) {
            case LENGTH -> frame.anchor().distance(zero);
            case SLIDE, SLIDE_AND_TURN -> frame.separation() - frame.zeroSeparation();
            case TURN -> flat ? angle : withinLimits(angle, joint);
            case NOTHING, EVERY_TURN, BY_AXIS -> 0;
        };
        if (Joint3D.is(joint, Joint3D.Type.WHEEL)) {
            Quat square = Quat.aboutZ(-PortableMath.toDegrees(PortableMath.asin(axis.dot(frame.spinAxis()))));
            rotation = rotation.times(square);
            turned = turned.times(square);
        }
        return new JointEnds(new Pose(zero, rotation, Vec3.ONE), new Pose(frame.anchor(), turned, Vec3.ONE), reading);
    }

    /** Whether it is a 3D wheel whose travel is not square to its axle, as these frames make it. */
    public static boolean isSkewed(JointFrame frame) {
        return Joint3D.is(frame.joint(), Joint3D.Type.WHEEL)
                && Math.abs(frame.axis().dot(frame.spinAxis())) > SQUARE;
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
