package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes the poses that a run reached the authored ones, without changing what any joint allows. */
public final class SettledPoses {
    private SettledPoses() {}

    /**
     * Writes world poses, by id. Whatever a joint took from the old placement (its other anchor, length, axis and zero) is written into it, so that its limits and spring stay put.
     */
    public static Scene keep(Scene scene, Map<String, Pose> worldPoses) {
        // A path starts where its body is placed, so such a body stays, with what is on it.
        Map<String, Pose> kept = new LinkedHashMap<>(worldPoses);
        kept.keySet().removeIf(id -> scene.contains(id) && scene.nearest(scene.entity(id), PathMover::acts) != null);
        Scene settled = Placement.withWorldPoses(scene, kept);
        return settled.withEntities(settled.entities().stream()
                .map(entity -> JointFrames.updateJoints(entity, joint -> pin(joint, entity.id(), scene, settled)))
                .map(entity -> withSkinKept(entity, scene, settled))
                .toList());
    }

    /** A model's bones go where the entities that move them have gone. */
    private static Entity withSkinKept(Entity entity, Scene before, Scene after) {
        Component model = entity.find(Model3D.TYPE);
        if (model == null) {
            return entity;
        }
        Map<String, Component> offsets = new LinkedHashMap<>(model.get(Model3D.BONE_OFFSETS));
        model.get(Model3D.BONES).forEach((bone, id) -> {
            if (before.contains(id)) {
                Pose was = Model3D.offset(model, bone);
                Pose onMover = before.worldPose(id)
                        .withScale(Vec3.ONE)
                        .relative(before.worldPose(entity.id()).compose(was));
                Pose now = after.worldPose(entity.id())
                        .relative(after.worldPose(id).withScale(Vec3.ONE).compose(onMover));
                if (Tidy.differs(was.position(), now.position()) || Tidy.differs(was.rotation(), now.rotation())) {
                    offsets.put(
                            bone,
                            Model3D.BONE_OFFSET
                                    .create()
                                    .with(Model3D.SHIFT, Tidy.round(now.position()))
                                    .with(Model3D.TURN, Tidy.euler(now.rotation())));
                }
            }
        });
        return offsets.isEmpty()
                ? entity
                : entity.with(Slot.first(Model3D.TYPE), model.with(Model3D.BONE_OFFSETS, offsets));
    }

    private static Component pin(Component joint, String id, Scene before, Scene after) {
        Pose own = before.worldPose(id);
        Pose other = JointFrames.otherPose(before, joint);
        Pose ownNow = after.worldPose(id);
        Pose otherNow = JointFrames.otherPose(after, joint);
        if (own.equals(ownNow) && other.equals(otherNow)) {
            return joint;
        }
        Vec3 otherPoint = new JointFrame(joint, own, other).otherAnchor();
        Vec3 gap = own.toWorld(Joint.anchor(joint)).minus(otherPoint);
        Component pinned = Joint.otherAnchor(joint) == null
                ? JointFrames.withOtherAnchor(joint, other.toLocal(otherPoint))
                : joint;
        if (JointFrames.isDistance(joint)) {
            return withDefault(pinned, Joint.LENGTH, gap.length());
        }
        if (Joint3D.swivels(joint)) {
            JointFrame frame = new JointFrame(joint, own, other);
            pinned = JointFrames.isWheel(joint)
                    ? withDefault(pinned, Joint.REFERENCE_TRANSLATION, frame.separation())
                    : pinned;
            return joint.isSet(Joint3D.REFERENCE_ROTATION) || turnsAsItLikes(joint)
                    ? pinned
                    : pinned.with(Joint3D.REFERENCE_ROTATION, Tidy.euler(frame.placedRotation()));
        }
        Vec3 axis = own.directionToWorld(Joint.axis(joint));
        if (JointFrames.slides(joint)) {
            Vec3 axisNow = JointFrames.directionToLocal(
                    ownNow,
                    otherNow.rotation().rotate(other.rotation().inverse().rotate(axis)));
            pinned = withDefault(pinned, Joint.REFERENCE_TRANSLATION, gap.dot(axis.normalized()));
            pinned = Tidy.differs(axisNow, Joint.axis(joint)) ? JointFrames.withAxis(pinned, axisNow) : pinned;
        }
        return Joint.isFlat(joint) || JointFrames.turns(joint)
                ? withDefault(pinned, Joint.REFERENCE_ANGLE, new JointFrame(joint, own, other).twistDegrees())
                : pinned;
    }

    private static boolean turnsAsItLikes(Component joint) {
        return Joint3D.is(joint, Joint3D.Type.BALL)
                && !joint.isSet(Joint3D.CONE_ANGLE)
                && !joint.isSet(Joint3D.TWIST_LIMITS)
                && !Joint.hasSpring(joint);
    }

    private static Component withDefault(Component joint, Field<Double> field, double value) {
        return joint.isSet(field) ? joint : joint.with(field, Tidy.round(value));
    }
}
