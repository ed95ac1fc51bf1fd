package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.Argb;

/**
 * How a line is drawn.
 *
 * @param width logical pixels
 * @param buried whether solids in front of it hide it
 * @param casing the colour of a wider line beneath it, which sets it off from any ground; may be {@link Argb#NONE}
 */
record Stroke(int colour, double width, boolean dashed, boolean buried, int casing) {
    private static final double CASING_OPACITY = 0.6;

    Stroke(int colour, double width, boolean dashed, boolean buried) {
        this(colour, width, dashed, buried, Argb.NONE);
    }

    static Stroke of(int colour, double width) {
        return new Stroke(colour, width, false, false);
    }

    Stroke withDashes() {
        return new Stroke(colour, width, true, buried, casing);
    }

    Stroke behindSolids() {
        return new Stroke(colour, width, dashed, true, casing);
    }

    Stroke faded(double opacity) {
        return new Stroke(Argb.fade(colour, opacity), width, dashed, buried, Argb.fade(casing, opacity));
    }

    /** Set off by a colour that the line's own stands out from. A faint line gets a faint casing. */
    Stroke cased(int background) {
        return new Stroke(
                colour,
                width,
                dashed,
                buried,
                Argb.fade(background, CASING_OPACITY * Math.sqrt(Argb.alpha(colour) / 255.0)));
    }
}
