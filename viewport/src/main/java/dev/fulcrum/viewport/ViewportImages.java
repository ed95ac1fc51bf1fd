package dev.fulcrum.viewport;

import dev.fulcrum.viewport.raster.Raster;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Hands pictures made without a window to JavaFX. */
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
}
