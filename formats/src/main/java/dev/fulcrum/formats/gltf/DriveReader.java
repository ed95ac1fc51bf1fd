package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.Joint;
import java.util.List;

/**
 * Makes a spring and a motor of the drives on one axis. A drive's force is {@code stiffness * (positionTarget - position)
 * + damping * (velocityTarget - velocity)}, up to {@code maxForce}. A spring has the formula and no cap, and a motor has
 * the cap and no formula, so each drive becomes the one that it acts as under the body's weight.
 */
final class DriveReader {
    /** Damping, per second, that reaches its speed within a step as a motor does. */
    private static final double PROMPT = 500;
    /** Hertz. So slow a spring pulls with under a micronewton a kilogram and metre, which leaves only its damper. */
    private static final double SLACK = 1e-4;
    /** Degrees or metres a second. A motor that never reaches its speed pushes with a steady force. */
    private static final double OUT_OF_REACH = 1e4;

    /**
     * The motion that is driven, in metres or radians.
     *
     * @param placed where it starts
     * @param inertia its effective mass, or moment of inertia
     * @param load the force of gravity along it as placed, or its torque
     * @param anchored whether one side is immovable, without which {@code inertia} is an estimate
     */
    record Freedom(boolean turns, double placed, double inertia, double load, boolean anchored) {
        /** Degrees or metres in one of glTF's units. */
        double unit() {
            return turns ? Math.toDegrees(1) : 1;
        }
    }

    private final Report report;
    private final String id;
    private final Freedom freedom;

    // The uncapped drives sum to a force of push - stiffness * position - damping * velocity.
    private double stiffness;
    private double damping;
    private double push;

    private double motorSpeed;
    private double motorForce;

    DriveReader(Report report, String id, Freedom freedom, List<Value> drives) {
        this.report = report;
        this.id = id;
        this.freedom = freedom;
        drives.forEach(this::add);
    }

    private void add(Value drive) {
        boolean perMass = switch (drive.get("mode").word()) {
            case "acceleration" -> true;
            case "force", "" -> false;
            default -> throw drive.get("mode").bad("This is not force or acceleration.");
        };
        double scale = perMass ? freedom.inertia() : 1;
        double spring = Math.max(0, drive.get("stiffness").number(0)) * scale;
        if (spring > 0 && !drive.get("positionTarget").exists()) {
            report.leftOut(id, "The stiffness of a drive that has no positionTarget.");
            spring = 0;
        }
        double damper = Math.max(0, drive.get("damping").number(0)) * scale;
        double speed = drive.get("velocityTarget").number(0);
        double most = drive.get("maxForce").number(-1);
        boolean capped = most >= 0;
        if (most == 0 || spring + damper == 0) {
            return;
        }
        boolean saturates =
                capped && most < Math.max(Math.abs(freedom.load()), spring > 0 ? 0 : damper * Math.abs(speed));
        boolean prompt = spring == 0 && capped && damper >= PROMPT * freedom.inertia();
        // The speed of a damper with a steady push would be off by as much as the estimate of the inertia.
        boolean unsure = spring == 0 && speed != 0 && !freedom.anchored();
        if (saturates || prompt || unsure) {
            if (!prompt) {
                report.approximated(id, "A drive is a motor, which uses all its force at any speed but its own.");
            }
            double sag = prompt || spring > 0 || freedom.turns() ? 0 : freedom.load() / damper;
            addMotor(speed + (Math.abs(freedom.load()) < most ? sag : 0), capped ? most : damper * Math.abs(speed));
            return;
        }
        if (capped) {
            report.approximated(id, "A drive is a spring or damper, whose force has no maxForce.");
        }
        if (!perMass && !freedom.anchored()) {
            report.approximated(
                    id, "The strength of a drive between two dynamic bodies is estimated from their masses.");
        }
        stiffness += spring;
        damping += damper;
        push += spring * drive.get("positionTarget").number(0) + damper * speed;
    }

    private void addMotor(double speed, double force) {
        if (motorForce > 0) {
            report.leftOut(id, "A second motor on one axis.");
        } else {
            motorSpeed = speed * freedom.unit();
            motorForce = force;
        }
    }

    private void addSteady(double force) {
        addMotor(Math.copySign(OUT_OF_REACH / freedom.unit(), force), Math.abs(force));
    }

    /** The part of a velocity drive that is not its damper: a steady force, which a motor gives below its speed. */
    private void addPush() {
        double aid = freedom.turns() ? Math.abs(freedom.load()) : freedom.load() * Math.signum(push);
        if (Tidy.round(aid) > 0) {
            report.assumed(
                    id,
                    "A drive that gravity takes past its speed is a damper, and a motor whose speed is out of reach.");
            addSteady(push);
        } else {
            report.approximated(
                    id, "A velocity drive is a damper and a motor, and brakes harder when pushed past its speed.");
            addMotor(push / damping, Math.abs(push));
        }
    }

    /** How far from the placed pose the spring rests, in degrees or metres. */
    double rest() {
        return isWound() ? 0 : target();
    }

    private double target() {
        return stiffness > 0 ? JointReader.tidy((push / stiffness - freedom.placed()) * freedom.unit()) : 0;
    }

    /** A hinge's rest is known only up to whole turns, so one that is further off cannot be stated. */
    private boolean isWound() {
        return freedom.turns() && Math.abs(target()) >= 180;
    }

    Component applyTo(Component joint) {
        if (stiffness == 0 && push != 0) {
            addPush();
        } else if (isWound()) {
            report.assumed(
                    id, "A spring wound half a turn or more has its tension in a motor whose speed is out of reach.");
            addSteady(push - stiffness * freedom.placed());
        }
        Component result = joint;
        if (stiffness + damping > 0) {
            double hertz = Math.max(SLACK, bounded(Math.sqrt(stiffness / freedom.inertia()) / (2 * Math.PI)));
            result = result.with(Joint.SPRING_HERTZ, hertz)
                    .with(Joint.SPRING_DAMPING, bounded(damping / freedom.inertia() / (4 * Math.PI * hertz)));
        }
        return motorForce == 0
                ? result
                : result.with(Joint.MOTOR_SPEED, JointReader.tidy(motorSpeed))
                        .with(Joint.MAX_MOTOR_FORCE, bounded(motorForce));
    }

    private static double bounded(double value) {
        return Math.min(Range.ANY.max(), Tidy.round(value));
    }
}
