package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Fold;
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
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.List;
import javafx.scene.layout.VBox;

/** A joint's rows, which show and take their units as its type says, and whose optional fields start from the joint as it is placed. */
final class JointRows {
    private static final List<Double> SWING = List.of(-45.0, 45.0);

    private JointRows() {}

    static <T> FieldRow row(Inspection inspection, Slot slot, Value<Component> joints, Field<T> field) {
        Value<T> value = Value.field(joints, field)
                .withUnit(() -> joints.all()
                        .findFirst()
                        .map(joint -> unit(joint, field))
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
        int axis = Joint3D.AXES.indexOf(field);
        FieldRow row =
                axis < 0 ? new FieldRow(seeding, field, value) : axisRow(joints, Joint3D.AXES.get(axis), axis >= 3);
        row.showWhen(() -> joints.all().anyMatch(joint -> applies(joint, field)));
        return row;
    }

    static String idleReason(Component joint, Field<?> field) {
        if (!applies(joint, field)) {
            return "This type of joint does not use it.";
        }
        if (field.equals(Joint.SPRING_HERTZ) && joint.get(Joint.SPRING_STIFFNESS) > 0) {
            return "Spring stiffness is used in its place.";
        }
        boolean motor = field.equals(Joint.MOTOR_SPEED) || field.equals(Joint.MAX_MOTOR_FORCE);
        return motor && Joint3D.is(joint, Joint3D.Type.WHEEL) && joint.get(Joint3D.BRAKE_TORQUE) > 0
                ? "The brake is on."
                : "";
    }

    private static boolean applies(Component joint, Field<?> field) {
        boolean driven = JointFrames.turns(joint) || JointFrames.slides(joint) || JointFrames.isDistance(joint);
        boolean motor = Joint.isFlat(joint) && joint.get(Joint2D.KIND) == Joint2D.Type.MOTOR;
        boolean ball = Joint3D.is(joint, Joint3D.Type.BALL);
        boolean sixAxes = Joint3D.is(joint, Joint3D.Type.SIX_DOF);
        return switch (field.key()) {
            case "length" -> JointFrames.isDistance(joint);
            case "axis" -> JointFrames.slides(joint) || ball || sixAxes || Joint3D.is(joint, Joint3D.Type.HINGE);
            case "cone_angle", "twist_limits" -> ball;
            case "spin_axis", "steer_angle", "steer_speed", "brake_torque" -> JointFrames.isWheel(joint);
            case "secondary_axis", "distance_limit", "cone_limit" -> sixAxes;
            case "limits", "motor_speed" -> driven;
            case "max_motor_force" -> driven || motor || ball;
            case "reference_angle" -> Joint.isFlat(joint) ? !JointFrames.isDistance(joint) : JointFrames.turns(joint);
            case "reference_translation" -> JointFrames.slides(joint);
            case "reference_rotation" -> Joint3D.swivels(joint);
            case "spring_hertz", "spring_stiffness", "spring_damping" -> !sixAxes && !motor;
            default -> sixAxes || !Joint3D.AXES.contains(field);
        };
    }

    private static String unit(Component joint, Field<?> field) {
        boolean ball = Joint3D.is(joint, Joint3D.Type.BALL);
        boolean spins = JointFrames.turns(joint) || JointFrames.isWheel(joint) || ball;
        return switch (field.key()) {
            case "limits" -> JointFrames.turns(joint) ? "°" : "m";
            case "motor_speed" -> spins ? "°/s" : "m/s";
            case "max_motor_force" -> spins ? "N·m" : "N";
            case "spring_stiffness" -> JointFrames.turns(joint) || ball ? "N·m/rad" : "N/m";
            default -> field.unit();
        };
    }

    /** The axis's motion beside its name, and under that its limits and a fold for its drive, as far as it can move. */
    private static FieldRow axisRow(Value<Component> joints, Field<Component> field, boolean turns) {
        Value<Component> axes = Value.field(joints, field);
        Editor motion = Editors.of(Value.field(axes, JointAxis.MOTION));
        Editor limits = axisField(axes, JointAxis.LIMITS, turns);
        Fold more = new Fold(
                "Drive and softness",
                false,
                () -> Editor.column(JointAxis.TYPE.fields().stream()
                        .filter(each -> !each.equals(JointAxis.MOTION) && !each.equals(JointAxis.LIMITS))
                        .map(each -> axisField(axes, each, turns))
                        .toList()));
        VBox below = Controls.styled(new VBox(limits.node(), more.header(), more.content()), "nested");
        return new FieldRow(joints, field, axes, new Editor(motion.node(), below, null, () -> {
            motion.refresh();
            limits.refresh();
            more.refresh();
            Controls.show(below, !axes.all().allMatch(JointAxis::isLocked));
        }));
    }

    private static <T> Editor axisField(Value<Component> axes, Field<T> field, boolean turns) {
        String unit = switch (field.key()) {
            case "limits", "target" -> turns ? "°" : "m";
            case "target_speed" -> turns ? "°/s" : "m/s";
            case "stiffness", "limit_stiffness" -> turns ? "N·m/rad" : "N/m";
            case "damping", "limit_damping" -> turns ? "N·m·s/rad" : "N·s/m";
            case "max_force" -> turns ? "N·m" : "N";
            default -> "";
        };
        FieldRow row = new FieldRow(axes, field, Value.field(axes, field).withUnit(() -> unit));
        row.showWhen(() -> !field.key().startsWith("limit") || axes.all().anyMatch(JointAxis::isLimited));
        return row.asEditor();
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
            case "reference_rotation" ->
                now.with(Joint3D.REFERENCE_ROTATION, Tidy.euler(new JointFrame(was, own, other).placedRotation()));
            case "limits" ->
                JointFrames.isDistance(was)
                        ? now.with(Joint.LIMITS, List.of(0.0, requireNonNullElse(was.find(Joint.LENGTH), apart)))
                        : JointFrames.turns(was) ? now.with(Joint.LIMITS, SWING) : now;
            default -> now;
        };
    }
}
