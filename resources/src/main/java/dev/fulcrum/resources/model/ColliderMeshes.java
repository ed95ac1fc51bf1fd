package dev.fulcrum.resources.model;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import java.util.List;
import java.util.stream.IntStream;

/** The triangles of the two colliders that have no convex parts: a triangle mesh and a heightfield. */
public final class ColliderMeshes {
    private ColliderMeshes() {}

    /** As {@code place} carries them. They face outward even where it mirrors. */
    public static Mesh of(Component collider, Assets assets, Pose place) {
        if (collider.is(HeightfieldCollider.TYPE)) {
            return terrain(HeightfieldCollider.grid(collider, assets), collider.get(HeightfieldCollider.EXTENT), place);
        }
        Component source = ModelCollider3D.source(collider, assets);
        int[] corners = source.get(ColliderSource.TRIANGLES).stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
        return placed(source.get(ColliderSource.POINTS), corners, place);
    }

    private static Mesh terrain(HeightGrid grid, Vec3 extent, Pose place) {
        int cols = grid.cols();
        List<Vec3> points = IntStream.range(0, grid.heights().size())
                .mapToObj(i -> new Vec3(
                                i % cols / (cols - 1.0) - 0.5,
                                grid.heights().at(i),
                                Math.floorDiv(i, cols) / (grid.rows() - 1.0) - 0.5)
                        .times(extent))
                .toList();
        int[] corners = IntStream.range(0, points.size() - cols)
                .filter(i -> i % cols < cols - 1)
                .flatMap(i -> IntStream.of(i, i + cols, i + 1, i + 1, i + cols, i + cols + 1))
                .toArray();
        return placed(points, corners, place);
    }

    private static Mesh placed(List<Vec3> points, int[] corners, Pose place) {
        if (place.scale().x() * place.scale().y() * place.scale().z() < 0) {
            for (int i = 0; i < corners.length; i += 3) {
                int second = corners[i + 1];
                corners[i + 1] = corners[i + 2];
                corners[i + 2] = second;
            }
        }
        return new Mesh(Mesh.fromVec3(points.stream().map(place::toWorld).toList()), corners);
    }
}
