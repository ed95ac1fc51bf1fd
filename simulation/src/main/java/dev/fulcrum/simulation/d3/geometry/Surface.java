package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Geometry;

/** Triangles that share vertices and enclose no mass. Both sides block; the front is the outside. */
public abstract sealed class Surface implements Geometry permits TriangleMesh, Heightfield {
    final Box bounds = new Box().clear();

    /** Hears of triangles that may be of interest. A triangle may come more than once in a sweep. */
    public interface Visitor {
        /** Returns how far a sweep should still go; a negative number ends the search. */
        double visit(int triangle);
    }

    @Override
    public final void bounds(Frame frame, Box out) {
        out.enclose(bounds, frame);
    }

    /** Visits, once each, the triangles whose bounds meet a box. */
    public abstract void query(Box box, Visitor visitor);

    /** Visits the triangles that a box may meet as it travels up to {@code distance} along a unit direction. */
    public abstract void sweep(Box box, Vector3 direction, double distance, Visitor visitor);

    /** The vertex at corner 0, 1 or 2 of a triangle, counter-clockwise from the front. */
    public abstract int corner(int triangle, int corner);

    public abstract Vector3 vertex(int vertex, Vector3 out);

    /** How many slots {@link #neighbour} has for a vertex. */
    public abstract int neighbourSlots(int vertex);

    /** A vertex that shares an edge with the given one, or -1 for an empty slot. */
    public abstract int neighbour(int vertex, int slot);

    /** Whether two vertices share an edge. */
    public final boolean areJoined(int vertex, int other) {
        for (int slot = neighbourSlots(vertex) - 1; slot >= 0; slot--) {
            if (neighbour(vertex, slot) == other) {
                return true;
            }
        }
        return false;
    }

    /** Whether a vertex ends an edge that only one triangle has. */
    public abstract boolean isOnRim(int vertex);

    /** Whether more than two triangles share some edge, as where solids were put side by side and one hides another. */
    public abstract boolean hasBuriedFaces();

    /** When a span {@code [low, high]} that moves at a speed starts to overlap the span {@code [from, to]}. */
    static double entry(double low, double high, double speed, double from, double to) {
        if (speed == 0) {
            return high >= from && low <= to ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return (speed > 0 ? from - high : to - low) / speed;
    }

    /** When the last of the three axes of a moving box starts to overlap a fixed box. */
    static double entry(Box box, Vector3 direction, double sign, Box fixed) {
        double x = entry(box.low.x, box.high.x, sign * direction.x, fixed.low.x, fixed.high.x);
        double y = entry(box.low.y, box.high.y, sign * direction.y, fixed.low.y, fixed.high.y);
        double z = entry(box.low.z, box.high.z, sign * direction.z, fixed.low.z, fixed.high.z);
        return Math.max(x, Math.max(y, z));
    }
}
