package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;

import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.formats.model.NodeNames;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.PropertyType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entity's id, tags and properties, in a node's {@code extras.fulcrum}. Engines pass extras on as user data. Properties
 * are also extras of their own, as Blender's custom properties are.
 */
final class Label {
    static final String KEY = "fulcrum";
    private static final String PROPERTIES = "properties";
    /** The properties that name entities or files, in the form that says so. */
    private static final String REFERENCES = "references";

    private Label() {}

    static Map<String, Object> extras(Entity entity) {
        List<String> tags = entity.header().get(Entity.TAGS);
        Map<String, @Nullable Object> bare = GameData.bare(GameData.own(entity));
        Map<String, @Nullable Object> references = new LinkedHashMap<>();
        GameData.own(entity).forEach((name, data) -> {
            if (!Objects.equals(data.value(), bare.get(name))) {
                references.put(name, data.value());
            }
        });
        Map<String, Object> extras = new LinkedHashMap<>(bare);
        extras.put(
                KEY,
                object(
                        "id",
                        entity.id(),
                        "tags",
                        tags.isEmpty() ? null : tags,
                        PROPERTIES,
                        bare.isEmpty() ? null : bare,
                        REFERENCES,
                        references.isEmpty() ? null : references));
        return extras;
    }

    /** Whether a game would look for the entity even if it has no shape. */
    static boolean hasData(Entity entity) {
        return !entity.header().get(Entity.TAGS).isEmpty()
                || !GameData.own(entity).isEmpty();
    }

    /** Whether a node is an entity even if it has no shape. */
    static boolean marks(Node node) {
        return (of(node).exists() && !holdsArt(node)) || !properties(node).isEmpty();
    }

    /** An extra of its own has the last word, since that is what another tool lets people edit. */
    private static Map<String, Data> properties(Node node) {
        Map<String, Data> properties = new LinkedHashMap<>(named(node.json.get("extras")));
        properties.remove(KEY);
        named(of(node).get(PROPERTIES)).forEach(properties::putIfAbsent);
        named(of(node).get(REFERENCES))
                .forEach((name, reference) ->
                        properties.replace(name, new Data(PropertyType.bare(reference.value())), reference));
        return properties;
    }

    /** Extras may be any JSON, but only an object has names. */
    private static Map<String, Data> named(Value value) {
        return value.plain() instanceof Map<?, ?> map ? Entity.PROPERTIES.kind().decode(map) : Map.of();
    }

    static Value of(Node node) {
        return node.json.get("extras").get(KEY);
    }

    static boolean holdsArt(Node node) {
        return of(node).get(ArtWriter.HOLDER).exists();
    }

    /** A node with no name goes by what it is for. */
    private static String idOf(Node node, String name, String fallback) {
        return name.isBlank() ? node.name.replaceFirst("\\b" + NodeNames.UNNAMED + "\\b(?!.*/)", fallback) : node.name;
    }

    /** A new entity for a node, with what its label says. */
    static Entity entity(Node node, IdPool ids, String fallback) {
        Value label = of(node);
        String name = node.json.get("name").text();
        Entity entity = label.get("id").exists()
                ? ids.lasting(label.get("id").text(), name)
                : ids.lasting(idOf(node, name, fallback), name);
        List<String> tags = label.get("tags").items().stream().map(Value::text).toList();
        return GameData.withAll(entity, properties(node)).with(Entity.TAGS, tags.isEmpty() ? null : tags);
    }
}
