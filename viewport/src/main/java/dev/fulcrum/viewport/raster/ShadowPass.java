package dev.fulcrum.viewport.raster;

import org.joml.Matrix4d;
import org.joml.Vector4d;

/**
 * Darkens the solids' pixels that the light cannot reach, and leaves them opaque. It looks up the corners of blocks of
 * 4 by 4 pixels, and the pixels within only where the shadow or the depth has an edge. Corners may be in another band,
 * whose depths must be ready.
 */
final class ShadowPass {
    private static final int BLOCK = 4;
    private static final int UNKNOWN = -1;

    /** No shadow's blur is so narrow that it could pass between rows that are this close in the map. */
    private static final int CLOSE = 5 * Shadows.PLACES / 2;

    private final Band band;
    private final Shadows shadows;
    private final Matrix4d m;

    /** The nearness that moves a point by one of the map's texels, where the map from the screen gives a w of 1. */
    private final double texelAtOne;

    /** Of the row in hand, the terms of the map from the screen that do not change along it. */
    private double rowU;

    private double rowV;
    private double rowHeight;
    private double rowW;

    /** At the last pixel that was looked up: where it is in the map, and the nearness that is one texel deep. */
    private int u;

    private int v;
    private float texel;

    /** Along a row of corners: how much light each loses, and what else its look-up found. */
    private record Line(int[] hidden, int[] us, int[] vs, float[] texels) {
        Line(int count) {
            this(new int[count], new int[count], new int[count], new float[count]);
        }
    }

    ShadowPass(Band band, Shadows shadows, Matrix4d toMap) {
        this.band = band;
        this.shadows = shadows;
        m = toMap;
        Vector4d middle = m.transform(new Vector4d(band.width / 2.0, band.height / 2.0, 0, 1));
        texelAtOne = 1
                / m.getColumn(2, new Vector4d())
                        .mul(middle.w)
                        .fma(-m.m23(), middle)
                        .length();
    }

    void shade() {
        int[] blocks = new int[(band.width + BLOCK - 1) / BLOCK];
        Line upper = new Line(blocks.length + 1);
        Line lower = new Line(blocks.length + 1);
        lookUp(band.top & -BLOCK, lower);
        for (int y = band.top & -BLOCK; y < band.bottom; y += BLOCK) {
            Line spare = upper;
            upper = lower;
            lower = spare;
            lookUp(y + BLOCK, lower);
            judge(y, upper, lower, blocks);
            for (int row = Math.max(y, band.top); row < Math.min(y + BLOCK, band.bottom); row++) {
                shadeRow(row, blocks);
                band.makeOpaque(row, row + 1);
            }
        }
    }

    private void lookUp(int row, Line line) {
        take(row);
        for (int i = 0; i < line.hidden.length; i++) {
            float nearness = row < band.height && BLOCK * i < band.width
                    ? band.depths[row * band.width + BLOCK * i]
                    : Float.NEGATIVE_INFINITY;
            line.hidden[i] = nearness == Float.NEGATIVE_INFINITY ? UNKNOWN : lookUp(BLOCK * i, nearness);
            line.us[i] = u;
            line.vs[i] = v;
            line.texels[i] = texel;
        }
    }

    /** Finds how much light each block of a row loses, if all its pixels lose the same. */
    private void judge(int y, Line upper, Line lower, int[] blocks) {
        take(y + BLOCK / 2);
        for (int i = 0; i < blocks.length; i++) {
            int hidden = upper.hidden[i];
            int corner = y * band.width + BLOCK * i;
            int apart = Math.max(Math.abs(upper.us[i] - lower.us[i]), Math.abs(upper.vs[i] - lower.vs[i]));
            boolean alike = hidden != UNKNOWN
                    && (hidden ^ upper.hidden[i + 1] | hidden ^ lower.hidden[i] | hidden ^ lower.hidden[i + 1]) == 0
                    && apart <= 2 * CLOSE
                    && isFlat(corner, upper.texels[i])
                    && (apart <= CLOSE
                            || lookUp(BLOCK * i + BLOCK / 2, band.depths[corner + BLOCK / 2 * (band.width + 1)])
                                    == hidden);
            blocks[i] = alike ? hidden : UNKNOWN;
        }
    }

