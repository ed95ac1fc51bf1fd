package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import java.util.List;

/**
 * The way that an entity went, or will go.
 *
 * @param poses in the world, in order of time
 * @param series which of {@link Palette#series} it takes, unless it is {@link Style#PREDICTED}
 * @param shapeAt the index of the pose at which the shape is drawn, in the styles that have one
 */
public record Trail(String entity, List<Pose> poses, Style style, int series, int shapeAt) {
    /** With the shape where the path ends. */
    public Trail(String entity, List<Pose> poses, Style style, int series) {
        this(entity, poses, style, series, poses.size() - 1);
    }

    /** How a trail is drawn. */
    public enum Style {
        /** Dots at even times, and the shape. */
        PREDICTED,
        /** The same, in a colour of its own. */
        PINNED,
        /** A faint dashed line, and the shape. */
        GHOST,
        /** A plain line. */
        SERIES
    }
}
