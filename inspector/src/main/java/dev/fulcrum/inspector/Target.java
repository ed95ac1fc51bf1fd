package dev.fulcrum.inspector;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one card edits on each selected entity.
 *
 * @param slot null for all of its colliders, whatever their shapes
 * @param type the slot's type, or one that has every one of the fields
 */
record Target(@Nullable Slot slot, ComponentType type, List<Field<?>> fields) {
    /** The components that all of the entities have, and then what their unlike colliders have in common. */
    static List<Target> of(List<Entity> entities) {
        if (entities.isEmpty()) {
            return List.of();
        }
        List<Slot> slots = new ArrayList<>(entities.get(0).slots());
        slots.removeIf(slot -> entities.stream().anyMatch(entity -> entity.find(slot) == null));
        List<Target> targets = new ArrayList<>();
        slots.forEach(
                slot -> targets.add(new Target(slot, slot.type(), slot.type().fields())));
        long alike = slots.stream().filter(Target::isCollider).count();
        IntSummaryStatistics colliders = entities.stream()
                .mapToInt(entity -> entity.all(ComponentType.Role.COLLIDER).size())
                .summaryStatistics();
        if (colliders.getMin() > 0 && colliders.getMax() > alike) {
            List<ComponentType> types = entities.stream()
                    .flatMap(entity -> entity.all(ComponentType.Role.COLLIDER).stream())
                    .map(Component::type)
                    .distinct()
                    .toList();
            ComponentType plainest =
                    types.get(0).dimension() == Dimension.TWO_D ? BoxCollider2D.TYPE : BoxCollider3D.TYPE;
            targets.add(new Target(
                    null,
                    plainest,
                    plainest.fields().stream()
                            .filter(field -> !field.key().equals("size")
                                    && types.stream().allMatch(type -> type.has(field)))
                            .toList()));
        }
        targets.sort(Comparator.comparing(Target::rank));
        return targets;
    }

    /** Colliders come before the body, so that their material is in sight on a small screen. */
    private int rank() {
        return switch (type.role()) {
            case TRANSFORM -> 0;
            case COLLIDER -> 1;
            case BODY -> 2;
            default -> 3;
        };
    }

    private static boolean isCollider(Slot slot) {
        return slot.type().role() == ComponentType.Role.COLLIDER;
    }

    String title() {
        return slot == null ? "All colliders" : slot.label();
    }

    /** A card outlives its selection by a moment, so this leaves out colliders that lack its fields. */
    List<Slot> slotsOf(Entity entity) {
        if (slot == null) {
            List<Slot> colliders = new ArrayList<>(entity.slots());
            colliders.removeIf(each -> !isCollider(each) || !fields.stream().allMatch(each.type()::has));
            return colliders;
        }
        return entity.find(slot) == null ? List.of() : List.of(slot);
    }
}
