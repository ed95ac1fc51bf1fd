package dev.fulcrum.viewport.raster;

/** Reads a texture about one place on the screen, from the level whose texels are as large as the pixels there. */
final class Sampler {

    /** A texel's width in the fixed-point coordinates, which may overflow since the texture repeats. */
    private static final int FRACTION = 16;

    private static final int HALF = 1 << FRACTION - 1;

    private int[] texels = {};
    private int widthBits;
    private int lastColumn;
    private int lastRow;
    private boolean clampU;
    private boolean clampV;
    private boolean squares;

    /** From the first texel's centre: the place's coordinates, and their changes with a column and with a row. */
    int u;

    int v;
    int uX;
    int vX;
    int uY;
    int vY;

    /** Takes texture coordinates, and their changes with a column and with a row. */
    void aim(
            Surface.Finish finish,
            Mipmap map,
            double atU,
            double atV,
            double perXU,
            double perXV,
            double perYU,
            double perYV) {
        double width = 1 << map.widthBits;
        double height = 1 << map.heightBits;
        int level = Math.max(
                        Math.getExponent(square(perXU * width) + square(perXV * height)),
                        Math.getExponent(square(perYU * width) + square(perYV * height)))
                >> 1;
        squares = finish.nearest() && level <= 0;
        clampU = finish.clampU();
        clampV = finish.clampV();
        level = Math.max(0, Math.min(map.levels.length - 1, level));
        texels = map.levels[level];
        widthBits = Math.max(0, map.widthBits - level);
        lastColumn = (1 << widthBits) - 1;
        lastRow = (1 << Math.max(0, map.heightBits - level)) - 1;
        double scaleU = (lastColumn + 1) << FRACTION;
        double scaleV = (lastRow + 1) << FRACTION;
        u = fixed(atU, scaleU, clampU);
        v = fixed(atV, scaleV, clampV);
        uX = (int) (perXU * scaleU);
        vX = (int) (perXV * scaleV);
        uY = (int) (perYU * scaleU);
        vY = (int) (perYV * scaleV);
    }

    private static int fixed(double coordinate, double scale, boolean clamped) {
        long whole = (long) (coordinate * scale) - HALF;
        return (int) (clamped ? Math.max(-1 << 30, Math.min(1 << 30, whole)) : whole);
    }

    private static double square(double value) {
        return value * value;
    }

    /** The blend of the four texels around a place, in lanes. */
    long at(int atU, int atV) {
        int x = clampU ? Math.max(0, Math.min(lastColumn << FRACTION, atU)) : atU;
        int y = clampV ? Math.max(0, Math.min(lastRow << FRACTION, atV)) : atV;
        if (squares) {
            return Argb.lanes(
                    texels[((y + HALF) >> FRACTION & lastRow) << widthBits | ((x + HALF) >> FRACTION & lastColumn)]);
        }
        int left = x >> FRACTION & lastColumn;
        int right = (left + 1) & lastColumn;
        int upper = (y >> FRACTION & lastRow) << widthBits;
        int lower = (((y >> FRACTION) + 1) & lastRow) << widthBits;
        int across = x >> FRACTION - 8 & 255;
        return mix(
                mix(Argb.lanes(texels[upper + left]), Argb.lanes(texels[upper + right]), across),
                mix(Argb.lanes(texels[lower + left]), Argb.lanes(texels[lower + right]), across),
                y >> FRACTION - 8 & 255);
    }

    private static long mix(long from, long to, int weight) {
        return ((from << 8) + (to - from) * weight) >>> 8 & Argb.LANES;
    }
}
