package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.Argb;

/**
 * How a shape is drawn.
 *
 * @param fill the colour of its faces, which hide what is behind them only if it is opaque; may be {@link Argb#NONE}
 * @param highlighted whether its outline goes over everything else
 * @param seeThrough whether the edges that are behind solids show faintly
 * @param turns whether a round shape needs a marking by which to see it turn
 * @param veil whether it lies over a model, so that only its near side shows, as a solid's does
 */
record Look(int fill, Stroke edge, boolean highlighted, boolean seeThrough, boolean turns, boolean veil) {

    boolean hidesFarSide() {
        return veil || isOpaque();
    }

    boolean isOpaque() {
        return Argb.alpha(fill) == 255;
    }
    /** The look of a shape that only stands for where something was, or will be. */
    static Look ghost(Stroke edge) {
        return new Look(Argb.fade(edge.colour(), 0.12), edge, true, true, true, false);
    }
}
