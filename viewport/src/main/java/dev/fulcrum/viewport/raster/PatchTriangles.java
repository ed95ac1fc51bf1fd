package dev.fulcrum.viewport.raster;

import dev.fulcrum.viewport.mesh.Patch;
import java.util.List;
import org.joml.Matrix4dc;

/**
 * Finds the pixels that patches cover in a band. It works in homogeneous coordinates (Olano and Greer, 1997): each
 * corner's share of a pixel, over w, changes evenly across the screen and is positive inside. So no triangle is
 * clipped, and two that share a side agree on it to the bit.
 */
final class PatchTriangles {

    /** What a covered pixel receives. */
    enum Mode {
        /** Depth and colour. */
        SOLID,
        /** Depth alone, for a shadow map. */
        DEPTH,
        /** A blend, and no depth. */
        GLASS,
        /** A mark, whatever hides it. */
        MARK
    }

    /** The row of a point that is behind the near plane, and so may reach any. */
    private static final int BEHIND = Integer.MIN_VALUE;

    /** The size of a triangle that the near plane cuts. */
    private static final int CUT = Integer.MAX_VALUE;

    /** Pixels: beyond any picture. */
    private static final int FAR = 2 * Rasterizer.MAX_SIDE;

    private static final int MOST_POINTS = 3 * Patch.MOST_TRIANGLES;

    private final Band band;
    private final Mode mode;
    private final Shader shader;

    /** For each point of the patch in hand: x, y, n and w; and the first column and row whose centres are past it. */
    private final double[] points = new double[4 * MOST_POINTS];

    private final int[] columns = new int[MOST_POINTS];
    private final int[] rows = new int[MOST_POINTS];

    /** Of the triangle in hand: its corners' shares over w, its nearness, and how far it is past the near plane. */
    private final Slope first = new Slope();

    private final Slope second = new Slope();
    private final Slope third = new Slope();
    private final Slope nearness = new Slope();
    private final Slope nearSide = new Slope();

    private double near;
    private double sink;
    private int facing;

    private boolean shaded;
    private byte[] marks = {};
    private byte mark;

    PatchTriangles(Band band, Mode mode) {
        this.band = band;
        this.mode = mode;
        shader = new Shader(band, mode, first, second, third);
    }

    /** Glass is drawn from the back. */
    static void draw(Band band, Mode mode, PatchBatch batch) {
        List<PatchBatch.Item> items = batch.items;
        PatchTriangles triangles = null;
        for (int i = 0; i < items.size(); i++) {
            PatchBatch.Item item = items.get(mode == Mode.GLASS ? items.size() - 1 - i : i);
            Surface.Finish finish = item.copy().surface().finish();
            if (mode == Mode.GLASS ? finish.blends() : finish.cutoff() <= 255) {
                triangles = triangles == null ? new PatchTriangles(band, mode) : triangles;
                triangles.draw(item);
            }
        }
    }

    /** Raises the marks that a patch covers to a value. */
    void mark(PatchBatch.Item item, byte[] into, byte value) {
        marks = into;
        mark = value;
        draw(item);
    }

    private void draw(PatchBatch.Item item) {
        if (item.firstRow() >= band.bottom || item.rowLimit() <= band.top) {
            return;
        }
        PatchBatch.Copy copy = item.copy();
        Surface.Finish finish = copy.surface().finish();
        near = copy.near();
        sink = item.sink();
        // Rows run down the screen, so a front face's determinant is negative; in a shadow map they run up.
        facing = copy.mirrored() == (mode == Mode.DEPTH) ? -1 : 1;
        shaded = mode != Mode.MARK && (mode != Mode.DEPTH || finish.cutoff() > 0);
        shader.take(copy, item.level());
        project(copy.matrix(), copy.surface().positions(), item.level().points());
        cull(item.level(), finish.doubleSided());
    }

    private void project(Matrix4dc m, float[] positions, int[] vertices) {
        for (int i = 0; i < vertices.length; i++) {
            double x = positions[3 * vertices[i]];
            double y = positions[3 * vertices[i] + 1];
            double z = positions[3 * vertices[i] + 2];
            double across = m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
            double down = m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
            double w = m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
            points[4 * i] = across;
            points[4 * i + 1] = down;
            points[4 * i + 2] = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
            points[4 * i + 3] = w;
            double perW = 1 / w;
            columns[i] = centreFrom(across * perW, -FAR, FAR);
            rows[i] = w >= near ? centreFrom(down * perW, -FAR, FAR) : BEHIND;
        }
    }

