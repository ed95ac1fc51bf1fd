package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.tune.Sweep;
import dev.fulcrum.analysis.tune.Trial;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** A cell for each run of a sweep, ticked where the checks pass, and redder the further they miss. With one field, a stripe gives its path's colour. */
final class SweepMap extends Sketch {
    private static final double GUTTER = 44;
    private static final double FOOT = 16;
    private static final double MARGIN = 6;
    private static final double SMALLEST_MARKED = 9;

    private final ReadOnlyObjectWrapper<@Nullable Trial> picked = new ReadOnlyObjectWrapper<>();
    private @Nullable Sweep sweep;
    private int pickedIndex = -1;
    private double worstMiss;

    SweepMap(Desk desk) {
        super(desk);
        setId("sweep-map");
        setAccessibleText("The runs of the sweep; arrow keys pick one");
        setFocusTraversable(true);
        setOnMousePressed(this::pickAt);
        setOnMouseDragged(this::pickAt);
        setOnKeyPressed(event -> {
            int move = switch (event.getCode()) {
                case LEFT -> -rows();
                case RIGHT -> rows();
                case UP -> 1;
                case DOWN -> -1;
                default -> 0;
            };
            if (move != 0) {
                pick(pickedIndex < 0 ? 0 : pickedIndex + move);
                event.consume();
            }
        });
    }

    ReadOnlyObjectProperty<@Nullable Trial> picked() {
        return picked.getReadOnlyProperty();
    }

    void show(@Nullable Sweep shown) {
        sweep = shown;
        worstMiss = shown == null
                ? 0
                : shown.trials().stream()
                        .mapToDouble(Trial::miss)
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0);
        pickedIndex = -1;
        picked.set(null);
        redraw();
    }

    private int columns() {
        return sweep == null ? 1 : sweep.axes().get(0).count();
    }

    private int rows() {
        return sweep == null || sweep.axes().size() == 1
                ? 1
                : sweep.axes().get(1).count();
    }

    private double left() {
        return rows() == 1 ? MARGIN : GUTTER;
    }

    private double cellWidth() {
        return (getWidth() - left() - MARGIN) / columns();
    }

    private double cellHeight() {
        return (getHeight() - MARGIN - FOOT) / rows();
    }

    private void pickAt(MouseEvent event) {
        requestFocus();
        int column = (int) Math.max(0, Math.min(columns() - 1, (event.getX() - left()) / cellWidth()));
        int row = (int) Math.max(0, Math.min(rows() - 1, (getHeight() - FOOT - event.getY()) / cellHeight()));
        pick(column * rows() + row);
    }

    private void pick(int index) {
        if (sweep != null && index >= 0 && index < sweep.trials().size()) {
            pickedIndex = index;
            picked.set(sweep.trials().get(index));
            redraw();
        }
    }

    @Override
    void draw(GraphicsContext pen, double width, double height) {
        Sweep shown = sweep;
        if (shown == null) {
            return;
        }
        for (int i = 0; i < shown.trials().size(); i++) {
            int column = i / rows();
            drawCell(pen, shown, i, left() + column * cellWidth(), height - FOOT - (i % rows() + 1) * cellHeight());
        }
        pen.setFill(ink(Palette.Ink.TEXT, 0.8));
        pen.setTextAlign(TextAlignment.CENTER);
        for (int column = 0; column < columns(); column += (int) Math.ceil(36 / cellWidth())) {
            pen.fillText(
                    Words.number(shown.trials().get(column * rows()).values().get(0)),
                    left() + (column + 0.5) * cellWidth(),
                    height - FOOT / 2);
        }
        pen.setTextAlign(TextAlignment.RIGHT);
        for (int row = 0; rows() > 1 && row < rows(); row += Math.max(1, (int) Math.ceil(14 / cellHeight()))) {
            pen.fillText(
                    Words.number(shown.trials().get(row).values().get(1)),
                    GUTTER - 4,
                    height - FOOT - (row + 0.5) * cellHeight(),
                    GUTTER - 6);
        }
    }

    private void drawCell(GraphicsContext pen, Sweep shown, int index, double x, double y) {
        Trial trial = shown.trials().get(index);
        int checks = shown.checks().size();
        double gap = Math.min(cellWidth(), cellHeight()) > 4 ? 1 : 0;
        boolean ticked = checks > 0 && trial.passed();
        pen.setFill(
                ticked
                        ? ink(Palette.Ink.TRIGGER, 0.85)
                        : trial.passed() || trial.refusal() != null
                                ? ink(Palette.Ink.GRID, 0.15)
                                : ink(Palette.Ink.INVALID, 0.08 + 0.45 * Math.sqrt(trial.miss() / worstMiss)));
        pen.fillRect(x, y, cellWidth() - gap, cellHeight() - gap);
        if (rows() == 1) {
            pen.setFill(ViewportImages.colour(Palette.series(index)));
            pen.fillRect(x, y + cellHeight() - 6, cellWidth() - gap, 5);
        }
        double size = Math.min(14, Math.min(cellWidth(), cellHeight()));
        if (ticked && size >= SMALLEST_MARKED) {
            double centreX = x + cellWidth() / 2;
            double centreY = y + cellHeight() / 2;
            pen.setStroke(ink(Palette.Ink.BACKGROUND, 1));
            pen.setLineWidth(1.6);
            pen.strokePolyline(
                    new double[] {centreX - size * 0.35, centreX - size * 0.1, centreX + size * 0.35},
                    new double[] {centreY - 0.5, centreY + size * 0.2, centreY - size * 0.3},
                    3);
        }
        if (index == pickedIndex) {
            pen.setStroke(ink(Palette.Ink.TEXT, 1));
            pen.setLineWidth(2);
            pen.strokeRect(x + 1, y + 1, cellWidth() - gap - 2, cellHeight() - gap - 2);
        }
    }
}
