package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.figure.Terrain;
import dev.fulcrum.viewport.raster.Argb;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How a terrain's form is shown, beyond its light and shade.
 *
 * @param interval metres of height from one contour to the next; 0 for none
 * @param slopes whether steepness colours the ground, in place of its surfaces
 */
record Relief(double interval, boolean slopes) {
    private static final int MOST_CONTOURS = 20;

    /** Metres. */
    private static final double LEAST_INTERVAL = 0.01;

    /** Every so many contours, one is drawn stronger. */
    private static final int INDEX_CONTOUR = 5;

    private static final double DEGREES_PER_COLOUR = 15;
    private static final int[] SLOPE_COLOURS = {0xFF4F9FD8, 0xFF7CC46A, 0xFFF0D552, 0xFFF08A3C, 0xFFC9354D};

    /** The interval is 1, 2 or 5 times a power of ten. */
    static Relief of(Shot shot, Terrain terrain, Look look) {
        double rise = terrain.bounds().size().y();
        double least = Math.max(LEAST_INTERVAL, rise / MOST_CONTOURS);
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        double interval = DoubleStream.of(decade, 2 * decade, 5 * decade)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * decade);
        return new Relief(
                look.isOpaque() && shot.shows(ViewOption.CONTOURS) && rise > LEAST_INTERVAL ? interval : 0,
                look.isOpaque() && shot.shows(ViewOption.SLOPE));
    }

    List<String> legend() {
        List<String> lines = new ArrayList<>();
        if (interval > 0) {
            lines.add("Contours every " + Caption.number(interval, LEAST_INTERVAL) + " m");
        }
        if (slopes) {
            lines.add("Slope: blue 0°, green 15°, yellow 30°, orange 45°, red 60°");
        }
        return lines;
    }

    /** The colour of ground that has a normal of any length in the world. */
    static int slopeColour(double x, double y, double z) {
        double steps = Math.toDegrees(Math.atan2(Math.hypot(x, z), Math.abs(y))) / DEGREES_PER_COLOUR;
        int below = Math.min((int) steps, SLOPE_COLOURS.length - 2);
        return Argb.mix(SLOPE_COLOURS[below], SLOPE_COLOURS[below + 1], Math.min(1, steps - below));
    }

    /** A contour is dark on light ground, and light on dark. */
    static Stroke contour(long number, int ground) {
        boolean dark = 2 * (ground >> 16 & 255) + 5 * (ground >> 8 & 255) + (ground & 255) < 8 * 105;
        boolean index = number % INDEX_CONTOUR == 0;
        return Stroke.of(Argb.fade(dark ? 0xFFFFFFFF : 0xFF000000, index ? 0.42 : 0.24), index ? 1.3 : 1)
                .behindSolids();
    }
}
