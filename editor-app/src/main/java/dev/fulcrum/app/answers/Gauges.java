package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Tuning;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.viewport.paint.Palette;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** A bar for each tuned field, as long as its range: green where the checks pass, with a mark at the chosen value. */
final class Gauges extends GridPane {
    private static final double BAR_WIDTH = 110;

    private final Desk desk;

    private static final class Bar extends Sketch {
        private final Axis axis;
        private final double value;
        private final Tuning.@Nullable Window window;

        Bar(Desk desk, Axis axis, double value, Tuning.@Nullable Window window) {
            super(desk);
            this.axis = axis;
            this.value = value;
            this.window = window;
            setMinSize(BAR_WIDTH, 14);
        }

        private double xOf(double number) {
            return 2 + (number - Math.min(axis.low(), axis.high())) / axis.span() * (getWidth() - 4);
        }

        @Override
        void draw(GraphicsContext pen, double width, double height) {
            double middle = Math.floor(height / 2);
            pen.setFill(ink(Palette.Ink.GRID, 0.22));
            pen.fillRect(2, middle - 3, width - 4, 7);
            if (window != null) {
                pen.setFill(ink(Palette.Ink.TRIGGER, 1));
                pen.fillRect(xOf(window.low()) - 1, middle - 3, xOf(window.high()) - xOf(window.low()) + 2, 7);
            }
            double x = xOf(value);
            pen.setFill(ink(window == null ? Palette.Ink.INVALID : Palette.Ink.TEXT, 1));
            pen.fillPolygon(new double[] {x - 3, x + 3, x}, new double[] {middle - 7, middle - 7, middle - 2}, 3);
        }
    }

    Gauges(Desk desk) {
        this.desk = desk;
        setId("tune-gauges");
        setHgap(10);
        setVgap(4);
    }

    void show(@Nullable Tuning tuning) {
        getChildren().clear();
        for (int i = 0; tuning != null && i < tuning.axes().size(); i++) {
            Axis axis = tuning.axes().get(i);
            double value = tuning.best().values().get(i);
            boolean passed = tuning.best().passed();
            Label setting = new Label(desk.nameOfField(axis.path()) + " = " + Wording.number(value));
            setting.setMinWidth(USE_PREF_SIZE);
            addRow(
                    i,
                    setting,
                    new Bar(desk, axis, value, passed ? tuning.windows().get(i) : null),
                    Controls.paragraph(passed ? tuning.leeway(i) : "", "muted"));
        }
    }

    void redraw() {
        getChildren().stream().filter(Bar.class::isInstance).forEach(bar -> ((Bar) bar).redraw());
    }
}
