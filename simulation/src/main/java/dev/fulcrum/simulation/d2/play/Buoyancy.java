package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d2.Shape2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lift and drag from the part of a body that is both inside a trigger and under its surface. */
final class Buoyancy {
    private static final int CIRCLE_CORNERS = 32;
    /** Widens the polygon that stands for a circle until their areas agree. */
    private static final double CIRCLE_SPREAD =
            Math.sqrt(2 * Math.PI / CIRCLE_CORNERS / PortableMath.sin(2 * Math.PI / CIRCLE_CORNERS));
    /** Past this (angular frequency times step) squared, a light body would bob faster than steps can follow. */
    private static final double STIFF = 0.25;

    private static final List<Vec2> RIM = IntStream.range(0, CIRCLE_CORNERS)
            .mapToObj(i -> new Vec2(1, 0).rotated((i + 0.5) * 360 / CIRCLE_CORNERS))
            .toList();

    /** An area, and its first moment about the body's centre of mass. */
    private record Patch(double area, Vec2 moment) {
        static final Patch NONE = new Patch(0, Vec2.ZERO);

        static Patch of(List<Vec2> outline) {
            Patch sum = NONE;
            for (int i = 0; i < outline.size(); i++) {
                Vec2 next = outline.get((i + 1) % outline.size());
                double area = outline.get(i).cross(next) / 2;
                sum = sum.plus(new Patch(area, outline.get(i).plus(next).times(area / 3)));
            }
            return sum;
        }

        Patch plus(Patch other) {
            return new Patch(area + other.area, moment.plus(other.moment));
        }
    }

    private Buoyancy() {}

    static void apply(Node water, Component fluid, Body body, Tuning tuning) {
        // All geometry is about the centre of mass, at the moment that the force stands for.
        double lead = Weight.lead(tuning);
        Vec2 centre = body.centerOfMass().xy();
        Vec2 ahead = centre.plus(body.velocity().xy().times(lead));
        Vec2 up = water.pose().directionToWorld(new Vec3(0, 1, 0)).xy();
        Vec2 surface = water.pose()
                .toWorld(new Vec2(0, fluid.get(BuoyancyEffector2D.SURFACE_LEVEL)))
                .minus(ahead);
        List<List<Vec2>> basin = outlines(
                water.fixtures.stream()
                        .filter(fixture -> fixture.filter.trigger())
                        .flatMap(fixture -> fixture.shapes.stream()),
                ahead,
                0);
        List<List<Vec2>> hull = outlines(
                body.shapes.stream().filter(shape -> !shape.fixture.filter.trigger()),
                centre,
                PortableMath.toDegrees(body.spin().z() * lead));
        double whole = hull.stream().map(Patch::of).reduce(Patch.NONE, Patch::plus).area;
        Patch wet = Patch.NONE;
        double waterline = 0;
        for (List<Vec2> piece : hull) {
            List<Vec2> under = clip(piece, surface, up);
            waterline += widthAt(under, surface, up);
            wet = wet.plus(
                    basin.isEmpty()
                            ? Patch.of(under)
                            : basin.stream()
                                    .map(part -> Patch.of(within(under, part)))
                                    .reduce(Patch.NONE, Patch::plus));
        }
        if (wet.area <= 0) {
            return;
        }
        Vec2 liftPerArea =
                tuning.gravity.xy().times(-fluid.get(BuoyancyEffector2D.DENSITY) * Math.min(1, whole / wet.area));
        drag(fluid, body, Math.min(1, wet.area / whole) * tuning.timeStep);
        lift(
                body,
                liftPerArea.times(wet.area),
                wet.moment.cross(liftPerArea),
                up,
                liftPerArea.length() * waterline * tuning.timeStep * tuning.timeStep / body.mass());
    }

