package dev.fulcrum.viewport;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.viewport.paint.Caption;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.raster.Argb;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Writes a picture's text over it. */
final class Captions {
    private static final double PLATE_HEIGHT = 16;
    private static final double PLATE_PADDING = 4;

    private Captions() {}

    static void paint(GraphicsContext graphics, List<Caption> captions, Palette palette) {
        int ink = palette.of(Palette.Ink.TEXT);
        graphics.save();
        graphics.setFont(Font.font(10));
        graphics.setTextBaseline(VPos.CENTER);
        for (Caption caption : captions) {
            Vec2 at = caption.at();
            boolean plate = caption.style() == Caption.Style.PLATE;
            if (plate) {
                Text measured = new Text(caption.text());
                measured.setFont(graphics.getFont());
                graphics.setFill(ViewportImages.colour(Argb.fade(palette.of(Palette.Ink.BACKGROUND), 0.8)));
                graphics.fillRoundRect(
                        at.x() - PLATE_PADDING,
                        at.y() - PLATE_HEIGHT / 2,
                        measured.getLayoutBounds().getWidth() + 2 * PLATE_PADDING,
                        PLATE_HEIGHT,
                        6,
                        6);
            }
            graphics.setTextAlign(
                    caption.style() == Caption.Style.RULER_FROM_RIGHT ? TextAlignment.RIGHT : TextAlignment.LEFT);
            graphics.setFill(ViewportImages.colour(Argb.fade(ink, plate ? 1 : 0.6)));
            graphics.fillText(caption.text(), at.x(), at.y());
        }
        graphics.restore();
    }
}
