package dev.fulcrum.viewport.raster;

import org.jspecify.annotations.Nullable;

/**
 * Finds where pixels near one place on the screen read a texture, in the level whose texels are as large as they are. A
 * spot is two fixed-point coordinates in a long, with u in the lower half.
 */
final class Sampler {

    /** A texel's width in the fixed-point coordinates, which may overflow since the texture repeats. */
    static final int FRACTION = 16;

    private static final int ONE = 1 << FRACTION;

    private @Nullable Mipmap map;
    private boolean clampU;
    private boolean clampV;
    private boolean nearest;

    /** The texture's size in texels. */
    private double width;

    private double height;

    /** The level in hand, or -1 for the largest with square texels. */
    private int level;

    /** In fixed point: its size, its place in the sheet, and what a coordinate is from a texel's corner. */
    private double scaleU;

    private double scaleV;
    private long corner;
    private int centre;

    /** The bits of a spot that count. */
    private long mask;

    /** The place's spot, from the first texel's centre, and its changes with a column and with a row. */
    private long spot;

    long perColumn;
    private long perRow;

    void take(Surface.Finish finish) {
        map = finish.texture();
        clampU = finish.clampU();
        clampV = finish.clampV();
        nearest = finish.nearest();
        if (map != null) {
            width = 1 << map.widthBits;
            height = 1 << map.heightBits;
            choose(map, 0);
        }
    }

    /** Takes the second and third corners' shares of the place, and their changes with a column and with a row. */
    void aim(Corners corners, double atB, double atC, double bx, double cx, double by, double cy) {
        Mipmap own = map;
        if (own == null) {
            return;
        }
        float[] uvs = corners.uvs;
        double ua = uvs[2 * corners.a];
        double va = uvs[2 * corners.a + 1];
        double ub = uvs[2 * corners.b] - ua;
        double vb = uvs[2 * corners.b + 1] - va;
        double uc = uvs[2 * corners.c] - ua;
        double vc = uvs[2 * corners.c + 1] - va;
        double perXU = bx * ub + cx * uc;
        double perXV = bx * vb + cx * vc;
        double perYU = by * ub + cy * uc;
        double perYV = by * vb + cy * vc;
        int fitting = Math.max(
                        Math.getExponent(square(perXU * width) + square(perXV * height)),
                        Math.getExponent(square(perYU * width) + square(perYV * height)))
                >> 1;
        int next = nearest && fitting <= 0 ? -1 : Math.max(0, Math.min(own.lefts.length - 1, fitting));
        if (next != level) {
            choose(own, next);
        }
        // A negative u borrows one from v, which must not take it into the texel before.
        spot = spot(
                fixed(ua + atB * ub + atC * uc, scaleU, clampU), fixed(va + atB * vb + atC * vc, scaleV, clampV) + 1L);
        perColumn = spot((long) (perXU * scaleU), (long) (perXV * scaleV));
        perRow = spot((long) (perYU * scaleU), (long) (perYV * scaleV));
    }

    private static long spot(long u, long v) {
        return u + (v << 32);
    }

    private void choose(Mipmap own, int next) {
        level = next;
        int index = Math.max(0, next);
        int across = ONE << Math.max(0, own.widthBits - index);
        int down = ONE << Math.max(0, own.heightBits - index);
        scaleU = across;
        scaleV = down;
        corner = spot(own.lefts[index], own.tops[index]) << FRACTION;
        centre = next < 0 ? 0 : ONE / 2;
        int finest = next < 0 ? ONE : 1;
        mask = spot(across - finest, down - finest);
    }

    private int fixed(double coordinate, double scale, boolean clamped) {
        long whole = (long) (coordinate * scale) - centre;
        return (int) (clamped ? Math.max(-1 << 30, Math.min(1 << 30, whole)) : whole);
    }

    private static double square(double value) {
        return value * value;
    }

    /** The spot of a pixel so far from the place. */
    long at(int right, int down) {
        return spot + right * perColumn + down * perRow;
    }

    /** Where a spot is in the texture's sheet. */
    long inSheet(long at) {
        return corner + ((clampU || clampV ? clamped(at) : at) & mask);
    }

    private long clamped(long at) {
        int u = (int) at;
        int v = (int) (at >> 32);
        return spot(
                clampU ? Math.max(0, Math.min((int) mask & -ONE, u)) : Integer.toUnsignedLong(u),
                clampV ? Math.max(0, Math.min((int) (mask >> 32) & -ONE, v)) : v);
    }
}
