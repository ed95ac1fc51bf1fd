package dev.fulcrum.app.schema;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fulcrum.formats.baked.BakedSchema;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.EdgeCollider2D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** JSON Schemas (draft 7, which editors know best) of the files as Fulcrum writes them. The reader forgives more. */
public final class Schemas {
    /** The kinds of file that people write by hand, and the export that loaders read. */
    public enum FileKind {
        SCENE,
        PROJECT,
        COLLIDER,
        BAKED
    }

    private final ObjectMapper mapper = new ObjectMapper();
    private final ObjectNode definitions = mapper.createObjectNode();

    private Schemas() {}

    public static String text(FileKind kind) {
        if (kind == FileKind.BAKED) {
            return JsonWriter.pretty(BakedSchema.plain());
        }
        Schemas schemas = new Schemas();
        ObjectNode root = schemas.node()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Fulcrum " + kind.name().toLowerCase(Locale.ROOT));
        root.setAll(schemas.object(
                switch (kind) {
                    case SCENE, BAKED -> Scene.HEADER;
                    case PROJECT -> Project.TYPE;
                    case COLLIDER -> ColliderSource.TYPE;
                }));
        ObjectNode properties = root.withObjectProperty("properties");
        properties.putObject("$schema").put("type", "string");
        properties
                .putObject("format_version")
                .put("description", "The version of the file format.")
                .put("type", "integer")
                .put("minimum", Scene.FIRST_FORMAT_VERSION)
                .put("maximum", kind == FileKind.COLLIDER ? Scene.FIRST_FORMAT_VERSION : Scene.FORMAT_VERSION);
        if (kind != FileKind.PROJECT) {
            properties
                    .putObject(Stamp.KEY)
                    .put("description", "The command that wrote the file, and a hash that any edit outdates.")
                    .put("type", "string");
        }
        if (kind == FileKind.COLLIDER) {
            properties.set(Collider3D.FIT.key(), schemas.object(ColliderFit.TYPE));
        }
        if (kind == FileKind.SCENE) {
            root.put("description", "A 2D or 3D physics scene.");
            properties.set("entities", schemas.array(schemas.entity()));
            allowBaked(properties);
        }
        root.set("definitions", schemas.definitions);
        return JsonWriter.pretty(schemas.mapper.convertValue(root, Map.class));
    }

    private ObjectNode entity() {
        return defined(Entity.HEADER.name(), () -> {
            ObjectNode entity = object(Entity.HEADER);
            entity.putArray("required").add(Entity.ID.key());
            ObjectNode properties = entity.withObjectProperty("properties");
            ObjectNode components = properties
                    .putObject("components")
                    .put("type", "object")
                    .put("additionalProperties", false)
                    .putObject("properties");
            for (ComponentType type : Catalogue.TYPES) {
                components.set(
                        type.name(), type.isRepeatable() ? anyOf(record(type), array(record(type))) : record(type));
            }
            components.set("ChainCollider2D", components.get(EdgeCollider2D.TYPE.name()));
            allowBaked(properties);
            return entity;
        });
    }

    private static void allowBaked(ObjectNode properties) {
        properties
                .putObject(SceneFiles.BAKED)
                .put("description", "Derived values that a baked export adds. Loading ignores them.")
                .put("type", "object");
    }

    private ObjectNode record(ComponentType type) {
        return defined(type.name(), () -> object(type));
    }

    private ObjectNode defined(String name, Supplier<ObjectNode> schema) {
        if (!definitions.has(name)) {
            definitions.set(name, schema.get());
        }
        return node().put("$ref", "#/definitions/" + name);
    }

    private ObjectNode object(ComponentType type) {
        ObjectNode object =
                node().put("description", type.help()).put("type", "object").put("additionalProperties", false);
        ObjectNode properties = object.putObject("properties");
        for (Field<?> field : type.fields()) {
            boolean shared =
                    Catalogue.TYPES.stream().filter(other -> other.has(field)).count() > 2;
            properties.set(
                    field.key(),
                    shared ? defined(firstOwner(field) + "." + field.key(), () -> field(field)) : field(field));
        }
        return object;
    }

