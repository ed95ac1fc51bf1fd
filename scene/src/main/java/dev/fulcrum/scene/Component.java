package dev.fulcrum.scene;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The immutable values of one {@link ComponentType}. It remembers which fields were given, and keeps what could not be
 * read, so that saving loses nothing. Values may be out of range; validation reports that.
 */
public final class Component {
    private final ComponentType type;
    /** By field, as far as the last that is set: most are not, and a large scene holds a million of these. */
    private final @Nullable Object[] values;

    private final Map<String, Data> strays;
    /** Where it was written; see {@link Traced}. */
    private final @Nullable Object origin;

    private final int identity;

    Component(ComponentType type, @Nullable Object[] values, Map<String, Data> strays, @Nullable Object origin) {
        this(type, trimmed(values), strays.isEmpty() ? Map.of() : Collections.unmodifiableMap(strays), origin, 0);
    }

    private Component(
            ComponentType type,
            @Nullable Object[] values,
            Map<String, Data> strays,
            @Nullable Object origin,
            int identity) {
        this.identity = identity;
        this.origin = origin;
        this.type = type;
        this.values = values;
        this.strays = strays;
    }

    private static @Nullable Object[] trimmed(@Nullable Object[] values) {
        int length = values.length;
        while (length > 0 && values[length - 1] == null) {
            length--;
        }
        return length == values.length ? values : resized(values, length);
    }

    private static @Nullable Object[] resized(@Nullable Object[] values, int length) {
        @Nullable Object[] copy = new Object[length];
        System.arraycopy(values, 0, copy, 0, Math.min(length, values.length));
        return copy;
    }

    public ComponentType type() {
        return type;
    }

    /**
     * Tells it from the others of its type on its entity, through every edit and wherever it stands among them. It is
     * not saved, and is no part of equality.
     */
    public int identity() {
        return identity;
    }

    /** The same values as another of an entity's components. */
    public Component identified(int other) {
        return other == identity || !type.isRepeatable() ? this : new Component(type, values, strays, origin, other);
    }

    public boolean is(ComponentType other) {
        return type.equals(other);
    }

    /** The given value, or else the field's default. */
    public <T> T get(Field<T> field) {
        T value = find(field);
        return value != null ? value : field.defaultValue();
    }

    /** The given value, or null if the field is not set. */
    @SuppressWarnings("unchecked") // with() and decode() store only a field's own kind at its index
    public <T> @Nullable T find(Field<T> field) {
        int index = type.indexOf(field);
        return index < values.length ? (T) values[index] : null;
    }

    public boolean isSet(Field<?> field) {
        return find(field) != null;
    }

    public boolean enabled() {
        return !type.has(ComponentType.ENABLED) || get(ComponentType.ENABLED);
    }

    /** Sets a field, or unsets it for null. Lists and maps must not be changed afterwards. */
    public <T> Component with(Field<T> field, @Nullable T value) {
        int index = type.indexOf(field);
        @Nullable Object[] changed = resized(values, Math.max(values.length, index + 1));
        changed[index] = value;
        return new Component(type, trimmed(changed), withoutStray(field.key()).strays, origin, identity);
    }

    public Component without(Field<?> field) {
        return with(field, null);
    }

    /**
     * Sets a field from plain data, or unsets it for null.
     *
     * @throws BadValueException if the data is not of the field's kind
     */
    public <T> Component withPlain(Field<T> field, @Nullable Object plain) {
        return with(field, plain == null ? null : field.kind().decode(plain));
    }

    /** A field's given value as plain data, or null if it is not set. */
    public <T> @Nullable Object plain(Field<T> field) {
        T value = find(field);
        return value == null ? null : field.kind().encode(value);
    }

    /** These values, with every field that {@code overrides} sets taken from there. */
    public Component overriddenBy(Component overrides) {
        @Nullable Object[] merged = resized(values, Math.max(values.length, overrides.values.length));
        for (int i = 0; i < overrides.values.length; i++) {
            if (overrides.values[i] != null) {
                merged[i] = overrides.values[i];
            }
        }
        return new Component(type, merged, Map.of(), null);
    }

    /** The oldest version of the file format that has every field that it, and the records in it, set. */
    public int formatVersion() {
        int version = is(CueRecord.TYPE) ? CueRecord.formatVersion(this) : type.since();
        for (Field<?> field : type.fields()) {
            Object value = find(field);
            if (value != null) {
                version = Math.max(version, Math.max(field.since(this), formatVersionOf(value)));
            }
        }
        return version;
    }

    private static int formatVersionOf(Object value) {
        if (value instanceof Component record) {
            return record.formatVersion();
        }
        Collection<?> items = value instanceof Map<?, ?> map
                ? map.values()
                : value instanceof List<?> list && !(value instanceof Numbers) ? list : List.of();
        return items.stream().mapToInt(Component::formatVersionOf).max().orElse(Scene.FIRST_FORMAT_VERSION);
    }

    /** Keys that are unknown, or whose values could not be read, as they were written. */
    public Map<String, Data> strays() {
        return strays;
    }

    public Component withoutStray(String key) {
        if (!strays.containsKey(key)) {
            return this;
        }
        Map<String, Data> rest = new LinkedHashMap<>(strays);
        rest.remove(key);
        return new Component(type, values, Collections.unmodifiableMap(rest), origin, identity);
    }

    /** The same values, with no tie to the text that they were read from. */
    public Component untraced() {
        return new Component(type, values, strays, null, identity);
    }

    /** The given fields in declared order, then the strays. */
    public Map<String, @Nullable Object> encode() {
        Map<String, @Nullable Object> plain = new Traced(origin);
        for (Field<?> field : type.fields()) {
            if (isSet(field)) {
                plain.put(field.key(), plain(field));
            }
        }
        strays.forEach((key, data) -> plain.put(key, data.value()));
        return plain;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Component that
                        && is(that.type)
                        && Arrays.equals(values, that.values)
                        && strays.equals(that.strays));
    }

    @Override
    public int hashCode() {
        return Objects.hash(type.name(), Arrays.hashCode(values), strays);
    }

    @Override
    public String toString() {
        return type.name() + encode();
    }
}
