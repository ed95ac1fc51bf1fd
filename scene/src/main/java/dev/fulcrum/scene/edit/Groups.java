package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Renumbers the groups that keep the parts of one thing, such as a ragdoll, from colliding, so that its copy collides
 * with it. Those are a negative {@code collision_group} and a {@code group}.
 */
final class Groups {
    /** One number of one of the two fields. */
    record Group(Field<Integer> field, int number) {
        String label() {
            return field.key() + " " + number;
        }
    }

    private final Set<Group> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    Groups(Scene scene) {
        scene.entities().forEach(entity -> taken.addAll(of(entity)));
    }

    /**
     * The labels of the groups that copies of some entities stay in: that of a lone body, of a limb that is jointed to
     * members left behind, or of some loose members out of many.
     */
    static List<String> shared(Scene scene, List<Entity> copied) {
        Set<String> ids = copied.stream().map(Entity::id).collect(Collectors.toSet());
        Map<Group, Integer> members = new LinkedHashMap<>();
        Set<Group> leftBehind = new HashSet<>();
        Set<Group> jointedWithin = new HashSet<>();
        Set<Group> jointedAcross = new HashSet<>();
        for (Entity entity : scene.entities()) {
            boolean inside = ids.contains(entity.id());
            for (Group group : of(entity)) {
                if (inside) {
                    members.merge(group, 1, Integer::sum);
                } else {
                    leftBehind.add(group);
                }
                for (Component joint : entity.all(ComponentType.Role.JOINT)) {
                    Entity other = scene.find(joint.get(Joint.OTHER));
                    if (other != null && of(other).contains(group) && (inside || ids.contains(other.id()))) {
                        (inside && ids.contains(other.id()) ? jointedWithin : jointedAcross).add(group);
                    }
                }
            }
        }
        return members.entrySet().stream()
                .filter(count -> count.getValue() == 1
                        || jointedAcross.contains(count.getKey())
                        || (leftBehind.contains(count.getKey()) && !jointedWithin.contains(count.getKey())))
                .map(count -> count.getKey().label())
                .toList();
    }

    /** The copies, with a free number for each of their groups that is in use and not {@link #shared}. */
    List<Entity> separate(List<Entity> copies, Collection<?> shared) {
        List<Group> used =
                copies.stream().flatMap(copy -> of(copy).stream()).distinct().toList();
        List<Group> clashing = used.stream()
                .filter(group -> taken.contains(group) && !shared.contains(group.label()))
                .toList();
        taken.addAll(used);
        Map<Group, Integer> numbers = new HashMap<>();
        clashing.forEach(group -> numbers.put(group, free(group.field())));
        return copies.stream().map(copy -> renumbered(copy, numbers)).toList();
    }

    private int free(Field<Integer> field) {
        Group group;
        do {
            int step = field.equals(Rigidbody.GROUP) ? 1 : -1;
            group = new Group(field, lastNumber.merge(field.key(), step, Integer::sum));
        } while (!taken.add(group));
        return group.number();
    }

    private static Entity renumbered(Entity entity, Map<Group, Integer> numbers) {
        Entity changed = entity;
        for (Group group : of(entity)) {
            if (numbers.containsKey(group)) {
                changed = changed.update(
                        Slot.first(entity.all(ComponentType.Role.BODY).get(0).type()),
                        body -> body.with(group.field(), numbers.get(group)));
            }
        }
        return changed;
    }

    private static List<Group> of(Entity entity) {
        List<Group> groups = new ArrayList<>();
        for (Component body : entity.all(ComponentType.Role.BODY)) {
            if (body.get(Rigidbody.COLLISION_GROUP) < 0) {
                groups.add(new Group(Rigidbody.COLLISION_GROUP, body.get(Rigidbody.COLLISION_GROUP)));
            }
            if (body.isSet(Rigidbody.GROUP)) {
                groups.add(new Group(Rigidbody.GROUP, body.get(Rigidbody.GROUP)));
            }
        }
        return groups;
    }
}
