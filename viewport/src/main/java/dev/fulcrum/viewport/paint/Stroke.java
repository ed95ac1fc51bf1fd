package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.Argb;

/**
 * How a line is drawn.
 *
 * @param width logical pixels
 * @param buried whether solids in front of it hide it
 */
record Stroke(int colour, double width, boolean dashed, boolean buried) {
    static Stroke of(int colour, double width) {
        return new Stroke(colour, width, false, false);
    }

    Stroke withDashes() {
        return new Stroke(colour, width, true, buried);
    }

    Stroke behindSolids() {
        return new Stroke(colour, width, dashed, true);
    }

    Stroke faded(double opacity) {
        return new Stroke(Argb.fade(colour, opacity), width, dashed, buried);
    }
}
