package dev.fulcrum.viewport.raster;

/**
 * Where the sides of a triangle cross each row. A side is a fixed-point column at row 0 and a step, which may both wrap
 * around, so a row's ends do not depend on the band, and two triangles that share a side agree on it.
 */
final class Sides {

    private static final double ONE = 0x1p32;

    /** The side from the top to the bottom, then the two that meet at the middle corner. */
    private long whole;

    private long wholeStep;
    private long upper;
    private long upperStep;
    private long lower;
    private long lowerStep;
    private int middleRow;

    /** Of the row in hand: the first column inside, and the first past that. */
    int from;

    int to;

    /**
     * Takes the corners from top to bottom, which are within {@link Points#FAR}.
     *
     * @param topRow the first row whose centres are past the top corner; {@code middleRow} is the same for the next
     */
    void take(double topX, double topY, int topRow, double x, double y, int middleRow, double lowX, double lowY) {
        this.middleRow = middleRow;
        double wholeSlant = (lowX - topX) / (lowY - topY);
        double upperSlant = (x - topX) / (y - topY);
        double lowerSlant = (lowX - x) / (lowY - y);
        wholeStep = (long) (wholeSlant * ONE);
        upperStep = (long) (upperSlant * ONE);
        lowerStep = (long) (lowerSlant * ONE);
        whole = column(topX, topY, topRow, wholeSlant) - topRow * wholeStep;
        upper = column(topX, topY, topRow, upperSlant) - topRow * upperStep;
        lower = column(x, y, middleRow, lowerSlant) - middleRow * lowerStep;
    }

    /** Its whole part is the first column whose centre is at or past a side. */
    private static long column(double x, double y, int row, double slant) {
        return (long) ((x + 0.5 + (row + 0.5 - y) * slant) * ONE) - 1;
    }

    /** Takes a row in hand, cut to the picture's width. A mask stands for a branch that could not be predicted. */
    void cross(int row, int width) {
        int above = row - middleRow >> 31;
        int one = (int) (whole + row * wholeStep >> 32);
        int other = (int) (upper + row * upperStep >> 32) & above | (int) (lower + row * lowerStep >> 32) & ~above;
        from = Math.max(0, Math.min(one, other));
        to = Math.min(width, Math.max(one, other));
    }
}
