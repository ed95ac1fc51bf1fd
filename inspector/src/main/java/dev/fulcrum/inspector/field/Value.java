package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value in a scene that an editor shows and changes. Several entities may each hold one, and it stands for them all. */
public final class Value<T> {
    /** Applies a change to every value that is stood for. */
    public interface Writer<T> {
        Scene write(Scene scene, UnaryOperator<T> change);
    }

    /** What a value and all of its parts have in common. */
    private record Root(EditSession session, SceneHome home, Function<Scene, List<Problem>> validator) {}

    private final Root root;
    private final String label;
    private final Kind<T> kind;
    private final Function<Scene, Stream<T>> reader;
    private final Writer<T> writer;
    private Range range = Range.ANY;
    private boolean whole;
    private Supplier<String> unit = () -> "";

    private Value(Root root, String label, Kind<T> kind, Function<Scene, Stream<T>> reader, Writer<T> writer) {
        this.root = root;
        this.label = label;
        this.kind = kind;
        this.reader = reader;
        this.writer = writer;
    }

    /**
     * Components of one type.
     *
     * @param validator finds the problems that an edit of them could cause
     */
    public static Value<Component> of(
            EditSession session,
            SceneHome home,
            ComponentType type,
            Function<Scene, Stream<Component>> reader,
            Writer<Component> writer,
            Function<Scene, List<Problem>> validator) {
        return new Value<>(new Root(session, home, validator), type.label(), Kind.recordOf(type), reader, writer);
    }

    /** A field of some components. Writing empty text to an optional field unsets it. */
    public static <T> Value<T> field(Value<Component> owner, Field<T> field) {
        Value<T> value =
                owner.part(field.label(), field.kind(), component -> component.get(field), (component, changed) -> {
                    if (field.optional() && "".equals(changed)) {
                        return component.without(field);
                    }
                    return !field.optional() && changed.equals(component.get(field))
                            ? component
                            : component.with(field, changed);
                });
        value.range = field.range();
        value.unit = field::unit;
        return value;
    }

    /** An integer as a number that refuses fractions. */
    static Value<Double> whole(Value<Integer> integer) {
        Value<Double> number = integer.part(
                integer.label, Kind.NUMBER, Integer::doubleValue, (old, changed) -> Kind.INTEGER.decode(changed));
        number.whole = true;
        return number;
    }

    /** A number whose range, and whether it takes fractions, no field declares. */
    static Value<Double> limited(Value<Double> number, Range range, boolean whole) {
        Value<Double> limited = number.part(
                number.label, Kind.NUMBER, same -> same, (old, changed) -> whole ? Math.rint(changed) : changed);
        limited.range = range;
        limited.whole = whole;
        return limited;
    }

    /** One item of a list. */
    public static <E> Value<E> item(Value<List<E>> list, String label, Kind<E> kind, int index) {
        return list.part(
                label,
                kind,
                items -> index < items.size() ? items.get(index) : null,
                (items, item) -> Lists.replaced(items, index, item));
    }

    /** One value of a map. */
    public static <E> Value<E> entry(Value<Map<String, E>> map, Kind<E> kind, String key) {
        return map.part(
                "Value of " + key, kind, entries -> entries.get(key), (entries, item) -> Lists.put(entries, key, item));
    }

    /** A part of this value, with its range and unit. Where the getter gives null, there is no such part. */
    public <P> Value<P> part(
            String name, Kind<P> partKind, Function<T, @Nullable P> getter, BiFunction<T, P, T> setter) {
        Value<P> part = new Value<>(
                root,
                name,
                partKind,
                scene -> reader.apply(scene).map(getter).filter(Objects::nonNull),
                (scene, change) -> writer.write(scene, outer -> {
                    P old = getter.apply(outer);
                    return old == null ? outer : setter.apply(outer, change.apply(old));
                }));
        part.range = range;
        part.unit = unit;
        return part;
    }

    /** For a unit that depends on other fields. */
    public Value<T> withUnit(Supplier<String> changing) {
        Value<T> copy = new Value<>(root, label, kind, reader, writer);
        copy.range = range;
        copy.unit = changing;
        return copy;
    }

    /** For a value whose change takes more than storing it. */
    public Value<T> withWriter(Writer<T> other) {
        return new Value<>(root, label, kind, reader, other);
    }

    /** This value as the type that its kind's form stands for. */
    @SuppressWarnings("unchecked") // callers have switched on the form
    <U> Value<U> narrowed() {
        return (Value<U>) this;
    }

    public EditSession session() {
        return root.session();
    }

    public SceneHome home() {
        return root.home();
    }

    public String label() {
        return label;
    }

    public Kind<T> kind() {
        return kind;
    }

    public Range range() {
        return range;
    }

    public String unit() {
        return unit.get();
    }

    boolean isWhole() {
        return whole;
    }

    public Stream<T> all() {
        return in(session().scene());
    }

    public Stream<T> in(Scene scene) {
        return reader.apply(scene);
    }

    /** The value that all holders have; null if they differ or there is none. */
    public @Nullable T shared() {
        T first = all().findFirst().orElse(null);
        return first != null && all().allMatch(first::equals) ? first : null;
    }

    /** Makes one undoable edit. */
    public void edit(UnaryOperator<T> change) {
        edit("Set " + label.toLowerCase(Locale.ROOT), change);
    }

    /** The scene with a change made, as part of a larger edit. */
    public Scene applied(Scene scene, UnaryOperator<T> change) {
        return writer.write(scene, change);
    }

    public void edit(String undoLabel, UnaryOperator<T> change) {
        session().edit(undoLabel, scene -> writer.write(scene, change));
    }

    /**
     * Makes one undoable edit, unless it gives the scene a new error.
     *
     * @throws BadValueException if it would
     */
    public void editChecked(UnaryOperator<T> change) {
        editChecked("Set " + label.toLowerCase(Locale.ROOT), change);
    }

    public void editChecked(String undoLabel, UnaryOperator<T> change) {
        session().edit(undoLabel, scene -> checked(scene, writer.write(scene, change)));
    }

    /** Like {@link #editChecked}, as part of a gesture that the session then commits or cancels. */
    public void preview(UnaryOperator<T> change) {
        session()
                .preview("Set " + label.toLowerCase(Locale.ROOT), scene -> checked(scene, writer.write(scene, change)));
    }

    private Scene checked(Scene before, Scene after) {
        List<Problem> errors =
                root.validator().apply(after).stream().filter(Problem::isError).toList();
        List<Problem> old = errors.isEmpty()
                ? List.of()
                : root.validator().apply(before).stream()
                        .filter(Problem::isError)
                        .toList();
        // While there are errors, a step towards mending one may bring the next to light.
        for (Problem error : errors) {
            if (old.stream()
                    .noneMatch(was ->
                            was.entity().equals(error.entity()) && holder(was).equals(holder(error)))) {
                throw new BadValueException(error.reason(), error.remedy());
            }
        }
        return after;
    }

    /** The component or the setting that a problem is in. */
    private static String holder(Problem problem) {
        return problem.entity().isEmpty() ? problem.place() : problem.place().replaceFirst("/.*", "");
    }
}
