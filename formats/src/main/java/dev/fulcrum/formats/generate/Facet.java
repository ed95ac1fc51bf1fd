package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A flat convex patch of a model's surface.
 *
 * @param normal unit, outward
 * @param thickness how far behind it is solid, for a sheet that encloses nothing; else 0
 */
record Facet(List<Vector3dc> corners, Vector3dc normal, double thickness) {
    static Facet of(List<Vector3dc> corners) {
        return new Facet(corners, MeshBuilder.areaNormal(corners).normalize(), 0);
    }

    double area() {
        return MeshBuilder.areaNormal(corners).length() / 2;
    }

    Vector3d centre() {
        Vector3d sum = new Vector3d();
        corners.forEach(sum::add);
        return sum.div(corners.size());
    }

    /** The corners, moved into the solid. */
    List<Vector3dc> behind(double depth) {
        return corners.stream()
                .<Vector3dc>map(corner -> corner.fma(-depth, normal, new Vector3d()))
                .toList();
    }

    /** The part at or below a plane, if any. A facet in the plane belongs to the side that its back is on. */
    @Nullable
    Facet below(Vector4dc plane, double tolerance) {
        double[] heights = new double[corners.size()];
        boolean above = false;
        boolean below = false;
        for (int i = 0; i < heights.length; i++) {
            double height = Hull.height(plane, corners.get(i));
            heights[i] = Math.abs(height) <= tolerance ? 0 : height;
            above |= heights[i] > 0;
            below |= heights[i] < 0;
        }
        if (!below) {
            return !above && normal.dot(plane.x(), plane.y(), plane.z()) > 0 ? this : null;
        }
        if (!above) {
            return this;
        }
        List<Vector3dc> kept = new ArrayList<>();
        for (int i = 0; i < heights.length; i++) {
            int next = (i + 1) % heights.length;
            if (heights[i] <= 0) {
                kept.add(corners.get(i));
            }
            if (heights[i] * heights[next] < 0) {
                kept.add(corners.get(i)
                        .lerp(corners.get(next), heights[i] / (heights[i] - heights[next]), new Vector3d()));
            }
        }
        return new Facet(kept, normal, thickness);
    }
}
