package dev.fulcrum.inspector;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.geometry.Holes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Edits that change a heightfield's samples and dimensions together. */
final class TerrainEdits {
    /** More than this belongs in an image, not in a scene's text. */
    private static final int MOST_SAMPLES = 2049 * 2049;

    private TerrainEdits() {}

    /** The same ground with another number of samples, and its paint and holes where they were. */
    static Component resampled(Component collider, int rows, int cols, Assets assets) {
        HeightfieldCollider.ROWS.check(rows);
        HeightfieldCollider.COLS.check(cols);
        checkSize(rows, cols);
        HeightGrid grid = HeightfieldCollider.grid(collider, assets);
        if (!isWhole(grid)) { // the dimensions are being mended
            return collider.with(HeightfieldCollider.ROWS, rows).with(HeightfieldCollider.COLS, cols);
        }
        if (rows == grid.rows() && cols == grid.cols()) {
            return collider;
        }
        double[] heights = new double[rows * cols];
        Arrays.setAll(
                heights,
                i -> Tidy.round(between(grid, along(i / cols, rows, grid.rows()), along(i % cols, cols, grid.cols()))));
        return repainted(
                HeightfieldCollider.withGrid(collider, new HeightGrid(rows, cols, Numbers.copyOf(heights))),
                collider,
                grid,
                rows,
                cols);
    }

    /** Takes its heights from an image, or for no image keeps the ground that it has as samples of its own. */
    static Component withHeightmap(Component collider, String image, Assets assets) {
        HeightGrid old = readable(collider, assets);
        if (image.isEmpty()) {
            if (old == null) {
                return collider.without(HeightfieldCollider.HEIGHTMAP);
            }
            checkSize(old.rows(), old.cols());
            return HeightfieldCollider.withGrid(collider, old);
        }
        HeightGrid grid = assets.heightmap(image);
        Component linked = collider.with(HeightfieldCollider.HEIGHTMAP, image)
                .without(HeightfieldCollider.ROWS)
                .without(HeightfieldCollider.COLS)
                .without(HeightfieldCollider.HEIGHTS)
                .without(HeightfieldCollider.SURFACE_MAP);
        return old == null ? linked : repainted(linked, collider, old, grid.rows(), grid.cols());
    }

    /** The grid, or null if its image cannot be read. */
    static @Nullable HeightGrid readable(Component collider, Assets assets) {
        try {
            return HeightfieldCollider.grid(collider, assets);
        } catch (BadValueException unreadable) {
            return null;
        }
    }

    private static boolean isWhole(HeightGrid grid) {
        return grid.rows() > 1
                && grid.cols() > 1
                && (long) grid.rows() * grid.cols() == grid.heights().size();
    }

    private static void checkSize(int rows, int cols) {
        if ((long) rows * cols > MOST_SAMPLES) {
            throw new BadValueException(
                    rows + " × " + cols + " samples are too many to keep in a scene.",
                    "Use at most 2049 × 2049, or a heightmap image.");
        }
    }

    private static Component repainted(Component resized, Component old, HeightGrid oldGrid, int rows, int cols) {
        if (!isWhole(oldGrid)) {
            return resized;
        }
        Component changed = Holes.of(old, oldGrid).resampled(rows - 1, cols - 1).on(resized);
        Numbers paint = old.get(HeightfieldCollider.SURFACE_MAP);
        if (paint.size() != oldGrid.heights().size()) {
            return changed;
        }
        double[] nearest = new double[rows * cols];
        Arrays.setAll(
                nearest,
                i -> paint.at((int) (Math.round(along(i / cols, rows, oldGrid.rows())) * oldGrid.cols()
                        + Math.round(along(i % cols, cols, oldGrid.cols())))));
        return changed.with(HeightfieldCollider.SURFACE_MAP, Numbers.copyOf(nearest));
    }

    /** Where a sample of one count falls among those of another. */
    private static double along(int index, int count, int oldCount) {
        return (double) index * (oldCount - 1) / (count - 1);
    }

    private static double between(HeightGrid grid, double row, double col) {
        int top = Math.min((int) row, grid.rows() - 2);
        int left = Math.min((int) col, grid.cols() - 2);
        return mix(
                mix(grid.at(top, left), grid.at(top, left + 1), col - left),
                mix(grid.at(top + 1, left), grid.at(top + 1, left + 1), col - left),
                row - top);
    }

    private static double mix(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }
}
