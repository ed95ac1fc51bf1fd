package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Editors of numbers and vectors. */
final class NumberEditors {
    private static final int MOST_NUMBERS_TYPED = 256;
    /** Pixels for five digits and a degree sign. */
    private static final double SLIDER_ENTRY_WIDTH = 54;
    /** The pixels that a longer unit, such as m/s, adds. */
    private static final double UNIT_WIDTH = 20;

    private NumberEditors() {}

    static Editor number(Value<Double> value) {
        Entry entry = entry(value);
        Label unit = Controls.styled(new Label(), "unit");
        entry.setRight(unit);
        return new Editor(entry, null, value, () -> {
            unit.setText(value.unit());
            entry.refresh();
        });
    }

    /** Typed numbers may lie beyond the slider's span. */
    static Editor slider(Value<Double> value, Range span) {
        Editor number = number(value);
        ValueSlider slider = new ValueSlider(value, span);
        Region entry = (Region) number.node();
        HBox.setHgrow(entry, Priority.NEVER);
        entry.setMinWidth(Region.USE_PREF_SIZE);
        return new Editor(Controls.line(Controls.grow(slider), entry), null, value, () -> {
            entry.setPrefWidth(SLIDER_ENTRY_WIDTH + (value.unit().length() > 1 ? UNIT_WIDTH : 0));
            number.refresh();
            slider.refresh();
        });
    }

    static Editor vec2(Value<Vec2> value) {
        return axes(
                List.of(
                        value.part(value.label() + " x", Kind.NUMBER, Vec2::x, (v, x) -> new Vec2(x, v.y())),
                        value.part(value.label() + " y", Kind.NUMBER, Vec2::y, (v, y) -> new Vec2(v.x(), y))),
                List.of("x", "y"));
    }

    static Editor vec3(Value<Vec3> value) {
        return axes(
                List.of(
                        value.part(value.label() + " x", Kind.NUMBER, Vec3::x, (v, x) -> new Vec3(x, v.y(), v.z())),
                        value.part(value.label() + " y", Kind.NUMBER, Vec3::y, (v, y) -> new Vec3(v.x(), y, v.z())),
                        value.part(value.label() + " z", Kind.NUMBER, Vec3::z, (v, z) -> new Vec3(v.x(), v.y(), z))),
                List.of("x", "y", "z"));
    }

    /** Numbers side by side, each with a letter to drag. */
    static Editor axes(List<Value<Double>> parts, List<String> letters) {
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Entry entry = entry(parts.get(i));
            Label letter = Controls.styled(new Label(letters.get(i)), "letter", "letter-" + letters.get(i));
            Scrub.install(letter, parts.get(i));
            entry.setLeft(letter);
            entries.add(entry);
        }
        return new Editor(Controls.line(entries.toArray(Node[]::new)), () -> entries.forEach(Entry::refresh));
    }

    /** A few numbers are typed with spaces between them; a grid of many is only summed up. */
    static Editor packed(Value<Numbers> value) {
        Entry entry = new Entry(
                value.session(),
                value.label(),
                () -> {
                    Numbers numbers = value.shared();
                    if (numbers == null) {
                        return null;
                    }
                    return numbers.size() > MOST_NUMBERS_TYPED
                            ? Controls.count(numbers.size(), "number")
                            : numbers.stream().map(Wording::number).collect(Collectors.joining(" "));
                },
                typed -> {
                    double[] numbers = Pattern.compile("[,;]?\\s+|;")
                            .splitAsStream(typed.strip())
                            .filter(word -> !word.isEmpty())
                            .mapToDouble(Expression::evaluate)
                            .toArray();
                    Arrays.stream(numbers).forEach(number -> inRange(value.range(), number));
                    value.editChecked(old -> Numbers.copyOf(numbers));
                });
        entry.setHint("None");
        return new Editor(entry, () -> {
            entry.setEditable(value.all().allMatch(numbers -> numbers.size() <= MOST_NUMBERS_TYPED));
            entry.refresh();
        });
    }

    private static Entry entry(Value<Double> value) {
        BooleanProperty exact = new SimpleBooleanProperty();
        Entry entry = new Entry(
                value.session(),
                value.label(),
                () -> {
                    Double number = value.shared();
                    return number == null ? null : exact.get() ? Wording.number(number) : Controls.brief(number);
                },
                typed -> {
                    DoubleUnaryOperator change = Expression.change(typed, value.unit());
                    value.editChecked(old -> inRange(value.range(), change.applyAsDouble(old)));
                });
        exact.bind(entry.focusedProperty());
        entry.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int sign = event.getCode() == KeyCode.UP ? 1 : event.getCode() == KeyCode.DOWN ? -1 : 0;
            if (sign != 0 && entry.apply()) {
                double step = sign * 10 * Scrub.step(value) * Scrub.speed(event.isShiftDown(), event.isShortcutDown());
                Explained.attempt(entry, () -> value.editChecked(old -> Scrub.fit(value, old + step)));
                event.consume();
            }
        });
        entry.selectOnFirstClick();
        return entry;
    }

    private static double inRange(Range range, double number) {
        if (!range.contains(number)) {
            throw new BadValueException(
                    Wording.number(number) + " is out of range.", "It must be " + range.describe() + ".");
        }
        return number;
    }
}
