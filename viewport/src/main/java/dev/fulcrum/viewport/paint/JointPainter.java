package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.viewport.figure.JointPose;
import dev.fulcrum.viewport.figure.JointRange;
import dev.fulcrum.viewport.raster.Argb;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a joint of either dimension: its anchors, what it leaves free, its limits, spring and motor. */
final class JointPainter {
    private static final double RAIL_PIXELS = 44;
    private static final double MOTOR_RADIUS = 12;
    private static final int COILS = 12;
    /** Below this scale of its symbols, a joint is only its anchor and its rod or rail. */
    private static final double DETAIL_FROM = 0.25;

    private final Subject subject;
    private final Pen pen;
    private final Component joint;
    private final JointPose at;
    private final Stroke stroke;

    private final double size;

    JointPainter(Subject subject, Component joint) {
        this.subject = subject;
        this.joint = joint;
        pen = subject.pen();
        at = JointPose.of(subject.frame(), subject.figure().entity(), joint);
        stroke = subject.stroke(Palette.Ink.JOINT);
        // A ragdoll has a joint every few centimetres, and their limits would hide it.
        boolean crowded = !subject.attended() && joint.is(Joint3D.TYPE) && joint.isSet(Joint3D.TWIST_LIMITS);
        size = subject.symbolScale() * (crowded ? 0.5 : 1);
    }

    void draw() {
        String other = joint.get(Joint.OTHER);
        if (!other.isEmpty() && !subject.frame().scene().contains(other)) {
            return;
        }
        if (!pen.sees(at.anchor(), at.anchor().distance(at.otherAnchor()), 200) && !subject.attended()) {
            return;
        }
        if (at.broken()) {
            Vec3 arm = pen.camera().right().plus(pen.camera().up());
            Stream.of(arm, pen.across(arm))
                    .forEach(direction -> pen.tick(at.anchor(), direction, 10, subject.stroke(Palette.Ink.INVALID)));
            return;
        }
        if (JointFrames.isDistance(joint)) {
            distance();
        } else if (size >= DETAIL_FROM || (JointFrames.slides(joint) && joint.isSet(Joint.LIMITS))) {
            arms();
            if (JointFrames.slides(joint)) {
                rail();
            } else if (JointFrames.turns(joint)) {
                hinge();
            } else if (Joint3D.is(joint, Joint3D.Type.SIX_DOF)) {
                freedoms();
            }
            JointRange.of(joint, at).forEach(this::range);
            JointRange.Round.cone(joint, at).ifPresent(this::cone);
            JointRange.Round.distance(joint, at).ifPresent(this::radius);
        }
        anchor();
    }

    private boolean isRigid() {
        return joint.is(Joint2D.TYPE)
                ? joint.get(Joint2D.KIND) == Joint2D.Type.WELD || joint.get(Joint2D.KIND) == Joint2D.Type.MOTOR
                : joint.get(Joint3D.KIND) == Joint3D.Type.FIXED;
    }

    private void anchor() {
        double radius = Math.max(1.5, 4 * Math.sqrt(size));
        if (isRigid()) {
            Vec3 right = pen.camera().right().times(pen.metres(radius, at.anchor()));
            Vec3 up = pen.camera().up().times(pen.metres(radius, at.anchor()));
            pen.fill(
                    List.of(
                            at.anchor().plus(right).plus(up),
                            at.anchor().minus(right).plus(up),
                            at.anchor().minus(right).minus(up),
                            at.anchor().plus(right).minus(up)),
                    stroke.colour());
        } else {
            pen.dot(at.anchor(), radius, subject.background(), stroke.colour());
        }
        if (joint.get(Joint.OTHER).isEmpty()
                && size >= DETAIL_FROM
                && at.anchor().distance(at.otherAnchor()) < pen.metres(1, at.anchor())) {
            pen.dot(at.anchor(), radius + 3, Argb.NONE, Argb.fade(stroke.colour(), 0.6));
        }
    }
    /** Faint lines that say which two bodies are joined. */
    private void arms() {
        Stroke faint = Stroke.of(stroke.colour(), 1).faded(subject.attended() ? 0.8 : 0.35);
        pen.line(subject.origin(), at.anchor(), faint);
        EntityState other = subject.frame().state(joint.get(Joint.OTHER));
        if (other != null && subject.attended()) {
            pen.line(other.pose().position(), at.otherAnchor(), faint.withDashes());
        }
        if (!JointFrames.slides(joint)) {
            pen.line(at.anchor(), at.otherAnchor(), stroke.withDashes());
        }
    }

