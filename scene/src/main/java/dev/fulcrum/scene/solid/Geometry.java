package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;

/** The form of one collision shape. What a shape holds is never changed, so threads and snapshots share it. */
public interface Geometry {
    /** Writes bounds that hold the geometry once the frame has carried it. */
    void bounds(Frame frame, Box out);
}
