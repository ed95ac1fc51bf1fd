package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.geometry.Tidy;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes the points and axis of a joint of either dimension, as three-number vectors. */
public final class JointFrames {
    /** Metres or degrees that come only from the rounding of written poses. */
    private static final double ROUNDING = 1e-5;

    /** The world frames of a joint's entity and of its other side. */
    record Sides(Pose own, Pose other) {}

    private JointFrames() {}

    public static Vec3 anchor(Component joint) {
        return isFlat(joint) ? joint.get(Joint2D.ANCHOR).toVec3() : joint.get(Joint3D.ANCHOR);
    }

    public static Vec3 axis(Component joint) {
        return isFlat(joint) ? joint.get(Joint2D.AXIS).toVec3() : joint.get(Joint3D.AXIS);
    }

    /** Null where the joint leaves it to be the anchor's own world point. */
    public static @Nullable Vec3 otherAnchor(Component joint) {
        if (!isFlat(joint)) {
            return joint.find(Joint3D.OTHER_ANCHOR);
        }
        return joint.isSet(Joint2D.OTHER_ANCHOR)
                ? joint.get(Joint2D.OTHER_ANCHOR).toVec3()
                : null;
    }

    public static Component withAnchor(Component joint, Vec3 value) {
        return with(joint, Joint2D.ANCHOR, Joint3D.ANCHOR, value);
    }

    public static Component withOtherAnchor(Component joint, Vec3 value) {
        return with(joint, Joint2D.OTHER_ANCHOR, Joint3D.OTHER_ANCHOR, value);
    }

    public static Component withAxis(Component joint, Vec3 value) {
        return with(joint, Joint2D.AXIS, Joint3D.AXIS, value);
    }

    public static boolean isDistance(Component joint) {
        return is(joint, Joint2D.Type.DISTANCE, Joint3D.Type.DISTANCE);
    }

    static boolean isWheel(Component joint) {
        return isFlat(joint) && joint.get(Joint2D.KIND) == Joint2D.Type.WHEEL;
    }

    /** Whether the joint's limits are angles. */
    public static boolean turns(Component joint) {
        return is(joint, Joint2D.Type.REVOLUTE, Joint3D.Type.HINGE);
    }

    /** Whether the joint's limits are travel along its axis. */
    public static boolean slides(Component joint) {
        return is(joint, Joint2D.Type.PRISMATIC, Joint3D.Type.SLIDER)
                || is(joint, Joint2D.Type.WHEEL, Joint3D.Type.SLIDER);
    }

    /** The authored frame of the joint's other side: an entity's, or the world's. */
    public static Pose otherPose(Scene scene, Component joint) {
        Entity other = scene.find(joint.get(Joint.OTHER));
        return other == null || !joint.isSet(Joint.OTHER) ? Pose.IDENTITY : scene.worldPose(other);
    }

    /** The other anchor in the world, given the frames of the two sides. */
    public static Vec3 otherPoint(Component joint, Pose own, Pose other) {
        Vec3 anchor = otherAnchor(joint);
        return anchor == null ? own.toWorld(anchor(joint)) : other.toWorld(anchor);
    }

    /** The world axis that the joint's angle is about. */
    private static Vec3 turningAxis(Component joint, Pose own) {
        return isFlat(joint)
                ? new Vec3(0, 0, 1)
                : own.directionToWorld(axis(joint)).normalized();
    }

    /** The part of this side's rotation relative to the other that is about the turning axis, in degrees. */
    public static double angle(Component joint, Pose own, Pose other) {
        Quat turn = own.rotation().times(other.rotation().inverse());
        double sine = new Vec3(turn.x(), turn.y(), turn.z()).dot(turningAxis(joint, own));
        return Math.IEEEremainder(Math.toDegrees(2 * StrictMath.atan2(sine, turn.w())), 360);
    }

    /** The local direction that {@link Pose#directionToWorld} turns into a world one. */
    public static Vec3 directionToLocal(Pose pose, Vec3 world) {
        return pose.withRotation(Quat.IDENTITY)
                .directionToWorld(pose.rotation().inverse().rotate(world));
    }

    /**
     * A joint whose sides have new frames, under no more strain than before: its other anchor goes along with its own
     * side, and its angle reads as it did.
     *
     * @param hand -1 if the angle is to read in the opposite sense, or else 1
     */
    static Component retied(Component joint, Sides was, Sides now, double hand) {
        Component changed = joint;
        Vec3 anchor = otherAnchor(joint);
        if (anchor != null) {
            Vec3 carried = now.other()
                    .toLocal(now.own().toWorld(was.own().toLocal(was.other().toWorld(anchor))));
            changed = carried.distance(anchor) > ROUNDING ? withOtherAnchor(joint, carried) : joint;
        }
        if (joint.isSet(Joint.REFERENCE_ANGLE)) {
            double reference = joint.get(Joint.REFERENCE_ANGLE);
            double reading = angle(joint, was.own(), was.other()) - reference;
            double shift =
                    Math.IEEEremainder(angle(joint, now.own(), now.other()) - hand * reading - hand * reference, 360);
            changed = changed.with(
                    Joint.REFERENCE_ANGLE,
                    Math.abs(shift) > ROUNDING ? Tidy.round(hand * reference + shift) : hand * reference + 0.0);
        }
        return changed;
    }

    static Entity carryWorldAnchors(Entity entity, UnaryOperator<Vec3> carry) {
        return updateJoints(entity, joint -> {
            Vec3 anchor = otherAnchor(joint);
            return anchor == null || !joint.get(Joint.OTHER).isEmpty()
                    ? joint
                    : withOtherAnchor(joint, carry.apply(anchor));
        });
    }

    static Entity updateJoints(Entity entity, UnaryOperator<Component> change) {
        if (!entity.has(Joint2D.TYPE) && !entity.has(Joint3D.TYPE)) {
            return entity;
        }
        return Structure.updateComponents(
                entity,
                component -> component.type().role() == ComponentType.Role.JOINT ? change.apply(component) : component);
    }

    public static boolean isFlat(Component joint) {
        return joint.is(Joint2D.TYPE);
    }

    private static boolean is(Component joint, Joint2D.Type flat, Joint3D.Type solid) {
        return isFlat(joint) ? joint.get(Joint2D.KIND) == flat : joint.get(Joint3D.KIND) == solid;
    }

    private static Component with(Component joint, Field<Vec2> flat, Field<Vec3> solid, Vec3 value) {
        if (!Double.isFinite(value.length())) {
            return joint;
        }
        return isFlat(joint) ? joint.with(flat, Tidy.round(value).xy()) : joint.with(solid, Tidy.round(value));
    }
}
