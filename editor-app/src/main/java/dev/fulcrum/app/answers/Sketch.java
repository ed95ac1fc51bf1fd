package dev.fulcrum.app.answers;

import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** A region that draws itself on a canvas of its own size, in the theme's colours. */
abstract class Sketch extends Region {
    private static final Font SMALL = Font.font(10.5);

    final Desk desk;
    private final Canvas canvas = new Canvas();

    Sketch(Desk desk) {
        this.desk = desk;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    /** The middle of the pixel, where a thin line is sharp. */
    static double crisp(double coordinate) {
        return Math.floor(coordinate) + 0.5;
    }

    final Color ink(Palette.Ink ink, double opacity) {
        return ViewportImages.colour(desk.palette().of(ink)).deriveColor(0, 1, 1, opacity);
    }

    final void redraw() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            pen.save();
            pen.setFont(SMALL);
            pen.setTextBaseline(VPos.CENTER);
            draw(pen, canvas.getWidth(), canvas.getHeight());
            pen.restore();
        }
    }

    abstract void draw(GraphicsContext pen, double width, double height);

    @Override
    protected final void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            redraw();
        }
    }
}
