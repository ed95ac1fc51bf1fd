package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A tree of boxes over a mesh's triangles, which finds the nearest point and tells inside from outside. */
final class TriangleIndex {
    private static final int LEAF = 6;

    /** Skewed, so that they pass no edge of a tidy model, and mostly rising, since props are often open beneath. */
    private static final List<Vector3dc> RAYS = List.of(
            new Vector3d(1, 0.031, 0.017),
            new Vector3d(-1, 0.023, 0.041),
            new Vector3d(0.037, 0.019, 1),
            new Vector3d(0.013, 0.029, -1),
            new Vector3d(0.043, 1, 0.011),
            new Vector3d(0.021, -1, 0.047));

    private static final int MOST_RAYS = 4;

    /** Either two children, or some triangles. */
    private record Node(Vector3d low, Vector3d high, List<Node> children, List<List<Vector3dc>> triangles) {
        double distanceSquared(Vector3dc point) {
            return point.max(low, new Vector3d()).min(high).distanceSquared(point);
        }
    }

    private final Node root;
    private final boolean insideOut;

    /** The mesh must have a triangle. */
    TriangleIndex(Mesh mesh) {
        root = build(new ArrayList<>(IntStream.range(0, mesh.triangleCount())
                .mapToObj(mesh::triangle)
                .toList()));
        insideOut = mesh.volume() < 0 && mesh.isClosed();
    }

    private static Node build(List<List<Vector3dc>> triangles) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (List<Vector3dc> triangle : triangles) {
            triangle.forEach(low::min);
            triangle.forEach(high::max);
        }
        if (triangles.size() <= LEAF) {
            return new Node(low, high, List.of(), List.copyOf(triangles));
        }
        int axis = high.sub(low, new Vector3d()).maxComponent();
        triangles.sort(Comparator.comparingDouble(each ->
                each.get(0).get(axis) + each.get(1).get(axis) + each.get(2).get(axis)));
        int half = triangles.size() / 2;
        return new Node(
                low,
                high,
                List.of(build(triangles.subList(0, half)), build(triangles.subList(half, triangles.size()))),
                List.of());
    }

    /** The nearest point of the solid that the mesh bounds, which for a point within it is that point. */
    Vector3dc nearestOfSolid(Vector3dc point) {
        return encloses(point) ? point : nearest(point);
    }

    /** The nearest point of the surface. */
    Vector3dc nearest(Vector3dc point) {
        Vector3d best = new Vector3d(Double.POSITIVE_INFINITY);
        search(root, point, best, new Vector3d());
        return best;
    }

    private static void search(Node node, Vector3dc point, Vector3d best, Vector3d found) {
        if (node.distanceSquared(point) >= best.distanceSquared(point)) {
            return;
        }
        for (List<Vector3dc> each : node.triangles()) {
            Intersectiond.findClosestPointOnTriangle(each.get(0), each.get(1), each.get(2), point, found);
            if (found.distanceSquared(point) < best.distanceSquared(point)) {
                best.set(found);
            }
        }
        List<Node> children = node.children();
        if (!children.isEmpty()) {
            int first =
                    children.get(0).distanceSquared(point) <= children.get(1).distanceSquared(point) ? 0 : 1;
            search(children.get(first), point, best, found);
            search(children.get(1 - first), point, best, found);
        }
    }

    /** Most rays must leave more shells than they enter, which holds for models whose shells overlap or have gaps. */
    private boolean encloses(Vector3dc point) {
        return root.distanceSquared(point) < 1e-12
                && RAYS.stream()
                                .filter(ray -> exits(root, point, ray) * (insideOut ? -1 : 1) > 0)
                                .count()
                        >= MOST_RAYS;
    }

    private static int exits(Node node, Vector3dc from, Vector3dc ray) {
        Vector3dc margin = new Vector3d(1e-9);
        if (!Intersectiond.testRayAab(
                from, ray, node.low().sub(margin, new Vector3d()), node.high().add(margin, new Vector3d()))) {
            return 0;
        }
        int count = 0;
        for (List<Vector3dc> each : node.triangles()) {
            if (Intersectiond.intersectRayTriangle(from, ray, each.get(0), each.get(1), each.get(2), 1e-30) > 0) {
                count += MeshBuilder.areaNormal(each).dot(ray) > 0 ? 1 : -1;
            }
        }
        for (Node child : node.children()) {
            count += exits(child, from, ray);
        }
        return count;
    }
}
