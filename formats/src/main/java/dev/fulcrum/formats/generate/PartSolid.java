package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** One convex part of a collider, as something to measure from. Points are in the collider's space. */
final class PartSolid {
    /** Around a round part's mesh, whose faces then lie within 0.2% of its radius. */
    private static final int SIDES = 72;

    private final Component part;
    private final Pose pose;
    private final double radius;

    /** From the middle to an end of a cylinder, or to the centre of a cap. */
    private final double reach;

    private final Hull hull;
    private final List<Vector4dc> planes;
    private final @Nullable TriangleIndex faces;

    /** @throws BadValueException if the part has no volume */
    PartSolid(Component part) {
        this.part = part;
        pose = ColliderParts.pose(part);
        radius = part.get(ColliderPart.RADIUS);
        ColliderPart.Shape shape = part.get(ColliderPart.SHAPE);
        reach = switch (shape) {
            case CYLINDER -> ColliderPart.height(part) / 2;
            case CAPSULE -> Math.max(0, ColliderPart.height(part) / 2 - radius);
            default -> 0;
        };
        Hull around = Hull.of(Mesh.fromVec3(corners().map(pose::toWorld).toList()));
        if (around == null) {
            throw new BadValueException(
                    "The part \"" + part.get(ColliderPart.ID) + "\" has no volume.", "Give it some thickness.");
        }
        hull = around;
        boolean faceted = shape == ColliderPart.Shape.BOX || shape == ColliderPart.Shape.CONVEX_HULL;
        planes = faceted ? hull.planes() : List.of();
        faces = faceted ? new TriangleIndex(hull.mesh()) : null;
    }

    Mesh mesh() {
        return hull.mesh();
    }

    /** Its nearest point, which for a point within it is that point. */
    Vector3dc nearest(Vector3dc point) {
        if (faces != null) {
            return planes.stream().allMatch(plane -> Hull.height(plane, point) <= 0) ? point : faces.nearest(point);
        }
        Vec3 local = pose.toLocal(new Vec3(point.x(), point.y(), point.z()));
        Vec3 onAxis = new Vec3(0, Math.max(-reach, Math.min(reach, local.y())), 0);
        Vec3 out = part.get(ColliderPart.SHAPE) == ColliderPart.Shape.CYLINDER
                ? new Vec3(local.x(), 0, local.z())
                : local.minus(onAxis);
        Vec3 nearest = pose.toWorld(
                onAxis.plus(out.length() > radius ? out.normalized().times(radius) : out));
        return new Vector3d(nearest.x(), nearest.y(), nearest.z());
    }

    private Stream<Vec3> corners() {
        Vec3 half = part.get(ColliderPart.SIZE).times(0.5);
        return switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> part.get(ColliderPart.POINTS).stream();
            case BOX -> PointClouds.boxAround(List.of(half, half.times(-1)), 0).stream();
            case CYLINDER -> ring(radius, reach);
            case SPHERE, CAPSULE ->
                IntStream.rangeClosed(0, SIDES / 4)
                        .mapToDouble(i -> 2 * Math.PI * i / SIDES)
                        .boxed()
                        .flatMap(angle -> ring(radius * Math.cos(angle), reach + radius * Math.sin(angle)));
        };
    }

    /** Two circles, as far below the middle as above. */
    private static Stream<Vec3> ring(double radius, double height) {
        return IntStream.range(0, 2 * SIDES)
                .mapToObj(i -> new Vec3(
                        radius * Math.cos(2 * Math.PI * i / SIDES),
                        i < SIDES ? height : -height,
                        radius * Math.sin(2 * Math.PI * i / SIDES)));
    }
}
