package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera;
import java.util.List;
import java.util.Objects;

/**
 * The look of a handle, which is also where it can be grabbed.
 *
 * @param points in pixels; none if it is behind the camera
 */
public record Mark(Form form, List<Vec2> points) {
    /** The first five stand at one point; the next three run from one point to another. */
    public enum Form {
        SQUARE,
        DOT,
        PLUS,
        DIAMOND,
        TARGET,
        ARROW,
        STALK,
        /** A stalk that is held by its round end alone. */
        KNOB,
        PATH,
        /** A filled convex outline. */
        PLATE
    }

    public static Mark at(Camera camera, Form form, Vec3... world) {
        return through(camera, form, List.of(world));
    }

    public static Mark through(Camera camera, Form form, List<Vec3> world) {
        List<Vec2> points = world.stream()
                .map(camera::toScreen)
                .filter(Objects::nonNull)
                .filter(point -> Double.isFinite(point.length()))
                .toList();
        return new Mark(form, points.size() == world.size() ? points : List.of());
    }

    /** Where the handle ends. */
    public Vec2 tip() {
        return points.get(points.size() - 1);
    }

    /** Pixels from a screen point. */
    public double distance(Vec2 at) {
        if (points.size() == 1 || form == Form.KNOB) {
            return tip().distance(at);
        }
        double nearest = Double.POSITIVE_INFINITY;
        int sides = 0;
        for (int i = form == Form.PLATE ? 0 : 1; i < points.size(); i++) {
            Vec2 from = points.get(Math.floorMod(i - 1, points.size()));
            Vec2 edge = points.get(i).minus(from);
            Vec2 offset = at.minus(from);
            double along = edge.dot(edge) == 0 ? 0 : Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)));
            nearest = Math.min(nearest, offset.distance(edge.times(along)));
            sides += (int) Math.signum(edge.cross(offset));
        }
        return form == Form.PLATE && Math.abs(sides) == points.size() ? 0 : nearest;
    }
}
