package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import java.util.List;

/**
 * The way that an entity went, or will go.
 *
 * @param poses in the world, in order of time
 * @param series which of {@link Palette#series} a {@link Style#SERIES} or {@link Style#GHOST} takes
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
        /** A faint dashed line, and the shape. */
        GHOST,
        /** A plain line. */
        SERIES
    }
}
