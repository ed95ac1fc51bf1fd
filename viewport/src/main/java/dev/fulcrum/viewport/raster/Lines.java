package dev.fulcrum.viewport.raster;

/**
 * Anti-aliased lines. A line is walked along its longer axis, and each pixel across it is covered by as much as it
 * overlaps the line's cross-section there.
 */
final class Lines {
    /** From this width in pixels a corner shows a notch unless the ends are rounded. */
    private static final double ROUNDED_FROM = 1.9;

    /** Positions across the line are fixed-point with this many bits of fraction. */
    private static final int FRACTION = 16;

    private static final int ONE = 1 << FRACTION;

    private final Band band;

    // The line in hand. "Along" is its longer axis and "across" the other.
    private double start;
    private double end;
    private double acrossAtStart;
    private double slope;
    private double halfSection;
    private boolean reversed;
    private int first;
    private int limit;
    private int acrossFirst;
    private int acrossLimit;
    private int acrossLast;
    private int alongStride;
    private int acrossStride;

    Lines(Band band) {
        this.band = band;
    }

    void loop(double[] numbers, int at, int count, int colour) {
        int previous = at + 2 * count - 1;
        for (int point = at + 1; point < at + 2 * count; point += 2) {
            stroke(numbers[previous], numbers[previous + 1], numbers[point], numbers[point + 1], numbers[at], colour);
            round(numbers[point], numbers[point + 1], numbers[at], colour);
            previous = point;
        }
    }

