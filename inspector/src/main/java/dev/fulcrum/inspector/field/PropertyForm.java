package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The ways in which a property is edited: one for each type, with vectors by their length, and one for other JSON. */
public enum PropertyForm {
    NUMBER(PropertyType.NUMBER),
    TEXT(PropertyType.TEXT),
    BOOLEAN(PropertyType.BOOLEAN),
    COLOUR(PropertyType.COLOR),
    CHOICE(PropertyType.CHOICE),
    VECTOR_2D(PropertyType.VECTOR),
    VECTOR_3D(PropertyType.VECTOR),
    ENTITY(PropertyType.ENTITY),
    FILE(PropertyType.FILE),
    JSON(null);

    private final @Nullable PropertyType type;

    PropertyForm(@Nullable PropertyType type) {
        this.type = type;
    }

    /** Text of several lines is edited as JSON, since an entry would drop its line ends. */
    public static PropertyForm of(@Nullable PropertyType type, Data value) {
        if (type == PropertyType.TEXT && value.value() instanceof String text && text.contains("\n")) {
            return JSON;
        }
        return type == PropertyType.VECTOR && value.value() instanceof List<?> list && list.size() == 3
                ? VECTOR_3D
                : Stream.of(values())
                        .filter(form -> form.type == type)
                        .findFirst()
                        .orElseThrow();
    }

    /** Null for other JSON, which cannot be declared. */
    public @Nullable PropertyType type() {
        return type;
    }

    public String label() {
        return type == null
                ? "Other JSON"
                : type.label() + (this == VECTOR_2D ? " 2D" : this == VECTOR_3D ? " 3D" : "");
    }

    /** A value in this form: itself if it can be read so, and else a blank one. */
    public Data convert(Data value) {
        if (type == null) {
            return PropertyType.of(value.value()) == null && value.value() != null ? value : new Data(Map.of());
        }
        Object read;
        try {
            read = type.read(value.value());
        } catch (BadValueException unlike) {
            read = type.blank();
        }
        if (type != PropertyType.VECTOR) {
            return new Data(read);
        }
        Vec3 vector = Kind.VEC2_OR_3.decode(read);
        return new Data(this == VECTOR_2D ? Kind.VEC2.encode(vector.xy()) : Kind.VEC3.encode(vector));
    }

    /** A declaration of this form, with a value among its choices. It has no default. */
    public Component declaration(Data value) {
        Component declaration = Property.of(Objects.requireNonNull(type));
        String first = this == CHOICE ? String.valueOf(convert(value).value()) : "";
        return this == CHOICE
                ? declaration.with(Property.CHOICES, List.of(first.isEmpty() ? "first" : first))
                : declaration;
    }

    /** @param declaration gives its choices and its range; the range is read once */
    public Editor editor(Value<Data> value, Supplier<Component> declaration) {
        return switch (this) {
            case NUMBER -> number(typed(value, Kind.NUMBER), declaration.get());
            case TEXT -> Editors.of(typed(value, Kind.TEXT));
            case BOOLEAN -> Editors.of(typed(value, Kind.BOOLEAN));
            case COLOUR -> Editors.of(typed(value, Kind.COLOUR));
            case CHOICE ->
                ChoiceEditors.picker(
                        typed(value, Kind.TEXT),
                        name -> name,
                        () -> declaration.get().get(Property.CHOICES));
            case VECTOR_2D -> Editors.of(typed(value, Kind.VEC2));
            case VECTOR_3D -> {
                Editor axes = Editors.of(typed(value, Kind.VEC3));
                yield new Editor(new Region(), axes.node(), null, axes.refresher());
            }
            case ENTITY -> Editors.of(typed(value, Kind.ENTITY));
            case FILE -> Editors.of(typed(value, Kind.DATA_FILE));
            case JSON -> Editors.of(value);
        };
    }

    private <T> Value<T> typed(Value<Data> value, Kind<T> kind) {
        return value.part(
                value.label(),
                kind,
                data -> kind.decode(PropertyType.bare(convert(data).value())),
                (old, changed) -> convert(new Data(kind.encode(changed))));
    }

    private static Editor number(Value<Double> number, Component declaration) {
        Range range = Range.between(
                declaration.isSet(Property.MIN) ? declaration.get(Property.MIN) : Range.ANY.min(),
                declaration.isSet(Property.MAX) ? declaration.get(Property.MAX) : Range.ANY.max());
        Value<Double> limited = Value.limited(number, range, declaration.get(Property.WHOLE));
        return declaration.isSet(Property.MIN) && declaration.isSet(Property.MAX) && range.min() < range.max()
                ? NumberEditors.slider(limited, range)
                : NumberEditors.number(limited);
    }
}
