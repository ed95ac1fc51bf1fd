package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Some of a scene's entities on their way to a prefab of their own, an instance of which takes their place. */
public final class Extraction {
    /** With the entities under a new, empty one, which becomes the instance. */
    private final Scene grouped;

    private final String group;
    /** Parents first. */
    private final List<Entity> members;

    /** @throws BadValueException if the entities cannot leave the scene */
    public Extraction(Scene scene, Collection<String> ids) {
        for (String id : Placement.topmost(scene, ids)) {
            Instance instance = scene.instanceOf(id);
            if (instance != null) {
                throw new BadValueException(
                        "\"" + id + "\" is a part of the instance \"" + instance.id() + "\".",
                        "Select the whole instance, unpack it, or make the prefab in its source.");
            }
        }
        Added added = Structure.group(scene, ids);
        if (added.ids().isEmpty()) {
            throw new BadValueException("Nothing is selected.", "Select the entities that the prefab is to hold.");
        }
        grouped = added.scene();
        group = added.ids().get(0);
        members = grouped.subtree(group).stream()
                .skip(1)
                .sorted(Comparator.comparingInt(entity -> grouped.indexOf(entity.id())))
                .toList();
    }

    /** The entities about their middle, with the scene's settings. Joints to the rest of the scene are left out. */
    public Scene prefab() {
        Set<String> ids = members.stream().map(Entity::id).collect(Collectors.toSet());
        Scene alone = grouped.withHeader(Scene.HEADER
                        .create()
                        .with(Scene.SETTINGS, grouped.header().find(Scene.SETTINGS))
                        .with(Scene.FILES, grouped.header().find(Scene.FILES)))
                .withEntities(members.stream()
                        .map(entity -> group.equals(entity.parent()) ? entity.with(Entity.PARENT, null) : entity)
                        .map(entity -> Structure.withoutLinks(entity, id -> !id.isEmpty() && !ids.contains(id)))
                        .toList());
        return Instances.written(alone.update(
                ids,
                entity -> JointFrames.updateJoints(
                        entity,
                        joint -> Source.isTied(joint)
                                ? JointFrames.movedWith(joint, grouped.worldPose(entity.id()), alone.worldPose(entity))
                                : joint)));
    }

    /**
     * The scene with the instance, in which what named the entities names its parts. Once it is settled, what the prefab
     * left out is overrides.
     */
    public Added replaced(String wantedId, String reference) {
        String id = Ids.fresh(grouped.without(List.of(group)), wantedId.replace(Instance.SEPARATOR, '-'));
        Map<String, String> renamed = new HashMap<>(Map.of(group, id));
        members.forEach(member -> renamed.put(member.id(), id + Instance.SEPARATOR + member.id()));
        Map<String, Instance> others = new HashMap<>(grouped.instances());
        others.keySet().removeAll(renamed.keySet());
        Map<String, Data> shared = sharedGroups(renamed.keySet());
        return new Added(
                Mentions.rename(grouped.withInstances(others), renamed)
                        .update(
                                id,
                                root -> root.with(Entity.NAME, null)
                                        .with(Entity.INSTANCE, reference)
                                        .with(Entity.OVERRIDES, shared.isEmpty() ? null : shared)),
                List.of(id));
    }

    /** A collision group that reaches beyond the prefab must not become private. */
    private Map<String, Data> sharedGroups(Set<String> inside) {
        Set<Integer> outside = grouped.entities().stream()
                .filter(entity -> !inside.contains(entity.id()))
                .map(Source::groupOf)
                .collect(Collectors.toSet());
        Map<String, Data> overrides = new LinkedHashMap<>();
        for (Entity member : members) {
            int number = Source.groupOf(member);
            if (number < 0 && outside.contains(number)) {
                overrides.put(
                        member.id() + "/"
                                + member.all(ComponentType.Role.BODY).get(0).type() + "/" + Rigidbody.COLLISION_GROUP,
                        new Data(number));
            }
        }
        return overrides;
    }
}
