package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One part of the selected entity's compound.
 *
 * @param frame the collider's own space in the world
 */
public record PickedPart(Entity entity, Assets assets, Pose frame, List<Component> parts, int index) {
    /** Each part of the lone selected entity, if its collider is a compound that can be edited. */
    public static List<PickedPart> all(ToolContext context) {
        List<Entity> selected =
                context.session().selection().size() == 1 && !context.isFlat() ? context.editable() : List.of();
        Component collider = selected.isEmpty() ? null : ColliderParts.colliderOf(selected.get(0));
        if (collider == null || !collider.enabled()) {
            return List.of();
        }
        Assets assets = context.session().assets();
        List<Component> parts = Compounds.partsOfCompound(collider, assets);
        Pose frame = frameOf(context, selected.get(0));
        return frame.scale().x() * frame.scale().y() * frame.scale().z() == 0
                ? List.of()
                : IntStream.range(0, parts.size())
                        .mapToObj(i -> new PickedPart(selected.get(0), assets, frame, parts, i))
                        .toList();
    }

    /** The one that the user has picked; null if there is none. */
    public static @Nullable PickedPart of(ToolContext context) {
        return context.piece().isEmpty()
                ? null
                : all(context).stream()
                        .filter(each -> each.id().equals(context.piece()))
                        .findFirst()
                        .orElse(null);
    }

    /** The space of an entity's 3D collider, in the world. */
    public static Pose frameOf(ToolContext context, Entity entity) {
        Pose pose = context.pose(entity);
        Component collider = ColliderParts.colliderOf(entity);
        return collider == null ? pose : pose.withPosition(pose.toWorld(collider.get(Collider3D.OFFSET)));
    }

    public Component part() {
        return parts.get(index);
    }

    public String id() {
        return part().get(ColliderPart.ID);
    }

    /** The part's own space in the world. */
    public Pose pose() {
        return frame.compose(ColliderParts.pose(part()));
    }

    /** The same, moved to the part's middle, which a hull's origin need not be. */
    public Pose pivot() {
        return pose().withPosition(frame.toWorld(ColliderParts.pose(part()).toWorld(bounds().centre())));
    }

    /** In the part's own space. */
    public Aabb bounds() {
        Component piece = part();

        double width = 2 * piece.get(ColliderPart.RADIUS);
        Function<Vec3, Aabb> centred = size -> Aabb.at(size.times(-0.5)).union(Aabb.at(size.times(0.5)));
        return switch (piece.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                piece.get(ColliderPart.POINTS).stream()
                        .map(Aabb::at)
                        .reduce(Aabb::union)
                        .orElse(Aabb.at(Vec3.ZERO));
            case BOX -> centred.apply(piece.get(ColliderPart.SIZE));
            case SPHERE -> centred.apply(Vec3.ONE.times(width));
            case CAPSULE, CYLINDER -> centred.apply(new Vec3(width, ColliderPart.height(piece), width));
        };
    }

    /** The entity with another part in this one's place. */
    public Entity with(Entity owner, Component changed) {
        return changed.equals(part()) ? owner : Compounds.updateParts(owner, assets, list -> list.set(index, changed));
    }

    /** The part once its {@link #pivot} has been moved, turned or scaled to a pose in the world. */
    Component placed(Pose world) {
        if (world.equals(pivot())) {
            return part();
        }
        Pose local = frame.relative(world);
        Vec3 factors = world.scale().over(pivot().scale());
        Component sized = Tidy.differs(factors, Vec3.ONE) ? scaled(factors) : part();
        Vec3 offset =
                local.position().minus(local.rotation().rotate(bounds().centre().times(factors)));
        Vec3 rotation = Tidy.euler(local.rotation());
        Component moved = sized.with(ColliderPart.OFFSET, Tidy.round(offset));
        return Tidy.differs(rotation, Tidy.euler(ColliderParts.pose(part()).rotation()))
                ? moved.with(ColliderPart.ROTATION, rotation)
                : moved;
    }

    /** A radius follows whichever of its axes was scaled. */
    private Component scaled(Vec3 factors) {
        Component part = part();
        Vec3 size = Axes.abs(factors);
        double across = Math.abs(size.x() - 1) > Math.abs(size.z() - 1) ? size.x() : size.z();
        double radius = Tidy.round(part.get(ColliderPart.RADIUS) * across);
        double height = Tidy.round(ColliderPart.height(part) * size.y());
        return switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                part.with(
                        ColliderPart.POINTS,
                        part.get(ColliderPart.POINTS).stream()
                                .map(point -> Tidy.round(point.times(factors)))
                                .toList());
            case BOX ->
                part.with(
                        ColliderPart.SIZE,
                        Tidy.round(part.get(ColliderPart.SIZE).times(size)));
            case SPHERE ->
                part.with(
                        ColliderPart.RADIUS,
                        Math.abs(size.y() - 1) > Math.abs(across - 1)
                                ? Tidy.round(part.get(ColliderPart.RADIUS) * size.y())
                                : radius);
            case CAPSULE ->
                part.with(ColliderPart.RADIUS, radius).with(ColliderPart.HEIGHT, Math.max(height, 2 * radius));
            case CYLINDER -> part.with(ColliderPart.RADIUS, radius).with(ColliderPart.HEIGHT, height);
        };
    }
}
