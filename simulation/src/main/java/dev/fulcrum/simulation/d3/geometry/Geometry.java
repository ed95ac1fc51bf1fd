package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.simulation.d3.math.Box;
import dev.fulcrum.simulation.d3.math.Frame;

/** The form of one collision shape. What a shape holds is never changed, so threads and snapshots share it. */
public sealed interface Geometry permits Convex, Surface {
    /** Writes bounds that hold the geometry once the frame has carried it. */
    void bounds(Frame frame, Box out);
}