    void line(double[] numbers, int at, int colour) {
        stroke(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4], colour);
        round(numbers[at], numbers[at + 1], numbers[at + 4], colour);
        round(numbers[at + 2], numbers[at + 3], numbers[at + 4], colour);
    }

    void deepLine(double[] numbers, int at, int colour, int endColour) {
        if (!prepare(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4])) {
            return;
        }
        double nearness = numbers[reversed ? at + 6 : at + 5];
        double nearnessGain = nearness == Layer.IN_FRONT ? 0 : numbers[reversed ? at + 5 : at + 6] - nearness;
        int weight = Argb.weight(reversed ? endColour : colour);
        int weightGain = Argb.weight(reversed ? colour : endColour) - weight;
        double perPixel = 1 / (end - start);
        boolean tested = band.depths.length > 0;
        for (int along = first; along < limit; along++) {
            double share = (along + 0.5 - start) * perPixel;
            share = share < 0 ? 0 : share > 1 ? 1 : share;
            if (!tested || !isHidden(along, (float) (nearness + nearnessGain * share))) {
                section(along, colour, endCovered(along, weight + (int) (weightGain * share)));
            }
        }
    }

    private void stroke(double x0, double y0, double x1, double y1, double width, int colour) {
        if (prepare(x0, y0, x1, y1, width)) {
            int weight = Argb.weight(colour);
            if (isThinAndInside()) {
                strokeThin(colour, weight);
                return;
            }
            for (int along = first; along < limit; along++) {
                section(along, colour, endCovered(along, weight));
            }
        }
    }

    /** Whether three pixels, all in the band, hold each of the line's cross-sections. */
    private boolean isThinAndInside() {
        double atFirst = acrossAtStart + slope * (first + 0.5 - start) - halfSection;
        double atLast = atFirst + slope * (limit - 1 - first);
        return halfSection <= 1
                && atFirst >= acrossFirst + 0.5
                && atLast >= acrossFirst + 0.5
                && atFirst < acrossLimit - 2.5
                && atLast < acrossLimit - 2.5;
    }
    /** The common case, with no clipping and no inner loop. */
    private void strokeThin(int colour, int weight) {
        int[] pixels = band.pixels;
        for (int along = first; along < limit; along++) {
            double centre = acrossAtStart + slope * (along + 0.5 - start);
            int low = (int) ((centre - halfSection) * ONE);
            int cell = low & -ONE;
            int high = (int) ((centre + halfSection) * ONE) - cell;
            int here = endCovered(along, weight);
            int at = along * alongStride + (low >> FRACTION) * acrossStride;
            int firstEnd = Math.min(high, ONE);
            int secondEnd = Math.min(high, 2 * ONE);
            pixels[at] = Argb.blend(pixels[at], colour, (firstEnd - (low - cell)) * here >> FRACTION);
            at += acrossStride;
            pixels[at] = Argb.blend(pixels[at], colour, (secondEnd - firstEnd) * here >> FRACTION);
            at += acrossStride;
            pixels[at] = Argb.blend(pixels[at], colour, (high - secondEnd) * here >> FRACTION);
        }
    }

    /** Rounds an end. A see-through line is left square, since the overlap would show as a bead. */
    private void round(double x, double y, double width, int colour) {
        if (width >= ROUNDED_FROM && Argb.alpha(colour) == 255) {
            Discs.draw(band, x, y, width / 2 - 0.15, colour, 0, Argb.NONE);
        }
    }

    /** Takes a line in hand, and returns whether any of it is in the band. */
    private boolean prepare(double x0, double y0, double x1, double y1, double width) {
        boolean wide = Math.abs(x1 - x0) >= Math.abs(y1 - y0);
        double from = wide ? x0 : y0;
        double to = wide ? x1 : y1;
        if (!(Math.abs(to - from) > 1e-6)) {
            return false;
        }
        slope = (wide ? y1 - y0 : x1 - x0) / (to - from);
        reversed = to < from;
        start = reversed ? to : from;
        end = reversed ? from : to;
        acrossAtStart = wide ? (reversed ? y1 : y0) : (reversed ? x1 : x0);
        halfSection = width / 2 * Math.sqrt(1 + slope * slope);
        alongStride = wide ? 1 : band.width;
        acrossStride = wide ? band.width : 1;
        acrossFirst = wide ? band.top : 0;
        acrossLimit = wide ? band.bottom : band.width;
        acrossLast = (wide ? band.height : band.width) - 1;
        first = Math.max(wide ? 0 : band.top, (int) start);
        limit = Math.min(wide ? band.width : band.bottom, (int) (end + 1));
        return first < limit && trim();
    }

    /** Shortens the walk to where the line is between the band's sides. */
    private boolean trim() {
        double low = acrossFirst - halfSection - 1 - acrossAtStart;
        double high = acrossLimit + halfSection + 1 - acrossAtStart;
        double rise = slope * (end - start);
        if (low <= 0 && high >= 0 && low <= rise && high >= rise) {
            return true;
        }
        if (slope == 0 || Double.isNaN(slope)) {
            return false;
        }
        first = Math.max(first, (int) (start + (slope > 0 ? low : high) / slope - 1));
        limit = Math.min(limit, (int) (start + (slope > 0 ? high : low) / slope + 1));
        return first < limit;
    }

    /** Scales a weight by how much of a step lies between the line's ends. */
    private int endCovered(int along, int weight) {
        if (along >= start && along + 1 <= end) {
            return weight;
        }
        double covered = (along + 1 < end ? along + 1 : end) - (along > start ? along : start);
        return covered > 0 ? (int) (weight * covered) : 0;
    }

    /**
     * Whether solids cover both sides of a cross-section. Testing it whole keeps a silhouette from being eaten by its own
     * steep face. The sides may be in another band, whose depths must be ready.
     */
    private boolean isHidden(int along, float nearness) {
        double centre = acrossAtStart + slope * (along + 0.5 - start);
        int low = Math.max(0, Math.min(acrossLast, (int) (centre - halfSection)));
        int high = Math.max(0, Math.min(acrossLast, (int) (centre + halfSection)));
        return nearness < band.depths[along * alongStride + low * acrossStride]
                && nearness < band.depths[along * alongStride + high * acrossStride];
    }

    private void section(int along, int colour, int weight) {
        double centre = acrossAtStart + slope * (along + 0.5 - start);
        int low = Math.max(acrossFirst << FRACTION, (int) ((centre - halfSection) * ONE));
        int high = Math.min(acrossLimit << FRACTION, (int) ((centre + halfSection) * ONE));
        int[] pixels = band.pixels;
        int at = along * alongStride + (low >> FRACTION) * acrossStride;

        while (low < high) {
            int next = Math.min(high, (low | ONE - 1) + 1);
            pixels[at] = Argb.blend(pixels[at], colour, (next - low) * weight >> FRACTION);
            low = next;
            at += acrossStride;
        }
    }
}
