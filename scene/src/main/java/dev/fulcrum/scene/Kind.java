package dev.fulcrum.scene;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a field holds, and how that is read from and written as plain data (see {@link Data}). */
public final class Kind<T> {
    /** Tells editors and schema writers how to present a kind. */
    public enum Form {
        BOOLEAN,
        INTEGER,
        NUMBER,
        TEXT,
        /** Text of many lines. */
        CODE,
        /** One of {@link Kind#choices()}. */
        CHOICE,
        VEC2,
        VEC3,
        /** A Vec3 that may be written with two numbers. */
        VEC2_OR_3,
        /** 32 bits in an Integer. */
        BITS,
        COLOUR,
        /** The name of a layer. */
        LAYER,
        /** The name of a surface, which need not be defined. */
        SURFACE,
        /** The id of an entity. */
        ENTITY,
        /** A path, {@code data:} URI or asset id of an image; likewise the next four. */
        IMAGE_FILE,
        /** A model whose shape is used. */
        MODEL_FILE,
        /** A model that is only shown, so that a run needs nothing of it. */
        ART_FILE,
        COLLIDER_FILE,
        SCRIPT_FILE,
        /** A file of any kind that a property names for the game. */
        DATA_FILE,
        /** A path or asset id of a scene, or of a file that can be imported. */
        SCENE_FILE,
        /** Packed {@link Numbers}. */
        NUMBERS,
        /** A List of {@link Kind#element()}. */
        LIST,
        /** A Map from names to {@link Kind#element()}, in the order written. */
        MAP,
        /** A nested {@link Component} of {@link Kind#recordType()}. */
        RECORD,
        DATA
    }

    public static final Kind<Boolean> BOOLEAN = new Kind<>(Form.BOOLEAN, Plain::toBoolean, value -> value);
    public static final Kind<Integer> INTEGER = new Kind<>(Form.INTEGER, Plain::toInteger, value -> value);
    public static final Kind<Double> NUMBER = new Kind<>(Form.NUMBER, Plain::toNumber, value -> value);
    public static final Kind<Integer> BITS = new Kind<>(Form.BITS, Plain::toBits, Plain::fromBits);
    public static final Kind<Colour> COLOUR = new Kind<>(Form.COLOUR, Plain::toColour, Colour::toString);
    public static final Kind<Vec2> VEC2 =
            new Kind<>(Form.VEC2, plain -> Plain.toVector(plain, 2, 2).xy(), v -> List.of(v.x(), v.y()));
    public static final Kind<Vec3> VEC3 = vec3(Form.VEC3, 3);
    public static final Kind<Vec3> VEC2_OR_3 = vec3(Form.VEC2_OR_3, 2);
    public static final Kind<Numbers> NUMBERS = new Kind<>(Form.NUMBERS, Plain::toNumbers, value -> value);
    public static final Kind<Data> DATA = new Kind<>(Form.DATA, Data::new, Data::value);
    /** The value of a property, in which entities and files may be named; see {@link PropertyType}. */
    public static final Kind<Data> PROPERTY = new Kind<>(Form.DATA, Data::new, Data::value);

    public static final Kind<String> TEXT = name(Form.TEXT);
    public static final Kind<String> CODE = text(Form.CODE);
    public static final Kind<String> LAYER = name(Form.LAYER);
    public static final Kind<String> SURFACE = name(Form.SURFACE);
    public static final Kind<String> ENTITY = name(Form.ENTITY);
    public static final Kind<String> IMAGE_FILE = text(Form.IMAGE_FILE);
    public static final Kind<String> MODEL_FILE = text(Form.MODEL_FILE);
    public static final Kind<String> ART_FILE = text(Form.ART_FILE);
    public static final Kind<String> COLLIDER_FILE = text(Form.COLLIDER_FILE);
    public static final Kind<String> SCRIPT_FILE = text(Form.SCRIPT_FILE);
    public static final Kind<String> DATA_FILE = text(Form.DATA_FILE);
    public static final Kind<String> SCENE_FILE = text(Form.SCENE_FILE);

    private final Form form;
    private final Function<@Nullable Object, T> decoder;
    private final Function<T, @Nullable Object> encoder;
    private List<T> choices = List.of();
    private @Nullable Kind<?> element;
    private @Nullable ComponentType recordType;
    private int length;

    private Kind(Form form, Function<@Nullable Object, T> decoder, Function<T, @Nullable Object> encoder) {
        this.form = form;
        this.decoder = decoder;
        this.encoder = encoder;
    }

    /** One of some enum constants, written in lower case. */
    public static <E extends Enum<E>> Kind<E> choice(List<E> choices) {
        Kind<E> kind = new Kind<>(Form.CHOICE, plain -> Plain.toChoice(plain, choices), Plain::fromChoice);
        kind.choices = List.copyOf(choices);
        return kind;
    }

    public static <E extends Enum<E>> Kind<E> choice(Class<E> type) {
        return choice(List.of(type.getEnumConstants()));
    }

    public static <E> Kind<List<E>> listOf(Kind<E> element) {
        return tupleOf(element, 0);
    }

    /** A list of a fixed length. */
    public static <E> Kind<List<E>> tupleOf(Kind<E> element, int length) {
        Kind<List<E>> kind = new Kind<>(
                Form.LIST,
                plain -> Plain.toList(plain, length, element::decode),
                list -> list.stream().map(element::encode).toList());
        kind.element = element;
        kind.length = length;
        return kind;
    }

    public static <E> Kind<Map<String, E>> mapOf(Kind<E> element) {
        Kind<Map<String, E>> kind = new Kind<>(Form.MAP, plain -> Plain.toMap(plain, element::decode), map -> {
            Map<String, @Nullable Object> plain = new LinkedHashMap<>();
            map.forEach((key, value) -> plain.put(key, element.encode(value)));
            return plain;
        });
        kind.element = element;
        return kind;
    }

    public static Kind<Component> recordOf(ComponentType type) {
        Kind<Component> kind = new Kind<>(Form.RECORD, type::decode, Component::encode);
        kind.recordType = type;
        return kind;
    }

    private static Kind<String> name(Form form) {
        return new Kind<>(form, plain -> Plain.composed(Plain.toText(plain)), value -> value);
    }

    private static Kind<String> text(Form form) {
        return new Kind<>(form, Plain::toText, value -> value);
    }

    private static Kind<Vec3> vec3(Form form, int fewest) {
        return new Kind<>(form, plain -> Plain.toVector(plain, fewest, 3), v -> List.of(v.x(), v.y(), v.z()));
    }

    /**
     * Reads a value as people type it: numbers may be quoted and choices may be in any case.
     *
     * @throws BadValueException if the data is not of this kind
     */
    public T decode(@Nullable Object plain) {
        return decoder.apply(plain);
    }

    public @Nullable Object encode(T value) {
        return encoder.apply(value);
    }

    public Form form() {
        return form;
    }

    public List<T> choices() {
        return choices;
    }

    /** What a list or map holds. */
    public Kind<?> element() {
        return requireNonNull(element, "only lists and maps have elements");
    }

    public ComponentType recordType() {
        return requireNonNull(recordType, "only records have a type");
    }

    /** The fixed length of a list, or 0 for any. */
    public int length() {
        return length;
    }
}
