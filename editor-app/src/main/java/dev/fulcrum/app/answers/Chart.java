package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Series;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Series against time, with the timeline's cursor. Dragging moves the cursor, and the wheel zooms about it. */
final class Chart extends Sketch {
    private static final double LEFT = 52;
    private static final double RIGHT = 14;
    private static final double TOP = 22;
    private static final double BOTTOM = 18;
    private static final int FEWEST_STEPS = 20;

    /** {@code ghost} holds what the values were before the past was changed. */
    record Line(String name, Series values, Series ghost) {
        Line(String name, Series values) {
            this(name, values, new Series());
        }
    }

    private List<Line> lines = List.of();
    private String unit = "";
    private String emptyText = "";
    private int known;
    private double zoom = 1;
    private int first;
    private int last = 1;

    Chart(Desk desk) {
        super(desk);
        setAccessibleText("Plot");
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
        setOnScroll(event -> {
            double under = (stepAt(event.getX()) - first) / (double) (last - first);
            int anchor = stepAt(event.getX());
            zoom = Math.max(
                    1, Math.min((double) desk.span() / FEWEST_STEPS, zoom * Math.pow(1.005, event.getDeltaY())));
            look(anchor - (int) Math.round(under * desk.span() / zoom));
            redraw();
        });
    }

    /** Shows the lines' steps from 0 to {@code lastKnown}. */
    void show(List<Line> shown, String valueUnit, int lastKnown, String whenEmpty) {
        lines = shown;
        unit = valueUnit;
        known = lastKnown;
        emptyText = whenEmpty;
        setAccessibleText(shown.isEmpty() ? whenEmpty : "Plot");
        int cursor = desk.run().cursor();
        look(
                desk.run().isStopped() || (cursor >= first && cursor <= last)
                        ? first
                        : cursor - (int) (desk.span() / zoom / 2));
        redraw();
    }

    List<Line> lines() {
        return lines;
    }

    int stepAt(double x) {
        return (int) Math.round(first
                + Math.max(0, Math.min(1, (x - LEFT) / (getWidth() - LEFT - RIGHT))) * (last - first));
    }

    private void look(int from) {
        int length = Math.max(1, (int) (desk.span() / zoom));
        first = Math.max(0, Math.min(desk.span() - length, from));
        last = first + length;
    }

    private void scrub(MouseEvent event) {
        if (event.isPrimaryButtonDown()) {
            desk.goTo(stepAt(event.getX()));
        }
    }

    private double xOf(double step) {
        return LEFT + (step - first) / (last - first) * (getWidth() - LEFT - RIGHT);
    }

    @Override
    void draw(GraphicsContext pen, double width, double height) {
        DoubleSummaryStatistics range = lines.stream()
                .flatMapToDouble(line -> DoubleStream.concat(
                        IntStream.rangeClosed(first, Math.min(last, known)).mapToDouble(line.values()::get),
                        IntStream.rangeClosed(first, last).mapToDouble(line.ghost()::get)))
                .filter(Double::isFinite)
                .summaryStatistics();
        pen.setFill(ink(Palette.Ink.TEXT, 0.7));
        if (range.getCount() == 0) {
            pen.setTextAlign(TextAlignment.CENTER);
            pen.setFont(Font.font(12));
            pen.fillText(emptyText, width / 2, height / 2);
            return;
        }
        // A flat line gets a band that hides the noise of rounding.
        double margin =
                Math.max(0.06 * (range.getMax() - range.getMin()), 1e-3 * Math.max(1, Math.abs(range.getMax())));
        double low = range.getMin() - margin;
        double high = range.getMax() + margin;
        DoubleUnaryOperator yOf = value -> TOP + (high - value) / (high - low) * (height - TOP - BOTTOM);
        drawAxes(pen, Ticks.between(low, high, (height - TOP - BOTTOM) / 18), yOf);
        for (int i = 0; i < lines.size(); i++) {
            Color colour = ViewportImages.colour(Palette.series(i));
            pen.setStroke(colour.deriveColor(0, 1, 1, 0.65));
            pen.setLineDashes(3, 5);
            drawLine(pen, lines.get(i).ghost(), last, yOf);
            pen.setStroke(colour);
            pen.setLineDashes();
            drawLine(pen, lines.get(i).values(), Math.min(last, known), yOf);
        }
        drawLegend(pen);
        int cursor = desk.run().cursor();
        if (!desk.run().isStopped() && cursor >= first && cursor <= last) {
            pen.setFill(ink(Palette.Ink.TEXT, 0.9));
            pen.fillRect(Math.floor(xOf(cursor)), TOP, 1, height - TOP - BOTTOM);
        }
    }

