package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;

/**
 * All that continuous collision needs of a dimension: the gap between two shapes in any pose. All but {@link #roughGap} is in the space
 * of A's body, and a pose carries B's body to that. Each worker has its own.
 */
public interface Gauge {
    /** No more than the gap between two shapes where they are now, along the world normal that it writes. It is to be cheap. */
    double roughGap(Shape a, Shape b, Vector3 normal);

    /**
     * Takes up a pair, of which B is convex, and returns how many convex pieces of A are worth measuring.
     *
     * @param margin a piece may be left out if B stays this far from it on a straight way from start to end; negative allows overlap
     */
    int begin(Shape a, Shape b, Frame start, Frame end, double margin);

    /** The gap between a piece of A and B, negative for overlap. It writes the normal that it was measured along, from A to B. */
    double measure(int piece, Frame pose, Vector3 normal);

    int cornerCount();

    /** Writes a corner of B's core, where it was last measured. */
    Vector3 corner(int index, Vector3 out);
}
