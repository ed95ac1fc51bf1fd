package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.List;

/** A joint's rows, whose units follow its type, and whose optional fields start from the joint as it is placed. */
final class JointRows {
    private static final List<Double> SWING = List.of(-45.0, 45.0);

    private JointRows() {}

    static <T> FieldRow row(Inspection inspection, Slot slot, Value<Component> joints, Field<T> field) {
        Value<T> value = Value.field(joints, field)
                .withUnit(() -> joints.all()
                        .findFirst()
                        .map(joint -> FieldHints.jointUnit(joint, field))
                        .orElse(""));
        Value<Component> seeding = joints.withWriter((before, change) -> {
            Scene after = joints.applied(before, change);
            return after.update(inspection.ids(), entity -> {
                Component was = before.entity(entity.id()).find(slot);
                Component now = entity.find(slot);
                return was == null || now == null || was.isSet(field) || !now.isSet(field)
                        ? entity
                        : entity.with(slot, asPlaced(before, entity, was, field, now));
            });
        });
        return new FieldRow(seeding, field, value);
    }

    private static Component asPlaced(Scene scene, Entity entity, Component was, Field<?> field, Component now) {
        Pose own = scene.worldPose(entity);
        Pose other = JointFrames.otherPose(scene, was);
        Vec3 anchor = own.toWorld(Joint.anchor(was));
        double apart = Tidy.round(anchor.distance(new JointFrame(was, own, other).otherAnchor()));
        return switch (field.key()) {
            case "other_anchor" -> JointFrames.withOtherAnchor(now, other.toLocal(anchor));
            case "length" -> now.with(Joint.LENGTH, apart);
            case "reference_angle" ->
                now.with(Joint.REFERENCE_ANGLE, Tidy.round(new JointFrame(was, own, other).twistDegrees()));
            case "limits" ->
                JointFrames.isDistance(was)
                        ? now.with(Joint.LIMITS, List.of(0.0, requireNonNullElse(was.find(Joint.LENGTH), apart)))
                        : JointFrames.turns(was) ? now.with(Joint.LIMITS, SWING) : now;
            default -> now;
        };
    }
}
