package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Portal2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies cues one after another as {@link Cues#apply} does, but copies the list of entities once for them all. */
public final class CueBatch {
    private final Map<String, Entity> changed = new HashMap<>();
    private final Set<String> removed = new HashSet<>();
    private final Map<String, Entity> added = new LinkedHashMap<>();
    /** The ids that cues have put under each parent. Some may have moved on since. */
    private final Map<String, Set<String>> adopted = new HashMap<>();
    /** The entities as they were, with the settings as they are. */
    private Scene base;

    /** Starts from a scene in which no entity's parent is missing. */
    public CueBatch(Scene scene) {
        base = scene;
    }

    public @Nullable Entity find(String id) {
        Entity spawned = added.get(id);
        return spawned != null || removed.contains(id) ? spawned : changed.getOrDefault(id, base.find(id));
    }

    public boolean contains(String id) {
        return find(id) != null;
    }

    /**
     * Changes nothing if it refuses.
     *
     * @throws BadValueException if the cue names what is not there
     */
    public void apply(Cue cue) {
        String id = Cues.subject(cue);
        Entity entity = id == null ? null : find(id);
        if (id == null) {
            base = Cues.apply(base, cue);
        } else if (entity == null && cue instanceof Cue.Spawn spawn) {
            added.put(id, spawn.entity());
            noteParent(spawn.entity());
        } else if (entity == null) {
            Cues.apply(base.contains(id) ? Scene.EMPTY : base, cue); // which refuses, and suggests an id
        } else if (cue instanceof Cue.Destroy) {
            destroy(id);
        } else if (cue instanceof Cue.SetValue || cue instanceof Cue.Spawn) {
            Entity edited = Cues.apply(base.withEntities(List.of(entity)), cue).entity(id);
            (added.containsKey(id) ? added : changed).put(id, edited);
            noteParent(edited);
        }
    }

    /** Skips a cue that names what is not there. */
    public void applyIfItFits(Cue cue) {
        try {
            apply(cue);
        } catch (BadValueException misfit) {
            // It has nothing to act on.
        }
    }

    /** The very scene that it began with, if no cue was an edit. */
    public Scene scene() {
        if (changed.isEmpty() && removed.isEmpty() && added.isEmpty()) {
            return base;
        }
        return base.withEntities(Stream.concat(
                        base.entities().stream()
                                .filter(entity -> !removed.contains(entity.id()))
                                .map(entity -> changed.getOrDefault(entity.id(), entity)),
                        added.values().stream())
                .toList());
    }

    /**
     * Enough of the scene to validate an entity and its descendants, at a cost that does not grow with the rest: those,
     * the entities that they name, and the ancestors of all.
     */
    public Scene around(String id) {
        Map<String, Entity> near = new LinkedHashMap<>();
        for (Entity entity : subtree(id)) {
            List<String> named = new ArrayList<>(List.of(entity.id()));
            entity.all(ComponentType.Role.JOINT).forEach(joint -> named.add(joint.get(Joint.OTHER)));
            entity.all(Portal2D.TYPE).forEach(portal -> named.add(portal.get(Portal2D.TARGET)));
            for (String each : named) {
                Entity at = find(each);
                while (at != null && near.putIfAbsent(at.id(), at) == null) {
                    String parent = at.parent();
                    at = parent == null ? null : find(parent);
                }
            }
        }
        return base.withEntities(List.copyOf(near.values()));
    }

    /** The settings as they now are. */
    public Scene withoutEntities() {
        return base.withEntities(List.of());
    }

    private void noteParent(Entity entity) {
        String parent = entity.parent();
        if (parent != null) {
            adopted.computeIfAbsent(parent, unused -> new HashSet<>()).add(entity.id());
        }
    }

    private void destroy(String root) {
        for (Entity entity : subtree(root)) {
            added.remove(entity.id());
            removed.add(entity.id());
            adopted.remove(entity.id());
        }
    }

    private List<Entity> subtree(String root) {
        List<Entity> found = new ArrayList<>(
                Stream.of(root).map(this::find).filter(Objects::nonNull).toList());
        Set<String> seen = new HashSet<>(Set.of(root));
        for (int i = 0; i < found.size(); i++) {
            String id = found.get(i).id();
            Stream.concat(base.children(id).stream().map(Entity::id), adopted.getOrDefault(id, Set.of()).stream())
                    .map(this::find)
                    .filter(Objects::nonNull)
                    .filter(child -> id.equals(child.parent()) && seen.add(child.id()))
                    .forEach(found::add);
        }
        return found;
    }
}
