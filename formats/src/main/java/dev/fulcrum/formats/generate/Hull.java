package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.scene.solid.ConvexHull;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A convex hull with volume.
 *
 * @param mesh its corners and triangles
 */
public record Hull(Mesh mesh) {
    /** Null if the points lie in one plane. */
    public static @Nullable Hull of(List<? extends Vector3dc> points) {
        ConvexHull hull = ConvexHull.of(Mesh.toVec3(List.copyOf(points)));
        return hull == null
                ? null
                : new Hull(new Mesh(
                        IntStream.of(hull.corners())
                                .<Vector3dc>mapToObj(points::get)
                                .toList(),
                        hull.triangles().toArray()));
    }

    public List<Vector3dc> points() {
        return mesh.points();
    }

    public double volume() {
        return mesh.volume();
    }

    /** Each triangle's plane as an outward unit normal and an offset: a point's height above it is {@code n·p + w}. */
    List<Vector4dc> planes() {
        List<Vector4dc> planes = new ArrayList<>();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            List<Vector3dc> triangle = mesh.triangle(i);
            Vector3d normal = MeshBuilder.areaNormal(triangle);
            // A sliver's normal is noise, and the faces beside it cover it.
            if (normal.length() > 1e-9 * triangle.get(0).distanceSquared(triangle.get(2))) {
                normal.normalize();
                planes.add(new Vector4d(normal, -normal.dot(triangle.get(0))));
            }
        }
        return planes;
    }

    static double height(Vector4dc plane, Vector3dc point) {
        return plane.x() * point.x() + plane.y() * point.y() + plane.z() * point.z() + plane.w();
    }

    /** The hull of at most {@code limit} corners, grown from a tetrahedron by adding those that stick out most. */
    public Hull simplified(int limit) {
        if (points().size() <= limit) {
            return this;
        }
        Set<Vector3dc> chosen = new LinkedHashSet<>(tetrahedron());
        Hull grown = of(List.copyOf(chosen));
        while (grown != null && chosen.size() < limit) {
            Map<Vector3dc, Double> heights = new LinkedHashMap<>();
            for (Vector4dc plane : grown.planes()) {
                Vector3dc farthest = farthest(point -> height(plane, point));
                heights.merge(farthest, height(plane, farthest), Math::max);
            }
            List<Vector3dc> added = heights.entrySet().stream()
                    .filter(each -> !chosen.contains(each.getKey()))
                    .sorted(Map.Entry.<Vector3dc, Double>comparingByValue().reversed())
                    .limit(Math.min(limit - chosen.size(), chosen.size() / 4))
                    .map(Map.Entry::getKey)
                    .toList();
            if (!chosen.addAll(added)) {
                break;
            }
            grown = of(List.copyOf(chosen));
        }
        return Objects.requireNonNullElse(grown, this);
    }

    private List<Vector3dc> tetrahedron() {
        Vector3dc a = farthest(points().get(0)::distanceSquared);
        Vector3dc b = farthest(a::distanceSquared);
        Vector3dc c =
                farthest(point -> MeshBuilder.areaNormal(List.of(a, b, point)).lengthSquared());
        Vector3d normal = MeshBuilder.areaNormal(List.of(a, b, c));
        return List.of(a, b, c, farthest(point -> Math.abs(normal.dot(point) - normal.dot(a))));
    }

    private Vector3dc farthest(ToDoubleFunction<Vector3dc> measure) {
        Vector3dc best = points().get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Vector3dc point : points()) {
            double value = measure.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }
}
