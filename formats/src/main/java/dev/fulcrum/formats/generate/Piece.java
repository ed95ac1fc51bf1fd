package dev.fulcrum.formats.generate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * What a convex region holds of a model.
 *
 * @param inner points deep in the solid where cuts meet, which the surface alone would leave out of the hull
 * @param hull null if the piece has no volume
 * @param air how many cells of air the hull covers
 */
record Piece(
        List<Facet> facets, List<Vector3dc> inner, @Nullable Hull hull, int air) {
    /** In cells: a corner this near a cut is taken to lie on it, so that rounding in a file makes no slivers. */
    private static final double ON_PLANE = 0.02;

    static Piece of(List<Facet> facets, List<Vector3dc> inner, AirGrid grid) {
        Set<Vector3dc> points = new LinkedHashSet<>(inner);
        for (Facet facet : facets) {
            points.addAll(facet.corners());
            if (facet.thickness() > 0) {
                points.addAll(facet.behind(facet.thickness()));
            }
        }
        Hull hull = Hull.of(List.copyOf(points));
        return new Piece(facets, inner, hull, hull == null ? 0 : grid.airIn(hull));
    }

    Piece below(Vector4dc plane, AirGrid grid) {
        double tolerance = ON_PLANE * grid.cellSize();
        List<Facet> kept = facets.stream()
                .map(facet -> facet.below(plane, tolerance))
                .filter(Objects::nonNull)
                .toList();
        Stream<Vector3dc> keptInner = inner.stream().filter(point -> Hull.height(plane, point) <= tolerance);
        return of(
                kept,
                Stream.concat(keptInner, section(plane).stream().filter(grid::isSolid))
                        .toList(),
                grid);
    }

    /** Where the hull's edges cross a plane. */
    private List<Vector3dc> section(Vector4dc plane) {
        List<Vector3dc> crossings = new ArrayList<>();
        for (int i = 0; hull != null && i < hull.mesh().triangleCount(); i++) {
            List<Vector3dc> triangle = hull.mesh().triangle(i);
            for (int corner = 0; corner < 3; corner++) {
                Vector3dc from = triangle.get(corner);
                Vector3dc to = triangle.get((corner + 1) % 3);
                double start = Hull.height(plane, from);
                double end = Hull.height(plane, to);
                if (start < 0 && end > 0) {
                    crossings.add(from.lerp(to, start / (start - end), new Vector3d()));
                }
            }
        }
        return crossings;
    }
}
