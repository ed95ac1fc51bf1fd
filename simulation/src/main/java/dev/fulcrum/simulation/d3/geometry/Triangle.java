package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Topology;

/** A reusable triangle of a {@link Surface}: a flat polytope whose face 0 is its front and face 1 its back. */
public final class Triangle extends Convex {
    public static final int FRONT = 0;
    public static final int BACK = 1;

    private static final Topology TWO_SIDED = Topology.of(3, new int[][] {{0, 1, 2}, {2, 1, 0}});

    private final int[] ids = new int[3];

    public Triangle() {
        super(Vector3.array(3), TWO_SIDED, 0);
    }

    /** Takes the corners of one of a surface's triangles, in the surface's space. Call {@link #finish} next. */
    public Triangle load(Surface surface, int triangle) {
        for (int corner = 0; corner < 3; corner++) {
            ids[corner] = surface.corner(triangle, corner);
            surface.vertex(ids[corner], vertices[corner]);
        }
        return this;
    }

    /** Carries the corners by a frame. Call {@link #finish} next. */
    public Triangle move(Frame frame) {
        for (Vector3 vertex : vertices) {
            frame.toOuter(vertex, vertex);
        }
        return this;
    }

    /** Works out the two planes and the centre. */
    public Triangle finish() {
        normals[FRONT].areaNormal(vertices[0], vertices[1], vertices[2]).normalize();
        normals[BACK].set(normals[FRONT]).negate();
        offsets[FRONT] = normals[FRONT].dot(vertices[0]);
        offsets[BACK] = -offsets[FRONT];
        centre.set(vertices[0]).add(vertices[1]).add(vertices[2]).scale(1.0 / 3);
        return this;
    }

    /** The surface's number for the vertex at a corner. */
    public int id(int corner) {
        return ids[corner];
    }
}
