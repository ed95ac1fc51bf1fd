package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Geometry;
import dev.fulcrum.scene.solid.Hulls;
import dev.fulcrum.simulation.d3.collide.Barrel;
import dev.fulcrum.simulation.d3.geometry.Heightfield;
import dev.fulcrum.simulation.d3.geometry.TriangleMesh;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns colliders into geometry. What is slow to build is kept while the scene holds its source, so a rewind is quick. */
public final class Geometries {
    /** Metres; anything thinner becomes a box of this thickness. */
    private static final double LEAST_THICKNESS = 1e-6;

    private static final int MOST_RECENT = 256;
    private static final Map<List<Vec3>, Convex> HULLS = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<Component, PosedMesh> MESHES = Collections.synchronizedMap(new WeakHashMap<>());

    /** Equal parts share one geometry, which keeps a pile of crates in the processor's cache. */
    private final Map<PosedPart, Piece> recent = new HashMap<>();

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

    private record PosedPart(Component part, Pose pose) {}

    private record PosedMesh(Pose pose, TriangleMesh mesh) {}

    /** The pieces of a valid collider whose entity has a pose in its body. */
    public List<Piece> of(Component collider, Pose entity, Assets assets) {
        Pose pose = entity.withPosition(entity.toWorld(collider.get(Collider3D.OFFSET)));
        if (collider.is(HeightfieldCollider.TYPE)) {
            HeightGrid grid = HeightfieldCollider.grid(collider, assets);
            Vector3 extent =
                    new Vector3().set(collider.get(HeightfieldCollider.EXTENT).times(pose.scale()));
            extent.set(thickened(extent.x), extent.y, thickened(extent.z));
            return List.of(new Piece(
                    new Heightfield(grid.rows(), grid.cols(), grid.heights(), extent),
                    new Frame().set(pose.position(), pose.rotation()),
                    null,
                    false));
        }
        List<Component> parts = ColliderParts.of(collider, assets);
        if (parts.isEmpty()) {
            return List.of(new Piece(mesh(ModelCollider3D.source(collider, assets), pose), null, null, false));
        }
        if (recent.size() > MOST_RECENT) {
            recent.clear();
        }
        return parts.stream()
                .map(part -> recent.computeIfAbsent(new PosedPart(part, pose), Geometries::piece))
                .toList();
    }

    private static TriangleMesh mesh(Component source, Pose pose) {
        PosedMesh known = MESHES.get(source);
        if (known == null || !known.pose().equals(pose)) {
            double[] coordinates =
                    coordinates(source.get(ColliderSource.POINTS).stream().map(pose::toWorld));
            int turn = mirrors(pose) ? 2 : 1;
            int[] indices = source.get(ColliderSource.TRIANGLES).stream()
                    .flatMapToInt(corners -> IntStream.of(corners.get(0), corners.get(turn), corners.get(3 - turn)))
                    .toArray();
            known = new PosedMesh(pose, new TriangleMesh(coordinates, indices));
            MESHES.put(source, known);
        }
        return known.mesh();
    }

    private static Piece piece(PosedPart posed) {
        Convex convex = convex(posed);
        boolean isPrism = posed.part().get(ColliderPart.SHAPE) == ColliderPart.Shape.CYLINDER
                && convex.vertexCount() == 2 * Hulls.CYLINDER_SIDES;
        return new Piece(convex, null, posed.part().find(ColliderPart.ID), isPrism && Barrel.isCircular(convex));
    }

    private static Convex convex(PosedPart posed) {
        Component part = posed.part();
        Pose pose = posed.pose();
        Pose own = ColliderParts.pose(part);
        Vec3 size = part.get(ColliderPart.SIZE);
        double radius = part.get(ColliderPart.RADIUS);
        Convex plain = switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> HULLS.computeIfAbsent(part.get(ColliderPart.POINTS), Geometries::hull);
            case BOX -> Hulls.box(size.x(), size.y(), size.z());
            case SPHERE -> Convex.sphere(radius);
            case CAPSULE -> Convex.capsule(radius, ColliderPart.height(part) / 2 - radius);
            case CYLINDER -> Hulls.cylinder(radius, ColliderPart.height(part));
        };
        Vec3 scale = pose.scale();
        double widest = Math.max(Math.abs(scale.x()), Math.max(Math.abs(scale.y()), Math.abs(scale.z())));
        Convex placed = pose.equals(Pose.IDENTITY) && own.equals(Pose.IDENTITY)
                ? plain
                : plain.mapped(
                        point -> point.set(pose.toWorld(own.toWorld(point.toVec3()))),
                        mirrors(pose),
                        plain.radius() * widest);
        return placed.innerRadius() >= LEAST_THICKNESS / 2 ? placed : boxAround(placed.bounds(new Box()));
    }

    private static Convex hull(List<Vec3> points) {
        Convex hull = Hulls.of(points);
        if (hull != null) {
            return hull;
        }
        Box bounds = new Box().clear();
        points.forEach(point -> bounds.include(new Vector3().set(point)));
        return boxAround(bounds);
    }

    private static Convex boxAround(Box bounds) {
        Vector3 size = new Vector3().difference(bounds.high, bounds.low);
        Vector3 centre = new Vector3().lerp(bounds.low, bounds.high, 0.5);
        double least = 1e-9 * centre.length();
        return Hulls.box(thickened(size.x + least), thickened(size.y + least), thickened(size.z + least))
                .mapped(point -> point.add(centre), false, 0);
    }

    private static double thickened(double extent) {
        return Math.copySign(Math.max(Math.abs(extent), LEAST_THICKNESS), extent);
    }

    private static boolean mirrors(Pose pose) {
        return pose.scale().x() * pose.scale().y() * pose.scale().z() < 0;
    }

    private static double[] coordinates(Stream<Vec3> points) {
        return points.flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
    }
}
