package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Proposes planes to cut a piece by. */
final class Cuts {
    private static final int FACES = 8;
    private static final int MOST_FACETS_JUDGED = 600;
    private static final double[] FRACTIONS = {0.5, 0.3, 0.7, 0.12, 0.88};

    private record Dent(Facet facet, double weight) {}

    private Cuts() {}

    /** The planes of the faces that lie deepest in the hull, which cut a built shape exactly; then slices across it. */
    static List<Vector4dc> across(List<Facet> facets, Hull hull, double cellSize) {
        List<Vector4dc> planes = new ArrayList<>();
        List<Dent> dents = dents(facets, hull, cellSize);
        for (Dent dent : dents) {
            Vector4dc plane =
                    through(dent.facet().corners().get(0), dent.facet().normal());
            if (planes.size() < FACES && planes.stream().noneMatch(other -> isSame(other, dent.facet(), cellSize))) {
                planes.add(plane);
            }
        }
        List<Vector3dc> directions =
                new ArrayList<>(List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1)));
        for (Vec3 spread :
                PointClouds.spread(Mesh.toVec3(hull.points())).stream().limit(2).toList()) {
            directions.add(new Vector3d(spread.x(), spread.y(), spread.z()));
        }
        for (Vector3dc direction : directions) {
            DoubleSummaryStatistics span =
                    hull.points().stream().mapToDouble(direction::dot).summaryStatistics();
            double length = span.getMax() - span.getMin();
            for (double fraction : FRACTIONS) {
                planes.add(new Vector4d(
                        direction, -nearestCorner(dents, direction, span.getMin() + fraction * length, length / 10)));
            }
        }
        return planes;
    }

    private static List<Dent> dents(List<Facet> facets, Hull hull, double cellSize) {
        List<Vector4dc> planes = hull.planes();
        return facets.stream()
                .sorted(Comparator.comparingDouble(Facet::area).reversed())
                .limit(MOST_FACETS_JUDGED)
                .map(facet -> {
                    Vector3d centre = facet.centre();
                    double depth = -planes.stream()
                            .mapToDouble(plane -> Hull.height(plane, centre))
                            .max()
                            .orElse(0);
                    return new Dent(facet, depth < cellSize / 4 ? 0 : depth * facet.area());
                })
                .filter(dent -> dent.weight() > 0)
                .sorted(Comparator.comparingDouble(Dent::weight).reversed())
                .toList();
    }

    /** A slice through a corner of a dent leaves no sliver beside it. */
    private static double nearestCorner(List<Dent> dents, Vector3dc direction, double offset, double reach) {
        return dents.stream()
                .flatMap(dent -> dent.facet().corners().stream())
                .map(direction::dot)
                .filter(at -> Math.abs(at - offset) < reach)
                .min(Comparator.comparingDouble(at -> Math.abs(at - offset)))
                .orElse(offset);
    }

    private static boolean isSame(Vector4dc plane, Facet facet, double cellSize) {
        return facet.normal().dot(plane.x(), plane.y(), plane.z()) > 0.99
                && Math.abs(Hull.height(plane, facet.centre())) < cellSize;
    }

    private static Vector4dc through(Vector3dc point, Vector3dc normal) {
        return new Vector4d(normal, -normal.dot(point));
    }
}