    /** As {@link Band#firstCentreFrom}, but within limits, and quicker. */
    private static int centreFrom(double coordinate, int least, int most) {
        return Math.max(least, Math.min(most, FAR - Math.max(0, (int) (FAR + 0.5 - coordinate))));
    }

    /** Most small triangles, and those off the band, have no pixel's centre between their corners. */
    private void cull(Patch.Level level, boolean bothSides) {
        char[] corners = level.corners();
        for (int i = 0; i < level.triangleCount(); i++) {
            int a = corners[3 * i];
            int b = corners[3 * i + 1];
            int c = corners[3 * i + 2];
            int top = Math.min(rows[a], Math.min(rows[b], rows[c]));
            int bottom = Math.max(rows[a], Math.max(rows[b], rows[c]));
            if (top == BEHIND) {
                if (bottom != BEHIND && (sides(4 * a) & sides(4 * b) & sides(4 * c)) == 0) {
                    triangle(i, 4 * a, 4 * b, 4 * c, band.top, band.bottom, CUT, bothSides);
                }
            } else if (Math.max(top, band.top) < Math.min(bottom, band.bottom)) {
                int left = Math.min(columns[a], Math.min(columns[b], columns[c]));
                int right = Math.max(columns[a], Math.max(columns[b], columns[c]));
                if (Math.max(left, 0) < Math.min(right, band.width)) {
                    triangle(
                            i,
                            4 * a,
                            4 * b,
                            4 * c,
                            Math.max(top, band.top),
                            Math.min(bottom, band.bottom),
                            Math.max(right - left, bottom - top),
                            bothSides);
                }
            }
        }
    }

    /** A bit for each side of the band that a point is beyond. */
    private int sides(int at) {
        double w = points[at + 3];
        return (points[at] < 0 ? 1 : 0)
                | (points[at] > band.width * w ? 2 : 0)
                | (points[at + 1] < band.top * w ? 4 : 0)
                | (points[at + 1] > band.bottom * w ? 8 : 0);
    }

    /** @param size the longer side of its box in pixels, or {@link #CUT} */
    private void triangle(int number, int a, int b, int c, int top, int bottom, int size, boolean bothSides) {
        double[] p = points;
        first.cross(p, b, c);
        double determinant = first.x * p[a] + first.y * p[a + 1] + first.constant * p[a + 3];
        boolean front = determinant * facing > 0;
        if (!(front || (bothSides && determinant * facing < 0))) {
            return;
        }
        second.cross(p, c, a);
        third.cross(p, a, b);
        double per = 1 / determinant;
        first.bound(per, size == CUT);
        second.bound(per, size == CUT);
        third.bound(per, size == CUT);
        nearness.sum(first, p[a + 2], second, p[b + 2], third, p[c + 2]);
        if (mode == Mode.DEPTH) {
            nearness.constant -= sink + Shadows.bias(nearness.x, nearness.y);
        }
        if (size == CUT) {
            nearSide.sum(first, -1, second, -1, third, -1);
            nearSide.constant += 1 / near;
            nearSide.bound(1, true);
        }
        boolean begun = false;
        for (int row = top; row < bottom; row++) {
            double y = row + 0.5;
            double left = first.left(y, second.left(y, third.left(y, size == CUT ? nearSide.left(y, 0) : 0)));
            double right = first.right(y, second.right(y, third.right(y, size == CUT ? nearSide.right(y, FAR) : FAR)));
            int from = centreFrom(left, 0, band.width);
            int to = centreFrom(right, 0, band.width);
            int start = row * band.width;
            double atZero = nearness.at(0.5, y);
            if (!shaded) {
                fill(start, from, to, atZero);
                continue;
            }
            while (from < to && !((float) (atZero + nearness.x * from) > band.depths[start + from])) {
                from++;
            }
            if (from < to) {
                if (!begun) {
                    begun = true;
                    double perW = size <= Shader.SMALL ? 1 / (p[a + 3] + p[b + 3] + p[c + 3]) : 0;
                    shader.begin(
                            number, front, size, (p[a] + p[b] + p[c]) * perW, (p[a + 1] + p[b + 1] + p[c + 1]) * perW);
                }
                shader.span(row, from, to, atZero, nearness.x);
            }
        }
    }

    private void fill(int start, int from, int to, double atZero) {
        float[] depths = band.depths;
        for (int x = from; x < to; x++) {
            float here = (float) (atZero + nearness.x * x);
            if (mode == Mode.MARK) {
                marks[start + x] = (byte) Math.max(marks[start + x], mark);
            } else if (here > depths[start + x]) {
                depths[start + x] = here;
            }
        }
    }
}
