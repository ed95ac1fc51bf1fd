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
            double u = (rowU + m.m00() * x + m.m20() * nearness) * perW;
            double v = (rowV + m.m01() * x + m.m21() * nearness) * perW;
            int hidden = 0;
            if (u >= 1 && v >= 1 && u < SIZE - 1 && v < SIZE - 1) {
                hidden = hidden(u, v, (float) ((rowHeight + m.m02() * x + m.m22() * nearness) * perW));
            }
            pixels[at] = hidden == 0 ? colour | Argb.OPAQUE : Argb.blend(colour, 0, (255 - inShadow) * hidden >> 8);
        }
    }

    /** How much of the light, out of 256, the nine nearest texels keep from a point, weighed by a quadratic spline. */
    private int hidden(double u, double v, float height) {
        int column = (int) u;
        int row = (int) v;
        int at = row * SIZE + column;
        boolean dark = map[at] > height;
        if (dark == map[at - SIZE - 1] > height
                && dark == map[at - SIZE + 1] > height
                && dark == map[at + SIZE - 1] > height
                && dark == map[at + SIZE + 1] > height) {
            return dark ? 256 : 0;
        }
        double right = u - column;
        return (int) (256
                * spline(
                        across(at - SIZE, right, height),
                        across(at, right, height),
                        across(at + SIZE, right, height),
                        v - row));
    }

    private double across(int at, double share, float height) {
        return spline(map[at - 1] > height ? 1 : 0, map[at] > height ? 1 : 0, map[at + 1] > height ? 1 : 0, share);
    }

    private static double spline(double before, double here, double after, double share) {
        return here + (before - here) * (1 - share) * (1 - share) / 2 + (after - here) * share * share / 2;
    }
}
