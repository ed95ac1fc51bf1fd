package dev.fulcrum.scene;

import java.util.Locale;

/** An sRGB colour with straight alpha, packed as 0xAARRGGBB. Files write it as CSS does: #rrggbb, or #rrggbbaa. */
public record Colour(int argb) {
    public static final Colour WHITE = new Colour(-1);

    /** From parts that run from 0 to 1. */
    public static Colour of(double red, double green, double blue, double alpha) {
        return new Colour(level(alpha) << 24 | level(red) << 16 | level(green) << 8 | level(blue));
    }

    private static int level(double part) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, part)));
    }

    /** From 0 to 1, as are the next three. */
    public double red() {
        return (argb >> 16 & 255) / 255.0;
    }

    public double green() {
        return (argb >> 8 & 255) / 255.0;
    }

    public double blue() {
        return (argb & 255) / 255.0;
    }

    public double alpha() {
        return (argb >>> 24) / 255.0;
    }

    /** Part by part, as one tint over another. */
    public Colour times(Colour other) {
        return of(red() * other.red(), green() * other.green(), blue() * other.blue(), alpha() * other.alpha());
    }

    public Colour opaque() {
        return new Colour(argb | 0xFF000000);
    }

    @Override
    public String toString() {
        String rgb = String.format(Locale.ROOT, "#%06x", argb & 0xFFFFFF);
        return argb >>> 24 == 255 ? rgb : rgb + String.format(Locale.ROOT, "%02x", argb >>> 24);
    }
}
