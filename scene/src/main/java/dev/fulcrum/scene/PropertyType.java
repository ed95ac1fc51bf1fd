package dev.fulcrum.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a property holds. A value that names an entity or a file says so itself, as {@code {"$entity": "door"}} or {@code
 * {"$file": "hit.wav"}}, so that it is followed through renames and moves wherever it is copied, declared there or not.
 */
public enum PropertyType {
    NUMBER("Number"),
    TEXT("Text"),
    BOOLEAN("True or false"),
    COLOR("Colour"),
    CHOICE("Choice"),
    VECTOR("Vector"),
    ENTITY("Entity"),
    FILE("File");

    private static final Pattern HEX_COLOUR = Pattern.compile("#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?");

    private final String label;
    private final String key = "$" + Plain.fromChoice(this);

    PropertyType(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The type that a value shows by itself; null for other JSON. A choice shows as text. */
    public static @Nullable PropertyType of(@Nullable Object plain) {
        if (plain instanceof String text) {
            return HEX_COLOUR.matcher(text).matches() ? COLOR : TEXT;
        }
        if (plain instanceof List<?> list) {
            return (list.size() == 2 || list.size() == 3) && list.stream().allMatch(Number.class::isInstance)
                    ? VECTOR
                    : null;
        }
        if (plain instanceof Map) {
            return ENTITY.target(plain) != null ? ENTITY : FILE.target(plain) != null ? FILE : null;
        }
        return plain instanceof Number ? NUMBER : plain instanceof Boolean ? BOOLEAN : null;
    }

    public boolean isReference() {
        return this == ENTITY || this == FILE;
    }

    /** The value of this type that names an id or a path; empty text names none. */
    public Map<String, String> naming(String target) {
        return Map.of(key, target);
    }

    /** The id or path that a value of this type names; null for any other value. */
    public @Nullable String target(@Nullable Object plain) {
        return plain instanceof Map<?, ?> map && map.size() == 1 && map.get(key) instanceof String text ? text : null;
    }

    /** Some data, with each id or path of this type changed, at any depth. It is the same object if none changes. */
    public @Nullable Object rewrite(@Nullable Object plain, UnaryOperator<String> change) {
        return replace(plain, target -> naming(target.isEmpty() ? target : change.apply(target)));
    }

    /** Some data as a game reads it: an entity is its id, and a file is its path. */
    public static @Nullable Object bare(@Nullable Object plain) {
        return FILE.replace(ENTITY.replace(plain, id -> id), path -> path);
    }

    /** The ids or paths of this type in some data. */
    public List<String> targets(@Nullable Object plain) {
        List<String> found = new ArrayList<>();
        rewrite(plain, target -> {
            found.add(target);
            return target;
        });
        return found;
    }

    private @Nullable Object replace(@Nullable Object plain, Function<String, Object> change) {
        String target = target(plain);
        Object changed = plain;
        if (target != null) {
            changed = change.apply(target);
        } else if (plain instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((name, item) -> copy.put(name, replace(item, change)));
            changed = copy;
        } else if (plain instanceof List<?> list && !(plain instanceof Numbers)) {
            List<@Nullable Object> copy = new ArrayList<>(list.size());
            list.forEach(item -> copy.add(replace(item, change)));
            changed = copy;
        }
        return Objects.equals(changed, plain) ? plain : changed;
    }

    /** What a new property starts as. */
    public Object blank() {
        return switch (this) {
            case NUMBER -> 0.0;
            case TEXT, CHOICE -> "";
            case BOOLEAN -> false;
            case COLOR -> Colour.WHITE.toString();
            case VECTOR -> List.of(0.0, 0.0);
            case ENTITY, FILE -> naming("");
        };
    }

    /**
     * A value as people type it, in the one form that this type has.
     *
     * @throws BadValueException if it is not of this type
     */
    public Object read(@Nullable Object plain) {
        return switch (this) {
            case NUMBER -> Plain.toNumber(plain);
            case TEXT, CHOICE -> Plain.toText(bare(plain));
            case BOOLEAN -> Plain.toBoolean(plain);
            case COLOR -> Kind.COLOUR.decode(plain).toString();
            case VECTOR -> {
                Vec3 vector = Plain.toVector(plain, 2, 3);
                int size = plain instanceof Map<?, ?> map
                        ? map.size()
                        : Plain.toNumbers(plain).size();
                yield size == 2 ? List.of(vector.x(), vector.y()) : List.of(vector.x(), vector.y(), vector.z());
            }
            case ENTITY -> naming(Kind.ENTITY.decode(bare(plain)));
            case FILE -> naming(Plain.toText(bare(plain)));
        };
    }
}
