package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Joint;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copied entities as plain data. A clipping is shaped like a scene, so a whole scene, a list of entities or one entity pastes too. */
public final class Clipping {
    private static final String ENTITIES = "entities";
    /** The world poses of entities that copied joints are tied to, for scenes that lack them. */
    private static final String NEIGHBOURS = "neighbours";

    /** The groups that pasted bodies stay in, where a scene uses them. */
    private static final String SHARED_GROUPS = "shared_groups";

    private Clipping() {}

    /** The entities with their descendants, in world space, and the layers and surfaces that they use. */
    public static Map<String, @Nullable Object> copy(Scene scene, Collection<String> ids) {
        List<String> roots = Placement.topmost(scene, ids);
        Scene clip = Scene.EMPTY
                .withEntities(Structure.subtrees(scene, roots))
                .update(roots, entity -> detached(scene, entity));
        Map<String, Component> surfaces = new LinkedHashMap<>(scene.settings().get(Settings.SURFACES));
        surfaces.keySet().retainAll(names(clip.entities(), Kind.Form.SURFACE));
        Map<String, @Nullable Object> plain =
                SceneCodec.encode(surfaces.isEmpty() ? clip : clip.withSetting(Settings.SURFACES, surfaces));
        List<Map<String, @Nullable Object>> neighbours = names(clip.entities(), Kind.Form.ENTITY).stream()
                .filter(id -> !clip.contains(id) && scene.contains(id))
                .map(id -> SceneCodec.encodeEntity(
                        Template.EMPTY_3D.at(Vec3.ZERO).with(Entity.ID, id).withLocalPose(scene.worldPose(id))))
                .toList();
        if (!neighbours.isEmpty()) {
            plain.put(NEIGHBOURS, neighbours);
        }
        List<String> shared = Groups.shared(scene, clip.entities());
        if (!shared.isEmpty()) {
            plain.put(SHARED_GROUPS, shared);
        }
        return plain;
    }

    /**
     * Adds copied entities at the top, under free ids, names and groups. A joint whose other side is not in this scene is tied to the world at the same point.
     *
     * @throws BadValueException if the data holds no entities
     */
    public static Added paste(Scene scene, @Nullable Object plain) {
        Scene clip = SceneCodec.decode(asScene(plain));
        Scene neighbours = SceneCodec.decode(Map.of(ENTITIES, listed(plain, NEIGHBOURS)));
        Predicate<String> missing = id -> !id.isEmpty() && !clip.contains(id) && !scene.contains(id);
        List<Entity> adapted = clip.entities().stream()
                .map(entity -> clip.parentOf(entity) == null ? entity.with(Entity.PARENT, null) : entity)
                .map(entity -> JointFrames.updateJoints(
                        entity, joint -> missing.test(joint.get(Joint.OTHER)) ? tiedToWorld(joint, neighbours) : joint))
                .map(entity -> Structure.withoutLinks(entity, missing))
                .toList();
        List<Entity> pasted = new Groups(scene)
                .separate(
                        new Names(scene).distinct(Structure.renumbered(adapted, new Ids(scene))),
                        Stream.concat(
                                        listed(plain, SHARED_GROUPS).stream(),
                                        Groups.shared(clip, clip.entities()).stream())
                                .toList());
        return new Added(
                withNames(scene, clip).plus(pasted),
                pasted.stream()
                        .filter(entity -> entity.parent() == null)
                        .map(Entity::id)
                        .toList());
    }

    private static List<?> listed(@Nullable Object plain, String key) {
        return plain instanceof Map<?, ?> map && map.get(key) instanceof List<?> list ? list : List.of();
    }

    private static Object asScene(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map && map.get(ENTITIES) instanceof List<?> list && !list.isEmpty()) {
            return map;
        }
        List<?> items = plain instanceof List<?> list ? list : Collections.singletonList(plain);
        if (items.isEmpty()
                || !items.stream().allMatch(item -> item instanceof Map<?, ?> map && map.containsKey("components"))) {
            throw new BadValueException("There are no entities to paste.", "Copy some entities, or their JSON, first.");
        }
        return Map.of(ENTITIES, items);
    }

    private static Entity detached(Scene scene, Entity entity) {
        Entity alone =
                Placement.withLocalPose(scene, entity, scene.worldPose(entity)).with(Entity.PARENT, null);
        for (Field<String> field : List.of(Entity.LAYER, Entity.WORLD)) {
            String inherited = scene.inherited(entity, field);
            alone = inherited.isEmpty() ? alone : alone.with(field, inherited);
        }
        return alone;
    }

    private static Component tiedToWorld(Component joint, Scene neighbours) {
        Vec3 anchor = Joint.otherAnchor(joint);
        return (anchor == null
                        ? joint
                        : JointFrames.withOtherAnchor(
                                joint, JointFrames.otherPose(neighbours, joint).toWorld(anchor)))
                .without(Joint.OTHER);
    }

    /** Defines the layers and surfaces that the clipping uses and the scene lacks. */
    private static Scene withNames(Scene scene, Scene clip) {
        return PastedNames.define(
                scene, names(clip.entities(), Kind.Form.LAYER), clip.settings().get(Settings.SURFACES));
    }

    static Set<String> names(List<Entity> entities, Kind.Form form) {
        Set<String> names = new LinkedHashSet<>();
        for (Entity entity : entities) {
            names.addAll(Mentions.texts(entity.header(), form));
            entity.components().forEach(component -> names.addAll(Mentions.texts(component, form)));
        }
        names.remove("");
        return names;
    }
}
