package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.component.HeightfieldCollider;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The cells of a heightfield that have no ground. A cell has the row and column of the sample at its -X, -Z corner, and
 * is numbered {@code row * cols + col}.
 *
 * @param rows of cells, which is one less than of samples; likewise {@code cols}
 * @param cells not to be changed
 */
public record Holes(int rows, int cols, BitSet cells) {
    /** What lies beyond the grid is left out. */
    public static Holes of(Component collider, HeightGrid grid) {
        int rows = grid.rows() - 1;
        int cols = grid.cols() - 1;
        BitSet cells = new BitSet();
        for (List<Integer> hole : collider.get(HeightfieldCollider.HOLES)) {
            int first = Math.max(0, hole.get(1));
            int end = (int) Math.min(cols, (long) hole.get(1) + hole.get(3));
            long endRow = Math.min(rows, (long) hole.get(0) + hole.get(2));
            for (int row = Math.max(0, hole.get(0)); row < endRow && first < end; row++) {
                cells.set(row * cols + first, row * cols + end);
            }
        }
        return new Holes(rows, cols, cells);
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Whether a cell is in the grid, and no hole. */
    public boolean hasGround(int row, int col) {
        return row >= 0 && col >= 0 && row < rows && col < cols && !cells.get(row * cols + col);
    }

    /** The same places on a grid of other cells: a new cell is a hole if its middle was in one. */
    public Holes resampled(int newRows, int newCols) {
        BitSet moved = new BitSet();
        for (int cell = 0; !isEmpty() && cell < newRows * newCols; cell++) {
            int row = cell / newCols;
            moved.set(cell, !hasGround((int) ((row + 0.5) * rows / newRows), (int)
                    ((cell % newCols + 0.5) * cols / newCols)));
        }
        return new Holes(newRows, newCols, moved);
    }

    /** The holes' numbers in rising order, on a grid that may be written back to front along X or Z. */
    public List<Integer> numbers(boolean mirrorX, boolean mirrorZ) {
        List<Integer> numbers = new ArrayList<>();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            numbers.add((mirrorZ ? rows - 1 - cell / cols : cell / cols) * cols
                    + (mirrorX ? cols - 1 - cell % cols : cell % cols));
        }
        numbers.sort(null);
        return numbers;
    }

    /** The collider with just these holes. Runs of cells along X are merged with the equal runs that follow along Z. */
    public Component on(Component collider) {
        BitSet left = new BitSet();
        left.or(cells);
        List<List<Integer>> rectangles = new ArrayList<>();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int width = Math.min(left.nextClearBit(first) - first, cols - first % cols);
            int depth = 0;
            for (int at = first; left.nextClearBit(at) >= at + width; at += cols) {
                left.clear(at, at + width);
                depth++;
            }
            rectangles.add(List.of(first / cols, first % cols, depth, width));
        }
        return collider.with(HeightfieldCollider.HOLES, rectangles.isEmpty() ? null : List.copyOf(rectangles));
    }
}
