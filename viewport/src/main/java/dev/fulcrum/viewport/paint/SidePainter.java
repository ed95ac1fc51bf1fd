package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import dev.fulcrum.viewport.figure.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Marks the sides of a collider: the one that bodies stand on when it is one-way, and the way that a conveyor runs. */
final class SidePainter {
    /** Logical pixels between marks. */
    private static final double SPACING = 34;

    private static final int MOST_MARKS_A_SIDE = 64;

    /** A place on a collider's surface in the world, with the unit normal there. */
    private record Spot(Vec3 point, Vec3 normal) {}

    private SidePainter() {}

    static void collider(Subject subject, Slot slot, Component collider) {
        Vec3 oneWay = Collider.oneWay(collider);
        if (oneWay != null) {
            oneWay(
                    subject,
                    slot::equals,
                    subject.pose().directionToWorld(oneWay).normalized());
        }
        Vec3 belt = subject.pose()
                .directionToWorld(Collider.surfaceVelocity(collider))
                .normalized();
        if (!belt.isZero()) {
            Vec3 up = new Vec3(0, 1, 0).minus(belt.times(belt.y()));
            for (Spot spot : spots(subject, slot::equals, up.length() < 0.1 ? new Vec3(1, 0, 0) : up.normalized())) {
                Vec3 at = spot.point()
                        .minus(spot.normal()
                                .times(subject.shot().isFlat() ? subject.pen().metres(6, spot.point()) : 0));
                subject.pen()
                        .chevron(
                                at,
                                belt,
                                8,
                                subject.stroke(Palette.Ink.GAMEPLAY).behindSolids());
                subject.pen()
                        .chevron(
                                at.plus(belt.times(subject.pen().metres(5, at))),
                                belt,
                                8,
                                subject.stroke(Palette.Ink.GAMEPLAY).behindSolids());
            }
        }
    }

    static void platform(Subject subject, Component effector) {
        if (!effector.get(PlatformEffector2D.USE_ONE_WAY)) {
            return;
        }
        Vec3 normal = subject.pose()
                .directionToWorld(effector.get(PlatformEffector2D.SURFACE_NORMAL)
                        .rotated(effector.get(PlatformEffector2D.ROTATIONAL_OFFSET))
                        .toVec3())
                .normalized();
        oneWay(subject, slot -> true, normal);
        if (subject.attended()) {
            double half = effector.get(PlatformEffector2D.SURFACE_ARC) / 2;
            Vec3 spoke = normal.times(subject.pen().metres(40, subject.middle()));
            subject.pen()
                    .sector(
                            subject.middle(),
                            Pen.arc(subject.middle(), new Vec3(0, 0, 1), spoke, -half, half),
                            subject.stroke(Palette.Ink.GAMEPLAY).faded(0.7));
        }
    }

    private static void oneWay(Subject subject, Predicate<Slot> slots, Vec3 direction) {
        for (Spot spot : spots(subject, slots, direction)) {
            subject.pen()
                    .pointer(
                            spot.point(),
                            direction,
                            12,
                            subject.stroke(Palette.Ink.GAMEPLAY).behindSolids());
        }
    }
    /** Evenly spread places on the sides that face a unit direction. */
    private static List<Spot> spots(Subject subject, Predicate<Slot> slots, Vec3 direction) {
        List<Spot> spots = new ArrayList<>();
        if (subject.pixels() < 6) {
            return spots;
        }
        Vec3 local = subject.pose().rotation().inverse().rotate(direction);
        if (!subject.shot().isFlat()) {
            Aabb box = subject.figure().shape().bounds();
            Vec3 outside = local.times(box.size().length());
            for (int corner = 0; corner < 8; corner++) {
                Vec3 inner = box.centre().lerp(box.corner(corner), 0.5);
                Vec3 point = subject.figure().shape().surfaceAlong(new Ray(inner.plus(outside), local.times(-1)));
                if (point != null) {
                    spots.add(new Spot(subject.place(point), direction));
                }
            }
        }
        for (Outline outline : subject.figure().shape().outlines()) {
            if (!slots.test(outline.slot())) {
                continue;
            }
            if (outline.isRound()) {
                Vec2 lift = local.xy().times(outline.radius());
                spread(subject, outline.point(0).plus(lift), outline.point(1).plus(lift), direction, spots);
                continue;
            }
            for (int i = 0; i < outline.count() - (outline.form() == Outline.Form.CHAIN ? 1 : 0); i++) {
                Vec2 from = outline.point(i);
                Vec2 to = outline.point((i + 1) % outline.count());
                double facing = local.xy().cross(to.minus(from).normalized());
                if ((outline.form() == Outline.Form.CHAIN ? Math.abs(facing) : facing) > 0.5) {
                    spread(subject, from, to, direction, spots);
                }
            }
        }
        return spots;
    }

    private static void spread(Subject subject, Vec2 from, Vec2 to, Vec3 normal, List<Spot> spots) {
        int count = (int) Math.max(
                1, Math.min(MOST_MARKS_A_SIDE, from.distance(to) / subject.pen().metres(SPACING, subject.origin())));
        for (int i = 0; i < count; i++) {
            spots.add(new Spot(subject.place(from.toVec3().lerp(to.toVec3(), (i + 0.5) / count)), normal));
        }
    }
}
