package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;

/**
 * A grid of heights, centred on the origin in X and Z and looked up by cell, so that its cost does not grow with its
 * size. Vertex {@code row * cols + col} starts a cell, which is cut from (row + 1, col) to (row, col + 1) into the
 * triangles numbered twice that vertex and one more.
 */
public final class Heightfield extends Surface {

    private static final int[] NEIGHBOUR_ROWS = {0, 0, 1, -1, 1, -1};
    private static final int[] NEIGHBOUR_COLS = {1, -1, 0, 0, -1, 1};

    private final int rows;
    private final int cols;
    private final Numbers heights;
    private final Holes holes;
    private final boolean whole;

    /** The step from one column or row to the next, and the height of a sample of 1. Negative where mirrored. */
    private final Vector3 cell;

    private final boolean mirrored;

    /**
     * @param heights row by row; shared, not copied
     * @param extent the span from first sample to last in X and Z, and the scale of heights in Y
     */
    public Heightfield(int rows, int cols, Numbers heights, Holes holes, Vector3 extent) {
        this.rows = rows;
        this.cols = cols;
        this.heights = heights;
        this.holes = holes;
        whole = holes.isEmpty();
        cell = new Vector3(extent.x / (cols - 1), extent.y, extent.z / (rows - 1));
        mirrored = extent.x < 0 ^ extent.y < 0 ^ extent.z < 0;
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < heights.size(); i++) {
            double height = heights.at(i);
            lowest = Math.min(lowest, height);
            highest = Math.max(highest, height);
        }
        bounds.include(new Vector3(-0.5, lowest, -0.5).multiply(extent));
        bounds.include(new Vector3(0.5, highest, 0.5).multiply(extent));
    }

    /** Whether a direction leads from the open side to the ground's. */
    public boolean pointsUnder(Vector3 direction) {
        return direction.y * cell.y < 0;
    }

    /** The index of the sample nearest a point, seen from above. */
    public int nearestSample(Vector3 point) {
        return clamp(rowAt(point.z) + 0.5, rows - 1) * cols + clamp(colAt(point.x) + 0.5, cols - 1);
    }

    @Override
    public void query(Box box, Visitor visitor) {
        visitCells(box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z, visitor, 0);
    }

    @Override
    public void sweep(Box box, Vector3 direction, double distance, Visitor visitor) {
        double leave = -entry(box, direction, -1, bounds);
        double width = Math.max(Math.min(Math.abs(cell.x), Math.abs(cell.z)), box.longestSide());
        double stride = width / Math.max(Math.abs(direction.x), Math.abs(direction.z));
        double remaining = distance;
        double from = Math.max(0, entry(box, direction, 1, bounds));
        while (from <= remaining && from <= leave) {
            double to = Math.min(from + stride, Math.min(remaining, leave));
            remaining = visitCells(
                    box.low.x + Math.min(from * direction.x, to * direction.x),
                    box.low.y + Math.min(from * direction.y, to * direction.y),
                    box.low.z + Math.min(from * direction.z, to * direction.z),
                    box.high.x + Math.max(from * direction.x, to * direction.x),
                    box.high.y + Math.max(from * direction.y, to * direction.y),
                    box.high.z + Math.max(from * direction.z, to * direction.z),
                    visitor,
                    remaining);
            from = Math.max(from + stride, Math.nextUp(from));
        }
    }

    /** Returns the visitor's last answer, or {@code answer} if it heard of nothing. */
    private double visitCells(
            double lowX,
            double lowY,
            double lowZ,
            double highX,
            double highY,
            double highZ,
            Visitor visitor,
            double answer) {
        if (lowX > bounds.high.x + Tolerances.RAY_SLACK
                || highX < bounds.low.x - Tolerances.RAY_SLACK
                || lowZ > bounds.high.z + Tolerances.RAY_SLACK
                || highZ < bounds.low.z - Tolerances.RAY_SLACK) {
            return answer;
        }
        int firstCol = clamp(colAt(cell.x > 0 ? lowX : highX), cols - 2);
        int lastCol = clamp(colAt(cell.x > 0 ? highX : lowX), cols - 2);
        int firstRow = clamp(rowAt(cell.z > 0 ? lowZ : highZ), rows - 2);
        int lastRow = clamp(rowAt(cell.z > 0 ? highZ : lowZ), rows - 2);
        double last = answer;
        for (int row = firstRow; row <= lastRow && last >= 0; row++) {
            int end = 2 * (row * cols + lastCol + 1);
            for (int triangle = 2 * (row * cols + firstCol); triangle < end && last >= 0; triangle++) {
                if (spans(triangle, lowY - Tolerances.RAY_SLACK, highY + Tolerances.RAY_SLACK)
                        && (whole || holes.hasGround(row, (triangle >> 1) - row * cols))) {
                    last = visitor.visit(triangle);
                }
            }
        }
        return last;
    }

    /** Whether a triangle has any height between two levels. */
    private boolean spans(int triangle, double low, double high) {
        double a = cell.y * heights.at(corner(triangle, 0));
        double b = cell.y * heights.at(corner(triangle, 1));
        double c = cell.y * heights.at(corner(triangle, 2));
        return (a >= low || b >= low || c >= low) && (a <= high || b <= high || c <= high);
    }

    @Override
    public int corner(int triangle, int corner) {
        int first = triangle >> 1;
        boolean far = (triangle & 1) == 1;
        if (corner == 0) {
            return far ? first + cols + 1 : first;
        }
        return corner == 1 ^ far ^ mirrored ? first + cols : first + 1;
    }

    @Override
    public Vector3 vertex(int vertex, Vector3 out) {
        int row = vertex / cols;
        return out.set(vertex - row * cols - 0.5 * (cols - 1), heights.at(vertex), row - 0.5 * (rows - 1))
                .multiply(cell);
    }

    @Override
    public int neighbourSlots(int vertex) {
        return NEIGHBOUR_ROWS.length;
    }

    @Override
    public int neighbour(int vertex, int slot) {
        int row = vertex / cols;
        int col = vertex % cols;
        int toRow = row + NEIGHBOUR_ROWS[slot];
        int toCol = col + NEIGHBOUR_COLS[slot];
        // An edge is there if a cell on either side of it is; a diagonal has one cell on both.
        int cellRow = Math.min(row, toRow);
        int cellCol = Math.min(col, toCol);
        boolean there = holes.hasGround(cellRow, cellCol)
                || holes.hasGround(row == toRow ? cellRow - 1 : cellRow, col == toCol ? cellCol - 1 : cellCol);
        return there ? toRow * cols + toCol : -1;
    }

    @Override
    public boolean isOnRim(int vertex) {
        int row = vertex / cols;
        int col = vertex % cols;
        return !(holes.hasGround(row, col)
                && holes.hasGround(row - 1, col)
                && holes.hasGround(row, col - 1)
                && holes.hasGround(row - 1, col - 1));
    }

    @Override
    public boolean hasBuriedFaces() {
        return false;
    }

    private double colAt(double x) {
        return x / cell.x + 0.5 * (cols - 1);
    }

    private double rowAt(double z) {
        return z / cell.z + 0.5 * (rows - 1);
    }

    private static int clamp(double index, int last) {
        return Math.max(0, Math.min((int) index, last));
    }
}
