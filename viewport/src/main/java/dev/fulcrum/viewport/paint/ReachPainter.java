package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.geometry.Route;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.JumpArc;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.viewport.raster.Argb;
import java.util.List;

/** Draws where things will go: a mover's path, and a character's jump. */
final class ReachPainter {
    /** Logical pixels between the marks that show which way a path runs. */
    private static final double MARK_SPACING = 90;

    private static final int MOST_MARKS = 24;

    private ReachPainter() {}

    static void path(Subject subject, Component mover) {
        Entity entity = subject.figure().entity();
        EntityState parent = subject.frame().state(entity.header().get(Entity.PARENT));
        Pose frame = Route.frame(parent == null ? Pose.IDENTITY : parent.pose(), entity);
        Dimension dimension = subject.shot().isFlat() ? Dimension.TWO_D : Dimension.THREE_D;
        Route route = Route.of(mover, dimension, frame);
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.GAMEPLAY);
        cased(subject, List.of(frame.position(), route.corners().get(0)), stroke.withDashes());
        cased(subject, route.corners(), stroke);
        int marks = (int) Math.min(MOST_MARKS, 1 + route.length() / pen.metres(MARK_SPACING, subject.origin()));
        for (int i = 0; i < marks && route.length() > 0; i++) {
            double along = route.length() * (i + 0.35) / marks;
            Vec3 at = route.at(along, new Vector3()).toVec3();
            Vec3 way = route.at(along + 1e-3 * route.length(), new Vector3())
                    .toVec3()
                    .minus(at);
            pen.chevron(at, way, 9, casing(subject, stroke));
            pen.chevron(at, way, 9, stroke);
        }
        for (Vec3 point : Route.waypoints(mover, dimension, frame)) {
            pen.dot(point, 3.5, stroke.colour(), subject.background());
        }
    }

    /** To either side as the camera sees it: the held jump, the shortest one, and the one with every air jump. */
    static void jump(Subject subject, Component controller, Vec3 feet) {
        JumpArc arc =
                JumpArc.of(subject.frame().scene().settings(), subject.figure().entity(), controller);
        if (!arc.exists()
                || (subject.frame().step() > 0
                        && Boolean.FALSE.equals(subject.state().grounded()))) {
            return;
        }
        Stroke stroke = subject.stroke(Palette.Ink.GAMEPLAY);
        Vec3 right = subject.pen().camera().right();
        List<Vec2> held = arc.held(0);
        int airJumps = controller.get(CharacterController.AIR_JUMPS);
        for (Vec3 way : List.of(right, right.times(-1))) {
            if (controller.get(CharacterController.JUMP_CUT) < 1) {
                cased(
                        subject,
                        placed(arc.tapped(), feet, way),
                        stroke.withDashes().faded(0.7));
            }
            if (airJumps > 0) {
                cased(
                        subject,
                        placed(arc.held(airJumps), feet, way),
                        stroke.withDashes().faded(0.7));
            }
            List<Vec3> points = placed(held, feet, way);
            cased(subject, points, stroke);
            subject.pen().dot(points.get(points.size() - 1), 3, stroke.colour(), subject.background());
        }
        double reach = held.get(held.size() - 1).x();
        Vec3 peak = feet.plus(new Vec3(0, arc.height(), 0));
        Stroke guide = Stroke.of(stroke.colour(), 1).withDashes().faded(0.5);
        subject.pen().line(peak.minus(right.times(reach)), peak.plus(right.times(reach)), guide);
        if (!subject.shot().isFlat()) {
            cased(subject, Pen.arc(feet, new Vec3(0, 1, 0), right.times(reach), 0, 360), guide);
        }
    }

    private static List<Vec3> placed(List<Vec2> flight, Vec3 feet, Vec3 way) {
        return flight.stream()
                .map(at -> feet.plus(way.times(at.x())).plus(new Vec3(0, at.y(), 0)))
                .toList();
    }

    /** A line on a wider one of the background's colour, so that it shows on art of any colour. */
    private static void cased(Subject subject, List<Vec3> points, Stroke stroke) {
        subject.pen().path(points, casing(subject, stroke));
        subject.pen().path(points, stroke);
    }

    private static Stroke casing(Subject subject, Stroke stroke) {
        return Stroke.of(subject.background(), stroke.width() + 2).faded(0.7 * Argb.alpha(stroke.colour()) / 255);
    }
}
