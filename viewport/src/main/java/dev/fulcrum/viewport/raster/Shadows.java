package dev.fulcrum.viewport.raster;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A shadow map, and the pass that darkens the solids' pixels that it says the light cannot reach. */
final class Shadows {
    private static final int SIZE = DrawList.SHADOW_MAP_SIZE;
    /** A place within a texel is known to this many bits. */
    private static final int FRACTION = 5;

    private static final int PLACES = 1 << FRACTION;
    /**
     * For each place within a texel and each choice among it and its two neighbours, their summed weights out of 256 in
     * a quadratic spline.
     */
    private static final int[] WEIGHTS = IntStream.range(0, 8 * PLACES)
            .map(index -> weight(index & 7, ((index >> 3) + 0.5) / PLACES))
            .toArray();

    private final float[] map = new float[SIZE * SIZE];

    /** How far a caster with these slopes is pushed from the light, so that the nine texels read do not shade the caster itself. */
    static double bias(double perColumn, double perRow) {
        return 0.6 + 1.5 * Math.min(10, Math.abs(perColumn) + Math.abs(perRow));
    }

    /** Draws the casters into one of {@code count} strips of the map. */
    void cast(DrawList list, int strip, int count) {
        Band band = new Band(new int[0], map, SIZE, SIZE * strip / count, SIZE * (strip + 1) / count);
        Arrays.fill(map, band.top * SIZE, band.bottom * SIZE, Float.NEGATIVE_INFINITY);
        new Triangles(band, Triangles.Mode.DEPTH).draw(list.casters());
        PatchTriangles.draw(band, PatchTriangles.Mode.DEPTH, list.modelCasters());
    }
    /** Shades a band's solids, and leaves them opaque. */
    void shade(Band band, Matrix4dc toMap) {
        Row row = new Row(band, new Matrix4d(toMap));
        for (int y = band.top; y < band.bottom; y++) {
            row.shade(y);
        }
    }

    private static int weight(int chosen, double place) {
        int before = (int) (128 * (1 - place) * (1 - place));
        int after = (int) (128 * place * place);
        return (chosen & 1) * before + (chosen >> 1 & 1) * (256 - before - after) + (chosen >> 2) * after;
    }
    /** How much of the light, out of 256, the nine nearest texels keep from a point. It has no branch to mispredict. */
    private int hidden(int u, int v, float height) {
        int at = (v >> FRACTION) * SIZE + (u >> FRACTION);
        int across = (u & PLACES - 1) << 3;
        int down = (v & PLACES - 1) << 3;
        return WEIGHTS[across + higher(at - SIZE, height)] * WEIGHTS[down + 1]
                        + WEIGHTS[across + higher(at, height)] * WEIGHTS[down + 2]
                        + WEIGHTS[across + higher(at + SIZE, height)] * WEIGHTS[down + 4]
                >> 8;
    }
    /** A bit for each of three texels in a row, set if it is above a height. */
    private int higher(int at, float height) {
        return Float.floatToRawIntBits(height - map[at - 1]) >>> 31
                | Float.floatToRawIntBits(height - map[at]) >>> 31 << 1
                | Float.floatToRawIntBits(height - map[at + 1]) >>> 31 << 2;
    }

    /** Shades rows. It looks up every fourth pixel, and those between only where the shadow or the depth has an edge. */
    private final class Row {
        private static final int UNKNOWN = -1;

        /** Depths that differ by this share are on one level surface, but for rounding. */
        private static final float LEVEL = 1e-5f;

        private final Band band;
        private final Matrix4d m;
        private double rowU;
        private double rowV;
        private double rowHeight;
        private double rowW;

        Row(Band band, Matrix4d toMap) {
            this.band = band;
            m = toMap;
        }

        void shade(int row) {
            double y = row + 0.5;
            rowU = m.m10() * y + m.m30();
            rowV = m.m11() * y + m.m31();
            rowHeight = m.m12() * y + m.m32();
            rowW = m.m13() * y + m.m33();
            int start = row * band.width;
            int left = shade(start, 0);
            for (int x = 4; x - 3 < band.width; x += 4) {
                int right = shade(start, x);
                if (left == right && left != UNKNOWN && isEven(start + x - 2, 2)) {
                    for (int at = start + x - 3; at < start + x; at++) {
                        darken(at, left);
                    }
                } else {
                    int middle = shade(start, x - 2);
                    shadeBetween(start, x - 3, left, middle);
                    shadeBetween(start, x - 1, middle, right);
                }
                left = right;
            }
        }

        /** Returns how much light the pixel loses; unknown if it takes no shadow. */
        private int shade(int start, int x) {
            if (x >= band.width || Argb.alpha(band.pixels[start + x]) == 255) {
                return UNKNOWN;
            }
            int hidden = lookUp(x, band.depths[start + x]);
            darken(start + x, hidden);
            return hidden;
        }

        private void shadeBetween(int start, int x, int left, int right) {
            if ((left | right) >= 0 && (left == right || isEven(start + x, 1))) {
                darken(start + x, (left + right) >> 1);
            } else {
                shade(start, x);
            }
        }

        /** Whether a pixel's depth is half way between those so far to either side. */
        private boolean isEven(int at, int reach) {
            float[] depths = band.depths;
            return Math.abs(depths[at + reach] + depths[at - reach] - 2 * depths[at])
                    <= 0.1f * Math.abs(depths[at + reach] - depths[at - reach]) + LEVEL * Math.abs(depths[at]);
        }

        private int lookUp(int column, double nearness) {
            double x = column + 0.5;
            double perW = 1 / (rowW + m.m03() * x + m.m23() * nearness);
            double u = (rowU + m.m00() * x + m.m20() * nearness) * perW;
            double v = (rowV + m.m01() * x + m.m21() * nearness) * perW;
            return u >= 1 && v >= 1 && u < SIZE - 1 && v < SIZE - 1
                    ? hidden((int) (u * PLACES), (int) (v * PLACES), (float)
                            ((rowHeight + m.m02() * x + m.m22() * nearness) * perW))
                    : 0;
        }

        private void darken(int at, int hidden) {
            int colour = band.pixels[at];
            band.pixels[at] = hidden == 0
                    ? colour | Argb.OPAQUE
                    : Argb.blend(colour, 0, (255 - Argb.alpha(colour)) * hidden >> 8);
        }
    }
}
