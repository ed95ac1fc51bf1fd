package dev.fulcrum.viewport.raster;

import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.raster.PatchTriangles.Mode;

/**
 * Draws the triangles of a patch a row at a time. Their shares are worked in homogeneous coordinates (Olano and Greer,
 * 1997): each corner's share of a pixel, over w, changes evenly across the screen and is positive inside. So one that the
 * near plane cuts need not be clipped.
 */
final class LargeTriangles {

    /** Bits that hold the index of any of a patch's points. */
    private static final int POINT_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(3 * Patch.MOST_TRIANGLES);

    private static final int POINT = (1 << POINT_BITS) - 1;

    private final Band band;
    private final Mode mode;
    private final Points points;
    private final Corners corners;
    private final Fragments fragments;
    private final Shader shader;
    private final Gouraud gouraud;
    private final Sides sides = new Sides();

    /** Of the triangle in hand: its corners' shares over w, its nearness, and how far it is past the near plane. */
    private final Slope first = new Slope();

    private final Slope second = new Slope();
    private final Slope third = new Slope();
    private final Slope nearness = new Slope();
    private final Slope nearSide = new Slope();
    private boolean plain;

    private double near;
    private double sink;
    private int facing;
    private boolean shaded;
    private byte[] marks = {};
    private byte mark;

    LargeTriangles(Band band, Mode mode, Points points, Corners corners, Fragments fragments) {
        this.band = band;
        this.mode = mode;
        this.points = points;
        this.corners = corners;
        this.fragments = fragments;
        shader = new Shader(band, corners, fragments, first, second, third);
        gouraud = new Gouraud(band, corners, first, second, third);
    }

    /**
     * Starts a patch.
     *
     * @param facing the sign of a front face's area
     * @param shaded whether its pixels need colours
     */
    void take(double near, double sink, int facing, boolean shaded) {
        this.near = near;
        this.sink = sink;
        this.facing = facing;
        this.shaded = shaded;
    }

    void markWith(byte[] into, byte value) {
        marks = into;
        mark = value;
    }

    /**
     * Draws one whose corners are all in or near the picture. Nothing is lit unless a pixel shows.
     *
     * @param size the longer side of its box, in pixels
     * @param area twice its own, signed
     */
    void draw(int number, int a, int b, int c, int size, double area) {
        if (area == 0) {
            return;
        }
        int[] rows = points.rows;
        int keyA = rows[a] << POINT_BITS | a;
        int keyB = rows[b] << POINT_BITS | b;
        int keyC = rows[c] << POINT_BITS | c;
        int top = Math.min(keyA, Math.min(keyB, keyC)) & POINT;
        int low = Math.max(keyA, Math.max(keyB, keyC)) & POINT;
        int middle = a + b + c - top - low;
        double[] xs = points.xs;
        double[] ys = points.ys;
        sides.take(xs[top], ys[top], rows[top], xs[middle], ys[middle], rows[middle], xs[low], ys[low]);
        double perArea = 1 / area;
        double gainB = (points.nearnesses[b] - points.nearnesses[a]) * perArea;
        double gainC = (points.nearnesses[c] - points.nearnesses[a]) * perArea;
        nearness.x = gainB * (ys[c] - ys[a]) - gainC * (ys[b] - ys[a]);
        nearness.y = gainC * (xs[b] - xs[a]) - gainB * (xs[c] - xs[a]);
        nearness.constant = points.nearnesses[a] - nearness.x * xs[a] - nearness.y * ys[a];
        sinkCaster();
        int row = Math.max(rows[top], band.top);
        int limit = Math.min(rows[low], band.bottom);
        if (!shaded) {
            for (; row < limit; row++) {
                sides.cross(row, band.width);
                fill(row, sides.from, sides.to);
            }
            return;
        }
        row = firstRowShown(row, limit);
        if (row < limit) {
            double per = 1 / cross(4 * a, 4 * b, 4 * c);
            first.scale(per);
            second.scale(per);
            third.scale(per);
            begin(number, 4 * a, 4 * b, 4 * c, size, area * facing > 0);
            shadeRows(row, limit);
        }
    }

