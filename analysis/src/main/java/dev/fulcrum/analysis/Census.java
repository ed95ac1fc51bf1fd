package dev.fulcrum.analysis;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.text.NameIndex;
import dev.fulcrum.simulation.Event;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every entity that a run has had or that its cues will spawn, with all that it has been able to do. */
final class Census {
    private final Map<String, Set<Trait>> traits = new HashMap<>();
    /** The body that last carried each entity. It outlasts the entity, which may owe an exit event. */
    private final Map<String, String> carriers = new HashMap<>();

    private final Set<Trait> ofAnyone = EnumSet.noneOf(Trait.class);
    private Scene seen = Scene.EMPTY;
    private @Nullable NameIndex names;

    Census(Scene scene) {
        List<Entity> spawned = CueCodec.schedule(scene).stream()
                .map(Cue.Timed::cue)
                .filter(Cue.Spawn.class::isInstance)
                .map(cue -> ((Cue.Spawn) cue).entity())
                .toList();
        see(scene.plus(spawned));
    }

    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    void see(Scene scene) {
        if (scene == seen) {
            return;
        }
        for (Entity entity : scene.entities()) {
            if (entity.parent() == null && seen.find(entity.id()) == entity) {
                continue;
            }
            Entity body = scene.bodyOf(entity);
            carriers.put(entity.id(), body == null ? entity.id() : body.id());
            for (Trait trait : Trait.of(scene, entity)) {
                add(entity.id(), trait);
                if (trait == Trait.COLLIDER_2D || trait == Trait.COLLIDER_3D || trait == Trait.BOUNDS) {
                    add(carrierOf(entity.id()), trait);
                }
            }
        }
        seen = scene;
    }

    /** A script may make and destroy an entity within one step, which then shows in events alone. */
    void see(Event event) {
        for (String id : List.of(event.entity(), event.other())) {
            if (!traits.containsKey(id)) {
                add(id, Trait.EXISTS);
                add(id, Trait.neededBy(event.name()));
            }
        }
    }

    /** The entity itself if no other body carries it. */
    String carrierOf(String id) {
        return carriers.getOrDefault(id, id);
    }

    boolean has(String id, Trait trait) {
        return traits.getOrDefault(id, Set.of()).contains(trait);
    }

    boolean anyoneHas(Trait trait) {
        return ofAnyone.contains(trait);
    }

    /** Two sentences about an id that the run never had. */
    String neverExisted(String id) {
        names = names != null ? names : new NameIndex(traits.keySet());
        return "\"" + id + "\" never existed in this run. " + names.suggestion(id)
                + "Use the id of an entity; one that a script spawns needs \"play\": true.";
    }

    private void add(String id, Trait trait) {
        traits.computeIfAbsent(id, unused -> EnumSet.noneOf(Trait.class)).add(trait);
        ofAnyone.add(trait);
    }
}
