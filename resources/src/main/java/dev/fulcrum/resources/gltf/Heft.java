package dev.fulcrum.resources.gltf;

import dev.fulcrum.resources.model.Mesh;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.util.List;

/**
 * How hard a dynamic body is to move along or about a line in the world. A drive's newtons become hertz by it.
 *
 * @param parts its collider, in {@code frame}
 */
record Heft(Component body, Pose frame, List<Component> parts) {
    double mass() {
        return body.get(Rigidbody.MASS);
    }

    /** In the world. */
    Vec3 centre() {
        return frame.toWorld(Solids.centroid(parts).plus(body.get(Rigidbody3D.CENTER_OF_MASS)));
    }

    Vec3 weight(Vec3 gravity) {
        return gravity.times(mass() * body.get(Rigidbody.GRAVITY_SCALE));
    }

    /** Kilogram square metres about the line through {@code point} along the unit vector {@code axis}. */
    double inertia(Vec3 point, Vec3 axis) {
        Vec3 local = frame.rotation().inverse().rotate(axis);
        Vec3 centroid = Solids.centroid(parts);
        double sum = 0;
        double volume = 0;
        for (Component part : parts) {
            Pose pose = ColliderParts.pose(part);
            double own = Solids.volume(part);
            sum += own
                    * (gyration(part, pose.rotation().inverse().rotate(local))
                            + across(Solids.centroid(List.of(part)).minus(centroid), local));
            volume += own;
        }
        return mass() * ((volume > 0 ? sum / volume : 0) + across(centre().minus(point), axis));
    }

    /** The square of a point's distance from an axis through the origin. */
    private static double across(Vec3 point, Vec3 axis) {
        return point.cross(axis).dot(point.cross(axis));
    }

    /** The square of a part's radius of gyration, about an axis through its own centroid. */
    private static double gyration(Component part, Vec3 axis) {
        double radius = part.get(ColliderPart.RADIUS);
        double square = radius * radius;
        double height = ColliderPart.height(part);
        return switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> gyrationOfHull(part, axis);
            case BOX ->
                gyration(
                        part.get(ColliderPart.SIZE)
                                .times(part.get(ColliderPart.SIZE))
                                .times(1.0 / 12),
                        axis);
            case SPHERE -> 0.4 * square;
            case CYLINDER -> gyration(new Vec3(square / 4, height * height / 12, square / 4), axis);
            case CAPSULE -> {
                double shaft = height - 2 * radius;
                double caps = 4 * radius / (4 * radius + 3 * shaft);
                double side = square * (caps / 5 + (1 - caps) / 4);
                double along = caps * (square / 5 + 3 * radius * shaft / 8 + shaft * shaft / 4)
                        + (1 - caps) * shaft * shaft / 12;
                yield gyration(new Vec3(side, along, side), axis);
            }
        };
    }

    /** {@code spread} holds the mean squares of a symmetric solid's coordinates. */
    private static double gyration(Vec3 spread, Vec3 axis) {
        return spread.dot(Vec3.ONE.minus(axis.times(axis)));
    }

    /** Summed over the tetrahedra between the faces and the centroid. */
    private static double gyrationOfHull(Component part, Vec3 axis) {
        Mesh hull = Solids.surface(part);
        if (hull == null) {
            return 0;
        }
        Vec3 centre = Mesh.toVec3(List.of(hull.centroid())).get(0);
        double sum = 0;
        for (int i = 0; i < hull.triangleCount(); i++) {
            List<Vec3> face = Mesh.toVec3(hull.triangle(i));
            Vec3 a = face.get(0).minus(centre);
            Vec3 b = face.get(1).minus(centre);
            Vec3 c = face.get(2).minus(centre);
            sum += a.dot(b.cross(c))
                    / 120
                    * (across(a, axis)
                            + across(b, axis)
                            + across(c, axis)
                            + across(a.plus(b).plus(c), axis));
        }
        return sum / hull.volume();
    }
}
