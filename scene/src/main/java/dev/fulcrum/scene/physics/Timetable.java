package dev.fulcrum.scene.physics;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.geometry.Route;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link PathMover} that nothing disturbs has its body, for engines that take it from one point to the next.
 *
 * @param times seconds from the start, in order; one for each point in the world
 * @param repeatFrom the time that it goes back to after the last; null if it stays at the last point
 */
public record Timetable(
        List<Double> times, List<Vec3> points, @Nullable Double repeatFrom) {
    /** Whether an entity's mover acts, on a path that goes along with a moving parent, and so has no timetable. */
    public static boolean isCarried(PhysicsModel model, Entity entity) {
        Entity parent = model.scene().parentOf(entity);
        return PathMover.acts(entity) && parent != null && model.mount(parent).moves();
    }

    /** Null unless the entity's mover acts, and is not carried. */
    public static @Nullable Timetable of(PhysicsModel model, Entity entity) {
        if (!PathMover.acts(entity) || isCarried(model, entity)) {
            return null;
        }
        Component mover = requireNonNull(entity.findEnabled(PathMover.TYPE));
        Entity parent = model.scene().parentOf(entity);
        Pose frame = Route.frame(parent == null ? Pose.IDENTITY : model.scene().worldPose(parent), entity);
        List<Vec3> corners = Route.of(mover, entity.dimension(), frame).corners();
        double speed = mover.get(PathMover.SPEED);
        Timetable table =
                new Timetable(new ArrayList<>(List.of(0.0)), new ArrayList<>(List.of(frame.position())), null);
        if (speed == 0) {
            return table;
        }
        table.goTo(corners.get(0), speed);
        double start = table.end();
        corners.forEach(corner -> table.goTo(corner, speed));
        if (mover.get(PathMover.MODE) == PathMover.Mode.ONCE || table.end() == start) {
            return table;
        }
        table.pause(mover.get(PathMover.WAIT));
        if (mover.get(PathMover.MODE) == PathMover.Mode.PING_PONG) {
            for (int i = corners.size() - 1; i >= 0; i--) {
                table.goTo(corners.get(i), speed);
            }
            table.pause(mover.get(PathMover.WAIT));
        }
        return new Timetable(table.times, table.points, start);
    }

    private void goTo(Vec3 point, double speed) {
        add(point, point.distance(points.get(points.size() - 1)) / speed);
    }

    private void pause(double seconds) {
        add(points.get(points.size() - 1), seconds);
    }

    private void add(Vec3 point, double seconds) {
        if (seconds > 1e-8 && Double.isFinite(seconds)) {
            times.add(end() + seconds);
            points.add(point);
        }
    }

    private double end() {
        return times.get(times.size() - 1);
    }
}
