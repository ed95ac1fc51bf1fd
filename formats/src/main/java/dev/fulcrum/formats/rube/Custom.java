package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Custom properties: an entity's id, tags and properties, and what the importer needs to undo our corrections. */
final class Custom {
    static final String KEY = "customProperties";
    static final String ID = "fulcrum-id";
    /** A JSON list. */
    static final String TAGS = "fulcrum-tags";
    /** How many of the world's steps make one of the scene's. */
    static final String SUB_STEPS = "fulcrum-subSteps";
    /** A body's linearVelocity is that of its origin. */
    static final String ORIGIN_VELOCITY = "fulcrum-originVelocity";
    /** Metres by which a fixture's polygon was set in. */
    static final String INSET = "fulcrum-inset";
    /** A collider's own density, where its fixture has another. */
    static final String DENSITY = "fulcrum-density";

    static final List<String> OURS = List.of(ID, TAGS, SUB_STEPS, ORIGIN_VELOCITY, INSET, DENSITY);

    /** RubeLoader reads an int by way of a float, which is exact up to here. */
    private static final double LARGEST_INT = 1 << 24;

    private Custom() {}

    static List<Object> of(Entity entity) {
        List<Object> all = new ArrayList<>(List.of(property(ID, entity.id())));
        if (!entity.header().get(Entity.TAGS).isEmpty()) {
            all.add(property(TAGS, entity.header().get(Entity.TAGS)));
        }
        if (entity.header().encode().get("properties") instanceof Map<?, ?> properties) {
            properties.forEach((name, value) -> all.add(property(name.toString(), value)));
        }
        return all;
    }

    /** Whether an entity has tags or properties. */
    static boolean isMarked(Entity entity) {
        return of(entity).size() > 1;
    }

    /** What the format has no type for is JSON, as a string. */
    static Map<String, Object> property(String name, Object value) {
        Map<String, Object> property = new TreeMap<>(Map.of("name", name));
        if (value instanceof Number number) {
            boolean whole = (value instanceof Integer || value instanceof Long)
                    && Math.abs(number.doubleValue()) <= LARGEST_INT;
            property.put(whole ? "int" : "float", whole ? value : Values.plain(number.doubleValue()));
        } else if (value instanceof Boolean) {
            property.put("bool", value);
        } else {
            property.put(
                    "string",
                    value instanceof String ? value : JsonWriter.line(value).strip());
        }
        return property;
    }

    /** An empty one if the owner has none of that name. */
    static Doc find(Doc owner, String name) {
        return owner.objects(KEY).stream()
                .filter(property -> property.text("name").equals(name))
                .findFirst()
                .orElse(Doc.EMPTY);
    }

    /** The entity with the tags of what it was made from. */
    static Entity read(Entity entity, Doc owner, Report report) {
        String tags = find(owner, TAGS).text("string");
        try {
            return tags.isEmpty()
                    ? entity
                    : entity.with(
                            Entity.TAGS,
                            new Doc(JsonReader.parse("{\"tags\": " + tags + "}", TAGS), TAGS)
                                    .get("tags", Entity.TAGS.kind(), List.of()));
        } catch (ResourceException | BadValueException unreadable) {
            report.leftOut(entity.id(), "Its tags, since " + TAGS + " is not a JSON list of texts.");
            return entity;
        }
    }
}
