package dev.fulcrum.resources.gltf;

import dev.fulcrum.resources.generate.Hull;
import dev.fulcrum.resources.model.Mesh;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.geometry.Tidy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The surface, volume and centre of {@link ColliderPart}s, which both directions need. */
final class Solids {
    private static final int SIDES = 20;
    private static final int CAP_RINGS = 5;

    private Solids() {}

    /** Points around Y between two ends that are {@code length} apart, with hemispheres beyond them if {@code rounded}. */
    static List<Vec3> round(double bottomRadius, double topRadius, double length, boolean rounded) {
        List<Vec3> points = new ArrayList<>();
        for (int end : new int[] {-1, 1}) {
            double radius = end < 0 ? bottomRadius : topRadius;
            for (int ring = 0; ring <= (rounded ? CAP_RINGS : 0); ring++) {
                Vec2 profile = new Vec2(radius, 0).rotated(90.0 * ring / CAP_RINGS);
                for (int side = 0; side < SIDES; side++) {
                    Vec2 around = new Vec2(profile.x(), 0).rotated(360.0 * side / SIDES);
                    points.add(Tidy.round(new Vec3(around.x(), end * (length / 2 + profile.y()), around.y())));
                }
            }
        }
        return points.stream().distinct().toList();
    }

    /** In the part's own frame. */
    static List<Vec3> corners(Component part) {
        double radius = part.get(ColliderPart.RADIUS);
        return switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> part.get(ColliderPart.POINTS);
            case BOX ->
                PointClouds.boxAround(
                        List.of(
                                part.get(ColliderPart.SIZE).times(-0.5),
                                part.get(ColliderPart.SIZE).times(0.5)),
                        0);
            case SPHERE -> round(radius, radius, 0, true);
            case CAPSULE -> round(radius, radius, ColliderPart.height(part) - 2 * radius, true);
            case CYLINDER -> round(radius, radius, ColliderPart.height(part), false);
        };
    }

    static @Nullable Mesh surface(Component part) {
        Hull hull = Hull.of(Mesh.fromVec3(corners(part)));
        return hull == null ? null : hull.mesh();
    }

    /** Of an evenly filled collider, in its frame. */
    static Vec3 centroid(List<Component> parts) {
        Vec3 moment = Vec3.ZERO;
        double total = 0;
        for (Component part : parts) {
            Mesh hull = part.get(ColliderPart.SHAPE) == ColliderPart.Shape.CONVEX_HULL ? surface(part) : null;
            double volume = hull != null ? hull.volume() : volume(part);
            Vec3 centre = hull != null ? Mesh.toVec3(List.of(hull.centroid())).get(0) : Vec3.ZERO;
            moment = moment.plus(ColliderParts.pose(part).toWorld(centre).times(volume));
            total += volume;
        }
        return total > 0 ? moment.times(1 / total) : Vec3.ZERO;
    }

    static double volume(Component part) {
        double radius = part.get(ColliderPart.RADIUS);
        double disc = Math.PI * radius * radius;
        Vec3 size = part.get(ColliderPart.SIZE);
        return switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> {
                Mesh hull = surface(part);
                yield hull == null ? 0 : hull.volume();
            }
            case BOX -> size.x() * size.y() * size.z();
            case SPHERE -> disc * 4 * radius / 3;
            case CAPSULE -> disc * (ColliderPart.height(part) - 2 * radius / 3);
            case CYLINDER -> disc * ColliderPart.height(part);
        };
    }
}