    private static void drag(Component fluid, Body body, double wetSeconds) {
        Vec3 flow = fluid.get(BuoyancyEffector2D.FLOW_VELOCITY).toVec3();
        body.setVelocity(
                flow.plus(body.velocity()
                        .minus(flow)
                        .times(PortableMath.exp(-fluid.get(BuoyancyEffector2D.LINEAR_DRAG) * wetSeconds))),
                body.spin().times(PortableMath.exp(-fluid.get(BuoyancyEffector2D.ANGULAR_DRAG) * wetSeconds)));
    }

    /** A stiff bob is eased as backward Euler would ease it, which keeps the level at which the body floats. */
    private static void lift(Body body, Vec2 force, double torque, Vec2 up, double stiffness) {
        double eased = 1 / (1 + 2 * Math.max(0, stiffness - STIFF));
        Vec2 weight = Weight.gravityOn(body).times(body.mass());
        Vec2 velocity = body.velocity().xy();
        body.setVelocity(
                velocity.minus(up.times(velocity.dot(up) * (1 - eased))).toVec3(),
                body.spin().times(eased));
        body.applyForce(force.plus(weight).times(eased).minus(weight).toVec3(), new Vec3(0, 0, torque * eased));
    }

    /** The shapes that have an area, about an origin and turned by some degrees. */
    private static List<List<Vec2>> outlines(Stream<Shape> shapes, Vec2 origin, double turn) {
        Quat rotation = Quat.aboutZ(turn);
        return shapes.map(shape -> outline((Shape2D) shape))
                .filter(outline -> outline.size() > 2)
                .map(outline -> outline.stream()
                        .map(point ->
                                rotation.rotate(point.minus(origin).toVec3()).xy())
                        .toList())
                .toList();
    }

    private static List<Vec2> outline(Shape2D shape) {
        List<Vec2> core = shape.corners();
        if (shape.radius() == 0) {
            return core;
        }
        Vec2 end = core.get(core.size() - 1);
        Vec2 along = (core.get(0).equals(end)
                        ? new Vec2(1, 0)
                        : end.minus(core.get(0)).normalized())
                .times(shape.radius() * CIRCLE_SPREAD);
        Vec2 across = new Vec2(-along.y(), along.x());
        return RIM.stream()
                .map(rim -> (rim.x() > 0 ? end : core.get(0))
                        .plus(along.times(rim.x()))
                        .plus(across.times(rim.y())))
                .toList();
    }

    private static List<Vec2> within(List<Vec2> outline, List<Vec2> convex) {
        List<Vec2> kept = outline;
        for (int i = 0; i < convex.size() && !kept.isEmpty(); i++) {
            Vec2 edge = convex.get((i + 1) % convex.size()).minus(convex.get(i));
            kept = clip(kept, convex.get(i), new Vec2(edge.y(), -edge.x()));
        }
        return kept;
    }

    /** The part of a convex outline behind a line (Sutherland and Hodgman). */
    private static List<Vec2> clip(List<Vec2> outline, Vec2 onLine, Vec2 outwards) {
        List<Vec2> kept = new ArrayList<>(outline.size() + 1);
        for (int i = 0; i < outline.size(); i++) {
            Vec2 from = outline.get(i);
            Vec2 to = outline.get((i + 1) % outline.size());
            double fromHeight = from.minus(onLine).dot(outwards);
            double toHeight = to.minus(onLine).dot(outwards);
            if (fromHeight <= 0) {
                kept.add(from);
            }
            if (fromHeight <= 0 != toHeight <= 0) {
                kept.add(from.plus(to.minus(from).times(fromHeight / (fromHeight - toHeight))));
            }
        }
        return kept;
    }

    /** The length of a clipped outline's side on the line that clipped it. */
    private static double widthAt(List<Vec2> outline, Vec2 onLine, Vec2 up) {
        DoubleSummaryStatistics across = outline.stream()
                .filter(point -> Math.abs(point.minus(onLine).dot(up)) < Tolerances.WATERLINE)
                .mapToDouble(up::cross)
                .summaryStatistics();
        return across.getCount() < 2 ? 0 : across.getMax() - across.getMin();
    }
}
