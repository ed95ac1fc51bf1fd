package dev.fulcrum.formats.common;

import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.scene.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns other tools' names into entity ids, which are unique and have no slash. */
public final class IdPool {
    private final Set<String> taken = new HashSet<>(List.of("settings"));
    private final Map<String, Integer> counts = new HashMap<>();

    /** An entity with a fresh id. It keeps {@code name} for show where the id had to differ. */
    public Entity entity(String name, String fallback) {
        Limits.requireAtMost(Limits.MAX_ENTITIES, taken.size(), "entities");
        String base = name.isBlank() ? fallback : name.strip().replaceAll("[/\\p{Cntrl}]", "_");
        String id = base;
        while (!taken.add(id)) {
            id = base + "_" + (counts.merge(base, 1, Integer::sum) + 1);
        }
        Entity entity = Entity.of(id);
        return name.isBlank() || name.equals(id) ? entity : entity.with(Entity.NAME, name);
    }
}
