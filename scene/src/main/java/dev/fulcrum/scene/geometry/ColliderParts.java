package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sees every convex 3D collider as a list of {@link ColliderPart}s. */
public final class ColliderParts {
    private ColliderParts() {}

    /** The entity's 3D collider, enabled or not. */
    public static @Nullable Component colliderOf(Entity entity) {
        for (Component component : entity.components()) {
            if (component.type().role() == ComponentType.Role.COLLIDER
                    && component.type().dimension() == Dimension.THREE_D) {
                return component;
            }
        }
        return null;
    }

    /** The parts in the collider's own space, before its offset. A mesh or heightfield has none. */
    public static List<Component> of(Component collider, Assets assets) {
        Component part = ColliderPart.TYPE.create();
        if (collider.is(BoxCollider3D.TYPE)) {
            return List.of(part.with(ColliderPart.SHAPE, ColliderPart.Shape.BOX)
                    .with(ColliderPart.SIZE, collider.get(BoxCollider3D.SIZE)));
        } else if (collider.is(SphereCollider3D.TYPE)) {
            return List.of(round(ColliderPart.Shape.SPHERE, collider.get(SphereCollider3D.RADIUS)));
        } else if (collider.is(CapsuleCollider3D.TYPE)) {
            return List.of(round(ColliderPart.Shape.CAPSULE, collider.get(CapsuleCollider3D.RADIUS))
                    .with(ColliderPart.HEIGHT, collider.get(CapsuleCollider3D.HEIGHT)));
        } else if (collider.is(CylinderCollider3D.TYPE)) {
            return List.of(round(ColliderPart.Shape.CYLINDER, collider.get(CylinderCollider3D.RADIUS))
                    .with(ColliderPart.HEIGHT, collider.get(CylinderCollider3D.HEIGHT)));
        } else if (collider.is(ConvexCollider3D.TYPE)) {
            String model = collider.get(ConvexCollider3D.MODEL);
            return List.of(part.with(
                    ColliderPart.POINTS,
                    model.isEmpty() ? collider.get(ConvexCollider3D.POINTS) : assets.hullPoints(model)));
        } else if (collider.is(ModelCollider3D.TYPE)) {
            Component source = ModelCollider3D.source(collider, assets);
            return switch (source.get(ColliderSource.SHAPE)) {
                case CONVEX_HULL -> List.of(part.with(ColliderPart.POINTS, source.get(ColliderSource.POINTS)));
                case COMPOUND -> source.get(ColliderSource.PARTS);
                case TRIANGLE_MESH -> List.of();
            };
        }
        return List.of();
    }

    /** Where a part is in its collider. */
    public static Pose pose(Component part) {
        return new Pose(part.get(ColliderPart.OFFSET), Quat.fromEuler(part.get(ColliderPart.ROTATION)), Vec3.ONE);
    }

    /** A part as a pose carries it. Shear is dropped, and a radius takes the largest factor. */
    public static Component carried(Component part, Pose by) {
        Pose pose = by.compose(pose(part));
        Vec3 scale = pose.scale();
        Vec3 size = new Vec3(Math.abs(scale.x()), Math.abs(scale.y()), Math.abs(scale.z()));
        double radius = part.get(ColliderPart.RADIUS) * Math.max(size.x(), Math.max(size.y(), size.z()));
        double height = ColliderPart.height(part) * size.y();
        Component sized = switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                part.with(
                        ColliderPart.POINTS,
                        part.get(ColliderPart.POINTS).stream().map(scale::times).toList());
            case BOX -> part.with(ColliderPart.SIZE, part.get(ColliderPart.SIZE).times(size));
            case SPHERE -> part.with(ColliderPart.RADIUS, radius);
            case CAPSULE ->
                part.with(ColliderPart.RADIUS, radius).with(ColliderPart.HEIGHT, Math.max(height, 2 * radius));
            case CYLINDER -> part.with(ColliderPart.RADIUS, radius).with(ColliderPart.HEIGHT, height);
        };
        return sized.with(ColliderPart.OFFSET, Tidy.round(pose.position()))
                .with(ColliderPart.ROTATION, Tidy.euler(pose.rotation()));
    }

    /** The parts, with a number added to each id that an earlier part has, and "part" for an empty one. */
    public static List<Component> withUniqueIds(List<Component> parts) {
        Set<String> taken =
                parts.stream().map(part -> part.get(ColliderPart.ID)).collect(Collectors.toCollection(HashSet::new));
        Set<String> seen = new HashSet<>(Set.of(""));
        List<Component> named = new ArrayList<>();
        for (Component part : parts) {
            String given = part.get(ColliderPart.ID);
            String id = given;
            for (int number = 2; !seen.add(id) || (!id.equals(given) && !taken.add(id)); number++) {
                id = (given.isEmpty() ? "part" : given) + "-" + number;
            }
            named.add(part.with(ColliderPart.ID, id));
        }
        return named;
    }

    private static Component round(ColliderPart.Shape shape, double radius) {
        return ColliderPart.TYPE.create().with(ColliderPart.SHAPE, shape).with(ColliderPart.RADIUS, radius);
    }
}
