package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads Box2D 2's joints, which measure body B relative to body A. So the {@link Joint2D} goes on B, and names A. */
public final class Box2DJoints {
    /** Box2D's default for a motor joint. */
    public static final double USUAL_CORRECTION = 0.3;

    private Box2DJoints() {}

    /**
     * @param joint in b2dJson's words
     * @param placed B's angle less A's, in degrees, with whole turns
     * @return with no {@code other} yet; null if there is no such joint here, which is reported
     */
    public static @Nullable Component read(Doc joint, double placed, String entity, Report report) {
        String type = joint.word("type", "");
        Component base = Terse.with(
                        Joint2D.TYPE.create(), Joint.COLLIDE_CONNECTED, joint.flag("collideConnected", false))
                .with(Joint2D.ANCHOR, Tidy.round(Values.vector(joint, "anchorB")))
                .with(Joint2D.OTHER_ANCHOR, Tidy.round(Values.vector(joint, "anchorA")));
        // The editor's saves spell the key out.
        double reference = Values.degrees(joint, joint.has("referenceAngle") ? "referenceAngle" : "refAngle");
        Component referred = base.with(Joint.REFERENCE_ANGLE, reference);
        return switch (type) {
            case "revolute" -> {
                // Box2D counts whole turns in the angle that it starts at; here that angle is within half a turn.
                double turns = 360 * Math.rint((placed - reference) / 360);
                yield turningMotor(
                        limits(
                                referred.with(Joint2D.KIND, Joint2D.Type.REVOLUTE),
                                joint,
                                Values.degrees(joint, "lowerLimit") - turns,
                                Values.degrees(joint, "upperLimit") - turns),
                        joint);
            }
            case "prismatic" ->
                motor(
                        rail(referred.with(Joint2D.KIND, Joint2D.Type.PRISMATIC), joint, placed),
                        joint,
                        Values.number(joint, "motorSpeed"),
                        Values.number(joint, "maxMotorForce"));
            case "wheel" ->
                spring(
                        turningMotor(rail(base.with(Joint2D.KIND, Joint2D.Type.WHEEL), joint, placed), joint),
                        joint,
                        "springFrequency",
                        "springDampingRatio");
            case "distance" ->
                spring(
                        base.with(Joint2D.KIND, Joint2D.Type.DISTANCE)
                                .with(Joint.LENGTH, Math.max(0, Values.number(joint, "length"))),
                        joint,
                        "frequency",
                        "dampingRatio");
            case "rope" ->
                base.with(Joint2D.KIND, Joint2D.Type.DISTANCE)
                        .with(Joint.LIMITS, List.of(0.0, Math.max(0, Values.number(joint, "maxLength"))));
            case "weld" -> {
                if (Values.number(joint, "frequency") > 0) {
                    report.approximated(entity, "A soft weld only bends in Box2D; here it stretches too.");
                }
                yield spring(referred.with(Joint2D.KIND, Joint2D.Type.WELD), joint, "frequency", "dampingRatio");
            }
            case "motor" -> follower(referred, joint, entity, report);
            default -> {
                report.leftOut(entity, "There is no joint of the type \"" + type + "\" here.");
                yield null;
            }
        };
    }

    private static Component follower(Component base, Doc joint, String entity, Report report) {
        double force = Math.max(0, Values.number(joint, "maxForce"));
        double torque = Math.max(0, Values.number(joint, "maxTorque"));
        if (force != torque) {
            report.approximated(entity, "A motor joint takes the larger of its force and torque limits for both.");
        }
        if (Values.number(joint, "correctionFactor") != USUAL_CORRECTION) {
            report.leftOut(entity, "A motor joint's correction factor. It closes its error at the usual rate.");
        }
        // Before R.U.B.E. 1.7 the offset was written as anchorA.
        return base.with(Joint2D.KIND, Joint2D.Type.MOTOR)
                .without(Joint2D.ANCHOR)
                .with(Joint.MAX_MOTOR_FORCE, Math.max(force, torque))
                .with(
                        Joint2D.OTHER_ANCHOR,
                        Tidy.round(Values.vector(joint, joint.has("linearOffset") ? "linearOffset" : "anchorA")));
    }

    private static Component rail(Component base, Doc joint, double placed) {
        Vec2 axis = Values.vector(joint, joint.has("localAxisA") ? "localAxisA" : "localAxis1")
                .normalized();
        Component rail = base.with(
                        Joint2D.AXIS, Tidy.round((axis.length() == 0 ? new Vec2(1, 0) : axis).rotated(-placed)))
                .with(Joint.REFERENCE_TRANSLATION, 0.0);
        return limits(rail, joint, Values.number(joint, "lowerLimit"), Values.number(joint, "upperLimit"));
    }

    private static Component limits(Component base, Doc joint, double low, double high) {
        return joint.flag("enableLimit", false)
                ? base.with(Joint.LIMITS, List.of(Math.min(low, high), Math.max(low, high)))
                : base;
    }

    private static Component turningMotor(Component base, Doc joint) {
        return motor(base, joint, Values.degrees(joint, "motorSpeed"), Values.number(joint, "maxMotorTorque"));
    }

    private static Component motor(Component base, Doc joint, double speed, double most) {
        return Terse.with(
                Terse.with(base, Joint.MOTOR_SPEED, speed),
                Joint.MAX_MOTOR_FORCE,
                joint.flag("enableMotor", false) ? Math.max(0, most) : 0);
    }

    private static Component spring(Component base, Doc joint, String hertz, String damping) {
        return Values.number(joint, hertz) <= 0
                ? base
                : base.with(Joint.SPRING_HERTZ, Values.number(joint, hertz))
                        .with(Joint.SPRING_DAMPING, Math.max(0, Values.number(joint, damping)));
    }
}
