package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import java.util.List;

/**
 * The way that an entity went, or will go.
 *
 * @param poses in the world, in order of time
 * @param series which of {@link Palette#series} a {@link Style#SERIES} or {@link Style#GHOST} takes
 */
public record Trail(String entity, List<Pose> poses, Style style, int series) {
    /** How a trail is drawn. */
    public enum Style {
        /** Dots at even times, and the shape where it ends. */
        PREDICTED,
        /** A faint dashed line, and the shape where it ends. */
        GHOST,
        /** A plain line. */
        SERIES
    }
}
