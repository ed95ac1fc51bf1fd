package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Edits that change what shape a 3D collider has, and keep its material and filter. */
public final class Compounds {
    private Compounds() {}

    /** An entity has one 3D collider, so the new one takes the place, material and filter of the old. */
    public static Entity withCollider(Entity entity, Component shape) {
        Entity placed = entity.has(Transform3D.TYPE) ? entity : entity.plus(Transform3D.TYPE.create());
        Component old = ColliderParts.colliderOf(entity);
        if (old == null) {
            return placed.plus(shape);
        }
        Component merged = reshaped(old, shape);
        Slot slot = Slot.first(old.type());
        return merged.is(old.type())
                ? placed.with(slot, merged)
                : placed.without(slot).plus(merged);
    }

    /** One collider's material and filter on another's shape and offset. */
    private static Component reshaped(Component old, Component shape) {
        Component merged = old.is(shape.type()) ? old : shape;
        for (Field<?> field : shape.type().fields()) {

            merged = merged.withPlain(field, (isShared(field) ? old : shape).plain(field));
        }
        return merged;
    }

    /** Whether every 3D collider has a field, and it is no part of the shape. */
    public static boolean isShared(Field<?> field) {
        return BoxCollider3D.TYPE.has(field) && HeightfieldCollider.TYPE.has(field) && !field.equals(Collider3D.OFFSET);
    }

    /** The plainest collider that has the shape of a {@link ColliderSource}. */
    public static Component colliderFor(Component source) {
        Component model = ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source);
        List<Component> parts = ColliderParts.of(model, Assets.NONE);
        if (parts.size() != 1 || !parts.get(0).get(ColliderPart.ROTATION).isZero()) {
            return model;
        }
        Vec3 offset = parts.get(0).get(ColliderPart.OFFSET);
        return lone(parts.get(0)).with(Collider3D.OFFSET, offset.isZero() ? null : offset);
    }

    /** The collider of a part's shape, at the origin. */
    public static Component lone(Component piece) {

        double radius = piece.get(ColliderPart.RADIUS);
        double height = ColliderPart.height(piece);
        return switch (piece.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, piece.get(ColliderPart.POINTS));
            case BOX -> BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, piece.get(ColliderPart.SIZE));
            case SPHERE -> SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, radius);
            case CAPSULE ->
                CapsuleCollider3D.TYPE
                        .create()
                        .with(CapsuleCollider3D.RADIUS, radius)
                        .with(CapsuleCollider3D.HEIGHT, height);
            case CYLINDER ->
                CylinderCollider3D.TYPE
                        .create()
                        .with(CylinderCollider3D.RADIUS, radius)
                        .with(CylinderCollider3D.HEIGHT, height);
        };
    }

    /**
     * A collider's parts, each with a name, in its own space before its offset. A mesh or heightfield has none.
     *
     * @throws BadValueException if its file cannot be read
     */
    public static List<Component> parts(Component collider, Assets assets) {
        return ColliderParts.withUniqueIds(ColliderParts.of(collider, assets).stream()
                .map(part -> part.get(ColliderPart.ID).isEmpty() ? named(part) : part)
                .toList());
    }

    /** A part with its shape's name. */
    public static Component named(Component part) {
        ColliderPart.Shape shape = part.get(ColliderPart.SHAPE);
        return part.with(
                ColliderPart.ID,
                shape == ColliderPart.Shape.CONVEX_HULL ? "hull" : shape.name().toLowerCase(Locale.ROOT));
    }

    /** The parts of a collider that is a compound. Any other has none, nor has one whose file cannot be read. */
    public static List<Component> partsOfCompound(@Nullable Component collider, Assets assets) {
        try {
            return collider != null
                            && collider.is(ModelCollider3D.TYPE)
                            && ModelCollider3D.source(collider, assets).get(ColliderSource.SHAPE)
                                    == ColliderSource.Shape.COMPOUND
                    ? parts(collider, assets)
                    : List.of();
        } catch (BadValueException amongTheScenesProblems) {
            return List.of();
        }
    }

    /**
     * The collider as a compound of these parts. One that came from an asset goes on naming it, so that the edit can be
     * saved there or taken back.
     */
    public static Component withParts(Component collider, List<Component> parts) {
        Component source = ColliderSource.TYPE
                .create()
                .with(ColliderSource.FORMAT_VERSION, Scene.FIRST_FORMAT_VERSION)
                .with(ColliderSource.SHAPE, ColliderSource.Shape.COMPOUND)
                .with(ColliderSource.PARTS, List.copyOf(parts));
        if (collider.is(ModelCollider3D.TYPE)) {
            Component inline = collider.find(ModelCollider3D.SOURCE);
            return collider.with(
                    ModelCollider3D.SOURCE,
                    inline != null && inline.get(ColliderSource.SHAPE) == ColliderSource.Shape.COMPOUND
                            ? inline.with(ColliderSource.PARTS, List.copyOf(parts))
                            : source);
        }
        return reshaped(
                collider,
                ModelCollider3D.TYPE
                        .create()
                        .with(ModelCollider3D.SOURCE, source)
                        .with(Collider3D.OFFSET, collider.find(Collider3D.OFFSET))
                        .with(Collider3D.FIT, collider.find(Collider3D.FIT)));
    }

    /** Changes the parts of an entity's collider, which it is given if it has none. */
    public static Entity updateParts(Entity entity, Assets assets, Consumer<List<Component>> change) {
        Component old = ColliderParts.colliderOf(entity);
        List<Component> parts = new ArrayList<>(old == null ? List.of() : parts(old, assets));
        change.accept(parts);
        return withCollider(
                entity,
                withParts(old == null ? ModelCollider3D.TYPE.create() : old, ColliderParts.withUniqueIds(parts)));
    }

    /** Whether a collider names an asset, and has an edited shape of its own in the asset's place. */
    public static boolean isEdited(Component collider) {
        return collider.is(ModelCollider3D.TYPE)
                && collider.isSet(ModelCollider3D.SOURCE)
                && !collider.get(ModelCollider3D.ASSET).isEmpty();
    }

    /** Where the part with a name is in a list; -1 if none has it. */
    public static int indexOf(List<Component> parts, String id) {
        return parts.stream().map(part -> part.get(ColliderPart.ID)).toList().indexOf(id);
    }
}
