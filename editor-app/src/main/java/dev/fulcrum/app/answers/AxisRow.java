package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.inspector.field.Expression;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.text.Wording;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One field to vary, with its range and count as typed. */
final class AxisRow extends HBox {
    private final String path;
    private final TextField low = number("low", "The lowest value", 56);
    private final TextField high = number("high", "The highest value", 56);
    private final TextField count = number("count", "How many values a sweep takes", 38);

    AxisRow(Axis axis, String title, Consumer<AxisRow> onRemove) {
        super(4);
        path = axis.path();
        setAlignment(Pos.CENTER_LEFT);
        Label name = Controls.described(new Label(title), path);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        name.setMaxWidth(Double.MAX_VALUE);
        setHgrow(name, Priority.ALWAYS);
        low.setText(Wording.number(axis.low()));
        high.setText(Wording.number(axis.high()));
        count.setText(String.valueOf(axis.count()));
        getChildren()
                .addAll(
                        name,
                        low,
                        joiner("to"),
                        high,
                        joiner("×"),
                        count,
                        Controls.iconButton(
                                "axis-remove",
                                MaterialDesignC.CLOSE,
                                "Stop varying " + path,
                                () -> onRemove.accept(this)));
    }

    String path() {
        return path;
    }

    /**
     * Reads what is typed.
     *
     * @throws BadValueException if it is no range
     */
    Axis axis() {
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
