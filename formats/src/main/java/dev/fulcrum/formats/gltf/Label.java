package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;

import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.scene.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity's id, tags and properties, in a node's {@code extras.fulcrum}. Engines pass extras on as user data. */
final class Label {
    static final String KEY = "fulcrum";
    private static final String PROPERTIES = "properties";

    private Label() {}

    static Map<String, Object> extras(Entity entity) {
        List<String> tags = entity.header().get(Entity.TAGS);
        return object(
                KEY, object("id", entity.id(), "tags", tags.isEmpty() ? null : tags, PROPERTIES, properties(entity)));
    }

    /** Whether a game would look for the entity even if it has no shape. */
    static boolean hasData(Entity entity) {
        return !entity.header().get(Entity.TAGS).isEmpty() || properties(entity) != null;
    }

    private static @Nullable Object properties(Entity entity) {
        return entity.header().encode().get(PROPERTIES);
    }

    static Value of(Node node) {
        return node.json.get("extras").get(KEY);
    }

    /** A new entity for a node, with what its label says. */
    static Entity entity(Node node, IdPool ids, String fallback) {
        Value label = of(node);
        String name = node.json.get("name").text();
        if (!label.get("id").exists()) {
            return ids.entity(name, fallback);
        }
        String id = ids.entity(label.get("id").text(), fallback).id();
        Map<String, @Nullable Object> header =
                new LinkedHashMap<>(object("id", id, "name", name.isBlank() || name.equals(id) ? null : name));
        if (label.get(PROPERTIES).plain() instanceof Map<?, ?> properties) {
            header.put(PROPERTIES, properties);
        }
        List<String> tags = label.get("tags").items().stream().map(Value::text).toList();
        return Entity.of(id).withHeader(Entity.HEADER.decode(header)).with(Entity.TAGS, tags.isEmpty() ? null : tags);
    }
}
