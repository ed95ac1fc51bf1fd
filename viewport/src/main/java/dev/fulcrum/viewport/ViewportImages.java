package dev.fulcrum.viewport;

import dev.fulcrum.viewport.raster.Raster;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Hands the rasteriser's pictures and colours to JavaFX. */
public final class ViewportImages {
    private ViewportImages() {}

    public static Image of(Raster raster) {
        WritableImage image = new WritableImage(raster.width(), raster.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        raster.width(),
                        raster.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        raster.pixels(),
                        0,
                        raster.width());
        return image;
    }

    /** From {@code 0xAARRGGBB}. */
    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255, (argb >>> 24) / 255.0);
    }
}
