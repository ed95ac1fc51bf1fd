package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits of what a scene holds and how it nests. */
public final class Structure {
    private Structure() {}

    /** Adds an entity under a free id and name like its own. */
    public static Added add(Scene scene, Entity entity) {
        String id = Ids.fresh(scene, entity.id());
        return new Added(scene.plus(new Names(scene).distinct(List.of(entity.with(Entity.ID, id)))), List.of(id));
    }

    /**
     * Removes entities with their descendants, those that cues would spawn too, and the joints, cues and checks that
     * would be left naming them. A part whose instance stays is switched off instead.
     */
    public static Scene delete(Scene scene, Collection<String> ids) {
        Map<Boolean, List<String>> byPart = Placement.topmost(scene, ids).stream()
                .collect(Collectors.partitioningBy(id -> scene.instanceOf(id) != null));
        Scene rest = scene.update(byPart.getOrDefault(true, List.of()), part -> part.with(Entity.ENABLED, false))
                .without(byPart.getOrDefault(false, List.of()));
        Predicate<String> deleted = id -> scene.contains(id) && !rest.contains(id);
        Set<String> unspawned = Spawns.lostWith(rest, deleted);
        Predicate<String> gone = deleted.or(unspawned::contains);
        Scene changed = rest.withEntities(rest.entities().stream()
                .map(entity -> withoutLinks(entity, gone))
                .toList());
        for (Field<List<Component>> list : Mentions.SCHEDULE) {
            List<Component> records = scene.header().get(list);
            List<Component> kept = records.stream()
                    .filter(record -> Mentions.in(record).stream().noneMatch(gone))
                    .filter(record -> !Spawns.spawnsOrphan(record, gone))
                    .map(record -> Spawns.update(record, entity -> withoutLinks(entity, gone)))
                    .toList();
            if (!kept.equals(records)) {
                changed = changed.with(list, kept.isEmpty() ? null : kept);
            }
        }
        return changed;
    }

    /** Drops the components that name a missing entity, as neither a joint nor a portal means anything without it. A property that names one is emptied. */
    public static Entity withoutLinks(Entity given, Predicate<String> gone) {
        Entity entity = GameData.rewrite(given, PropertyType.ENTITY, id -> gone.test(id) ? "" : id);
        return !Mentions.anyIn(entity, gone)
                ? entity
                : new Entity(
                        entity.header(),
                        entity.components().stream()
                                .filter(component ->
                                        Mentions.in(component).stream().noneMatch(gone))
                                .toList(),
                        entity.strays());
    }

    /** The same entity, if no component changes. */
    static Entity updateComponents(Entity entity, UnaryOperator<Component> change) {
        List<Component> changed = entity.components().stream().map(change).toList();
        return changed.equals(entity.components()) ? entity : new Entity(entity.header(), changed, entity.strays());
    }

    /** Copies entities with their descendants, in place. Joints among the copied join the copies. */
    public static Added duplicate(Scene scene, Collection<String> ids) {
        return Repeat.once(scene, ids);
    }

    /** Whether the entities may go under a parent: not under one of themselves, from 2D to 3D, or out of their instance. Null is the top. */
    public static boolean canReparent(Scene scene, Collection<String> ids, @Nullable String parent) {
        if (!scene.instances().isEmpty()
                && Placement.topmost(scene, ids).stream().anyMatch(id -> leavesInstance(scene, id, parent))) {
            return false;
        }
        if (parent == null) {
            return true;
        }
        Entity target = scene.find(parent);
        Set<String> moved = new HashSet<>(ids);
        return target != null
                && scene.nearest(target, each -> moved.contains(each.id())) == null
                && ids.stream()
                        .filter(scene::contains)
                        .map(id -> Placement.dimensionAround(scene, scene.entity(id)))
                        .allMatch(own -> own == Dimension.ANY
                                || target.dimension() == Dimension.ANY
                                || own == target.dimension());
    }

    private static boolean leavesInstance(Scene scene, String id, @Nullable String parent) {
        Instance instance = scene.instanceOf(id);
        Entity target = parent == null ? null : scene.find(parent);
        return instance != null
                && (target == null || scene.nearest(target, each -> each.id().equals(instance.id())) == null);
    }

