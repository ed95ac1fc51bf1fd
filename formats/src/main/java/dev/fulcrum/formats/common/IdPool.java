package dev.fulcrum.formats.common;

import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Entity;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/** Turns other tools' names into entity ids, which are unique and have no slash. */
public final class IdPool {
    private final Set<String> taken = new HashSet<>(List.of("settings"));
    private final Map<String, Integer> counts = new HashMap<>();

    /** An entity under an id that its source keeps through edits. It is shown by {@code name}, if that is not blank. */
    public Entity lasting(String id, String name) {
        Entity entity = entity(id, "entity");
        return entity.with(Entity.NAME, name.isBlank() || name.equals(entity.id()) ? null : name);
    }

    /** Six characters that stand for some plain data, in the id of a thing that has nothing else to be told by. */
    public static String digest(Object plain) {
        CRC32 sum = new CRC32();
        sum.update(JsonWriter.line(plain).getBytes(StandardCharsets.UTF_8));
        return String.format(Locale.ROOT, "%06x", sum.getValue() & 0xFFFFFF);
    }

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
