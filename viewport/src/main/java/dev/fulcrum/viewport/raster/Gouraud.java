package dev.fulcrum.viewport.raster;

/** Shades the rows of a model's solid triangle that needs no texture, by blending its corners' lit colours. */
final class Gouraud {

    /** Where perspective shows in the colours, it is exact at the ends of runs of at most so many pixels. */
    private static final int RUN = 32;

    /** The most that w may change along a run, as a share of itself. */
    private static final double RUN_CHANGE = 1.0 / 16;

    /** A share has 24 bits of fraction, and two of them make a long. */
    private static final double ONE = 1 << 24;

    /** More than rounding can take from a share along a row, which therefore is never negative. */
    private static final long ROUNDING = 0x4000_0000_4000L;

    private final Band band;
    private final Corners corners;

    /** The corners' shares over w. */
    private final Slope first;

    private final Slope second;
    private final Slope third;

    private boolean alike;
    private boolean even;

    /** Where perspective does not show: what makes the second and third slopes shares, and those shares' steps. */
    private double scaleB;

    private double scaleC;
    private long evenStep;

    Gouraud(Band band, Corners corners, Slope first, Slope second, Slope third) {
        this.band = band;
        this.corners = corners;
        this.first = first;
        this.second = second;
        this.third = third;
    }

    /** Starts a triangle whose corners have been selected, given their w. */
    void begin(double wA, double wB, double wC) {
        alike = corners.areAlike();
        if (!alike) {
            // Ignoring perspective moves a share by a quarter of w's relative change, and so a channel by two at most.
            double change = Math.abs(wB - wA) + Math.abs(wC - wA);
            even = change < 0.5 * wA && change * corners.contrast() < 8 * wA;
            scaleB = wB * ONE;
            scaleC = wC * ONE;
            evenStep = pair(second.x * scaleB, third.x * scaleC);
        }
    }

    /** Shades a row from one column up to another, given the nearness at column 0. */
    void span(int row, int from, int to, double atZero, double nearnessX) {
        int start = row * band.width;
        double y = row + 0.5;
        if (alike) {
            fill(start + from, start + to, atZero + nearnessX * from, nearnessX);
        } else if (even) {
            long shares = pair(second.at(from + 0.5, y) * scaleB, third.at(from + 0.5, y) * scaleC);
            blend(start + from, start + to, atZero + nearnessX * from, nearnessX, shares, evenStep);
        } else {
            inRuns(start, y, from, to, atZero, nearnessX);
        }
    }

    private void inRuns(int start, double y, int from, int to, double atZero, double nearnessX) {
        double growth = first.x + second.x + third.x;
        for (int x = from, last; x < to; x += last + 1) {
            double overB = second.at(x + 0.5, y);
            double overC = third.at(x + 0.5, y);
            double sum = first.at(x + 0.5, y) + overB + overC;
            double w = 1 / sum;
            last = Math.min(Math.min(RUN, to - x) - 1, (int) Math.abs(RUN_CHANGE * sum / growth));
            double lastW = ONE / (sum + growth * last);
            long shares = pair(overB * w * ONE, overC * w * ONE);
            long step = pair((second.x - overB * w * growth) * lastW, (third.x - overC * w * growth) * lastW);
            blend(start + x, start + x + last + 1, atZero + nearnessX * x, nearnessX, shares, step);
        }
    }

    private static long pair(double ofB, double ofC) {
        return (long) ofB + ((long) ofC << 32);
    }

    private void fill(int start, int end, double firstNearness, double nearnessX) {
        int[] pixels = band.pixels;
        float[] depths = band.depths;
        int colour = corners.blend(0, 0);
        double nearness = firstNearness;
        for (int at = start; at < end; at++, nearness += nearnessX) {
            if ((float) nearness > depths[at]) {
                depths[at] = (float) nearness;
                pixels[at] = colour;
            }
        }
    }

    private void blend(int start, int end, double firstNearness, double nearnessX, long firstShares, long step) {
        int[] pixels = band.pixels;
        float[] depths = band.depths;
        double nearness = firstNearness;
        long shares = firstShares + ROUNDING;
        for (int at = start; at < end; at++, nearness += nearnessX, shares += step) {
            if ((float) nearness > depths[at]) {
                depths[at] = (float) nearness;
                pixels[at] = corners.blend((int) shares >> 16, (int) (shares >> 48));
            }
        }
    }
}