    private static String firstOwner(Field<?> field) {
        return Catalogue.TYPES.stream()
                .filter(type -> type.has(field))
                .findFirst()
                .orElseThrow()
                .name();
    }

    private <T> ObjectNode field(Field<T> field) {
        ObjectNode schema =
                node().put("description", field.help() + (field.unit().isEmpty() ? "" : " (" + field.unit() + ")"));
        if (!field.optional()) {
            schema.set("default", mapper.valueToTree(field.kind().encode(field.defaultValue())));
        }
        ObjectNode value = field == CueRecord.SPAWN ? entity() : kind(field.kind(), field.range());
        // Draft 7 ignores whatever stands beside a $ref.
        return schema.setAll(value.has("$ref") ? anyOf(value) : value);
    }

    private <T> ObjectNode kind(Kind<T> kind, Range range) {
        return switch (kind.form()) {
            case BOOLEAN -> node().put("type", "boolean");
            case INTEGER -> number("integer", range);
            case NUMBER -> number("number", range);
            case CHOICE ->
                node().set(
                                "enum",
                                mapper.valueToTree(kind.choices().stream()
                                        .map(kind::encode)
                                        .toList()));
            case VEC2 -> vector(2, 2, range);
            case VEC3 -> vector(3, 3, range);
            case VEC2_OR_3 -> vector(2, 3, range);
            case BITS ->
                anyOf(
                        number("integer", Range.between(Integer.MIN_VALUE, 0xFFFF_FFFFL)),
                        node().put("type", "string").put("pattern", "^0[xX][0-9a-fA-F]{1,8}$"));
            case COLOUR -> node().put("type", "string").put("pattern", "^#([0-9a-fA-F]{2}){3,4}$");
            case NUMBERS -> array(number("number", range));
            case LIST ->
                kind.length() == 0
                        ? array(kind(kind.element(), range))
                        : array(kind(kind.element(), range))
                                .put("minItems", kind.length())
                                .put("maxItems", kind.length());
            case MAP -> node().put("type", "object").set("additionalProperties", kind(kind.element(), range));
            case RECORD -> record(kind.recordType());
            case DATA -> node();
            case TEXT,
                    CODE,
                    LAYER,
                    SURFACE,
                    ENTITY,
                    IMAGE_FILE,
                    MODEL_FILE,
                    ART_FILE,
                    COLLIDER_FILE,
                    SCRIPT_FILE,
                    SCENE_FILE,
                    DATA_FILE -> node().put("type", "string");
        };
    }

    /** An array, or an object of x, y and z. */
    private ObjectNode vector(int fewest, int most, Range range) {
        ObjectNode vector = node();
        vector.putArray("type").add("array").add("object");
        vector.put("minItems", fewest)
                .put("maxItems", most)
                .put("minProperties", fewest)
                .put("additionalProperties", false)
                .set("items", number("number", range));
        vector.putObject("patternProperties").set(most == 2 ? "^[xy]$" : "^[xyz]$", number("number", range));
        return vector;
    }

    private ObjectNode number(String type, Range range) {
        ObjectNode number = node().put("type", type);
        if (range.min() > Range.ANY.min()) {
            number.put(range.minExcluded() ? "exclusiveMinimum" : "minimum", range.min());
        }
        return range.max() < Range.ANY.max() ? number.put("maximum", range.max()) : number;
    }

    private ObjectNode array(ObjectNode items) {
        return node().put("type", "array").set("items", items);
    }

    private ObjectNode anyOf(ObjectNode... choices) {
        ObjectNode schema = node();
        schema.putArray("anyOf").addAll(List.of(choices));
        return schema;
    }

    private ObjectNode node() {
        return mapper.createObjectNode();
    }
}
