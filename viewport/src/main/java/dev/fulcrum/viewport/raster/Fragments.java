package dev.fulcrum.viewport.raster;

import static dev.fulcrum.viewport.raster.Argb.RED_BLUE;

import dev.fulcrum.viewport.raster.PatchTriangles.Mode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Pixels of one material that wait to be textured and written, in the order in which they came. Each stage is a short
 * loop over all of them. Those that do the arithmetic have no branch and one index, so the JIT makes vector code of them.
 */
final class Fragments {

    /** Few enough for all the arrays to stay in the nearest cache. */
    private static final int ROOM = 640;

    final Sampler sampler = new Sampler();

    /** Whether the material has no holes. Its pixels' depths are then written at once. */
    boolean whole;

    private final Band band;
    private final Mode mode;
    private final Corners corners;
    private Surface.@Nullable Finish finish;
    private int count;

    /** For each: its index in the picture, its spot in the texture's sheet, and its lit colour. */
    private final int[] places = new int[ROOM];

    private final long[] spots = new long[ROOM];
    private final int[] colours = new int[ROOM];

    /** Only where the material is not whole. */
    private final float[] nearnesses = new float[ROOM];

    private final int[] opacities = new int[ROOM];

    /** The four texels around each. The first becomes their blend. */
    private final int[] texels = new int[ROOM];

    private final int[] rights = new int[ROOM];
    private final int[] lowers = new int[ROOM];
    private final int[] lowerRights = new int[ROOM];

    /** How far each is across its four texels, in the lowest byte, and down them in the next. */
    private final int[] weights = new int[ROOM];

    Fragments(Band band, Mode mode, Corners corners) {
        this.corners = corners;
        this.band = band;
        this.mode = mode;
    }

    void take(Surface.Finish next) {
        if (next != finish) {
            flush();
            finish = next;
            whole = mode != Mode.GLASS && next.cutoff() == 0;
            sampler.take(next);
        }
    }

    /** Makes room for so many more. */
    void reserve(int more) {
        if (count + more > ROOM) {
            flush();
        }
    }

    /** Adds a pixel of the triangle in hand that nothing hides so far, with the sampler's spot there. */
    void add(int at, float nearness, long spot, int colour) {
        int next = count++;
        if (whole) {
            band.depths[at] = nearness;
        } else {
            nearnesses[next] = nearness;
            opacities[next] = corners.opacity();
        }
        places[next] = at;
        spots[next] = sampler.inSheet(spot);
        colours[next] = colour;
    }

    /** Adds pixels of a whole material that follow each other in a row, and have one colour and their depths. */
    void addRun(int start, int length, long firstSpot, int colour) {
        int first = count;
        count += length;
        long spot = firstSpot;
        for (int i = first; i < first + length; i++) {
            places[i] = start - first + i;
            spots[i] = sampler.inSheet(spot);
            colours[i] = colour;
            spot += sampler.perColumn;
        }
    }

    /** Writes those that wait, so that they cannot cover what is drawn straight into the picture after them. */
    void settle() {
        if (count > 0) {
            flush();
        }
    }

    void flush() {
        Surface.Finish own = finish;
        if (own == null || count == 0) {
            return;
        }
        Mipmap map = own.texture();
        if (map != null) {
            fetch(map.texels, map.stride, count);
            mix(texels, rights, weights, 0, count);
            mix(lowers, lowerRights, weights, 0, count);
            mix(texels, lowers, weights, 8, count);
            multiply(colours, texels, count);
        } else if (!whole) {
            Arrays.fill(texels, 0, count, Argb.OPAQUE);
        }
        if (whole) {
            write(band.pixels, count);
        } else if (mode == Mode.GLASS) {
            blend(own.cutoff());
        } else {
            cut(own.cutoff());
        }
        count = 0;
    }

    private void fetch(int[] sheet, int stride, int length) {
        for (int i = 0; i < length; i++) {
            int u = (int) spots[i];
            int v = (int) (spots[i] >> 32);
            weights[i] = u >> 8 & 255 | v & 0xFF00;
            int at = (v >> Sampler.FRACTION) * stride + (u >> Sampler.FRACTION);
            int below = at + stride;
            texels[i] = sheet[at];
            rights[i] = sheet[at + 1];
            lowers[i] = sheet[below];
            lowerRights[i] = sheet[below + 1];
        }
    }

    /** Moves colours towards others, by the byte of each weight that starts at a bit. */
    private static void mix(int[] from, int[] to, int[] weights, int bit, int length) {
        for (int i = 0; i < length; i++) {
            int weight = weights[i] >> bit & 255;
            int rest = Argb.FULL - weight;
            int redBlue = (from[i] & RED_BLUE) * rest + (to[i] & RED_BLUE) * weight;
            int alphaGreen = (from[i] >>> 8 & RED_BLUE) * rest + (to[i] >>> 8 & RED_BLUE) * weight;
            from[i] = redBlue >>> 8 & RED_BLUE | alphaGreen & ~RED_BLUE;
        }
    }

    private static void multiply(int[] colours, int[] by, int length) {
        for (int i = 0; i < length; i++) {
            colours[i] = Argb.multiply(colours[i], by[i]);
        }
    }

    private void write(int[] pixels, int length) {
        for (int i = 0; i < length; i++) {
            pixels[places[i]] = colours[i];
        }
    }

    /** Writes those that are solid, unless one that came earlier has hidden them. */
    private void cut(int cutoff) {
        for (int i = 0; i < count; i++) {
            if (Argb.alpha(texels[i]) * opacities[i] >> 8 >= cutoff && nearnesses[i] > band.depths[places[i]]) {
                band.depths[places[i]] = nearnesses[i];
                if (mode == Mode.SOLID) {
                    band.pixels[places[i]] = colours[i];
                }
            }
        }
    }

    /** Blends those that are not solid. */
    private void blend(int cutoff) {
        for (int i = 0; i < count; i++) {
            int alpha = Argb.alpha(texels[i]) * Argb.weight(colours[i]) >> 8;
            if (alpha > 0 && alpha < cutoff) {
                band.pixels[places[i]] = Argb.blend(band.pixels[places[i]], colours[i], alpha + (alpha >> 7));
            }
        }
    }
}
