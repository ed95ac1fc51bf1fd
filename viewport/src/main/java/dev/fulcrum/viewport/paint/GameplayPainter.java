package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.edit.Vehicle;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.raster.Argb;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws probes, characters, bumpers and portals. */
final class GameplayPainter {
    private GameplayPainter() {}

    static void probe(Subject subject, Component probe) {
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.PROBE);
        Vec3 given = probe.get(RayProbe.DIRECTION);
        Vec3 direction = subject.pose()
                .directionToWorld(subject.shot().isFlat() ? given.xy().toVec3() : given)
                .normalized();
        Hit hit = subject.state().hit();
        Vec3 start = subject.origin();
        Vec3 end = start.plus(direction.times(hit == null ? probe.get(RayProbe.DISTANCE) : hit.distance()));
        Stroke ray = (hit == null ? stroke.withDashes().faded(0.6) : stroke).behindSolids();
        double radius = probe.get(RayProbe.RADIUS);
        pen.line(start, end, ray);
        pen.dot(start, 3, stroke.colour(), Argb.NONE);
        if (radius > 0) {
            Vec3 side = pen.across(direction).times(radius);
            pen.line(start.plus(side), end.plus(side), ray.faded(0.4));
            pen.line(start.minus(side), end.minus(side), ray.faded(0.4));
            pen.ring(start, radius, stroke.faded(0.4));
            pen.ring(end, radius, ray);
        }
        if (hit != null) {
            pen.pointer(hit.point(), hit.normal(), 24, Stroke.of(subject.shot().ink(Palette.Ink.CONTACT), 1.4));
            pen.dot(hit.point(), 3.5, subject.background(), stroke.colour());
        }
    }
    /** A mark under the feet that is filled while grounded; and, when attended to, the ground rays, the slope limit and the jump. */
    static void controller(Subject subject, Component controller) {
        Aabb box = feet(subject);
        if (!subject.attended()) {
            return;
        }
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.GAMEPLAY);
        Vec3 down = new Vec3(0, -controller.get(CharacterController.GROUND_CHECK_DISTANCE), 0);
        Vec3 foot = sole(box);
        Vec3 side = pen.camera().right().times(box.size().x() / 2);
        Stream.of(foot.minus(side), foot, foot.plus(side)).forEach(start -> pen.line(start, start.plus(down), stroke));
        Vec2 slope = new Vec2(box.size().x() / 2 + pen.metres(36, foot), 0)
                .rotated(controller.get(CharacterController.MAX_SLOPE_ANGLE));
        Vec3 run = pen.camera().right().times(slope.x());
        Vec3 above = foot.plus(new Vec3(0, slope.y(), 0));
        pen.path(
                List.of(above.minus(run), foot, above.plus(run)),
                stroke.withDashes().faded(0.6));
        Vec3 step = foot.plus(new Vec3(0, controller.get(CharacterController.stepHeight(controller)), 0));
        if (step.y() > foot.y()) {
            pen.line(step.minus(side.times(1.5)), step.plus(side.times(1.5)), stroke.faded(0.6));
        }
        ReachPainter.jump(subject, controller, foot);
    }

    /** An arrow along the way that it drives. */
    static void vehicle(Subject subject, Component vehicle) {
        subject.pen()
                .pointer(
                        subject.origin(),
                        Vehicle.forward(vehicle, subject.pose()),
                        48 * subject.symbolScale(),
                        subject.stroke(Palette.Ink.GAMEPLAY));
    }

    static void mover(Subject subject, Component mover) {
        feet(subject);
        if (subject.attended() && subject.frame().step() == 0) {
            subject.pen()
                    .pointer(
                            subject.middle(),
                            mover.get(Mover2D.VELOCITY).toVec3(),
                            38,
                            subject.stroke(Palette.Ink.VELOCITY));
        }
    }

    static void bumper(Subject subject, Component bumper) {
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.GAMEPLAY);
        Vec3 centre = subject.middle();
        if (bumper.isSet(Bumper2D.DIRECTION)) {
            Vec3 kick = subject.pose()
                    .directionToWorld(bumper.get(Bumper2D.DIRECTION).toVec3())
                    .normalized();
            IntStream.range(0, 3)
                    .forEach(i -> pen.chevron(
                            centre.plus(kick.times(pen.metres(7 * i, centre))), kick, 12, stroke.faded(1 - 0.25 * i)));
            return;
        }
        double reach = pen.metres(Math.max(4, Math.min(11, subject.pixels() / 2.2)), centre);
        for (int degrees = 0; degrees < 360; degrees += 45) {
            Vec3 spoke = new Vec2(reach, 0).rotated(degrees).toVec3();
            pen.line(centre.plus(spoke.times(0.4)), centre.plus(spoke), stroke);
        }
    }

    static void portal(Subject subject, Component portal) {
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.PORTAL);
        Vec3 centre = subject.middle();
        pen.dot(centre, 8, Argb.fade(stroke.colour(), 0.25), stroke.colour());
        pen.dot(centre, 3.5, Argb.NONE, stroke.colour());
        EntityState target = subject.frame().state(portal.get(Portal2D.TARGET));
        if (target != null) {
            pen.arrow(
                    centre,
                    target.pose().position(),
                    Stroke.of(stroke.colour(), 1).withDashes().faded(subject.attended() ? 0.9 : 0.4));
        }
    }
    /** Draws the mark, and returns the box that it is under. */
    private static Aabb feet(Subject subject) {
        Aabb box = subject.figure()
                .shape()
                .bounds()
                .placed(subject.origin(), subject.pose().rotation());
        int colour = subject.stroke(Palette.Ink.GAMEPLAY).colour();
        subject.pen()
                .dot(
                        sole(box),
                        3,
                        Boolean.TRUE.equals(subject.state().grounded()) ? colour : subject.background(),
                        colour);
        return box;
    }

    private static Vec3 sole(Aabb box) {
        return box.centre().minus(new Vec3(0, box.size().y() / 2, 0));
    }
}
