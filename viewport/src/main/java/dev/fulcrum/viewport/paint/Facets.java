package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.TriangleBatch;
import java.util.Arrays;
import org.joml.Matrix4d;

/** The projected points of the mesh in hand, from which it makes triangles that are cut at the near plane. */
final class Facets {
    private static final int BEHIND = -1;
    private final Lens lens;
    /** x, y, n, w for each point. */
    double[] points = new double[4 * 64];

    private int[] handles = new int[64];
    private int count;
    private TriangleBatch batch;
    private final int[] cutHandles = new int[4];
    private final int[] cutColours = new int[4];

    Facets(Lens lens, TriangleBatch batch) {
        this.lens = lens;
        this.batch = batch;
    }

    /** Starts a mesh of so many points. */
    void begin(TriangleBatch target, int size) {
        batch = target;
        count = 0;
        if (handles.length < size) {
            handles = new int[size];
            points = new double[4 * size];
        }
    }
    /** Adds the next point, given the map from its space through the lens. */
    void add(Matrix4d m, double x, double y, double z) {
        double across = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
        double down = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
        double nearness = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
        double w = m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
        put(across, down, nearness, w);
    }

    /** Adds the point half way between two, and returns its index. */
    int midpoint(int a, int b) {
        if (count == handles.length) {
            handles = Arrays.copyOf(handles, 2 * count);
            points = Arrays.copyOf(points, 8 * count);
        }
        put(mean(a, b, 0), mean(a, b, 1), mean(a, b, 2), mean(a, b, 3));
        return count - 1;
    }

    private double mean(int a, int b, int axis) {
        return (points[4 * a + axis] + points[4 * b + axis]) / 2;
    }

    private void put(double across, double down, double nearness, double w) {
        points[4 * count] = across;
        points[4 * count + 1] = down;
        points[4 * count + 2] = nearness;
        points[4 * count + 3] = w;
        double perW = 1 / w;
        handles[count++] = w >= lens.near ? batch.vertex(across * perW, down * perW, nearness * perW) : BEHIND;
    }

    void triangle(int a, int b, int c, int colourA, int colourB, int colourC) {
        if ((handles[a] | handles[b] | handles[c]) >= 0) {
            batch.triangle(handles[a], handles[b], handles[c], colourA, colourB, colourC);
            return;
        }
        int corners = cut(c, a, colourC, colourA, cut(b, c, colourB, colourC, cut(a, b, colourA, colourB, 0)));
        for (int i = 2; i < corners; i++) {
            batch.triangle(
                    cutHandles[0], cutHandles[i - 1], cutHandles[i], cutColours[0], cutColours[i - 1], cutColours[i]);
        }
    }
    /** Appends what a side adds to the visible outline, and returns the outline's new length. */
    private int cut(int from, int to, int fromColour, int toColour, int length) {
        int end = length;
        if (handles[from] != BEHIND) {
            cutHandles[end] = handles[from];
            cutColours[end++] = fromColour;
        }
        if ((handles[from] == BEHIND) != (handles[to] == BEHIND)) {
            double share = (lens.near - points[4 * from + 3]) / (points[4 * to + 3] - points[4 * from + 3]);
            cutHandles[end] =
                    batch.vertex(between(from, to, 0, share), between(from, to, 1, share), between(from, to, 2, share));
            cutColours[end++] = Argb.mix(fromColour, toColour, share);
        }
        return end;
    }

    private double between(int from, int to, int axis, double share) {
        return (points[4 * from + axis] + share * (points[4 * to + axis] - points[4 * from + axis])) / lens.near;
    }
}
