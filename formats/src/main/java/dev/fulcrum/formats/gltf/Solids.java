package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.generate.Hull;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.Mass3D;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.solid.MassProperties;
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

    /** Of a body with these parts, in its frame. */
    static MassData mass(List<Component> parts, Component body) {
        return Mass3D.of(
                parts.stream()
                        .map(part -> new ConvexPiece(part, Pose.IDENTITY).solid())
                        .toList(),
                body,
                Vec3.ONE);
    }

    static Vec3 centroid(List<Component> parts) {
        return mass(parts, Rigidbody3D.TYPE.create()).centroid();
    }

    static double volume(Component part) {
        return MassProperties.of(new ConvexPiece(part, Pose.IDENTITY).solid()).volume();
    }
}
