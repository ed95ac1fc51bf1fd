package dev.fulcrum.viewport.raster;

import java.util.Arrays;

/** Even-odd polygon filling: edges leave their crossings in a sorted list for each row, and pairs become spans. */
final class Polygons {
    private static final int END = -1;

    private final Band band;
    private final int[] firstInRow;
    private int[] columns = new int[256];
    private int[] next = new int[256];
    private int crossings;

    Polygons(Band band) {
        this.band = band;
        firstInRow = new int[band.bottom - band.top];
        Arrays.fill(firstInRow, END);
    }

    void fill(double[] numbers, int at, int count, int colour, int firstRow, int rowLimit) {
        crossings = 0;
        int previous = at + 2 * count - 2;
        for (int point = at; point < at + 2 * count; point += 2) {
            int upper = numbers[previous + 1] < numbers[point + 1] ? previous : point;
            int lower = previous + point - upper;
            edge(numbers[upper], numbers[upper + 1], numbers[lower], numbers[lower + 1]);
            previous = point;
        }
        for (int row = Math.max(band.top, firstRow); row < Math.min(band.bottom, rowLimit); row++) {
            int enter = firstInRow[row - band.top];
            while (enter != END && next[enter] != END) {
                band.span(row, columns[enter], columns[next[enter]], colour);
                enter = next[next[enter]];
            }
            firstInRow[row - band.top] = END;
        }
    }

    private void edge(double upperX, double upperY, double lowerX, double lowerY) {
        if (!(upperY < lowerY)) {
            return;
        }
        double slope = (lowerX - upperX) / (lowerY - upperY);
        int rowLimit = Math.min(band.bottom, Band.firstCentreFrom(lowerY));
        for (int row = Math.max(band.top, Band.firstCentreFrom(upperY)); row < rowLimit; row++) {
            insert(row - band.top, Band.firstCentreFrom(upperX + slope * (row + 0.5 - upperY)));
        }
    }

    private void insert(int row, int column) {
        if (crossings == columns.length) {
            columns = Arrays.copyOf(columns, 2 * crossings);
            next = Arrays.copyOf(next, 2 * crossings);
        }
        int before = END;
        int after = firstInRow[row];
        while (after != END && columns[after] < column) {
            before = after;
            after = next[after];
        }
        columns[crossings] = column;
        next[crossings] = after;
        if (before == END) {
            firstInRow[row] = crossings;
        } else {
            next[before] = crossings;
        }
        crossings++;
    }
}
