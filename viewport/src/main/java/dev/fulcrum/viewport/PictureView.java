package dev.fulcrum.viewport;

import dev.fulcrum.viewport.raster.Raster;
import dev.fulcrum.viewport.raster.Rasterizer;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Shows rasters without copying them. There are two, so that one is drawn while JavaFX still reads the other. */
final class PictureView extends ImageView {
    private record Buffer(Raster raster, PixelBuffer<IntBuffer> pixels, WritableImage image) {
        static Buffer of(int width, int height) {
            Raster raster = new Raster(width, height);
            PixelBuffer<IntBuffer> pixels = new PixelBuffer<>(
                    width, height, IntBuffer.wrap(raster.pixels()), PixelFormat.getIntArgbPreInstance());
            return new Buffer(raster, pixels, new WritableImage(pixels));
        }
    }

    private @Nullable Buffer front;
    private @Nullable Buffer back;

    PictureView() {
        setSmooth(false);
        setMouseTransparent(true);
    }

    /** Draws a picture of a logical size, at so many device pixels to the logical one. */
    void draw(double width, double height, double scale, Consumer<Raster> painter) {
        int columns = (int) Math.min(Rasterizer.MAX_SIDE, Math.ceil(width * scale));
        int rows = (int) Math.min(Rasterizer.MAX_SIDE, Math.ceil(height * scale));
        Buffer next = back != null
                        && back.raster().width() == columns
                        && back.raster().height() == rows
                ? back
                : Buffer.of(columns, rows);
        painter.accept(next.raster());
        next.pixels().updateBuffer(whole -> null);
        setImage(next.image());
        setFitWidth(columns / scale);
        setFitHeight(rows / scale);
        back = front;
        front = next;
    }
}
