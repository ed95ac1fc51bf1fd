package dev.fulcrum.viewport.mesh;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.solid.ConvexHull;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Meshes from the points of a scene, which may be faulty: what cannot be drawn is left out. */
public final class Meshes {
    private Meshes() {}
    /** The convex hull; it has no faces if the points span no volume. */
    public static Mesh hull(List<Vec3> points) {
        ConvexHull hull = ConvexHull.of(points);
        return Mesh.faceted(
                flatten(points),
                hull == null
                        ? new int[0]
                        : hull.triangles().map(corner -> hull.corners()[corner]).toArray());
    }
    /** Points at one place are welded, so that a mesh that repeats them shows no false rims. */
    public static Mesh of(List<Vec3> points, List<List<Integer>> triangles) {
        Map<Vec3, Integer> firstAt = new HashMap<>();
        int[] corners = triangles.stream()
                .filter(triangle -> triangle.size() == 3
                        && triangle.stream().allMatch(index -> index >= 0 && index < points.size()))
                .flatMap(List::stream)
                .mapToInt(index -> firstAt.computeIfAbsent(points.get(index), point -> index))
                .toArray();
        return Mesh.faceted(flatten(points), corners);
    }

    private static double[] flatten(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
    }
}
