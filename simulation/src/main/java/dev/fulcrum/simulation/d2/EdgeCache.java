package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;

/**
 * Which edges of two shapes were found to face each other, and how they lay then. Until they have shifted, the search for
 * them is skipped; the points are still cut afresh from the two edges.
 */
final class EdgeCache {

    private static final int NONE = -1;

    /** Offsets into the cores: the reference edge, and the incident one. */
    int edge = NONE, facing;
    /** Whether the reference edge is B's. */
    boolean flip;

    /** The incident edge's start, along and out of the reference edge, and the sine of the angle between the edges. */
    private float along, out, tilt;

    void clear() {
        edge = NONE;
    }

    void take(Shape2D reference, int referenceEdge, Shape2D incident, int incidentEdge, boolean onB) {
        edge = referenceEdge;
        facing = incidentEdge;
        flip = onB;
        along = (float) along(reference.world, incident.world);
        out = (float) out(reference.world, incident.world);
        tilt = (float) tilt(reference.world, incident.world);
    }

    boolean holds(Shape2D a, Shape2D b) {
        if (edge == NONE) {
            return false;
        }
        double[] core = flip ? b.world : a.world;
        double[] other = flip ? a.world : b.world;
        double shift = Math.abs(along(core, other) - along)
                + Math.abs(out(core, other) - out)
                + Math.abs(tilt(core, other) - tilt) * span(flip ? a : b);
        return shift < Tolerances.EDGE_CACHE_SHIFT
                && shift < Tolerances.EDGE_CACHE_SHARE * span(a)
                && shift < Tolerances.EDGE_CACHE_SHARE * span(b);
    }

    void transfer(Archive archive) {
        edge = archive.io(edge);
        if (edge != NONE) {
            facing = archive.io(facing);
            flip = archive.io(flip);
            along = archive.io(along);
            out = archive.io(out);
            tilt = archive.io(tilt);
        }
    }

    private double along(double[] core, double[] other) {
        return core[edge + 2] * (other[facing + 1] - core[edge + 1]) - core[edge + 3] * (other[facing] - core[edge]);
    }

    private double out(double[] core, double[] other) {
        return core[edge + 2] * (other[facing] - core[edge]) + core[edge + 3] * (other[facing + 1] - core[edge + 1]);
    }

    private double tilt(double[] core, double[] other) {
        return core[edge + 2] * other[facing + 3] - core[edge + 3] * other[facing + 2];
    }

    /** No two points of the shape are farther apart. */
    private static float span(Shape2D shape) {
        return (shape.maxX - shape.minX) + (shape.maxY - shape.minY);
    }
}
