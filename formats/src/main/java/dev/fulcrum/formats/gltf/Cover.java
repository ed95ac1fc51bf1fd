package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.common.SceneArt;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.Clothing;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Measures models and colliders for {@link Clothing}. */
final class Cover {

    private Cover() {}

    /** The ids of the entities whose colliders a model stands for. */
    static Set<String> of(PhysicsModel model, List<SceneArt> art) {
        Map<String, SceneArt> byId =
                art.stream().collect(Collectors.toMap(each -> each.entity().id(), each -> each));
        return Clothing.of(
                model.scene(),
                art.stream().map(SceneArt::entity).toList(),
                entity -> diagonal(points(
                        Objects.requireNonNull(byId.get(entity.id())),
                        model.scene().worldPose(entity).scale())),
                entity -> diagonal(points(model, entity)));
    }

    private static Stream<Vec3> points(SceneArt art, Vec3 scale) {
        return art.shown().nodes().stream().flatMap(index -> {
            ArtNode node = art.nodes().get(index);
            Affine place = Affine.scaling(scale)
                    .times(node.skin() == null ? art.shown().place(index) : Affine.IDENTITY);
            return node.meshes().stream().flatMap(mesh -> {
                float[] at = node.skin() == null
                        ? mesh.positions()
                        : mesh.skinnedPositions(node.skin().maps(art.shown()::place));
                return IntStream.range(0, mesh.vertexCount())
                        .mapToObj(i -> place.point(new Vec3(at[3 * i], at[3 * i + 1], at[3 * i + 2])));
            });
        });
    }

    private static Stream<Vec3> points(PhysicsModel model, Entity entity) {
        return model.colliders(entity).stream()
                .flatMap(collider -> collider.inOwnFrame().pieces3D().stream())
                .flatMap(piece -> piece instanceof ConvexPiece convex
                        ? Stream.ofNullable(Solids.surface(convex.primitive()))
                                .flatMap(surface -> Mesh.toVec3(surface.points()).stream())
                                .map(ColliderParts.pose(convex.primitive())::toWorld)
                        : ((Piece3D.Sheet) piece).points().stream());
    }

    private static double diagonal(Stream<Vec3> points) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        points.map(point -> new Vector3d(point.x(), point.y(), point.z())).forEach(point -> {
            low.min(point);
            high.max(point);
        });
        return low.isFinite() ? low.distance(high) : 0;
    }
}
