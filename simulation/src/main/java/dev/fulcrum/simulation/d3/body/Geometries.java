package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.Piece3D;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Geometry;
import dev.fulcrum.scene.solid.Hulls;
import dev.fulcrum.simulation.d3.collide.Barrel;
import dev.fulcrum.simulation.d3.geometry.Heightfield;
import dev.fulcrum.simulation.d3.geometry.TriangleMesh;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Readies the model's pieces for collision. What is slow to build is kept while the scene holds its source. */
public final class Geometries {
    private static final int MOST_RECENT = 256;

    private static final Map<Component, PosedMesh> MESHES = Collections.synchronizedMap(new WeakHashMap<>());

    /** Equal parts share one geometry, which keeps a pile of crates in the processor's cache. */
    private final Map<ConvexPiece, Piece> recent = new HashMap<>();

    /**
     * One shape of a collider.
     *
     * @param inBody where the geometry's space is in the body's; null if they are the same
     * @param circular whether it is a cylinder that scale has left circular
     */
    public record Piece(
            Geometry geometry,
            @Nullable Frame inBody,
            @Nullable String partId,
            boolean circular) {}

    private record PosedMesh(Pose pose, TriangleMesh mesh) {}

    public Piece of(Piece3D piece) {
        if (piece instanceof Piece3D.Terrain terrain) {
            return terrain(terrain);
        }
        if (piece instanceof Piece3D.Mesh mesh) {
            return new Piece(mesh(mesh), null, null, false);
        }
        if (recent.size() > MOST_RECENT) {
            recent.clear();
        }
        return recent.computeIfAbsent((ConvexPiece) piece, Geometries::convex);
    }

    private static Piece terrain(Piece3D.Terrain terrain) {
        HeightGrid grid = terrain.grid();
        Vec3 size = terrain.extent();
        Vector3 extent = new Vector3(ConvexPiece.thickened(size.x()), size.y(), ConvexPiece.thickened(size.z()));
        return new Piece(
                new Heightfield(grid.rows(), grid.cols(), grid.heights(), terrain.holes(), extent),
                new Frame().set(terrain.frame().position(), terrain.frame().rotation()),
                null,
                false);
    }

    private static TriangleMesh mesh(Piece3D.Mesh piece) {
        PosedMesh known = MESHES.get(piece.source());
        if (known == null || !known.pose().equals(piece.pose())) {
            double[] coordinates = piece.points().stream()
                    .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                    .toArray();
            known = new PosedMesh(piece.pose(), new TriangleMesh(coordinates, piece.triangles()));
            MESHES.put(piece.source(), known);
        }
        return known.mesh();
    }

    private static Piece convex(ConvexPiece piece) {
        Convex solid = piece.solid();
        boolean isPrism = piece.part().get(ColliderPart.SHAPE) == ColliderPart.Shape.CYLINDER
                && solid.vertexCount() == 2 * Hulls.CYLINDER_SIDES;
        return new Piece(solid, null, piece.part().find(ColliderPart.ID), isPrism && Barrel.isCircular(solid));
    }
}
