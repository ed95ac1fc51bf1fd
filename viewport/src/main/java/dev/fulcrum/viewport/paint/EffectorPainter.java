package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.figure.Outline;
import dev.fulcrum.viewport.raster.Argb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Draws the components that push bodies about: winds, wells, water and constant forces. */
final class EffectorPainter {
    /** The least logical pixels between the marks that fill an area. */
    private static final double SPACING = 30;
    /** Logical pixels a second at which those marks drift during a run. */
    private static final double DRIFT = 30;

    private EffectorPainter() {}

    static void area(Subject subject, Component effector) {
        Vec2 push = new Vec2(Math.signum(effector.get(AreaEffector2D.FORCE_MAGNITUDE)), 0)
                .rotated(effector.get(AreaEffector2D.FORCE_ANGLE));
        stream(subject, push, subject.stroke(Palette.Ink.FORCE).faded(0.6), local -> true);
    }

    static void point(Subject subject, Component effector) {
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.FORCE);
        Vec3 centre = subject.origin();
        double outward = effector.get(PointEffector2D.FORCE_MAGNITUDE) < 0 ? 1 : -1;
        double solidReach = subject.figure().shape().outlines().stream()
                .filter(outline -> !outline.trigger())
                .mapToDouble(Outline::reach)
                .max()
                .orElse(0);
        pen.dot(centre, 2.5, stroke.colour(), Argb.NONE);
        for (int ring = 1; ring <= 2; ring++) {
            for (int degrees = 0; degrees < 360; degrees += 45) {
                Vec3 spoke = new Vec2(1, 0).rotated(degrees).toVec3();
                pen.chevron(
                        centre.plus(spoke.times(
                                solidReach + pen.metres((4 + 14 * ring) * Math.sqrt(subject.symbolScale()), centre))),
                        spoke.times(outward),
                        8,
                        stroke.faded(1.2 - 0.35 * ring));
            }
        }
    }

    static void buoyancy(Subject subject, Component effector) {
        double level = effector.get(BuoyancyEffector2D.SURFACE_LEVEL)
                * subject.pose().scale().y();
        double up = Math.signum(subject.pose().scale().y());
        ToDoubleFunction<Vec2> height = local -> (local.y() - level) * up;
        Stroke stroke = subject.stroke(Palette.Ink.WATER);
        for (Outline outline : subject.triggers()) {
            List<Vec2> corners = outline.corners();
            List<Vec3> water = new ArrayList<>();
            List<Vec2> shores = new ArrayList<>();
            for (int i = 0; i < corners.size(); i++) {
                Vec2 from = corners.get(i);
                Vec2 to = corners.get((i + 1) % corners.size());
                double start = height.applyAsDouble(from);
                double end = height.applyAsDouble(to);
                if (start < 0) {
                    water.add(subject.place(from.toVec3()));
                }
                if ((start < 0) != (end < 0)) {
                    Vec2 shore = from.plus(to.minus(from).times(start / (start - end)));
                    shores.add(shore);
                    water.add(subject.place(shore.toVec3()));
                }
            }
            subject.pen().fill(water, Argb.fade(stroke.colour(), 0.2));
            shores.sort(Comparator.comparingDouble(Vec2::x));
            for (int i = 1; i < shores.size(); i += 2) {
                subject.pen()
                        .line(
                                subject.place(shores.get(i - 1).toVec3()),
                                subject.place(shores.get(i).toVec3()),
                                Stroke.of(stroke.colour(), 2));
            }
        }
        stream(
                subject,
                effector.get(BuoyancyEffector2D.FLOW_VELOCITY).normalized(),
                stroke.faded(0.8),
                local -> height.applyAsDouble(local) < 0);
    }

    static void constantForce(Subject subject, Component force) {
        Pen pen = subject.pen();
        Stroke stroke = subject.stroke(Palette.Ink.FORCE);
        Vec3 push = force.get(ConstantForce2D.FORCE)
                .toVec3()
                .plus(subject.pose()
                        .directionToWorld(
                                force.get(ConstantForce2D.RELATIVE_FORCE).toVec3()));
        pen.pointer(subject.middle(), push, 38 * Math.sqrt(subject.symbolScale()), stroke);
        double turn = Math.signum(force.get(ConstantForce2D.TORQUE));
        if (turn != 0) {
            pen.arrow(
                    Pen.arc(
                            subject.middle(),
                            new Vec3(0, 0, 1),
                            new Vec3(pen.metres(16 * Math.sqrt(subject.symbolScale()), subject.middle()), 0, 0),
                            0,
                            250 * turn),
                    stroke);
        }
    }
    /** Fills the visible part of the subject's triggers with marks that point along a unit direction. */
    private static void stream(Subject subject, Vec2 direction, Stroke stroke, Predicate<Vec2> wanted) {
        if (direction.length() == 0 || !(subject.pen().camera() instanceof Camera2D camera)) {
            return;
        }
        double spacing = Math.pow(2, Math.ceil(Math.log(SPACING / camera.pixelsPerMetre()) / Math.log(2)));
        Vec2 shift = subject.middle().xy().plus(direction.times(subject.frame().seconds() * DRIFT / SPACING * spacing));
        Vec2 low = camera.toWorld(new Vec2(0, camera.height()));
        Vec2 high = camera.toWorld(new Vec2(camera.width(), 0));
        Pose frame = subject.pose().withScale(Vec3.ONE);
        for (Outline outline : subject.triggers()) {
            Aabb box = outline.bounds().placed(frame.position(), frame.rotation());
            Vec2 first = new Vec2(
                            Math.ceil((Math.max(low.x(), box.min().x()) - shift.x()) / spacing),
                            Math.ceil((Math.max(low.y(), box.min().y()) - shift.y()) / spacing))
                    .times(spacing)
                    .plus(shift);
            double rows = Math.min(
                    camera.height() / SPACING, (Math.min(high.y(), box.max().y()) - first.y()) / spacing);
            double cols = Math.min(
                    camera.width() / SPACING, (Math.min(high.x(), box.max().x()) - first.x()) / spacing);
            for (int row = 0; row <= rows; row++) {
                for (int col = 0; col <= cols; col++) {
                    Vec2 at = first.plus(new Vec2(col, row).times(spacing));
                    Predicate<Vec2> inside =
                            point -> outline.distance(frame.toLocal(point)) == 0 && wanted.test(frame.toLocal(point));
                    double margin = 6 / camera.pixelsPerMetre();
                    if (Stream.of(new Vec2(margin, 0), new Vec2(-margin, 0), new Vec2(0, margin), new Vec2(0, -margin))
                            .map(at::plus)
                            .allMatch(inside)) {
                        subject.pen().chevron(at.toVec3(), direction.toVec3(), 10, stroke);
                    }
                }
            }
        }
    }
}
