package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.Raster;
import dev.fulcrum.viewport.raster.Rasterizer;
import java.util.Set;

/** Draws views into rasters. It keeps its buffers from one picture to the next, and serves one thread at a time. */
public final class Renderer {
    private final DrawList list = new DrawList();
    private final Rasterizer rasterizer = new Rasterizer();

    /** @param pixelScale the raster's pixels to one of the camera's */
    public void draw(View view, Set<ViewOption> options, Overlays overlays, double pixelScale, Raster target) {
        int background = view.palette().of(Palette.Ink.BACKGROUND);
        list.reset(background, background);
        rasterizer.draw(list, target);
    }
}
