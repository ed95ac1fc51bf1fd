package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Finds the box, sphere, capsule or cylinder of least volume around a hull, trying the axes that the hull suggests. */
final class PrimitiveFit {
    private static final int FACE_AXES = 48;
    private static final int SPHERE_STEPS = 500;
    /** A later fit must beat an earlier by this ratio, which keeps an upright shape from turning to gain nothing. */
    private static final double WORTHWHILE = 0.99;

    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    private final List<Vec3> points;
    private Component best = ColliderPart.TYPE.create();
    private double leastVolume = Double.POSITIVE_INFINITY;

    private PrimitiveFit(List<Vec3> points) {
        this.points = points;
    }

    /** Returns a record of {@link ColliderPart#TYPE}. */
    static Component around(Hull hull) {
        PrimitiveFit fit = new PrimitiveFit(Mesh.toVec3(hull.points()));
        fit.tryBox(Quat.IDENTITY);
        fit.trySphere();
        fit.axes(hull.mesh()).forEach(fit::tryAxis);
        return fit.best;
    }

    private List<Vec3> axes(Mesh mesh) {
        Map<Vec3, Double> areas = new LinkedHashMap<>();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Vector3d normal = MeshBuilder.areaNormal(mesh.triangle(i));
            areas.merge(Tidy.round(new Vec3(normal.x, normal.y, normal.z).normalized()), normal.length(), Double::sum);
        }
        Vec3 end = farthestFrom(farthestFrom(points.get(0)));
        Stream<Vec3> faces = areas.entrySet().stream()
                .sorted(Map.Entry.<Vec3, Double>comparingByValue().reversed())
                .limit(FACE_AXES)
                .map(Map.Entry::getKey);
        return Stream.concat(Stream.of(Y, X, Z, end.minus(farthestFrom(end))), faces)
                .filter(axis -> !axis.isZero())
                .map(Vec3::normalized)
                .toList();
    }

    private void tryAxis(Vec3 direction) {
        Vec3 axis = direction.y() < 0 ? direction.times(-1) : direction;
        Vec3 turn = Y.cross(axis);
        Quat frame = new Quat(turn.x(), turn.y(), turn.z(), 1 + axis.y()).normalized();
        List<Vec3> local = inFrame(frame);
        Geometry section = new GeometryFactory()
                .createMultiPointFromCoords(local.stream()
                        .map(point -> new Coordinate(point.x(), point.z()))
                        .toArray(Coordinate[]::new))
                .convexHull();
        Coordinate[] rectangle =
                MinimumAreaRectangle.getMinimumRectangle(section).getCoordinates();
        double yaw = StrictMath.atan2(rectangle[0].y - rectangle[1].y, rectangle[1].x - rectangle[0].x);
        tryBox(nearestUpright(frame.times(Quat.about(Y, Math.toDegrees(yaw)))));
        MinimumBoundingCircle circle = new MinimumBoundingCircle(section);
        tryRound(frame, local, new Vec3(circle.getCentre().x, 0, circle.getCentre().y), circle.getRadius());
    }

    /** Of the 24 frames that have the same three lines as their axes, the one that is turned least. */
    private static Quat nearestUpright(Quat frame) {
        return Stream.of(
                        Quat.IDENTITY,
                        Quat.about(X, 90),
                        Quat.about(X, 180),
                        Quat.about(X, -90),
                        Quat.aboutZ(90),
                        Quat.aboutZ(-90))
                .flatMap(tip ->
                        Stream.of(0, 90, 180, -90).map(yaw -> frame.times(tip).times(Quat.about(Y, yaw))))
                .max(Comparator.comparingDouble(turn -> Math.abs(turn.w())))
                .orElseThrow();
    }

    private void tryRound(Quat frame, List<Vec3> local, Vec3 centre, double radius) {
        DoubleSummaryStatistics span = span(local, Vec3::y);
        double height = span.getMax() - span.getMin();
        double area = Math.PI * radius * radius;
        offer(
                area * height,
                frame,
                centre.plus(Y.times(middle(span))),
                round(ColliderPart.Shape.CYLINDER, radius, height));

        // Each cap's centre goes as far in as still covers every point.
        ToDoubleFunction<Vec3> capRise = point -> {
            Vec3 out = new Vec3(point.x(), 0, point.z()).minus(centre);
            return Math.sqrt(Math.max(0, radius * radius - out.dot(out)));
        };
        double top =
                span(local, point -> point.y() - capRise.applyAsDouble(point)).getMax();
        double bottom =
                span(local, point -> point.y() + capRise.applyAsDouble(point)).getMin();
        if (top - bottom > radius / 100) {
            offer(
                    area * (top - bottom + 4 * radius / 3),
                    frame,
                    centre.plus(Y.times((top + bottom) / 2)),
                    round(ColliderPart.Shape.CAPSULE, radius, top - bottom + 2 * radius));
        }
    }

    private void tryBox(Quat frame) {
        List<Vec3> corners = PointClouds.boxAround(inFrame(frame), 0);
        Vec3 size = corners.get(7).minus(corners.get(0));
        offer(
                size.x() * size.y() * size.z(),
                frame,
                corners.get(0).lerp(corners.get(7), 0.5),
                part(ColliderPart.Shape.BOX).with(ColliderPart.SIZE, Tidy.round(size)));
    }

    /** Bădoiu and Clarkson's iteration: ever smaller moves towards the farthest point. */
    private void trySphere() {
        Vec3 centre =
                new Vec3(middle(span(points, Vec3::x)), middle(span(points, Vec3::y)), middle(span(points, Vec3::z)));
        Vec3 bestCentre = centre;
        double radius = Double.POSITIVE_INFINITY;
        for (int step = 1; step <= SPHERE_STEPS; step++) {
            Vec3 farthest = farthestFrom(centre);
            if (farthest.distance(centre) < radius) {
                radius = farthest.distance(centre);
                bestCentre = centre;
            }
            centre = centre.lerp(farthest, 1.0 / (step + 1));
        }
        offer(
                4 * Math.PI * radius * radius * radius / 3,
                Quat.IDENTITY,
                bestCentre,
                part(ColliderPart.Shape.SPHERE).with(ColliderPart.RADIUS, Tidy.round(radius)));
    }

    private void offer(double volume, Quat frame, Vec3 localCentre, Component part) {
        if (volume < WORTHWHILE * leastVolume) {
            leastVolume = volume;
            best = part.with(ColliderPart.OFFSET, Tidy.round(frame.rotate(localCentre)))
                    .with(ColliderPart.ROTATION, Tidy.euler(frame));
        }
    }

    private static Component round(ColliderPart.Shape shape, double radius, double height) {
        return part(shape).with(ColliderPart.RADIUS, Tidy.round(radius)).with(ColliderPart.HEIGHT, Tidy.round(height));
    }

    private static Component part(ColliderPart.Shape shape) {
        return ColliderPart.TYPE
                .create()
                .with(ColliderPart.ID, shape.name().toLowerCase(Locale.ROOT))
                .with(ColliderPart.SHAPE, shape);
    }

    private List<Vec3> inFrame(Quat frame) {
        return points.stream().map(frame.inverse()::rotate).toList();
    }

    private Vec3 farthestFrom(Vec3 from) {
        return Collections.max(points, Comparator.comparingDouble(from::distance));
    }

    private static DoubleSummaryStatistics span(List<Vec3> points, ToDoubleFunction<Vec3> measure) {
        return points.stream().mapToDouble(measure).summaryStatistics();
    }

    private static double middle(DoubleSummaryStatistics span) {
        return (span.getMin() + span.getMax()) / 2;
    }
}
