package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes between a scene as its file has it and the flat one, in which each instance is followed by its parts. Tools edit
 * the flat scene and know nothing of instances; {@link #settled} then makes overrides of what they did.
 */
public final class Instances {
    /** The most that a scene may expand to. */
    public static final int MOST_ENTITIES = 200_000;

    private Instances() {}

    /** The flat form of a scene as it was read. A source that cannot be had is a problem of its instance. */
    public static Scene expanded(Scene written, Assets assets) {
        return run(written.withInstances(Map.of()), assets, Expansion.Mode.READ);
    }

    /** An edited flat scene, with new instances expanded, and edits of parts made into overrides. */
    public static Scene settled(Scene edited, Assets assets) {
        return run(edited, assets, Expansion.Mode.EDIT);
    }

    /** The same for an edit of a scene that was settled, and quicker. */
    public static Scene settled(Scene before, Scene edited, Assets assets) {
        Scene touched = before.instances().isEmpty()
                ? null
                : new Expansion(edited, assets, Expansion.Mode.EDIT).touchedUp(before);
        return touched == null ? settled(edited, assets) : SpawnedInstances.expanded(touched, assets);
    }

    /** Like {@link #refreshed} for a scene that is settled, and quick if no source has changed. */
    @SuppressWarnings("ReferenceEquality") // a source is the same object until its files change
    public static Scene followed(Scene settled, Assets assets) {
        Set<Scene> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        try {
            for (Instance each : settled.instances().values()) {
                Scene source = each.source();
                if (source == null
                        || (seen.add(source)
                                && source
                                        != assets.source(
                                                each.root().get(Entity.INSTANCE),
                                                each.root().find(Entity.PIXELS_PER_METRE)))) {
                    return refreshed(settled, assets);
                }
            }
        } catch (BadValueException gone) {
            return refreshed(settled, assets);
        }
        return seen.isEmpty() ? refreshed(settled, assets) : SpawnedInstances.expanded(settled, assets);
    }

    /** With every source as it is now. The very same scene, if none has changed. */
    public static Scene refreshed(Scene flat, Assets assets) {
        return run(flat, assets, Expansion.Mode.REFRESH);
    }

    /** A running scene, with parts for the instances that have just been added. */
    public static Scene completed(Scene live, Assets assets) {
        return run(live, assets, Expansion.Mode.LIVE);
    }

    /** What the scene's file holds: its own entities, with all that differs in their parts as overrides. */
    public static Scene written(Scene flat) {
        if (flat.instances().isEmpty()) {
            return SpawnedInstances.folded(flat);
        }
        Scene settled = SpawnedInstances.folded(settled(flat, Assets.NONE));
        return settled.withEntities(settled.entities().stream()
                        .filter(entity -> settled.instanceOf(entity.id()) == null)
                        .toList())
                .withInstances(Map.of());
    }

    /** The same entities with no tie to any source, as an export has them. */
    public static Scene detached(Scene scene) {
        Scene flat = SpawnedInstances.detached(scene);
        return hasAny(flat)
                ? flat.withEntities(flat.entities().stream()
                                .map(Instances::detached)
                                .toList())
                        .withInstances(Map.of())
                : flat;
    }

    /** An entity that names no source. Once a scene is settled, the parts that it had are the scene's own. */
    public static Entity detached(Entity entity) {
        return entity.isInstance()
                ? entity.withHeader(entity.header()
                        .without(Entity.INSTANCE)
                        .without(Entity.PIXELS_PER_METRE)
                        .without(Entity.OVERRIDES))
                : entity;
    }

    /**
     * Changes what a scene's own file holds, and leaves the parts to their sources. While {@code change} runs, each
     * override stands among the cues as the cue that it would be.
     */
    public static Scene withOwn(Scene flat, UnaryOperator<Scene> change) {
        if (flat.instances().isEmpty()) {
            return change.apply(flat);
        }
        Scene written = written(flat);
        List<Component> cues = new ArrayList<>(written.cues());
        written.entities().forEach(entity -> cues.addAll(Overrides.asCues(entity)));
        Scene changed = change.apply(written.with(Scene.CUES, cues));
        Iterator<Component> rest = changed.cues().listIterator(written.cues().size());
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : changed.entities()) {
            entities.add(Overrides.fromCues(
                    entity,
                    Stream.generate(rest::next)
                            .limit(entity.header().get(Entity.OVERRIDES).size())
                            .toList()));
        }
        Scene own = changed.withEntities(entities)
                .with(
                        Scene.CUES,
                        written.header().isSet(Scene.CUES)
                                ? List.copyOf(
                                        changed.cues().subList(0, written.cues().size()))
                                : null);
        return expanded(own, sourcesOf(flat));
    }

    /** The sources as a scene last had them. */
    private static Assets sourcesOf(Scene flat) {
        return new Assets() {
            @Override
            public Scene source(String reference, @Nullable Double pixelsPerMetre) {
                return flat.instances().values().stream()
                        .filter(each -> each.root().get(Entity.INSTANCE).equals(reference)
                                && Objects.equals(each.root().find(Entity.PIXELS_PER_METRE), pixelsPerMetre))
                        .map(Instance::source)
                        .filter(Objects::nonNull)
                        .findAny()
                        .orElseGet(() -> Assets.NONE.source(reference, pixelsPerMetre));
            }
        };
    }

    /** A new instance, for a scene that is then settled. {@code id} need not be free. */
    public static Entity of(String id, String reference, Dimension dimension, Vec3 position) {
        return (dimension == Dimension.THREE_D ? Template.EMPTY_3D : Template.EMPTY_2D)
                .at(position)
                .with(Entity.ID, id)
                .with(Entity.NAME, null)
                .with(Entity.INSTANCE, reference);
    }

    private static Scene run(Scene scene, Assets assets, Expansion.Mode mode) {
        Scene flat = withParts(scene, assets, mode);
        return mode == Expansion.Mode.LIVE ? flat : SpawnedInstances.expanded(flat, assets);
    }

    private static Scene withParts(Scene scene, Assets assets, Expansion.Mode mode) {
        if (!hasAny(scene)) {
            return scene;
        }
        Scene flat = new Expansion(scene, assets, mode).run();
        // An instance under another's part learns its pose only now.
        boolean nested = mode != Expansion.Mode.LIVE
                && flat.instances().values().stream().anyMatch(each -> isUnderAPart(flat, each));
        return nested ? new Expansion(flat, assets, Expansion.Mode.EDIT).run() : flat;
    }

    private static boolean isUnderAPart(Scene flat, Instance instance) {
        Entity root = flat.entity(instance.id());
        return root.parent() != null && flat.nearest(root, each -> flat.instanceOf(each.id()) != null) != null;
    }

    private static boolean hasAny(Scene scene) {
        return !scene.instances().isEmpty() || scene.entities().stream().anyMatch(Entity::isInstance);
    }

    /** The part that an instance stands for in physics: its one body, or else its one collider. Otherwise the entity. */
    public static Entity principal(Scene flat, Entity entity) {
        List<Entity> all = flat.instanceAt(entity.id()) == null ? List.of() : flat.subtree(entity.id());
        return Stream.of(ComponentType.Role.BODY, ComponentType.Role.COLLIDER)
                .map(role ->
                        all.stream().filter(part -> !part.all(role).isEmpty()).toList())
                .filter(parts -> !parts.isEmpty())
                .findFirst()
                .filter(parts -> parts.size() == 1)
                .map(parts -> parts.get(0))
                .orElse(entity);
    }
}