    private void drawAxes(GraphicsContext pen, List<Double> levels, DoubleUnaryOperator yOf) {
        pen.setStroke(ink(Palette.Ink.GRID, 0.16));
        pen.setTextAlign(TextAlignment.RIGHT);
        pen.fillText(unit, LEFT - 6, TOP / 2);
        for (double level : levels) {
            double y = crisp(yOf.applyAsDouble(level));
            pen.strokeLine(LEFT, y, getWidth() - RIGHT, y);
            pen.fillText(Wording.number(level), LEFT - 6, y, LEFT - 8);
        }
        pen.setTextAlign(TextAlignment.CENTER);
        for (double seconds : Ticks.between(first / desk.rate(), last / desk.rate(), getWidth() / 70)) {
            double x = crisp(xOf(seconds * desk.rate()));
            pen.strokeLine(x, TOP, x, getHeight() - BOTTOM);
            pen.fillText(Wording.number(seconds) + " s", x, getHeight() - BOTTOM / 2);
        }
    }

    /** Where steps outnumber pixels, each pixel spans its least and greatest value, so that no spike is lost. */
    private void drawLine(GraphicsContext pen, Series values, int end, DoubleUnaryOperator yOf) {
        int stride = Math.max(1, (int) ((last - first) / (getWidth() - LEFT - RIGHT)));

        boolean joined = false;
        pen.setLineWidth(1.4);
        pen.setLineJoin(StrokeLineJoin.BEVEL);
        pen.beginPath();
        for (int step = first; step <= end; step += stride) {
            DoubleSummaryStatistics bucket = IntStream.rangeClosed(step, Math.min(end, step + stride - 1))
                    .mapToDouble(values::get)
                    .filter(Double::isFinite)
                    .summaryStatistics();
            if (bucket.getCount() > 0) {
                double x = xOf(step);
                boolean rising = values.get(step) <= bucket.getAverage();
                double y = yOf.applyAsDouble(rising ? bucket.getMin() : bucket.getMax());
                if (joined) {
                    pen.lineTo(x, y);
                } else {
                    pen.moveTo(x, y);
                }
                if (stride > 1) {
                    pen.lineTo(x, yOf.applyAsDouble(rising ? bucket.getMax() : bucket.getMin()));
                }
            }
            joined = bucket.getCount() > 0;
        }
        pen.stroke();
    }

    private void drawLegend(GraphicsContext pen) {
        double room = Math.min(190, (getWidth() - LEFT - RIGHT) / lines.size());
        pen.setTextAlign(TextAlignment.LEFT);
        for (int i = 0; i < lines.size(); i++) {
            float value = desk.run().isStopped()
                    ? Float.NaN
                    : lines.get(i).values().get(desk.run().frame().step());
            pen.setFill(ViewportImages.colour(Palette.series(i)));
            pen.fillRect(LEFT + i * room, TOP / 2 - 1.5, 10, 3);
            pen.setFill(ink(Palette.Ink.TEXT, 1));
            pen.fillText(
                    lines.get(i).name()
                            + (Float.isNaN(value) ? "" : "  " + Words.number(Math.abs(value) < 1e-6 ? 0 : value)),
                    LEFT + i * room + 14,
                    TOP / 2,
                    room - 20);
        }
    }
}
