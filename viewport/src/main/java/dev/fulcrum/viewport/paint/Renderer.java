package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.Raster;
import dev.fulcrum.viewport.raster.Rasterizer;
import java.util.List;

/** Draws shots into rasters. It keeps its buffers from one picture to the next, and serves one thread at a time. */
public final class Renderer {
    private final DrawList list = new DrawList();
    private final Rasterizer rasterizer = new Rasterizer();
    private final Textures textures = new Textures();

    /** Returns the text that belongs on the picture. */
    public List<Caption> draw(Shot shot, Raster target) {
        list.reset(
                shot.ink(shot.isFlat() ? Palette.Ink.BACKGROUND : Palette.Ink.SKY), shot.ink(Palette.Ink.BACKGROUND));
        List<Caption> captions = new ShotPainter(shot, list, textures).draw();
        rasterizer.draw(list, target);
        return captions;
    }
}
