package dev.fulcrum.viewport.picture;

import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.ViewOption;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a picture is made.
 *
 * @param width logical pixels, like the height
 * @param scale the picture's pixels to a logical one
 * @param camera its size is replaced by the picture's; null frames the scene, in the dimension of most of its entities
 */
public record PictureOptions(
        int width,
        int height,
        int scale,
        Palette palette,
        Set<ViewOption> shown,
        Overlays overlays,
        @Nullable Camera camera) {
    /** The whole scene as the dark theme shows it at first. */
    public static PictureOptions of(int width, int height) {
        return new PictureOptions(width, height, 1, Palette.DARK, ViewOption.defaults(), Overlays.NONE, null);
    }

    public PictureOptions withScale(int value) {
        return new PictureOptions(width, height, value, palette, shown, overlays, camera);
    }

    public PictureOptions withPalette(Palette value) {
        return new PictureOptions(width, height, scale, value, shown, overlays, camera);
    }

    public PictureOptions withShown(Set<ViewOption> value) {
        return new PictureOptions(width, height, scale, palette, Set.copyOf(value), overlays, camera);
    }

    public PictureOptions withOverlays(Overlays value) {
        return new PictureOptions(width, height, scale, palette, shown, value, camera);
    }

    public PictureOptions withCamera(Camera value) {
        return new PictureOptions(width, height, scale, palette, shown, overlays, value);
    }
}
