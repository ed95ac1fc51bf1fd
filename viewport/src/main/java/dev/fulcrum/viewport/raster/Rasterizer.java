package dev.fulcrum.viewport.raster;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link DrawList}. The picture is cut into bands that are drawn in parallel, and is the same for any number of
 * them. One thread at a time may use a rasteriser.
 */
public final class Rasterizer {
    /** The longest side of a picture, in pixels, that the lines' fixed-point arithmetic can address. */
    public static final int MAX_SIDE = 16_384;

    private static final float[] NO_DEPTHS = {};

    /** More bands than threads even out the work, and keep a band's pixels in the cache from pass to pass. */
    private static final int DEFAULT_BANDS = 12;

    private final int bands;
    private float[] depths = NO_DEPTHS;
    private byte[] marks = {};
    private @Nullable Shadows shadows;

    public Rasterizer() {
        this(DEFAULT_BANDS);
    }

    Rasterizer(int bands) {
        this.bands = bands;
    }

    public void draw(DrawList list, Raster target) {
        boolean deep = !list.solids().isEmpty()
                || !list.glass().isEmpty()
                || !list.models().isEmpty();
        if (deep && depths.length != target.pixels().length) {
            depths = new float[target.pixels().length];
        }
        Shadows cast = list.casters().isEmpty() && list.modelCasters().isEmpty() ? null : cast(list);
        list.models().sort();
        if (!list.models().isEmpty() && marks.length != target.pixels().length) {
            marks = new byte[target.pixels().length];
        }
        Silhouettes silhouettes = new Silhouettes(list.models(), list.outlineWidth, marks);
        List<Band> all = Band.of(target.pixels(), deep ? depths : NO_DEPTHS, target.width(), target.height(), bands);
        if (deep) {
            Band.inParallel(all, band -> {
                clear(band, list);
                drawSolids(band, list);
                silhouettes.mark(band);
            });
        }
        Band.inParallel(all, band -> {
            if (!deep) {
                clear(band, list);
            } else if (cast != null) {
                new ShadowPass(band, cast, list.screenToShadowMap).shade();
            } else {
                band.makeOpaque(band.top, band.bottom);
            }
            drawLayer(band, list.backdrop());
            drawLayer(band, list.fills());
            PatchTriangles.draw(band, PatchTriangles.Mode.GLASS, list.models());
            new Triangles(band, Triangles.Mode.GLASS).draw(list.glass());
            drawLayer(band, list.outlines());
            silhouettes.outline(band);
            drawLayer(band, list.marks());
        });
    }

    private Shadows cast(DrawList list) {
        Shadows map = shadows == null ? new Shadows() : shadows;
        shadows = map;
        map.cast(list, bands);
        return map;
    }

    private static void clear(Band band, DrawList list) {
        for (int row = band.top; row < band.bottom; row++) {
            int colour = Argb.blend(list.topColour, list.bottomColour, row * Argb.FULL / band.height);
            Arrays.fill(band.pixels, row * band.width, (row + 1) * band.width, colour);
        }
    }

    private static void drawSolids(Band band, DrawList list) {
        Arrays.fill(band.depths, band.top * band.width, band.bottom * band.width, Float.NEGATIVE_INFINITY);
        new Triangles(band, Triangles.Mode.SOLID).draw(list.solids());
        PatchTriangles.draw(band, PatchTriangles.Mode.SOLID, list.models());
    }

    private static void drawLayer(Band band, Layer layer) {
        Lines lines = new Lines(band);
        Polygons polygons = new Polygons(band);
        Images images = new Images(band);
        int[] commands = layer.commands;
        double[] numbers = layer.numbers;
        int count = layer.commandEnd / Layer.STRIDE;
        for (int i = layer.index.next(0, count, band); i < count; i = layer.index.next(i + 1, count, band)) {
            int command = i * Layer.STRIDE;
            int firstRow = commands[command + 4];
            int rowLimit = commands[command + 5];
            if (firstRow >= band.bottom || rowLimit <= band.top) {
                continue;
            }
            int colour = commands[command + 1];
            int extra = commands[command + 2];
            int at = commands[command + 3];
            switch (commands[command]) {
                case Layer.LINE -> lines.line(numbers, at, colour);
                case Layer.DEEP_LINE -> lines.deepLine(numbers, at, colour, extra);
                case Layer.LOOP -> lines.loop(numbers, at, extra, colour);
                case Layer.POLYGON -> polygons.fill(numbers, at + 1, extra, colour, firstRow, rowLimit);
                case Layer.DISC ->
                    Discs.draw(band, numbers[at], numbers[at + 1], numbers[at + 2], colour, numbers[at + 3], extra);
                case Layer.IMAGE -> images.draw(layer.regions.get(extra), numbers, at, colour, firstRow, rowLimit);
                case Layer.BOX -> band.box(numbers, at, colour);
                default -> throw new IllegalStateException("Unknown draw command " + commands[command]);
            }
        }
    }
}
