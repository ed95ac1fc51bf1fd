package dev.fulcrum.viewport.raster;

/**
 * Draws the triangles that fit a square of 8 by 8 pixels, as most of a detailed model's do. A set of the square's
 * pixels is the bits of a long, row by row. Perspective is taken as even across so few.
 */
final class SmallTriangles {

    static final int SIDE = 8;

    /** More than rounding can take from a fixed-point share, which therefore is never negative. */
    private static final int ROUNDING = 2 * SIDE;

    private final Band band;
    private final Points points;
    private final Corners corners;
    private final Fragments fragments;

    /** The square's first pixel. */
    private int left;

    private int top;

    /** At that pixel's centre: the second and third corners' shares and the nearness, and their changes by column and row. */
    private double shareB;

    private double shareC;
    private double shareBx;
    private double shareCx;
    private double shareBy;
    private double shareCy;
    private double nearness;
    private double nearnessX;
    private double nearnessY;

    SmallTriangles(Band band, Points points, Corners corners, Fragments fragments) {
        this.band = band;
        this.points = points;
        this.corners = corners;
        this.fragments = fragments;
    }

    /**
     * Takes a triangle in hand, and returns the band's pixels that it covers: in each row, those left of just one of the
     * two sides that cross it. Masks stand for the branches, which could not be predicted.
     */
    long cover(int a, int b, int c, int firstColumn, int firstRow, int rowLimit) {
        left = firstColumn;
        top = firstRow;
        double[] xs = points.xs;
        double[] ys = points.ys;
        int rowA = points.rows[a];
        int rowB = points.rows[b];
        int rowC = points.rows[c];
        double slantAb = (xs[b] - xs[a]) / (ys[b] - ys[a]);
        double slantBc = (xs[c] - xs[b]) / (ys[c] - ys[b]);
        double slantCa = (xs[a] - xs[c]) / (ys[a] - ys[c]);
        double x = firstColumn - 0.5;
        double y = firstRow + 0.5;
        double onAb = xs[a] - x + (y - ys[a]) * slantAb;
        double onBc = xs[b] - x + (y - ys[b]) * slantBc;
        double onCa = xs[c] - x + (y - ys[c]) * slantCa;
        int inPicture = before(Math.min(SIDE, band.width - firstColumn)) & ~before(Math.max(0, -firstColumn));
        long covered = 0;
        for (int row = firstRow; row < rowLimit; row++) {
            int aboveA = row - rowA >> 31;
            int aboveB = row - rowB >> 31;
            int aboveC = row - rowC >> 31;
            int inside = before((int) onAb) & (aboveA ^ aboveB)
                    ^ before((int) onBc) & (aboveB ^ aboveC)
                    ^ before((int) onCa) & (aboveC ^ aboveA);
            covered |= (long) (inside & inPicture) << SIDE * (row - firstRow);
            onAb += slantAb;
            onBc += slantBc;
            onCa += slantCa;
        }
        return covered & -1L << SIDE * Math.max(0, band.top - firstRow);
    }

    /** The pixels of a row that are left of a column. */
    private static int before(int column) {
        return (1 << column) - 1;
    }

    /**
     * Works out how the shares and the nearness change across the triangle in hand.
     *
     * @param area twice the triangle's, signed
     */
    void measure(int a, int b, int c, double area) {
        double[] xs = points.xs;
        double[] ys = points.ys;
        double[] nearnesses = points.nearnesses;
        double perArea = 1 / area;
        shareBx = (ys[c] - ys[a]) * perArea;
        shareBy = (xs[a] - xs[c]) * perArea;
        shareCx = (ys[a] - ys[b]) * perArea;
        shareCy = (xs[b] - xs[a]) * perArea;
        double x = left + 0.5 - xs[a];
        double y = top + 0.5 - ys[a];
        shareB = shareBx * x + shareBy * y;
        shareC = shareCx * x + shareCy * y;
        double gainB = nearnesses[b] - nearnesses[a];
        double gainC = nearnesses[c] - nearnesses[a];
        nearnessX = shareBx * gainB + shareCx * gainC;
        nearnessY = shareBy * gainB + shareCy * gainC;
        nearness = nearnesses[a] + shareB * gainB + shareC * gainC;
    }

    /** Moves a caster from the light, by its bias and so much more. */
    void sink(double more) {
        nearness -= more + Shadows.bias(nearnessX, nearnessY);
    }

    /** Gives some pixels its depth, where nothing is nearer. */
    void fill(long pixels) {
        float[] depths = band.depths;
        for (long rest = pixels; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            float here = nearnessAt(bit);
            if (here > depths[place(bit)]) {
                depths[place(bit)] = here;
            }
        }
    }

    /** Some pixels, from the first that nothing hides. */
    long fromFirstShown(long pixels) {
        long rest = pixels;
        for (; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            if (nearnessAt(bit) > band.depths[place(bit)]) {
                break;
            }
        }
        return rest;
    }

    private int place(int bit) {
        return (top + (bit >> 3)) * band.width + left + (bit & 7);
    }

    private float nearnessAt(int bit) {
        return (float) (nearness + nearnessX * (bit & 7) + nearnessY * (bit >> 3));
    }

    /** Colours those of some pixels that nothing hides. The corners must have been selected. */
    void shade(long pixels) {
        Sampler sampler = fragments.sampler;
        sampler.aim(corners, shareB, shareC, shareBx, shareCx, shareBy, shareCy);
        long shares = pair(shareB, shareC) + ROUNDING + ((long) ROUNDING << 32);
        long sharesX = pair(shareBx, shareCx);
        long sharesY = pair(shareBy, shareCy);
        float[] depths = band.depths;
        fragments.reserve(SIDE * SIDE);
        for (long rest = pixels; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int at = place(bit);
            float here = nearnessAt(bit);
            if (here > depths[at]) {
                int right = bit & 7;
                int down = bit >> 3;
                long own = shares + right * sharesX + down * sharesY;
                fragments.add(at, here, sampler.at(right, down), corners.blend((int) own >> 8, (int) (own >> 40)));
            }
        }
    }

    /** As {@link #shade}, for corners that are plain. */
    void blend(long pixels) {
        long shares = pair(shareB, shareC) + ROUNDING + ((long) ROUNDING << 32);
        long sharesX = pair(shareBx, shareCx);
        long sharesY = pair(shareBy, shareCy);
        float[] depths = band.depths;
        for (long rest = pixels; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int at = place(bit);
            float here = nearnessAt(bit);
            if (here > depths[at]) {
                long own = shares + (bit & 7) * sharesX + (bit >> 3) * sharesY;
                depths[at] = here;
                band.pixels[at] = corners.blend((int) own >> 8, (int) (own >> 40));
            }
        }
    }

    /** Two shares in the halves of a long. A sliver's overflow outside it, but sum to the right values inside. */
    private static long pair(double ofB, double ofC) {
        return (long) (ofB * Corners.WHOLE) + ((long) (ofC * Corners.WHOLE) << 32);
    }
}
