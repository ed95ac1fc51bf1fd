package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import java.util.Objects;

/**
 * Where a joint of either dimension is in the world, and what it reads there.
 *
 * @param own the world pose of the joint's entity, as placed
 * @param other that of the entity that it joins; the identity for the world
 */
public record JointFrame(Component joint, Pose own, Pose other) {

    /** As the scene places its two entities. */
    public static JointFrame of(Scene scene, Entity entity, Component joint) {
        Entity other = scene.find(joint.get(Joint.OTHER));
        return new JointFrame(joint, scene.worldPose(entity), other == null ? Pose.IDENTITY : scene.worldPose(other));
    }

    public Vec3 anchor() {
        return own.toWorld(Joint.anchor(joint));
    }

    public Vec3 otherAnchor() {
        Vec3 given = Joint.otherAnchor(joint);
        return given == null ? anchor() : other.toWorld(given);
    }

    /** A unit vector on the other side: of travel for a joint that slides, and of turning for any other in 3D. */
    public Vec3 axis() {
        return rest().directionToWorld(Joint.axis(joint)).normalized();
    }

    /** A wheel's axle as a unit vector on the other side, before it is steered. */
    public Vec3 spinAxis() {
        return rest().directionToWorld(joint.get(Joint3D.SPIN_AXIS)).normalized();
    }

    /** Its entity's pose, turned to where a joint that {@link Joint3D#swivels} reads zero. */
    private Pose rest() {
        return hasReference()
                ? own.withRotation(other.rotation().times(Quat.fromEuler(joint.get(Joint3D.REFERENCE_ROTATION))))
                : own;
    }

    private boolean hasReference() {
        return Joint3D.swivels(joint) && joint.isSet(Joint3D.REFERENCE_ROTATION);
    }

    /** The reference rotation with which it would read zero as placed. */
    public Quat placedRotation() {
        return other.rotation().inverse().times(own.rotation());
    }

    /** The turn, in world axes, from where a joint that swivels reads zero to where it is placed. */
    public Quat deflection() {
        return hasReference() ? own.rotation().times(rest().rotation().inverse()) : Quat.IDENTITY;
    }

    /** The frame on its own side, which is {@link #rotation} where it reads zero. */
    public Quat ownRotation() {
        return hasReference() ? deflection().times(rotation()) : rotation();
    }

    /** The frame on the other side, with X along the axis. Y is towards a six_dof joint's secondary axis or a wheel's axle; any other takes the shortest turn. */
    public Quat rotation() {
        Vec3 axis = axis();
        Quat shortest = axis.x() < -1 + Tolerances.OPPOSITE_AXIS
                ? new Quat(0, 1, 0, 0)
                : new Quat(0, -axis.z(), axis.y(), 1 + axis.x()).normalized();
        boolean wheel = Joint3D.is(joint, Joint3D.Type.WHEEL);
        if (!wheel && !Joint3D.is(joint, Joint3D.Type.SIX_DOF)) {
            return shortest;
        }
        Vec3 given = joint.get(wheel ? Joint3D.SPIN_AXIS : Joint3D.SECONDARY_AXIS);
        Vec3 second = shortest.inverse()
                .rotate(rest().directionToWorld(given.cross(Joint.axis(joint)).isZero() ? new Vec3(1, 0, 0) : given));
        return shortest.times(
                Quat.about(new Vec3(1, 0, 0), PortableMath.toDegrees(PortableMath.atan2(second.z(), second.y()))));
    }

    /** Metres between a distance joint's anchors when it is at rest. */
    public double length() {
        return Objects.requireNonNullElse(joint.find(Joint.LENGTH), anchor().distance(otherAnchor()));
    }

    /** Metres along the axis from the other anchor to this one, as placed. */
    public double separation() {
        return anchor().minus(otherAnchor()).dot(axis());
    }

    /** The separation at which a sliding joint reads zero. */
    public double zeroSeparation() {
        return Objects.requireNonNullElse(joint.find(Joint.REFERENCE_TRANSLATION), separation());
    }

    /** Radians of this side's rotation from the other that are about the turning axis, as placed; up to whole turns. */
    public double twist() {
        Quat between = own.rotation().times(other.rotation().inverse());
        Vec3 about = Joint.isFlat(joint) ? new Vec3(0, 0, 1) : axis();
        return 2 * PortableMath.atan2(new Vec3(between.x(), between.y(), between.z()).dot(about), between.w());
    }

    /** The twist in degrees, within half a turn of zero. */
    public double twistDegrees() {
        return PortableMath.wrap(PortableMath.toDegrees(twist()), 360);
    }

    /** Degrees that a turning joint reads as placed, within half a turn of zero. */
    public double angle() {
        double placed =
                Joint.isFlat(joint) ? own.rotation().angleZ() - other.rotation().angleZ() : twistDegrees();
        return PortableMath.wrap(placed - Objects.requireNonNullElse(joint.find(Joint.REFERENCE_ANGLE), placed), 360);
    }
}