    /**
     * Moves entities in the hierarchy, keeping their world poses.
     *
     * @param parent null for the top
     * @param before the sibling to go in front of; null for last
     * @throws BadValueException unless {@link #canReparent} allows it
     */
    public static Scene reparent(
            Scene scene, Collection<String> ids, @Nullable String parent, @Nullable String before) {
        if (!canReparent(scene, ids, parent)) {
            throw new BadValueException(
                    parent == null ? "A part cannot go to the top." : "\"" + parent + "\" cannot be the parent.",
                    "Choose an entity of the same dimension, outside those that move. A part stays within its instance.");
        }
        Pose frame = parent == null ? Pose.IDENTITY : scene.worldPose(parent);
        List<String> roots = Placement.topmost(scene, ids);
        Scene adopted = scene.update(
                roots,
                entity -> Objects.equals(entity.parent(), parent)
                        ? entity
                        : Placement.withLocalPose(scene, entity, frame.relative(scene.worldPose(entity)))
                                .with(Entity.PARENT, parent));
        List<Entity> moved = subtrees(adopted, roots);
        Set<Entity> isMoved = Collections.newSetFromMap(new IdentityHashMap<>());
        isMoved.addAll(moved);
        int place = before != null && scene.contains(before)
                ? scene.indexOf(before)
                : parent == null ? scene.entities().size() : end(scene, scene.subtree(parent));
        List<Entity> ordered = new ArrayList<>();
        adopted.entities().subList(0, place).stream()
                .filter(entity -> !isMoved.contains(entity))
                .forEach(ordered::add);
        ordered.addAll(moved);
        adopted.entities().stream()
                .skip(place)
                .filter(entity -> !isMoved.contains(entity))
                .forEach(ordered::add);
        return scene.withEntities(ordered);
    }

    /** Puts entities under a new, empty one at their middle. */
    public static Added group(Scene scene, Collection<String> ids) {
        List<String> roots = Placement.topmost(scene, ids);
        if (roots.isEmpty()) {
            return new Added(scene, roots);
        }
        Entity first = scene.entity(roots.get(0));
        Vec3 middle = roots.stream()
                .map(id -> scene.worldPose(id).position())
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / roots.size());
        List<Dimension> dimensions = roots.stream()
                .map(id -> Placement.dimensionAround(scene, scene.entity(id)))
                .toList();
        boolean solid = dimensions.contains(Dimension.THREE_D);
        boolean mixed = solid && dimensions.contains(Dimension.TWO_D);
        Added added = add(
                scene,
                mixed
                        ? Entity.of("group")
                        : (solid ? Template.EMPTY_3D : Template.EMPTY_2D)
                                .at(middle)
                                .with(Entity.ID, "group"));
        String parent = canReparent(added.scene(), roots, first.parent()) ? first.parent() : null;
        Scene placed = reparent(added.scene(), added.ids(), parent, first.id());
        return new Added(reparent(placed, roots, added.ids().get(0), null), added.ids());
    }

    /** Entities with their descendants, in the scene's order. */
    static List<Entity> subtrees(Scene scene, List<String> roots) {
        return roots.stream()
                .flatMap(id -> scene.subtree(id).stream())
                .sorted(Comparator.comparingInt(entity -> scene.indexOf(entity.id())))
                .toList();
    }

    /** The position after the last of some entities. */
    static int end(Scene scene, List<Entity> entities) {
        return entities.stream()
                .mapToInt(entity -> scene.indexOf(entity.id()) + 1)
                .max()
                .orElse(0);
    }

    static Set<String> instancesAmong(List<Entity> entities) {
        return entities.stream().filter(Entity::isInstance).map(Entity::id).collect(Collectors.toSet());
    }

    /** The entities under new ids, with their references to one another following. A part's follows its instance's. */
    static List<Entity> renumbered(List<Entity> entities, Ids ids) {
        Set<String> instances = instancesAmong(entities);
        List<String> fresh = new ArrayList<>();
        Map<String, String> roots = new HashMap<>();
        for (Entity entity : entities) {
            String root = Instance.outermost(entity.id(), instances::contains);
            fresh.add(
                    root == null && !instances.contains(entity.id())
                            ? ids.next(entity.id())
                            : roots.computeIfAbsent(root == null ? entity.id() : root, ids::next)
                                    + (root == null ? "" : entity.id().substring(root.length())));
        }
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; i < fresh.size(); i++) {
            renamed.putIfAbsent(entities.get(i).id(), fresh.get(i));
        }
        return IntStream.range(0, fresh.size())
                .mapToObj(i -> Mentions.remap(entities.get(i), renamed).with(Entity.ID, fresh.get(i)))
                .toList();
    }
}
