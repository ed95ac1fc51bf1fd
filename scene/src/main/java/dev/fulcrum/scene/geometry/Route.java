package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The line that a {@link PathMover} follows, as short straight legs. A loop ends where it began. */
public final class Route {
    /** How many legs stand for the curve between two waypoints. */
    private static final int LEGS_IN_A_CURVE = 48;

    private final List<Vec3> corners;

    /** Metres along it to each corner. */
    private final double[] distances;

    private Route(List<Vec3> points) {
        corners = withoutRepeats(points);
        distances = new double[corners.size()];
        for (int i = 1; i < distances.length; i++) {
            distances[i] = distances[i - 1] + corners.get(i).distance(corners.get(i - 1));
        }
    }

    /** The frame that an entity's waypoints are in: its parent's axes, at the place that the entity was given. */
    public static Pose frame(Pose parent, Entity entity) {
        return parent.withPosition(parent.toWorld(entity.localPose().position()));
    }

    /** A mover's points, carried out of their frame. A 2D entity's stay in its plane. */
    public static List<Vec3> waypoints(Component mover, Dimension dimension, Pose frame) {
        return mover.get(PathMover.POINTS).stream()
                .map(point -> frame.toWorld(
                        dimension == Dimension.THREE_D ? point : point.xy().toVec3()))
                .toList();
    }

    /** With no points, it is the frame's origin alone. */
    public static Route of(Component mover, Dimension dimension, Pose frame) {
        List<Vec3> points = withoutRepeats(waypoints(mover, dimension, frame));
        if (points.isEmpty()) {
            return new Route(List.of(frame.position()));
        }
        boolean closed = mover.get(PathMover.MODE) == PathMover.Mode.LOOP;
        if (closed && !points.get(0).equals(points.get(points.size() - 1))) {
            points.add(points.get(0));
        }
        return new Route(
                mover.get(PathMover.SMOOTH) && points.size() > (closed ? 3 : 2) ? curve(points, closed) : points);
    }

    /** At least one, and no two neighbours alike. */
    public List<Vec3> corners() {
        return Collections.unmodifiableList(corners);
    }

    public double length() {
        return distances[distances.length - 1];
    }

    /** Writes the point so many metres along it, and allocates nothing. */
    public Vector3 at(double distance, Vector3 out) {
        int found = Arrays.binarySearch(distances, distance);
        int next = found >= 0 ? found : -found - 1;
        if (found >= 0 || next == 0 || next == distances.length) {
            return out.set(corners.get(Math.min(next, distances.length - 1)));
        }
        Vec3 from = corners.get(next - 1);
        Vec3 to = corners.get(next);
        double share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
        return out.set(
                from.x() + share * (to.x() - from.x()),
                from.y() + share * (to.y() - from.y()),
                from.z() + share * (to.z() - from.z()));
    }

    /** How far along it the nearest place to a point is. Where it passes that place twice, the pass nearer to {@code hint} counts. */
    public double nearest(Vec3 point, double hint) {
        double best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < distances.length; i++) {
            Vec3 from = corners.get(i - 1);
            Vec3 way = corners.get(i).minus(from).normalized();
            double along = Math.max(
                    0,
                    Math.min(distances[i] - distances[i - 1], point.minus(from).dot(way)));
            double cost =
                    point.distance(from.plus(way.times(along))) + 1e-4 * Math.abs(distances[i - 1] + along - hint);
            if (cost < least) {
                least = cost;
                best = distances[i - 1] + along;
            }
        }
        return best;
    }

    /** A centripetal Catmull-Rom spline, which makes no loop or cusp between two points (Yuksel, Schaefer and Keyser, 2011). */
    private static List<Vec3> curve(List<Vec3> points, boolean closed) {
        int last = points.size() - 1;
        List<Vec3> curve = new ArrayList<>();
        for (int i = 0; i < last; i++) {
            Vec3 from = points.get(i);
            Vec3 to = points.get(i + 1);
            Vec3 before = i > 0 ? points.get(i - 1) : closed ? points.get(last - 1) : from.lerp(to, -1);
            Vec3 after = i + 1 < last ? points.get(i + 2) : closed ? points.get(1) : from.lerp(to, 2);
            Vec3 leaving = control(before, from, to);
            Vec3 arriving = control(after, to, from);
            for (int leg = 0; leg < LEGS_IN_A_CURVE; leg++) {
                double t = (double) leg / LEGS_IN_A_CURVE;
                Vec3 middle = leaving.lerp(arriving, t);
                curve.add(from.lerp(leaving, t).lerp(middle, t).lerp(middle.lerp(arriving.lerp(to, t), t), t));
            }
        }
        curve.add(points.get(last));
        return curve;
    }

    /** The Bézier control point beside a waypoint, on the way to the next. */
    private static Vec3 control(Vec3 before, Vec3 point, Vec3 next) {
        double behind = Math.sqrt(point.distance(before));
        double ahead = Math.sqrt(point.distance(next));
        Vec3 tangent =
                point.minus(before).times(ahead / behind).plus(next.minus(point).times(behind / ahead));
        return point.plus(tangent.times(ahead / (3 * (behind + ahead))));
    }

    private static List<Vec3> withoutRepeats(List<Vec3> points) {
        List<Vec3> kept = new ArrayList<>();
        for (Vec3 point : points) {
            if (kept.isEmpty() || point.distance(kept.get(kept.size() - 1)) > 1e-9) {
                kept.add(point);
            }
        }
        return kept;
    }
}
