package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.simulation.d3.geometry.Surface;
import java.util.Arrays;

/** Collects the triangles that a query of a surface finds. */
final class TriangleList implements Surface.Visitor {
    private int[] triangles = new int[32];
    private int size;

    TriangleList cleared() {
        size = 0;
        return this;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return triangles[index];
    }

    @Override
    public double visit(int triangle) {
        if (size == triangles.length) {
            triangles = Arrays.copyOf(triangles, 2 * size);
        }
        triangles[size++] = triangle;
        return 0;
    }
}
