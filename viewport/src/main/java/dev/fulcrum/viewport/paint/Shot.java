package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.figure.Scenery;
import java.util.Set;

/**
 * All that decides one picture.
 *
 * @param pixelScale the picture's pixels to one of the camera's
 * @param hasty whether it is one of a moving sequence, and may drop detail to be quick
 */
public record Shot(
        Scenery scenery,
        Camera camera,
        Palette palette,
        Set<ViewOption> options,
        Overlays overlays,
        double pixelScale,
        boolean hasty) {

    public Shot(
            Scenery scenery,
            Camera camera,
            Palette palette,
            Set<ViewOption> options,
            Overlays overlays,
            double pixelScale) {
        this(scenery, camera, palette, options, overlays, pixelScale, false);
    }

    boolean shows(ViewOption option) {
        return options.contains(option);
    }

    int ink(Palette.Ink ink) {
        return palette.of(ink);
    }

    boolean isFlat() {
        return camera instanceof Camera2D;
    }
}
