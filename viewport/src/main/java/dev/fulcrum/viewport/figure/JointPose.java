package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.JointState;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a joint's parts are in the world in one frame, as its picture and its handles need them.
 *
 * @param broken whether it gave way during the run
 * @param axis unit; of travel for a joint that slides, and otherwise of turning
 * @param zeroSpoke unit, across the axis: where {@code spoke} points when the joint's angle reads zero
 * @param spoke unit, fixed to the joint's own body
 * @param zeroPoint where the anchor is when the joint's travel reads zero
 * @param frame a 3D joint's frame on the other side, with X along the axis
 * @param ownFrame the same on its own side
 */
public record JointPose(
        Vec3 anchor,
        Vec3 otherAnchor,
        Vec3 axis,
        Vec3 zeroSpoke,
        Vec3 spoke,
        Vec3 zeroPoint,
        Quat frame,
        Quat ownFrame,
        boolean broken) {
    /** The radius in logical pixels at which a turning joint's limits are drawn. */
    public static final double LIMIT_RADIUS = 34;

    public static JointPose of(Frame frame, Entity entity, Component joint) {
        List<JointState> states = frame.joints().getOrDefault(entity.id(), List.of());
        int ordinal = entity.all(ComponentType.Role.JOINT).indexOf(joint);
        JointState state = ordinal >= 0 && ordinal < states.size()
                ? states.get(ordinal)
                : new JointState(false, frame.scene().worldPose(entity), JointFrames.otherPose(frame.scene(), joint));
        Pose placed = state.placed();
        Pose otherPlaced = state.otherPlaced();
        Pose own = now(frame, entity.id(), placed);
        Pose other = now(frame, joint.get(Joint.OTHER), otherPlaced);
        Quat ownTurn = own.rotation().times(placed.rotation().inverse());
        Quat otherTurn = other.rotation().times(otherPlaced.rotation().inverse());

        Vec3 placedAnchor = placed.toWorld(Joint.anchor(joint));
        JointFrame made = new JointFrame(joint, placed, otherPlaced);
        Vec3 placedOtherAnchor = made.otherAnchor();
        boolean aboutZ = joint.is(Joint2D.TYPE) && !JointFrames.slides(joint);
        Vec3 axis = aboutZ ? new Vec3(0, 0, 1) : made.axis();
        Vec3 spoke = spoke(made.deflection().rotate(axis), placed, placedAnchor);

        double placedAngle = joint.isSet(Joint.REFERENCE_ANGLE) && !Joint3D.swivels(joint)
                ? twist(
                                otherPlaced.rotation().inverse().times(placed.rotation()),
                                otherPlaced.rotation().inverse().rotate(axis))
                        - joint.get(Joint.REFERENCE_ANGLE)
                : 0;
        double zeroTravel = joint.isSet(Joint.REFERENCE_TRANSLATION)
                ? joint.get(Joint.REFERENCE_TRANSLATION)
                : placedAnchor.minus(placedOtherAnchor).dot(axis);
        Vec3 otherAnchor = other.toWorld(otherPlaced.toLocal(placedOtherAnchor));
        return new JointPose(
                own.toWorld(Joint.anchor(joint)),
                otherAnchor,
                otherTurn.rotate(axis),
                otherTurn.rotate(Quat.about(axis, -placedAngle)
                        .times(made.deflection().inverse())
                        .rotate(spoke)),
                ownTurn.rotate(spoke),
                otherAnchor.plus(otherTurn.rotate(axis).times(zeroTravel)),
                otherTurn.times(made.rotation()),
                ownTurn.times(made.ownRotation()),
                state.broken());
    }

    /** The axis as the joint's own body carries it. */
    public Vec3 ownAxis() {
        return carried(axis);
    }

    /** Where the joint's own body has taken a direction of the other side. */
    public Vec3 carried(Vec3 direction) {
        return ownFrame.times(frame.inverse()).rotate(direction);
    }

    private static Pose now(Frame frame, String id, Pose placed) {
        EntityState state = frame.state(id);
        return state == null ? placed : state.pose();
    }
    /** Towards the body's origin, so that the picture follows a limb; failing that, along one of the body's axes. */
    private static Vec3 spoke(Vec3 axis, Pose body, Vec3 anchor) {
        return Stream.of(
                        body.position().minus(anchor),
                        body.rotation().rotate(new Vec3(1, 0, 0)),
                        body.rotation().rotate(new Vec3(0, 1, 0)))
                .map(direction -> direction.minus(axis.times(direction.dot(axis))))
                .filter(across -> across.length() > 1e-3)
                .findFirst()
                .orElse(new Vec3(1, 0, 0))
                .normalized();
    }
    /** Degrees of a rotation about a unit axis. */
    private static double twist(Quat rotation, Vec3 axis) {
        return Math.toDegrees(
                2 * Math.atan2(new Vec3(rotation.x(), rotation.y(), rotation.z()).dot(axis), rotation.w()));
    }
}
