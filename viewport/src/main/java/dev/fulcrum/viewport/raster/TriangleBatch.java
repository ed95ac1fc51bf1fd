package dev.fulcrum.viewport.raster;

import java.util.Arrays;

/**
 * Triangles over shared vertices. A vertex is a place in device pixels and a nearness: a depth that changes evenly
 * across the screen and is greater for what is nearer.
 */
public final class TriangleBatch {
    /** Each triangle is three offsets into the vertices, three colours, its first row and its row limit. */
    static final int STRIDE = 8;

    double[] vertices = new double[3 * 256];
    private int vertexEnd;
    int[] triangles = new int[STRIDE * 256];
    int triangleEnd;
    final RowIndex index = new RowIndex();

    TriangleBatch() {}

    void clear() {
        vertexEnd = 0;
        triangleEnd = 0;
    }

    boolean isEmpty() {
        return triangleEnd == 0;
    }

    boolean isSameAs(TriangleBatch other) {
        return Arrays.equals(vertices, 0, vertexEnd, other.vertices, 0, other.vertexEnd)
                && Arrays.equals(triangles, 0, triangleEnd, other.triangles, 0, other.triangleEnd);
    }

    /** Keeps a copy to compare with, which cannot be drawn. */
    void set(TriangleBatch other) {
        vertices = vertices.length < other.vertexEnd ? new double[other.vertices.length] : vertices;
        triangles = triangles.length < other.triangleEnd ? new int[other.triangles.length] : triangles;
        vertexEnd = other.vertexEnd;
        triangleEnd = other.triangleEnd;
        System.arraycopy(other.vertices, 0, vertices, 0, vertexEnd);
        System.arraycopy(other.triangles, 0, triangles, 0, triangleEnd);
    }

    /** Adds a vertex and returns its handle. */
    public int vertex(double x, double y, double nearness) {
        if (vertexEnd == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertexEnd);
        }
        vertices[vertexEnd] = x;
        vertices[vertexEnd + 1] = y;
        vertices[vertexEnd + 2] = nearness;
        vertexEnd += 3;
        return vertexEnd - 3;
    }

    /** Adds a triangle of either winding, with a colour at each corner. */
    public void triangle(int a, int b, int c, int colourA, int colourB, int colourC) {
        if (vertices[b + 1] < vertices[a + 1] && vertices[b + 1] <= vertices[c + 1]) {
            addFromTop(b, c, a, colourB, colourC, colourA);
        } else if (vertices[c + 1] < vertices[a + 1]) {
            addFromTop(c, a, b, colourC, colourA, colourB);
        } else {
            addFromTop(a, b, c, colourA, colourB, colourC);
        }
    }

    /** Stores the corners from top to bottom, given that {@code a} is the highest. */
    private void addFromTop(int a, int b, int c, int colourA, int colourB, int colourC) {
        boolean swap = vertices[c + 1] < vertices[b + 1];
        int firstRow = Band.firstCentreFrom(vertices[a + 1]);
        int rowLimit = Band.firstCentreFrom(vertices[(swap ? b : c) + 1]);
        if (firstRow >= rowLimit) {
            return;
        }
        if (triangleEnd == triangles.length) {
            triangles = Arrays.copyOf(triangles, 2 * triangleEnd);
        }
        int[] out = triangles;
        int at = triangleEnd;
        out[at] = a;
        out[at + 1] = swap ? c : b;
        out[at + 2] = swap ? b : c;
        out[at + 3] = colourA;
        out[at + 4] = swap ? colourC : colourB;
        out[at + 5] = swap ? colourB : colourC;
        out[at + 6] = firstRow;
        out[at + 7] = rowLimit;
        index.add(at / STRIDE, firstRow, rowLimit);
        triangleEnd += STRIDE;
    }
}
