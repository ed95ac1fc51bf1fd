package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import dev.fulcrum.viewport.mesh.Model;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a 3D collider.
 *
 * @param place from the model's space to its entity's frame, scaled already
 * @param radius metres, of its round parts
 */
public record Solid(Model model, Matrix4x3dc place, double radius) {
    Aabb bounds() {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        double[] points = model.forRadius(0).points();
        for (int at = 0; at < points.length; at += 3) {
            place.transformPosition(point.set(points[at], points[at + 1], points[at + 2]));
            low.min(point);
            high.max(point);
        }
        return new Aabb(vec(low), vec(high));
    }
    /** Metres from the entity's origin to its lowest point, along an upward direction in the entity's frame. */
    double bottom(Vec3 up) {
        Vector3d axis = vector(up);
        Vector3d point = new Vector3d();
        double[] points = model.finest().points();
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < points.length; at += 3) {
            least = Math.min(
                    least,
                    place.transformPosition(point.set(points[at], points[at + 1], points[at + 2]))
                            .dot(axis));
        }
        return least;
    }

    /** Where a ray in the entity's frame first meets the piece. */
    @Nullable
    Crossing cast(Ray ray) {
        Matrix4x3d inverse = place.invert(new Matrix4x3d());
        Vector3d normal = new Vector3d();
        double distance = model.finest()
                .cast(
                        inverse.transformPosition(vector(ray.origin())),
                        inverse.transformDirection(vector(ray.direction())),
                        normal);
        return Double.isFinite(distance)
                ? new Crossing(
                        distance,
                        vec(place.normal(new Matrix3d()).transform(normal)).normalized())
                : null;
    }

    private static Vector3d vector(Vec3 value) {
        return new Vector3d(value.x(), value.y(), value.z());
    }

    private static Vec3 vec(Vector3dc value) {
        return new Vec3(value.x(), value.y(), value.z());
    }
}
