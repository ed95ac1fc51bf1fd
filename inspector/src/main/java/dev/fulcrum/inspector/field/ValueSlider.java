package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Range;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A slider whose whole drag is one edit, which Escape drops. */
final class ValueSlider extends Slider {
    private final Value<Double> number;
    private boolean refreshing;
    private boolean held;
    private boolean dropped;

    ValueSlider(Value<Double> number, Range span) {
        super(span.min(), span.max(), span.min());
        this.number = number;
        double step = number.isWhole() || span.max() - span.min() > 10 ? 1 : 0.01;
        setBlockIncrement(step);
        setAccessibleText(number.label() + " slider");
        getStyleClass().add("small");
        valueProperty()
                .addListener((property, was, now) ->
                        moved(Scrub.fit(number, Math.rint(now.doubleValue() / step) * step)));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            requestFocus();
            held = true;
        });
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            held = false;
            dropped = false;
            number.session().commit();
            refresh();
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (held && event.getCode() == KeyCode.ESCAPE) {
                dropped = true;
                number.session().cancel();
                event.consume();
            }
        });
    }

    void refresh() {
        Double shared = number.shared();
        Controls.mark(this, "mixed", shared == null);
        if (!held) {
            refreshing = true;
            setValue(shared != null ? shared : (getMin() + getMax()) / 2);
            refreshing = false;
        }
    }

    private void moved(double to) {
        if (!refreshing && !dropped) {
            Explained.attempt(this, () -> number.preview(old -> to));
            if (!held) {
                number.session().commit();
            }
        }
    }
}
