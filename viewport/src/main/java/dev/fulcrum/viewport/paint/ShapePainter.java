package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.viewport.figure.Shape;

/** Draws the colliders of one dimension. */
interface ShapePainter {
    /** @param pixels the figure's radius on screen */
    void draw(int index, double pixels);
    /** Draws a figure's shape somewhere else. */
    void ghost(Shape shape, Pose pose, Look look);
}