    private void distance() {
        Vec3 along = at.anchor().minus(at.otherAnchor()).normalized();
        if (Joint.hasSpring(joint)) {
            spring(at.otherAnchor(), at.anchor());
        } else {
            pen.line(at.otherAnchor(), at.anchor(), joint.isSet(Joint.LIMITS) ? stroke.withDashes() : stroke);
        }
        if (joint.isSet(Joint.LIMITS) && size >= DETAIL_FROM) {
            joint.get(Joint.LIMITS)
                    .forEach(length -> pen.tick(at.otherAnchor().plus(along.times(length)), along, 10, stroke));
        }
        pen.dot(at.otherAnchor(), Math.max(1.5, 3.5 * Math.sqrt(size)), stroke.colour(), Argb.NONE);
        drive(along);
    }

    private void rail() {
        double free = pen.metres(RAIL_PIXELS * size, at.anchor());
        double travel = at.anchor().minus(at.zeroPoint()).dot(at.axis());
        List<Double> limits =
                joint.isSet(Joint.LIMITS) ? joint.get(Joint.LIMITS) : List.of(travel - free, travel + free);
        List<Vec3> ends = limits.stream()
                .map(limit -> at.zeroPoint().plus(at.axis().times(limit)))
                .toList();
        if (!joint.isSet(Joint.LIMITS)) {
            pen.path(ends, stroke.withDashes());
        }
        boolean wheel = joint.is(Joint2D.TYPE) && joint.get(Joint2D.KIND) == Joint2D.Type.WHEEL;
        if (Joint.hasSpring(joint)) {
            spring(
                    at.zeroPoint().plus(at.axis().times(Math.min(free, Math.max(free / 2, limits.get(1))))),
                    at.anchor());
        }
        if (wheel) {
            spin(new Vec3(0, 0, 1), new Vec3(1, 0, 0));
        } else if (JointFrames.isWheel(joint)) {
            Vec3 axle = subject.pose()
                    .directionToWorld(joint.get(Joint3D.SPIN_AXIS))
                    .normalized();
            Vec3 half = axle.times(pen.metres(JointPose.LIMIT_RADIUS * size, at.anchor()));
            pen.line(at.anchor().minus(half), at.anchor().plus(half), stroke);
            spin(axle, axle.cross(at.axis()).normalized());
        } else {
            drive(at.axis());
        }
    }

    private void hinge() {
        double radius = pen.metres(JointPose.LIMIT_RADIUS * size, at.anchor());
        if (joint.is(Joint3D.TYPE)) {
            pen.line(
                    at.anchor().minus(at.axis().times(radius)),
                    at.anchor().plus(at.axis().times(radius)),
                    stroke);
            pen.path(Pen.arc(at.anchor(), at.axis(), at.spoke().times(radius / 4), 0, 360), stroke);
        }
        spin(at.axis(), at.zeroSpoke());
    }

