package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The terms in which the baked schema gives a value's type. */
final class SchemaTypes {
    static final Map<String, Object> NUMBER = Map.of("type", "number");
    static final Map<String, Object> INTEGER = Map.of("type", "integer");
    static final Map<String, Object> TEXT = Map.of("type", "string");
    static final Map<String, Object> FLAG = Map.of("type", "boolean");
    static final Map<String, Object> VEC2 = ref("Vec2");
    static final Map<String, Object> VEC3 = ref("Vec3");
    static final String ACTIVE = "Whether its entity and that one's ancestors are enabled.";

    static <T> Map<String, Object> kind(Kind<T> kind) {
        return switch (kind.form()) {
            case BOOLEAN -> FLAG;
            case INTEGER -> INTEGER;
            case NUMBER -> NUMBER;
            case TEXT, COLOUR -> TEXT;
            case VEC2 -> VEC2;
            case CHOICE ->
                ordered("enum", kind.choices().stream().map(kind::encode).toList());
            case LIST -> kind.length() == 0 ? list(kind(kind.element())) : tuple(kind(kind.element()), kind.length());
            default -> throw new IllegalArgumentException("A " + kind.form() + " has more than one form");
        };
    }

    static String named(String name, boolean flat) {
        return name + (flat ? "2D" : "3D");
    }

    static Map<String, Object> vector(boolean flat) {
        return flat ? VEC2 : VEC3;
    }

    static Map<String, Object> ref(String name) {
        return Map.of("$ref", "#/definitions/" + name);
    }

    static Map<String, Object> choice(String... names) {
        return ordered("enum", List.of(names));
    }

    static Map<String, Object> list(Map<String, Object> items) {
        return ordered("type", "array", "items", items);
    }

    static Map<String, Object> tuple(Map<String, Object> items, int length) {
        return ordered("type", "array", "items", items, "minItems", length, "maxItems", length);
    }

    static Map<String, Object> orNull(Map<String, Object> type) {
        return ordered("anyOf", List.of(type, Map.of("type", "null")));
    }

    static Map<String, Object> described(String help, Map<String, Object> type) {
        Map<String, Object> schema = ordered("description", help);
        schema.putAll(type);
        return schema;
    }

    /** Keys and values in turn, kept in that order. */
    static Map<String, Object> ordered(Object... entries) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < entries.length; i += 2) {
            map.put((String) entries[i], entries[i + 1]);
        }
        return map;
    }

    private SchemaTypes() {}
}
