package dev.fulcrum.viewport.raster;

import dev.fulcrum.viewport.mesh.Patch;
import java.util.List;

/**
 * Finds the pixels that patches cover in a band. All but {@link SmallTriangles} are worked in homogeneous coordinates
 * (Olano and Greer, 1997): each corner's share of a pixel, over w, changes evenly across the screen and is positive
 * inside. So no triangle is clipped, and two that share a side agree on it to the bit.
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

    /** The size of a triangle that the near plane cuts. */
    private static final int CUT = Integer.MAX_VALUE;

    private final Band band;
    private final Mode mode;
    private final Points points = new Points();
    private final Fragments fragments;
    private final Corners corners;
    private final Shader shader;
    private final SmallTriangles small;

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
        corners = new Corners(mode == Mode.GLASS);
        fragments = new Fragments(band, mode, corners);
        shader = new Shader(band, corners, fragments, first, second, third);
        small = new SmallTriangles(band, points, corners, fragments);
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
        if (triangles != null) {
            triangles.fragments.flush();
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
        fragments.take(finish);
        corners.take(copy, item.level());
        points.project(copy, item.level().points());
        cull(item.level(), finish.doubleSided());
    }

    /** Most small triangles, and those off the band, have no pixel's centre between their corners. */
    private void cull(Patch.Level level, boolean bothSides) {
        char[] indices = level.corners();
        int[] rows = points.rows;
        int[] columns = points.columns;
        for (int i = 0; i < level.triangleCount(); i++) {
            int a = indices[3 * i];
            int b = indices[3 * i + 1];
            int c = indices[3 * i + 2];
            int top = Math.min(rows[a], Math.min(rows[b], rows[c]));
            int bottom = Math.max(rows[a], Math.max(rows[b], rows[c]));
            if (top == Points.BEHIND) {
                if (bottom != Points.BEHIND
                        && (points.sides(a, band) & points.sides(b, band) & points.sides(c, band)) == 0) {
                    triangle(i, 4 * a, 4 * b, 4 * c, band.top, band.bottom, CUT, bothSides);
                }
                continue;
            }
            if (Math.max(top, band.top) >= Math.min(bottom, band.bottom)) {
                continue;
            }
            double area = points.area(a, b, c);
            if (area * facing <= 0 && !bothSides) {
                continue;
            }
            int left = Math.min(columns[a], Math.min(columns[b], columns[c]));
            int right = Math.max(columns[a], Math.max(columns[b], columns[c]));
            if (Math.max(left, 0) >= Math.min(right, band.width)) {
                continue;
            }
            int size = Math.max(right - left, bottom - top);
            if (size > SmallTriangles.SIDE || mode == Mode.MARK) {
                triangle(
                        i,
                        4 * a,
                        4 * b,
                        4 * c,
                        Math.max(top, band.top),
                        Math.min(bottom, band.bottom),
                        size,
                        bothSides);
            } else {
                smallTriangle(i, a, b, c, left, top, Math.min(bottom, band.bottom), area);
            }
        }
    }

    private void smallTriangle(int number, int a, int b, int c, int left, int top, int bottom, double area) {
        long pixels = small.cover(a, b, c, left, top, bottom);
        if (pixels == 0) {
            return;
        }
        small.measure(a, b, c, area);
        if (mode == Mode.DEPTH) {
            small.sink(sink);
        }
        if (!shaded) {
            small.fill(pixels);
            return;
        }
        pixels = small.fromFirstShown(pixels);
        if (pixels != 0) {
            corners.select(number, area * facing > 0);
            small.shade(pixels);
        }
    }

    /** @param size the longer side of its box in pixels, or {@link #CUT} */
    private void triangle(int number, int a, int b, int c, int top, int bottom, int size, boolean bothSides) {
        double[] p = points.homogeneous;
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
            double right = first.right(
                    y, second.right(y, third.right(y, size == CUT ? nearSide.right(y, Points.FAR) : Points.FAR)));
            int from = Points.centreFrom(left, 0, band.width);
            int to = Points.centreFrom(right, 0, band.width);
            int start = row * band.width;
            double atZero = nearness.at(0.5, y);
            if (!shaded) {
                fill(start, from, to, atZero);
                continue;
            }
            int shown = from;
            while (shown < to && !((float) (atZero + nearness.x * shown) > band.depths[start + shown])) {
                shown++;
            }
            if (shown < to) {
                if (!begun) {
                    begun = true;
                    corners.select(number, front);
                    double perW = size <= Shader.RUN ? 1 / (p[a + 3] + p[b + 3] + p[c + 3]) : 0;
                    shader.begin(size, (p[a] + p[b] + p[c]) * perW, (p[a + 1] + p[b + 1] + p[c + 1]) * perW);
                }
                shader.span(row, from, shown, to, atZero, nearness.x);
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
