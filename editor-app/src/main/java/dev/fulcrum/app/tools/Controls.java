package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.inspector.field.Expression;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Range;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.Property;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The small controls that tool options are made of. Each is tied to a property for as long as both live. */
final class Controls {
    private static final PseudoClass INVALID = PseudoClass.getPseudoClass("danger");

    private Controls() {}

    /** Gives a region the look of this package's floating cards and bars. */
    static <T extends Region> T styled(T region, String styleClass) {
        region.getStylesheets()
                .add(requireNonNull(Controls.class.getResource("tools.css")).toExternalForm());
        region.getStyleClass().add(styleClass);
        return region;
    }

    /** Applies what is typed as soon as it is a number in range. */
    static TextField number(String id, String name, DoubleProperty value, Range range) {
        TextField field = named(new TextField(Measures.number(value.get())), id, name);
        Tips.install(
                field,
                () -> range.contains(parse(field.getText()))
                        ? name
                        : name + "\nType a number " + range.describe() + ".");
        field.setPrefColumnCount(3);
        field.setMinWidth(Region.USE_PREF_SIZE);
        field.textProperty().addListener((property, was, text) -> {
            double typed = parse(text);
            field.pseudoClassStateChanged(INVALID, !range.contains(typed));

            if (range.contains(typed) && field.isFocused()) {
                value.set(typed);
            }
        });
        Runnable show = () -> field.setText(Measures.number(value.get()));
        value.addListener((property, was, now) -> {
            if (!field.isFocused()) {
                show.run();
            }
        });
        field.focusedProperty().addListener((property, was, now) -> {
            if (now) {
                Platform.runLater(field::selectAll);
            } else {
                show.run();
            }
        });
        return field;
    }

    static boolean isInvalid(Node field) {
        return field.getPseudoClassStates().contains(INVALID);
    }

    static <E extends Enum<E>> Node segments(String id, Property<E> value) {
        return segments(id, value, each -> true);
    }

    /** One toggle for each constant that is offered, side by side. */
    static <E extends Enum<E>> Node segments(String id, Property<E> value, Predicate<E> offered) {
        HBox row = new HBox(2);
        row.setAlignment(Pos.CENTER_LEFT);
        for (E each : Stream.of(value.getValue().getDeclaringClass().getEnumConstants())
                .filter(offered)
                .toList()) {
            ToggleButton button = named(new ToggleButton(Words.label(each)), id + "-" + idOf(each), Words.label(each));
            button.getStyleClass().add("tool-button");
            button.setMinWidth(Region.USE_PREF_SIZE);
            Runnable show = () -> button.setSelected(value.getValue() == each);
            button.setOnAction(event -> {
                value.setValue(each);
                show.run();
            });
            value.addListener((property, was, now) -> show.run());
            show.run();
            row.getChildren().add(button);
        }
        return row;
    }

    static Label caption(String text) {
        Label label = new Label(text);
        label.getStyleClass().add("muted");
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    static <C extends Control> C described(C control, String id, String name) {
        Tips.install(named(control, id, name), name);
        return control;
    }

    private static <C extends Control> C named(C control, String id, String name) {
        control.setId(id);
        control.setAccessibleText(name);
        return control;
    }

    static String idOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** NaN unless the text is a number. */
    private static double parse(String text) {
        try {
            return Expression.evaluate(text);
        } catch (BadValueException unfinished) {
            return Double.NaN;
        }
    }
}
