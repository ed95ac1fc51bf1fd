package dev.fulcrum.viewport.raster;

import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.mesh.Shells;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/**
 * Finds the pixels that patches cover in a band. It culls their triangles, and hands the rest by size to {@link
 * SmallTriangles} or {@link LargeTriangles}.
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

    private final Band band;
    private final Mode mode;
    private final Points points = new Points();
    private final Fragments fragments;
    private final Corners corners;
    private final SmallTriangles small;
    private final LargeTriangles large;

    /** The eye in the space of the mesh in hand. */
    private final Vector4d eye = new Vector4d();

    private final Matrix4d toMesh = new Matrix4d();

    /** The shell that was last asked about, and whether its back may show. */
    private int shell;

    private boolean showsBack;

    private double sink;
    private int facing;
    private boolean shaded;

    PatchTriangles(Band band, Mode mode) {
        this.band = band;
        this.mode = mode;
        corners = new Corners(mode == Mode.GLASS);
        fragments = new Fragments(band, mode, corners);
        small = new SmallTriangles(band, points, corners, fragments);
        large = new LargeTriangles(band, mode, points, corners, fragments);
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
        large.markWith(into, value);
        draw(item);
    }

    private void draw(PatchBatch.Item item) {
        if (item.firstRow() >= band.bottom || item.rowLimit() <= band.top) {
            return;
        }
        PatchBatch.Copy copy = item.copy();
        Surface.Finish finish = copy.surface().finish();
        sink = item.sink();
        // Rows run down the screen, so a front face's determinant is negative; in a shadow map they run up.
        facing = copy.mirrored() == (mode == Mode.DEPTH) ? -1 : 1;
        shaded = mode != Mode.MARK && (mode != Mode.DEPTH || finish.cutoff() > 0);
        fragments.take(finish);
        corners.take(copy, item.level());
        points.project(copy, item.level().points());
        large.take(copy.near(), sink, facing, shaded);
        shell = Shells.NO_SHELL;
        showsBack = true;
        if (copy.surface().shells() != Shells.NONE) {
            copy.matrix().invert(toMesh).getColumn(2, eye);
        }
        cull(copy, item.level(), finish.doubleSided());
    }

    /** Most small triangles, and those off the band, have no pixel's centre between their corners. */
    private void cull(PatchBatch.Copy copy, Patch.Level level, boolean bothSides) {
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
                    large.drawUnbounded(i, a, b, c, bothSides);
                }
                continue;
            }
            if (Math.max(top, band.top) >= Math.min(bottom, band.bottom)) {
                continue;
            }
            double area = points.area(a, b, c);
            if (area * facing <= 0 && !(bothSides && showsBack(copy, level.vertices()[3 * i]))) {
                continue;
            }
            int left = Math.min(columns[a], Math.min(columns[b], columns[c]));
            int right = Math.max(columns[a], Math.max(columns[b], columns[c]));
            if (Math.max(left, 0) >= Math.min(right, band.width)) {
                continue;
            }
            int size = Math.max(right - left, bottom - top);
            if (size <= SmallTriangles.SIDE && mode != Mode.MARK) {
                smallTriangle(i, a, b, c, left, top, Math.min(bottom, band.bottom), area);
            } else if (size < Rasterizer.MAX_SIDE) {
                large.draw(i, a, b, c, size, area);
            } else {
                large.drawUnbounded(i, a, b, c, bothSides);
            }
        }
    }

    /** Whether the back of a double-sided triangle with this vertex may show. */
    private boolean showsBack(PatchBatch.Copy copy, int vertex) {
        Shells shells = copy.surface().shells();
        if (shells.at(vertex) != shell) {
            shell = shells.at(vertex);
            showsBack = !shells.hidesItsBack(shell, copy.matrix(), copy.near(), eye);
        }
        return showsBack;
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
        if (pixels == 0) {
            return;
        }
        corners.select(number, area * facing > 0);
        if (corners.arePlain()) {
            fragments.settle();
            small.blend(pixels);
        } else {
            small.shade(pixels);
        }
    }
}
