package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.ACTIVE;
import static dev.fulcrum.formats.baked.SchemaTypes.FLAG;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.described;
import static dev.fulcrum.formats.baked.SchemaTypes.kind;
import static dev.fulcrum.formats.baked.SchemaTypes.orNull;
import static dev.fulcrum.formats.baked.SchemaTypes.ordered;
import static dev.fulcrum.formats.baked.SchemaTypes.ref;
import static dev.fulcrum.formats.baked.SchemaTypes.vector;

import dev.fulcrum.scene.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The named types of the baked schema, in the order in which they are first declared. */
final class Definitions {
    private final Map<String, Object> byName = new LinkedHashMap<>();

    /** An object's keys, in their order. */
    final class Shape {
        private final Map<String, Object> properties = new LinkedHashMap<>();
        private final List<String> required = new ArrayList<>();
        private final Map<String, Object> reference;

        private Shape(String name, String help) {
            reference = ref(name);
            byName.put(
                    name,
                    ordered(
                            "description", help,
                            "type", "object",
                            "additionalProperties", false,
                            "properties", properties,
                            "required", required));
        }

        Shape key(String key, Map<String, Object> type, String help) {
            // Draft 7 ignores whatever stands beside a $ref.
            properties.put(key, described(help, type.containsKey("$ref") ? ordered("allOf", List.of(type)) : type));
            required.add(key);
            return this;
        }

        /** Keys that mean what the fields of the same names do. */
        Shape fields(Field<?>... fields) {
            for (Field<?> field : fields) {
                key(
                        field.key(),
                        kind(field.kind()),
                        field.help() + (field.unit().isEmpty() ? "" : " (" + field.unit() + ")"));
            }
            return this;
        }

        Shape tag(String key, String value) {
            return key(key, ordered("const", value), "Its kind.");
        }

        Shape pose(boolean flat, String where) {
            key("position", vector(flat), "In " + where + ".");
            return flat
                    ? key("angle", NUMBER, "Degrees counter-clockwise.")
                    : key("quaternion", ref("Quaternion"), "Its rotation there.");
        }

        Shape on(boolean flat) {
            return key("entity", TEXT, "Its entity's id.")
                    .key("active", FLAG, ACTIVE)
                    .key("body", orNull(TEXT), "The body that carries it; null if it is fixed in the world.")
                    .pose(flat, "its body's frame, or the world's if it has none");
        }

        Map<String, Object> reference() {
            return reference;
        }
    }

    Shape shape(String name, String help) {
        return new Shape(name, help);
    }

    Map<String, Object> union(String name, Shape... kinds) {
        return define(
                name,
                ordered("oneOf", Stream.of(kinds).map(kind -> kind.reference).toList()));
    }

    Map<String, Object> define(String name, Map<String, Object> schema) {
        byName.put(name, schema);
        return ref(name);
    }

    Map<String, Object> plain() {
        return byName;
    }
}