    private void range(JointRange range) {
        Vec3 zero = range.zeroSpoke();
        if (zero == null) {
            List<Vec3> ends = range.limits().stream()
                    .map(limit -> range.origin().plus(range.axis().times(limit)))
                    .toList();
            pen.path(ends, stroke);
            ends.forEach(end -> pen.tick(end, range.axis(), 12 * Math.sqrt(size), stroke));
        } else {
            double radius = pen.metres(range.pixels() * size, range.origin());
            pen.sector(
                    range.origin(),
                    Pen.arc(
                            range.origin(),
                            range.axis(),
                            zero.times(radius),
                            range.limits().get(0),
                            range.limits().get(1)),
                    thin());
            pen.line(range.origin(), range.origin().plus(range.spoke().times(1.15 * radius)), stroke);
        }
    }

    /** A dashed line along each axis that slides freely, and a dashed ring about each that turns freely. */
    private void freedoms() {
        double radius = pen.metres(JointPose.LIMIT_RADIUS * size, at.anchor());
        List<Vec3> axes = Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1))
                .map(unit -> at.frame().rotate(unit))
                .toList();
        for (int i = 0; i < Joint3D.AXES.size(); i++) {
            Vec3 arm = axes.get(i % 3).times(1.3 * radius);
            if (joint.get(Joint3D.AXES.get(i)).get(JointAxis.MOTION) == JointAxis.Motion.FREE) {
                pen.path(
                        i < 3
                                ? List.of(at.anchor().minus(arm), at.anchor().plus(arm))
                                : Pen.arc(
                                        at.anchor(),
                                        axes.get(i % 3),
                                        axes.get((i + 1) % 3).times(0.7 * radius),
                                        0,
                                        360),
                        thin().withDashes());
            }
        }
    }

    private void cone(JointRange.Round cone) {
        double length = pen.metres(1.3 * JointPose.LIMIT_RADIUS * size, at.anchor());
        Vec3 side = Quat.about(cone.across(), cone.size()).rotate(cone.axis()).times(length);
        pen.path(Pen.arc(at.anchor(), cone.axis(), side, 0, 360), thin());
        for (int degrees = 0; degrees < 360; degrees += 90) {
            pen.line(
                    at.anchor(),
                    at.anchor().plus(Quat.about(cone.axis(), degrees).rotate(side)),
                    thin());
        }
        pen.line(at.anchor(), at.anchor().plus(at.carried(cone.axis()).times(1.15 * length)), stroke);
    }

    private void radius(JointRange.Round limit) {
        pen.path(Pen.arc(at.otherAnchor(), limit.axis(), limit.across().times(limit.size()), 0, 360), thin());
        if (limit.whole()) {
            pen.ring(at.otherAnchor(), limit.size(), thin());
        }
    }

    private Stroke thin() {
        return Stroke.of(stroke.colour(), 1).faded(0.8);
    }

    private double motorSign() {
        return Joint.hasMotor(joint) ? Math.signum(Joint3D.braked(joint).get(Joint.MOTOR_SPEED)) : 0;
    }

    private void drive(Vec3 direction) {
        if (motorSign() != 0) {
            pen.pointer(at.anchor(), direction.times(motorSign()), 26 * size, stroke);
        }
    }

    private void spin(Vec3 axis, Vec3 spoke) {
        if (motorSign() != 0 && size >= 0.4) {
            pen.arrow(
                    Pen.arc(
                            at.anchor(),
                            axis,
                            spoke.times(pen.metres(MOTOR_RADIUS, at.anchor())),
                            0,
                            250 * motorSign()),
                    stroke);
        }
    }

    private void spring(Vec3 from, Vec3 to) {
        Vec3 side = pen.across(to.minus(from)).times(pen.metres(5 * Math.sqrt(size), to));
        List<Vec3> points = new ArrayList<>(List.of(from, from.lerp(to, 0.15)));
        for (int i = 0; i < COILS; i++) {
            points.add(from.lerp(to, 0.15 + 0.7 * (i + 0.5) / COILS).plus(side.times(i % 2 == 0 ? 1 : -1)));
        }
        points.addAll(List.of(from.lerp(to, 0.85), to));
        pen.path(points, Stroke.of(stroke.colour(), 1.2));
    }
}
