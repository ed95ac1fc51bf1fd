package dev.fulcrum.viewport.raster;

/**
 * Turns the rows of a model's triangle into {@link Fragments}. Perspective is exact at an anchor, and taken as even for
 * the few pixels around it.
 */
final class Shader {

    /** A triangle of up to so many pixels across has one anchor; a larger has one for each such run of a row. */
    static final int RUN = 16;

    /** The run of a row whose depth changes by less than {@link #LEVEL} of itself a pixel, as a floor's does. */
    private static final int LONG_RUN = 64;

    /** Keeps the texture of a long run within a tenth of a pixel of its place. */
    private static final double LEVEL = 0.1 / (LONG_RUN * LONG_RUN / 4.0);

    private final Band band;
    private final Corners corners;
    private final Fragments fragments;
    private final Sampler sampler;

    /** The corners' shares over w. */
    private final Slope first;

    private final Slope second;
    private final Slope third;

    private boolean anchoredOnce;

    /** The anchor's pixel, and there the second and third corners' shares, with their changes by column and row. */
    private int column;

    private int row;
    private int shareB;
    private int shareC;
    private int shareBx;
    private int shareCx;
    private int shareBy;
    private int shareCy;

    Shader(Band band, Corners corners, Fragments fragments, Slope first, Slope second, Slope third) {
        this.band = band;
        this.corners = corners;
        this.fragments = fragments;
        sampler = fragments.sampler;
        this.first = first;
        this.second = second;
        this.third = third;
    }

    /**
     * Starts a triangle whose corners have been selected.
     *
     * @param size pixels across
     * @param middleX of a triangle that has one anchor, like {@code middleY}
     */
    void begin(int size, double middleX, double middleY) {
        anchoredOnce = size <= RUN;
        if (anchoredOnce) {
            anchor((int) middleX, (int) middleY, middleX, middleY);
        }
    }

    /** Works out the shares and their changes at a point inside the triangle, and carries them to a pixel's centre. */
    private void anchor(int atColumn, int atRow, double x, double y) {
        column = atColumn;
        row = atRow;
        double overB = second.at(x, y);
        double overC = third.at(x, y);
        double w = 1 / (first.at(x, y) + overB + overC);
        double growthX = (first.x + second.x + third.x) * w;
        double growthY = (first.y + second.y + third.y) * w;
        double bx = (second.x - overB * growthX) * w;
        double cx = (third.x - overC * growthX) * w;
        double by = (second.y - overB * growthY) * w;
        double cy = (third.y - overC * growthY) * w;
        double atB = overB * w + bx * (atColumn + 0.5 - x) + by * (atRow + 0.5 - y);
        double atC = overC * w + cx * (atColumn + 0.5 - x) + cy * (atRow + 0.5 - y);
        if (!corners.areAlike()) {
            shareB = (int) (atB * Corners.WHOLE);
            shareC = (int) (atC * Corners.WHOLE);
            shareBx = (int) (bx * Corners.WHOLE);
            shareCx = (int) (cx * Corners.WHOLE);
            shareBy = (int) (by * Corners.WHOLE);
            shareCy = (int) (cy * Corners.WHOLE);
        }
        sampler.aim(corners, atB, atC, bx, cx, by, cy);
    }

    /**
     * Shades a row from one column up to another, given the nearness at column 0. Its runs do not depend on what hides
     * it, which may still be waiting among the fragments.
     *
     * @param shown the first column that nothing hides
     */
    void span(int y, int from, int shown, int to, double nearness, double nearnessX) {
        int start = y * band.width;
        int length = to - from > RUN && isLevel(from, y) ? LONG_RUN : RUN;
        int x = shown;
        while (x < to) {
            int begin = from + (x - from & -length);
            int end = Math.min(to, begin + length);
            if (!anchoredOnce) {
                anchor(begin, y, (begin + end) / 2.0, y + 0.5);
            }
            fragments.reserve(length);
            if (fragments.whole && corners.areAlike()) {
                x = plainRun(y, x, end, nearness, nearnessX);
            }
            run(y, x, end, nearness, nearnessX);
            x = end;
            while (x < to && !((float) (nearness + nearnessX * x) > band.depths[start + x])) {
                x++;
            }
        }
    }

    private boolean isLevel(double x, double y) {
        return Math.abs(first.x + second.x + third.x) < LEVEL * (first.at(x, y) + second.at(x, y) + third.at(x, y));
    }

    /** The common case: no holes and one colour. It stops at the first hidden pixel, and returns that column. */
    private int plainRun(int y, int from, int to, double nearnessAtZero, double nearnessX) {
        float[] depths = band.depths;
        int start = y * band.width;
        double nearness = nearnessAtZero + nearnessX * from;
        int at = start + from;
        for (; at < start + to && (float) nearness > depths[at]; at++) {
            depths[at] = (float) nearness;
            nearness += nearnessX;
        }
        fragments.addRun(start + from, at - start - from, sampler.at(from - column, y - row), corners.blend(0, 0));
        return at - start;
    }

    private void run(int y, int from, int to, double nearnessAtZero, double nearnessX) {
        float[] depths = band.depths;
        int start = y * band.width;
        int right = from - column;
        int down = y - row;
        long spot = sampler.at(right, down);
        int atB = shareB + right * shareBx + down * shareBy;
        int atC = shareC + right * shareCx + down * shareCy;
        for (int x = from; x < to; x++) {
            float nearness = (float) (nearnessAtZero + nearnessX * x);
            if (nearness > depths[start + x]) {
                int weightB = Math.max(0, Math.min(Argb.FULL, atB >> 8));
                int weightC = Math.max(0, Math.min(Argb.FULL - weightB, atC >> 8));
                fragments.add(start + x, nearness, spot, corners.blend(weightB, weightC));
            }
            spot += sampler.perColumn;
            atB += shareBx;
            atC += shareCx;
        }
    }
}
