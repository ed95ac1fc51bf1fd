package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.JointAxis;
import java.util.List;

/**
 * One of a joint's drives, in metres or radians. Its force is {@code stiffness * (target - position) + damping * (speed - velocity)}.
 *
 * @param axis 0 to 2 along X, Y and Z, and 3 to 5 about them
 * @param most infinite if it has no cap
 */
record Drive(int axis, boolean perMass, double stiffness, double target, double damping, double speed, double most) {
    /** Those that give any force. */
    static List<Drive> all(Value settings, Report report, String id) {
        return settings.get("drives").items().stream()
                .map(drive -> read(drive, report, id))
                .filter(drive -> drive.most > 0 && drive.stiffness + drive.damping > 0)
                .toList();
    }

    private static Drive read(Value drive, Report report, String id) {
        int first = switch (drive.get("type").word()) {
            case "linear" -> 0;
            case "angular" -> 3;
            default -> throw drive.get("type").bad("This is not linear or angular.");
        };
        boolean perMass = switch (drive.get("mode").word()) {
            case "acceleration" -> true;
            case "force", "" -> false;
            default -> throw drive.get("mode").bad("This is not force or acceleration.");
        };
        double stiffness = Math.max(0, drive.get("stiffness").number(0));
        if (stiffness > 0 && !drive.get("positionTarget").exists()) {
            report.leftOut(id, "The stiffness of a drive that has no positionTarget.");
            stiffness = 0;
        }
        double most = drive.get("maxForce").number(-1);
        return new Drive(
                first + AxisLimits.axis(drive.get("axis")),
                perMass,
                stiffness,
                drive.get("positionTarget").number(0),
                Math.max(0, drive.get("damping").number(0)),
                drive.get("velocityTarget").number(0),
                most < 0 ? Double.POSITIVE_INFINITY : most);
    }

    /** Degrees or metres in one of its units. */
    double unit() {
        return axis < 3 ? 1 : Math.toDegrees(1);
    }

    /** Whether it has its speed within a step, or gives all its force. {@code mass} is not a number where it is unknown. */
    boolean isMotor(double mass) {
        return stiffness == 0 && Double.isFinite(most) && damping >= JointWriter.MOTOR_DAMPING * (perMass ? 1 : mass);
    }

    /** Whether a joint's own spring is just this. */
    boolean isSpring(double mass) {
        return stiffness > 0 && Double.isInfinite(most) && (perMass || damping == 0 || mass > 0);
    }

    /** Where a spring's force is none while it is still. */
    double rest() {
        return target + damping * speed / stiffness;
    }

    Component asMotor(Component joint) {
        return joint.with(Joint.MOTOR_SPEED, bounded(JointReader.tidy(speed * unit())))
                .with(Joint.MAX_MOTOR_FORCE, bounded(most));
    }

    Component asSpring(Component joint, double mass) {
        double ratio = damping == 0 ? 0 : damping / (2 * Math.sqrt(stiffness * (perMass ? 1 : mass)));
        return (perMass
                        ? joint.with(Joint.SPRING_HERTZ, bounded(Math.sqrt(stiffness) / (2 * Math.PI)))
                        : joint.with(Joint.SPRING_STIFFNESS, bounded(stiffness)))
                .with(Joint.SPRING_DAMPING, bounded(ratio));
    }

    /** Puts it on a {@link JointAxis}. */
    Component on(Component record) {
        Component driven = Terse.with(record, JointAxis.STIFFNESS, bounded(stiffness));
        driven = Terse.with(driven, JointAxis.TARGET, stiffness > 0 ? bounded(JointReader.tidy(target * unit())) : 0.0);
        driven = Terse.with(driven, JointAxis.DAMPING, bounded(damping));
        driven = Terse.with(driven, JointAxis.TARGET_SPEED, bounded(JointReader.tidy(speed * unit())));
        return Terse.with(driven, JointAxis.PER_MASS, perMass)
                .with(JointAxis.MAX_FORCE, Double.isFinite(most) ? bounded(most) : null);
    }

    /** Files give the largest float for a force without limit. */
    static double bounded(double value) {
        return Math.max(Range.ANY.min(), Math.min(Range.ANY.max(), Tidy.round(value)));
    }
}
