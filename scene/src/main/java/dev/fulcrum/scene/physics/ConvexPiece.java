package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Hulls;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A box, sphere, capsule, cylinder or hull.
 *
 * @param part of {@link ColliderPart#TYPE}, as it was written
 * @param pose carries its collider's space to the body's
 */
public record ConvexPiece(Component part, Pose pose) implements Piece3D {

    /** Hulls are slow to build, so each is kept while a scene holds its points. That makes a rewind quick. */
    private static final Map<List<Vec3>, Convex> HULLS = Collections.synchronizedMap(new WeakHashMap<>());

    /** The part placed in the body's frame, for engines whose shapes take no scale. Any shear is dropped. */
    public Component primitive() {
        return ColliderParts.carried(part, pose);
    }

    /** Its exact form in the body's frame. */
    public Convex solid() {
        Pose own = ColliderParts.pose(part);
        Vec3 size = part.get(ColliderPart.SIZE);
        double radius = part.get(ColliderPart.RADIUS);
        Convex plain = switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> HULLS.computeIfAbsent(part.get(ColliderPart.POINTS), ConvexPiece::hull);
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
                        Piece3D.mirrors(scale),
                        plain.radius() * widest);
        return placed.innerRadius() >= Tolerances.LEAST_THICKNESS / 2 ? placed : boxAround(placed.bounds(new Box()));
    }

    /** An extent that is no less than the least thickness, with its sign. */
    public static double thickened(double extent) {
        return Math.copySign(Math.max(Math.abs(extent), Tolerances.LEAST_THICKNESS), extent);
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
        double rounding = Tolerances.PLACEMENT_ROUNDING * centre.length();
        return Hulls.box(thickened(size.x + rounding), thickened(size.y + rounding), thickened(size.z + rounding))
                .mapped(point -> point.add(centre), false, 0);
    }
}
