package dev.fulcrum.viewport.raster;

/** Arithmetic on colours packed as {@code 0xAARRGGBB}, with straight (not premultiplied) alpha. */
public final class Argb {
    /** A colour that draws nothing. */
    public static final int NONE = 0;

    static final int OPAQUE = 0xFF000000;
    static final int RED_BLUE = 0x00FF00FF;
    static final int GREEN = 0x0000FF00;

    /** The weight at which a blend takes the new colour alone. */
    static final int FULL = 256;

    /** The low byte of each of a long's four lanes. */
    static final long LANES = 0x00FF_00FF_00FF_00FFL;

    private Argb() {}

    /** Spreads a colour's bytes over four 16-bit lanes, in the order alpha, green, red, blue. */
    static long lanes(int colour) {
        return (colour & 0xFF00FF00L) << 24 | colour & RED_BLUE;
    }

    public static int alpha(int colour) {
        return colour >>> 24;
    }

    /** The colour with its alpha multiplied by {@code opacity}, which is clamped to 0..1. */
    public static int fade(int colour, double opacity) {
        int alpha = (int) (alpha(colour) * Math.max(0, Math.min(1, opacity)) + 0.5);
        return alpha << 24 | colour & ~OPAQUE;
    }

    /** The colour a {@code share} of the way from one to the other, alpha included. */
    public static int mix(int from, int to, double share) {
        int weight = (int) (share * FULL);
        int alpha = (alpha(from) * (FULL - weight) + alpha(to) * weight) >> 8;
        return alpha << 24 | blend(from, to, weight) & ~OPAQUE;
    }

    /** The colour with red, green and blue multiplied by {@code brightness}, which must not be negative. */
    public static int scale(int colour, double brightness) {
        int weight = (int) (brightness * FULL);
        int red = Math.min(255, (colour >> 16 & 255) * weight >> 8);
        int green = Math.min(255, (colour >> 8 & 255) * weight >> 8);
        int blue = Math.min(255, (colour & 255) * weight >> 8);
        return colour & OPAQUE | red << 16 | green << 8 | blue;
    }

    /** The colour with red, green and blue multiplied by another's, as shares of 255. */
    static int multiply(int colour, int by) {
        int red = (by >>> 8 & 0xFF00) * ((colour >>> 16 & 255) + 1) & 0xFF0000;
        int green = (by >>> 8 & 255) * ((colour >>> 8 & 255) + 1) & 0xFF00;
        int blue = (by & 255) * ((colour & 255) + 1) >>> 8;
        return colour & OPAQUE | red | green | blue;
    }

    /** Alpha as a blend weight, 0 to {@link #FULL}. */
    static int weight(int colour) {
        int alpha = alpha(colour);
        return alpha + (alpha >> 7);
    }

    /** An opaque colour {@code weight}/256 of the way from {@code under} to {@code over}. */
    static int blend(int under, int over, int weight) {
        int rest = FULL - weight;
        int redBlue = ((under & RED_BLUE) * rest + (over & RED_BLUE) * weight + 0x00800080) >>> 8;
        int green = ((under & GREEN) * rest + (over & GREEN) * weight + 0x00008000) >>> 8;
        return OPAQUE | redBlue & RED_BLUE | green & GREEN;
    }
}
