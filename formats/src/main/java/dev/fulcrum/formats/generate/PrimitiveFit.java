package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector4dc;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * Finds the box, sphere, capsule or cylinder of least volume around a hull, trying the axes that the hull suggests. An
 * upright shape is preferred to one that is turned, unless the model is plainly turned itself.
 */
final class PrimitiveFit {
    private static final int FACE_AXES = 48;
    private static final int SPHERE_STEPS = 500;
    /** A later fit must beat an earlier by this ratio, which keeps an upright shape from turning to gain nothing. */
    private static final double WORTHWHILE = 0.99;

    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    /** A turned shape must leave at most this share of the empty room that the upright one does. */
    private static final double LESS_ROOM = 0.5;

    /** If the model is symmetric, it must also be filled this well: a wheel is, and a figure with its arms out is not. */
    private static final double WELL_FILLED = 0.85;

    /** The share of a hull's size by which its mirror image may stand out, for it to count as symmetric. */
    private static final double SYMMETRY = 0.03;

    private record Candidate(Component part, double volume) {}

    private final List<Vec3> points;
    private final Set<ColliderPart.Shape> wanted;
    private Candidate upright = new Candidate(ColliderPart.TYPE.create(), Double.POSITIVE_INFINITY);
    private Candidate any = upright;

    private PrimitiveFit(List<Vec3> points, Set<ColliderPart.Shape> wanted) {
        this.points = points;
        this.wanted = wanted;
    }

    /** Returns a record of {@link ColliderPart#TYPE}. */
    static Component around(Hull hull, Method method) {
        PrimitiveFit fit = new PrimitiveFit(
                Mesh.toVec3(hull.points()),
                switch (method) {
                    case BOX, FREE_BOX -> EnumSet.of(ColliderPart.Shape.BOX);
                    case SPHERE -> EnumSet.of(ColliderPart.Shape.SPHERE);
                    case CAPSULE -> EnumSet.of(ColliderPart.Shape.CAPSULE);
                    case CYLINDER -> EnumSet.of(ColliderPart.Shape.CYLINDER);
                    default -> EnumSet.allOf(ColliderPart.Shape.class);
                });
        fit.tryBox(Quat.IDENTITY);
        fit.trySphere();
        if (method != Method.BOX && method != Method.SPHERE) {
            fit.axes(hull.mesh()).forEach(fit::tryAxis);
        }
        Component part = (method == Method.FREE_BOX || fit.isTurned(hull) ? fit.any : fit.upright).part();
        return method == Method.CAPSULE ? fit.flush(part) : part;
    }

    /** A capsule that held every corner would reach below a character's feet, so it ends where the model does. */
    private Component flush(Component capsule) {
        Pose pose = ColliderParts.pose(capsule);
        DoubleSummaryStatistics span = span(points, point -> pose.toLocal(point).y());
        double height = Tidy.round(span.getMax() - span.getMin());
        return capsule.with(ColliderPart.HEIGHT, height)
                .with(ColliderPart.RADIUS, Math.min(capsule.get(ColliderPart.RADIUS), height / 2))
                .with(ColliderPart.OFFSET, Tidy.round(pose.toWorld(Y.times(middle(span)))));
    }

    private boolean isTurned(Hull hull) {
        double volume = hull.volume();
        return any.volume() - volume < LESS_ROOM * (upright.volume() - volume)
                && (volume > WELL_FILLED * any.volume() || !(isSymmetric(hull, X) || isSymmetric(hull, Z)));
    }

    /** Whether the hull is its own mirror image across an axis, through its middle. */
    private boolean isSymmetric(Hull hull, Vec3 axis) {
        double middle = middle(span(points, axis::dot));
        double slack = SYMMETRY * farthestFrom(points.get(0)).distance(points.get(0));
        List<Vector4dc> planes = hull.simplified(ColliderSource.MAX_HULL_POINTS).planes();
        return Mesh.fromVec3(points.stream()
                        .map(point -> point.plus(axis.times(2 * (middle - point.dot(axis)))))
                        .toList())
                .stream()
                .allMatch(image -> planes.stream().allMatch(plane -> Hull.height(plane, image) <= slack));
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
        double length = Math.max(0, top - bottom);
        offer(
                area * (length + 4 * radius / 3),
                frame,
                centre.plus(Y.times((top + bottom) / 2)),
                round(ColliderPart.Shape.CAPSULE, radius, length + 2 * Tidy.round(radius)));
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
        if (!wanted.contains(part.get(ColliderPart.SHAPE))) {
            return;
        }
        Vec3 rotation = Tidy.euler(frame);
        Candidate candidate = new Candidate(
                part.with(ColliderPart.OFFSET, Tidy.round(frame.rotate(localCentre)))
                        .with(ColliderPart.ROTATION, rotation),
                volume);
        if (rotation.isZero() && volume < WORTHWHILE * upright.volume()) {
            upright = candidate;
        }
        if (volume < WORTHWHILE * any.volume()) {
            any = candidate;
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
