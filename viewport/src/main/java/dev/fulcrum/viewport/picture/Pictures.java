package dev.fulcrum.viewport.picture;

import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Framing;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.Renderer;
import dev.fulcrum.viewport.paint.Shot;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Raster;
import dev.fulcrum.viewport.raster.Rasterizer;
import java.io.IOException;

/** Draws frames with no window. One thread at a time may use an instance, which keeps its work from frame to frame. */
public final class Pictures {
    /** Up to so many pixels, a 3D picture is drawn at twice its size and reduced, which smooths its faces' edges. */
    private static final long MOST_SUPERSAMPLED = 4_000_000;

    private final Scenery scenery = new Scenery();
    private final Renderer renderer = new Renderer();
    private final Assets assets;

    Pictures(Assets assets) {
        this.assets = assets;
    }

    public static Raster still(Frame frame, Assets assets, PictureOptions options) {
        return new Pictures(assets).draw(frame, options);
    }

    public static byte[] png(Raster picture) throws IOException {
        return ImageFiles.png(picture.toImage());
    }

    Raster draw(Frame frame, PictureOptions options) {
        Camera camera = camera(frame, options);
        long pixels = (long) options.width() * options.height() * options.scale() * options.scale();
        boolean doubled = camera instanceof Camera3D
                && pixels <= MOST_SUPERSAMPLED
                && 2 * options.scale() * Math.max(options.width(), options.height()) <= Rasterizer.MAX_SIDE;
        int scale = options.scale() * (doubled ? 2 : 1);
        Raster picture = new Raster(options.width() * scale, options.height() * scale);
        renderer.draw(
                new Shot(scenery, camera, options.palette(), options.shown(), options.overlays(), scale), picture);
        return doubled ? picture.halved() : picture;
    }
    /** The camera through which a frame would be drawn. */
    Camera camera(Frame frame, PictureOptions options) {
        scenery.setShowsModels(options.shown().contains(ViewOption.MODELS));
        scenery.show(frame, assets);
        if (options.camera() != null) {
            return options.camera().resized(options.width(), options.height());
        }
        Camera camera = Camera.standard(scenery.mainDimension()).resized(options.width(), options.height());
        Aabb box = Framing.of(scenery, camera.dimension());
        return box == null ? camera : camera.framing(box);
    }
}