    /** Whether a block's middle row and column, which anything that crosses it must cut, lie in its corners' plane. */
    private boolean isFlat(int corner, float slack) {
        float[] depths = band.depths;
        int width = band.width;
        float first = depths[corner];
        float across = (depths[corner + BLOCK] - first) / BLOCK;
        float down = (depths[corner + BLOCK * width] - first) / BLOCK;
        int at = corner + 2 * width + 2;
        float middle = first + 2 * (across + down);
        float error = Math.abs(depths[at] - middle)
                + Math.abs(depths[at - 1] + across - middle)
                + Math.abs(depths[at + 1] - across - middle)
                + Math.abs(depths[at - width] + down - middle)
                + Math.abs(depths[at + width] - down - middle);
        return error <= Math.abs(across) + Math.abs(down) + slack;
    }

    private void shadeRow(int row, int[] blocks) {
        take(row);
        int start = row * band.width;
        int i = 0;
        while (i < blocks.length) {
            int first = i++;
            if (blocks[first] == UNKNOWN) {
                while (i < blocks.length && blocks[i] == UNKNOWN) {
                    i++;
                }
                shadeClosely(start, BLOCK * first, BLOCK * i, i < blocks.length ? blocks[i] : UNKNOWN);
            } else if (blocks[first] > 0) {
                darken(start + BLOCK * first, BLOCK, blocks[first]);
            }
        }
    }

    /**
     * Shades part of a row by every fourth pixel, and by those between where they differ.
     *
     * @param after how much light the pixel after it loses
     */
    private void shadeClosely(int start, int from, int to, int after) {
        int left = shade(start, from);
        for (int x = from + BLOCK; x <= to; x += BLOCK) {
            int right = x == to ? after : shade(start, x);
            if (left == right && left != UNKNOWN && isEven(start + x - 2, 2)) {
                darken(start + x - 3, 3, left);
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
        darken(start + x, 1, hidden);
        return hidden;
    }

    private void shadeBetween(int start, int x, int left, int right) {
        if ((left | right) >= 0 && (left == right || isEven(start + x, 1))) {
            darken(start + x, 1, (left + right) >> 1);
        } else {
            shade(start, x);
        }
    }

    /** Whether a pixel's depth is half way between those so far to either side. */
    private boolean isEven(int at, int reach) {
        float[] depths = band.depths;
        return Math.abs(depths[at + reach] + depths[at - reach] - 2 * depths[at])
                <= 0.1f * Math.abs(depths[at + reach] - depths[at - reach]) + texel / 2;
    }

    private void take(int row) {
        double y = row + 0.5;
        rowU = m.m10() * y + m.m30();
        rowV = m.m11() * y + m.m31();
        rowHeight = m.m12() * y + m.m32();
        rowW = m.m13() * y + m.m33();
    }

    private int lookUp(int column, double nearness) {
        double x = column + 0.5;
        double w = rowW + m.m03() * x + m.m23() * nearness;
        double perW = 1 / w;
        texel = (float) (texelAtOne * w * w);
        u = (int) ((rowU + m.m00() * x + m.m20() * nearness) * perW * Shadows.PLACES);
        v = (int) ((rowV + m.m01() * x + m.m21() * nearness) * perW * Shadows.PLACES);
        return shadows.hidden(u, v, (float) ((rowHeight + m.m02() * x + m.m22() * nearness) * perW));
    }

    private void darken(int start, int length, int hidden) {
        for (int at = start; hidden > 0 && at < start + length; at++) {
            int colour = band.pixels[at];
            band.pixels[at] = Argb.blend(colour, 0, (255 - Argb.alpha(colour)) * hidden >> 8);
        }
    }
}
