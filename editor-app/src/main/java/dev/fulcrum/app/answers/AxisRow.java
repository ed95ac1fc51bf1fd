package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.inspector.field.Expression;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.text.Wording;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One field to vary, with its range and count as typed. */
final class AxisRow extends VBox {
    private final Label name = new Label();
    /** Of the repeated component that the path names; null if it names none. */
    private final @Nullable Integer identity;

    private final RadioButton source = new RadioButton();

    private String path;
    private boolean gone;
    private final TextField low = number("low", "The lowest value", 56);
    private final TextField high = number("high", "The highest value", 56);
    private final TextField count = number("count", "How many values a sweep takes", 38);

    AxisRow(Axis axis, Scene scene, String title, Consumer<AxisRow> onRemove) {
        super(2);
        path = axis.path();

        ValuePath place = ValuePath.parse(path);
        Entity entity = scene.find(place.id());
        Component component = entity == null || place.slot() == null ? null : entity.find(place.slot());
        identity = component == null || !component.type().isRepeatable() ? null : component.identity();
        Controls.described(name, path).setText(title);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        low.setText(Wording.number(axis.low()));
        high.setText(Wording.number(axis.high()));
        count.setText(String.valueOf(axis.count()));
        HBox range = new HBox(
                4,
                name,
                low,
                joiner("to"),
                high,
                joiner("×"),
                count,
                Controls.iconButton(
                        "axis-remove", MaterialDesignC.CLOSE, "Stop varying " + title, () -> onRemove.accept(this)));
        range.setAlignment(Pos.CENTER_LEFT);
        getChildren().add(range);
        Instance instance = scene.instanceOf(place.id());
        if (instance != null && instance.isPrefab()) {
            getChildren().add(choiceOfPlace(instance));
        }
    }

    private HBox choiceOfPlace(Instance instance) {
        RadioButton own = Controls.described(
                new RadioButton("This instance"), "The result becomes an override of " + instance.id());
        own.setId("axis-instance");
        own.setMinWidth(USE_PREF_SIZE);
        own.setSelected(true);
        String file = instance.root().get(Entity.INSTANCE);
        Controls.described(
                        source,
                        "Every instance of " + file + " follows, and the checks of all the scenes that use it count")
                .setText("Its source, " + file.substring(file.lastIndexOf('/') + 1));
        source.setId("axis-source");
        source.setMnemonicParsing(false);
        new ToggleGroup().getToggles().addAll(own, source);
        HBox choice = new HBox(12, own, source);
        choice.setPadding(new Insets(0, 0, 4, 12));
        return choice;
    }

    void onChoiceOfPlace(Runnable listener) {
        source.selectedProperty().addListener((property, was, now) -> listener.run());
    }

    /** Whether the part's source is varied, and not the part. */
    boolean isAtSource() {
        return source.isSelected();
    }

    String path() {
        return path;
    }

    /** Keeps the path with its component when that moves among its siblings.  */
    void follow(Scene scene) {
        ValuePath place = ValuePath.parse(path);
        Entity entity = scene.find(place.id());
        if (identity == null || entity == null) {
            return;
        }
        Slot slot = entity.slotOf(requireNonNull(place.slot()).type(), identity);
        if (slot != null && !slot.equals(place.slot())) {
            path = place.id() + "/" + slot + "/" + path.split("/", 3)[2];
            Controls.described(name, path);
        }
        gone = slot == null;
    }

    /**
     * Reads what is typed.
     *
     * @throws BadValueException if it is no range, or its component has been removed
     */
    Axis axis() {
        if (gone) {
            throw new BadValueException(
                    "The component of \"" + name.getText() + "\" has been removed.", "Stop varying it.");
        }
        return new Axis(
                path,
                Expression.evaluate(low.getText()),
                Expression.evaluate(high.getText()),
                Kind.INTEGER.decode(Expression.evaluate(count.getText())));
    }

    private static Label joiner(String text) {
        Label label = Controls.label(text, "muted");
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private static TextField number(String name, String help, double width) {
        TextField field = Controls.described(new TextField(), help);
        field.setId("axis-" + name);
        field.setMinWidth(width);
        field.setPrefWidth(width);
        return field;
    }
}
