package dev.fulcrum.formats.common;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object in another tool's file. A value of the wrong kind throws {@link BadValueException} with its place.
 *
 * @param place where it is, for messages; empty at the top
 */
public record Doc(Map<?, ?> fields, String place) {
    public static final Doc EMPTY = new Doc(Map.of(), "");

    public boolean has(String key) {
        return fields.get(key) != null;
    }

    public @Nullable Object raw(String key) {
        return fields.get(key);
    }

    public List<String> keys() {
        return fields.keySet().stream().map(String::valueOf).toList();
    }

    public <T> T get(String key, Kind<T> kind, T missing) {
        return has(key) ? decode(key, kind, raw(key)) : missing;
    }

    /** Decodes a value that was found at or under a key. */
    public <T> T decode(String key, Kind<T> kind, @Nullable Object value) {
        try {
            return kind.decode(value);
        } catch (BadValueException bad) {
            throw new BadValueException(at(key) + ": " + bad.reason(), bad.remedy());
        }
    }

    public String text(String key) {
        return get(key, Kind.TEXT, "");
    }

    /** Text that names a choice, in lower case. */
    public String word(String key, String missing) {
        return get(key, Kind.TEXT, missing).strip().toLowerCase(Locale.ROOT);
    }

    public double number(String key, double missing) {
        return get(key, Kind.NUMBER, missing);
    }

    public int integer(String key, int missing) {
        return get(key, Kind.INTEGER, missing);
    }

    public boolean flag(String key, boolean missing) {
        return get(key, Kind.BOOLEAN, missing);
    }

    /** Empty if it is missing. */
    public Doc object(String key) {
        return child(raw(key), at(key));
    }

    /** Empty if it is missing. */
    public List<?> list(String key) {
        if (raw(key) instanceof List<?> list) {
            return list;
        }
        if (has(key)) {
            throw bad(key, "This is not a list.", "Write one in [ ].");
        }
        return List.of();
    }

    public List<Doc> objects(String key) {
        List<Doc> objects = new ArrayList<>();
        for (Object item : list(key)) {
            objects.add(child(item, at(key) + "[" + objects.size() + "]"));
        }
        return objects;
    }

    /** One value over another: objects merge, null inside one removes, and anything else replaces. */
    public static @Nullable Object overlay(@Nullable Object base, @Nullable Object over) {
        return base instanceof Map<?, ?> old && over instanceof Map<?, ?> changes
                ? merged(old, changes)
                : over == null ? base : over;
    }

    public static Map<Object, Object> merged(Map<?, ?> base, Map<?, ?> changes) {
        Map<Object, Object> result = new LinkedHashMap<>(base);
        changes.forEach((key, value) -> result.compute(key, (same, old) -> value == null ? null : overlay(old, value)));
        return result;
    }

    /** Its fields but for one. */
    public Map<?, ?> without(String key) {
        Map<?, ?> rest = new LinkedHashMap<>(fields);
        rest.remove(key);
        return rest;
    }

    public Doc named(String newPlace) {
        return new Doc(fields, newPlace);
    }

    public BadValueException bad(String key, String reason, String remedy) {
        return new BadValueException(at(key) + ": " + reason, remedy);
    }

    private String at(String key) {
        return place.isEmpty() ? key : place + ", " + key;
    }

    private static Doc child(@Nullable Object value, String place) {
        if (value != null && !(value instanceof Map)) {
            throw new BadValueException(place + ": This is not an object.", "Write one in { }.");
        }
        return new Doc(value == null ? Map.of() : (Map<?, ?>) value, place);
    }
}