    private int firstRowShown(int firstRow, int limit) {
        for (int row = firstRow; row < limit; row++) {
            sides.cross(row, band.width);
            if (firstShown(row, sides.from, sides.to) < sides.to) {
                return row;
            }
        }
        return limit;
    }

    private void shadeRows(int firstRow, int limit) {
        for (int row = firstRow; row < limit; row++) {
            sides.cross(row, band.width);
            shade(row, sides.from, sides.to);
        }
    }

    /** Draws one that reaches behind the near plane, or far beyond the picture. */
    void drawUnbounded(int number, int a, int b, int c, boolean bothSides) {
        double determinant = cross(4 * a, 4 * b, 4 * c);
        boolean front = determinant * facing > 0;
        if (!(front || (bothSides && determinant * facing < 0))) {
            return;
        }
        first.bound(1 / determinant);
        second.bound(1 / determinant);
        third.bound(1 / determinant);
        double[] p = points.homogeneous;
        nearness.sum(first, p[4 * a + 2], second, p[4 * b + 2], third, p[4 * c + 2]);
        sinkCaster();
        nearSide.sum(first, -1, second, -1, third, -1);
        nearSide.constant += 1 / Math.max(near, Float.MIN_NORMAL);
        nearSide.bound(1);
        if (shaded) {
            begin(number, 4 * a, 4 * b, 4 * c, Integer.MAX_VALUE, front);
        }
        for (int row = band.top; row < band.bottom; row++) {
            double y = row + 0.5;
            double left = first.left(y, second.left(y, third.left(y, nearSide.left(y, 0))));
            double right = first.right(y, second.right(y, third.right(y, nearSide.right(y, Points.FAR))));
            int from = Points.centreFrom(left, 0, band.width);
            int to = Points.centreFrom(right, 0, band.width);
            if (shaded) {
                shade(row, from, to);
            } else {
                fill(row, from, to);
            }
        }
    }

    /** Makes each corner's slope zero along the opposite side, and returns what to divide them by. */
    private double cross(int a, int b, int c) {
        double[] p = points.homogeneous;
        first.cross(p, b, c);
        second.cross(p, c, a);
        third.cross(p, a, b);
        return first.x * p[a] + first.y * p[a + 1] + first.constant * p[a + 3];
    }

    private void sinkCaster() {
        if (mode == Mode.DEPTH) {
            nearness.constant -= sink + Shadows.bias(nearness.x, nearness.y);
        }
    }

    private void begin(int number, int a, int b, int c, int size, boolean front) {
        double[] p = points.homogeneous;
        corners.select(number, front);
        plain = corners.arePlain();
        if (plain) {
            fragments.settle();
            gouraud.begin(p[a + 3], p[b + 3], p[c + 3]);
        } else {
            double perW = size <= Shader.RUN ? 1 / (p[a + 3] + p[b + 3] + p[c + 3]) : 0;
            shader.begin(size, (p[a] + p[b] + p[c]) * perW, (p[a + 1] + p[b + 1] + p[c + 1]) * perW);
        }
    }

    private int firstShown(int row, int from, int to) {
        int start = row * band.width;
        double atZero = nearness.at(0.5, row + 0.5);
        int x = from;
        while (x < to && !((float) (atZero + nearness.x * x) > band.depths[start + x])) {
            x++;
        }
        return x;
    }

    private void shade(int row, int from, int to) {
        if (plain) {
            gouraud.span(row, from, to, nearness.at(0.5, row + 0.5), nearness.x);
            return;
        }
        int shown = firstShown(row, from, to);
        if (shown < to) {
            shader.span(row, from, shown, to, nearness.at(0.5, row + 0.5), nearness.x);
        }
    }

    private void fill(int row, int from, int to) {
        float[] depths = band.depths;
        int start = row * band.width;
        double atZero = nearness.at(0.5, row + 0.5);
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
