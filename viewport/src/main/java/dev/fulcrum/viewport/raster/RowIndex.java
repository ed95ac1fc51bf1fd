package dev.fulcrum.viewport.raster;

import java.util.Arrays;

/** The rows that each group of a list's shapes reaches, so that a band can pass over most groups unread. */
final class RowIndex {

    /** Shapes in a group. Those that follow each other are mostly of one figure. */
    private static final int GROUP = 32;

    private int[] firstRows = new int[16];
    private int[] rowLimits = new int[16];

    /** Shapes are added in order, and shape 0 starts the list afresh. */
    void add(int shape, int firstRow, int rowLimit) {
        int group = shape / GROUP;
        if (shape % GROUP == 0) {
            if (group == firstRows.length) {
                firstRows = Arrays.copyOf(firstRows, 2 * group);
                rowLimits = Arrays.copyOf(rowLimits, 2 * group);
            }
            firstRows[group] = firstRow;
            rowLimits[group] = rowLimit;
        }
        firstRows[group] = Math.min(firstRows[group], firstRow);
        rowLimits[group] = Math.max(rowLimits[group], rowLimit);
    }

    /** The first shape, from one on, that is in no group that misses a band; at least the count if there is none. */
    int next(int from, int count, Band band) {
        int shape = from;
        while (shape % GROUP == 0
                && shape < count
                && (firstRows[shape / GROUP] >= band.bottom || rowLimits[shape / GROUP] <= band.top)) {
            shape += GROUP;
        }
        return shape;
    }
}
