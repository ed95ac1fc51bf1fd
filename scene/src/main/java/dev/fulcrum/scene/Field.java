package dev.fulcrum.scene;

import dev.fulcrum.scene.text.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of a field. It drives the JSON, validation, cue paths, the inspector and the reference page.
 * Fields are constants and compare by identity.
 */
public final class Field<T> {
    private static final AtomicInteger DECLARED = new AtomicInteger();

    /** Its place in the order of declaration, by which a type finds it. */
    final int serial = DECLARED.getAndIncrement();

    private final String key;
    private final Kind<T> kind;
    private final T defaultValue;
    private final String help;
    private final String unit;
    private final String section;
    private final Range range;
    private final @Nullable Range slider;
    private final boolean optional;
    private final int since;
    private final Predicate<Component> isNew;

    private Field(Builder<T> builder, String help) {
        key = builder.key;
        kind = builder.kind;
        defaultValue = builder.defaultValue;
        unit = builder.unit;
        section = builder.section;
        range = builder.range;
        slider = builder.slider;
        optional = builder.optional;
        since = builder.since;
        isNew = builder.isNew;
        this.help = help;
    }

    public static <T> Builder<T> of(String key, Kind<T> kind, T defaultValue) {
        return new Builder<>(key, kind, defaultValue);
    }

    public static Builder<Double> number(String key, double defaultValue) {
        return of(key, Kind.NUMBER, defaultValue);
    }

    public static Builder<Integer> integer(String key, int defaultValue) {
        return of(key, Kind.INTEGER, defaultValue);
    }

    public static Builder<Boolean> flag(String key, boolean defaultValue) {
        return of(key, Kind.BOOLEAN, defaultValue);
    }

    public static Builder<Vec2> vec2(String key, double x, double y) {
        return of(key, Kind.VEC2, new Vec2(x, y));
    }

    public static Builder<Vec3> vec3(String key, double x, double y, double z) {
        return of(key, Kind.VEC3, new Vec3(x, y, z));
    }

    /** Text of any kind, empty by default. */
    public static Builder<String> text(String key, Kind<String> kind) {
        return of(key, kind, "");
    }

    /** A list, empty by default. */
    public static <E> Builder<List<E>> list(String key, Kind<E> element) {
        return of(key, Kind.listOf(element), List.of());
    }

    public static <E extends Enum<E>> Builder<E> choice(String key, E defaultValue) {
        return of(key, Kind.choice(defaultValue.getDeclaringClass()), defaultValue);
    }

    /** The name in files and cue paths. */
    public String key() {
        return key;
    }

    /** The key as people read it: "Gravity scale". */
    public String label() {
        return key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('_', ' ');
    }

    public Kind<T> kind() {
        return kind;
    }

    /** The value when none is given; for an optional field, the one that an editor starts from. */
    public T defaultValue() {
        return defaultValue;
    }

    /** Whether leaving the field unset means something that no value does. */
    public boolean optional() {
        return optional;
    }

    /** The first version of the file format that has all that it can mean. */
    public int since() {
        return since;
    }

    /** The first version of the file format that has what it means in a component that sets it. */
    int since(Component component) {
        return isNew.test(component) ? since : Scene.FIRST_FORMAT_VERSION;
    }

    public String help() {
        return help;
    }

    /** Empty for a pure number. */
    public String unit() {
        return unit;
    }

    /** The heading that the field is shown under; empty for a component's main fields. */
    public String section() {
        return section;
    }

    public Range range() {
        return range;
    }

    /** The span of the field's slider, which typed values may exceed. */
    public Optional<Range> slider() {
        return Optional.ofNullable(slider);
    }

    /**
     * Returns the value if all of its numbers are in range.
     *
     * @throws BadValueException otherwise
     */
    public T check(T value) {
        checkNumbers(value);
        return value;
    }

    private void checkNumbers(Object value) {
        if (value instanceof Number number) {
            checkNumber(number.doubleValue());
        } else if (value instanceof Vec2 vector) {
            checkNumber(vector.x());
            checkNumber(vector.y());
        } else if (value instanceof Vec3 vector) {
            checkNumber(vector.x());
            checkNumber(vector.y());
            checkNumber(vector.z());
        } else if (value instanceof List<?> list) {
            list.forEach(this::checkNumbers);
        }
    }

    private void checkNumber(double number) {
        if (!range.contains(number)) {
            throw new BadValueException(
                    Wording.number(number) + " is out of range.", "Make " + key + " " + range.describe() + ".");
        }
    }

    @Override
    public String toString() {
        return key;
    }

    /** Collects a declaration; {@link #help} ends it. */
    public static final class Builder<T> {
        private final String key;
        private final Kind<T> kind;
        private final T defaultValue;
        private String unit = "";
        private String section = "";
        private Range range = Range.ANY;
        private @Nullable Range slider;
        private boolean optional;
        private int since = Scene.FIRST_FORMAT_VERSION;
        private Predicate<Component> isNew = component -> true;

        private Builder(String key, Kind<T> kind, T defaultValue) {
            this.key = key;
            this.kind = kind;
            this.defaultValue = defaultValue;
        }

        public Builder<T> unit(String value) {
            unit = value;
            return this;
        }

        public Builder<T> section(String value) {
            section = value;
            return this;
        }

        public Builder<T> range(Range value) {
            range = value;
            return this;
        }

        public Builder<T> range(double min, double max) {
            return range(Range.between(min, max));
        }

        public Builder<T> nonNegative() {
            return range(Range.NON_NEGATIVE);
        }

        public Builder<T> positive() {
            return range(Range.POSITIVE);
        }

        /** A position in metres. */
        public Builder<T> coordinate() {
            return unit("m").range(Range.COORDINATE);
        }

        /** A size in metres. */
        public Builder<T> length() {
            return unit("m").range(Range.LENGTH);
        }

        public Builder<T> slider(double min, double max) {
            slider = Range.between(min, max);
            return this;
        }

        public Builder<T> optional() {
            optional = true;
            return this;
        }

        /** A file that sets the field says this version, so that an older release refuses it rather than misread it. */
        public Builder<T> since(int formatVersion) {
            since = formatVersion;
            return this;
        }

        /** The same for an older field, in the components where it has a new value or meaning. */
        public Builder<T> since(int formatVersion, Predicate<Component> where) {
            isNew = where;
            return since(formatVersion);
        }

        public Field<T> help(String help) {
            return new Field<>(this, help);
        }
    }
}
