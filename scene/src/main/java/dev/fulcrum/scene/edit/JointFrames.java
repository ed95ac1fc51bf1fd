package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.function.UnaryOperator;

/** Reads and writes the points and axis of a joint of either dimension, as three-number vectors. */
public final class JointFrames {
    /** Metres or degrees that come only from the rounding of written poses. */
    private static final double ROUNDING = 1e-5;

    /** The world frames of a joint's entity and of its other side. */
    record Sides(Pose own, Pose other) {}

    private JointFrames() {}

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

    public static boolean isWheel(Component joint) {
        return is(joint, Joint2D.Type.WHEEL, Joint3D.Type.WHEEL);
    }

    /** Whether the joint's limits are angles. */
    public static boolean turns(Component joint) {
        return is(joint, Joint2D.Type.REVOLUTE, Joint3D.Type.HINGE);
    }

    /** Whether the joint's limits are travel along its axis. */
    public static boolean slides(Component joint) {
        return is(joint, Joint2D.Type.PRISMATIC, Joint3D.Type.SLIDER) || isWheel(joint);
    }

    /** The authored frame of the joint's other side: an entity's, or the world's. */
    public static Pose otherPose(Scene scene, Component joint) {
        Entity other = scene.find(joint.get(Joint.OTHER));
        return other == null || !joint.isSet(Joint.OTHER) ? Pose.IDENTITY : scene.worldPose(other);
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
        Vec3 anchor = Joint.otherAnchor(joint);
        if (anchor != null) {
            Vec3 carried = now.other()
                    .toLocal(now.own().toWorld(was.own().toLocal(was.other().toWorld(anchor))));
            changed = carried.distance(anchor) > ROUNDING ? withOtherAnchor(joint, carried) : joint;
        }
        if (joint.isSet(Joint.REFERENCE_ANGLE)) {
            double reference = joint.get(Joint.REFERENCE_ANGLE);
            double reading = new JointFrame(joint, was.own(), was.other()).twistDegrees() - reference;
            double shift = PortableMath.wrap(
                    new JointFrame(joint, now.own(), now.other()).twistDegrees() - hand * reading - hand * reference,
                    360);
            changed = changed.with(
                    Joint.REFERENCE_ANGLE,
                    Math.abs(shift) > ROUNDING ? Tidy.round(hand * reference + shift) : hand * reference + 0.0);
        }
        return Joint3D.swivels(joint) && joint.isSet(Joint3D.REFERENCE_ROTATION)
                ? redeflected(changed, was, now)
                : changed;
    }

    /** Keeps how far a joint that swivels is from its zero, as its own side sees that. */
    private static Component redeflected(Component joint, Sides was, Sides now) {
        Quat own = was.own().rotation();
        Quat seen = own.inverse()
                .times(new JointFrame(joint, was.own(), was.other()).deflection())
                .times(own)
                .mirrored(was.own().scale())
                .mirrored(now.own().scale());
        Quat reference =
                new JointFrame(joint, now.own(), now.other()).placedRotation().times(seen.inverse());
        return Tidy.differs(reference, Quat.fromEuler(joint.get(Joint3D.REFERENCE_ROTATION)))
                ? joint.with(Joint3D.REFERENCE_ROTATION, Tidy.euler(reference))
                : joint;
    }

    /** A joint to the world, taken along with its entity from one world pose to another. */
    public static Component movedWith(Component joint, Pose from, Pose to) {
        return retied(joint, new Sides(from, Pose.IDENTITY), new Sides(to, Pose.IDENTITY), 1);
    }

    static Entity carryWorldAnchors(Entity entity, UnaryOperator<Vec3> carry) {
        return updateJoints(entity, joint -> {
            Vec3 anchor = Joint.otherAnchor(joint);
            return anchor == null || !joint.get(Joint.OTHER).isEmpty()
                    ? joint
                    : withOtherAnchor(joint, carry.apply(anchor));
        });
    }

    public static Entity updateJoints(Entity entity, UnaryOperator<Component> change) {
        if (!entity.has(Joint2D.TYPE) && !entity.has(Joint3D.TYPE)) {
            return entity;
        }
        return Structure.updateComponents(
                entity,
                component -> component.type().role() == ComponentType.Role.JOINT ? change.apply(component) : component);
    }

    private static boolean is(Component joint, Joint2D.Type flat, Joint3D.Type solid) {
        return Joint.isFlat(joint) ? joint.get(Joint2D.KIND) == flat : joint.get(Joint3D.KIND) == solid;
    }

    private static Component with(Component joint, Field<Vec2> flat, Field<Vec3> solid, Vec3 value) {
        if (!Double.isFinite(value.length())) {
            return joint;
        }
        return Joint.isFlat(joint) ? joint.with(flat, Tidy.round(value).xy()) : joint.with(solid, Tidy.round(value));
    }
}
