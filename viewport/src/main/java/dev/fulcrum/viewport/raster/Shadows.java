package dev.fulcrum.viewport.raster;

import java.util.Arrays;
import org.joml.Matrix4dc;

/** A shadow map, and the pass that darkens the solids' pixels that it says the light cannot reach. */
final class Shadows {
    private static final int SIZE = DrawList.SHADOW_MAP_SIZE;

    private final float[] map = new float[SIZE * SIZE];

    /** Draws the casters into one of {@code count} strips of the map. */
    void cast(TriangleBatch casters, int strip, int count) {
        Band band = new Band(new int[0], map, SIZE, SIZE * strip / count, SIZE * (strip + 1) / count);
        Arrays.fill(map, band.top * SIZE, band.bottom * SIZE, Float.NEGATIVE_INFINITY);
        new Triangles(band, Triangles.Mode.DEPTH).draw(casters);
    }

    /** Shades a band's solids, and leaves them opaque. */
    void shade(Band band, Matrix4dc toMap) {
        for (int row = band.top; row < band.bottom; row++) {
            shadeRow(band, row, toMap);
        }
    }

    private void shadeRow(Band band, int row, Matrix4dc m) {
        int[] pixels = band.pixels;
        double y = row + 0.5;
        double rowU = m.m10() * y + m.m30();
        double rowV = m.m11() * y + m.m31();
        double rowHeight = m.m12() * y + m.m32();
        double rowW = m.m13() * y + m.m33();
        double x = 0.5;
        for (int at = row * band.width; at < (row + 1) * band.width; at++, x++) {
            int colour = pixels[at];
            int inShadow = Argb.alpha(colour);
            if (inShadow == 255) {
                continue;
            }
            double nearness = band.depths[at];
            double perW = 1 / (rowW + m.m03() * x + m.m23() * nearness);
            double u = (rowU + m.m00() * x + m.m20() * nearness) * perW - 0.5;
            double v = (rowV + m.m01() * x + m.m21() * nearness) * perW - 0.5;
            int hidden = 0;
            if (u >= 0 && v >= 0 && u < SIZE - 1 && v < SIZE - 1) {
                hidden = hidden(u, v, (float) ((rowHeight + m.m02() * x + m.m22() * nearness) * perW));
            }
            pixels[at] = hidden == 0 ? colour | Argb.OPAQUE : Argb.blend(colour, 0, (255 - inShadow) * hidden >> 8);
        }
    }

    /** How much of the light, out of 256, the four nearest texels keep from a point. */
    private int hidden(double u, double v, float height) {
        int column = (int) u;
        int row = (int) v;
        int at = row * SIZE + column;
        boolean upperLeft = map[at] > height;
        boolean upperRight = map[at + 1] > height;
        boolean lowerLeft = map[at + SIZE] > height;
        boolean lowerRight = map[at + SIZE + 1] > height;
        if (upperLeft == upperRight && lowerLeft == lowerRight && upperLeft == lowerLeft) {
            return upperLeft ? 256 : 0;
        }
        double right = u - column;
        double upper = (upperLeft ? 1 - right : 0) + (upperRight ? right : 0);
        double lower = (lowerLeft ? 1 - right : 0) + (lowerRight ? right : 0);
        return (int) (256 * (upper + (lower - upper) * (v - row)));
    }
}
