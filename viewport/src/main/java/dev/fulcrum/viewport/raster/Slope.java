package dev.fulcrum.viewport.raster;

/** A value that changes evenly across the screen. Where it is positive is the inside of one of a triangle's sides. */
final class Slope {

    /** Stands for no change along a row, so that a level side still crosses each row somewhere. */
    private static final double NEXT_TO_NOTHING = 1e-100;

    /** Its change with a column and with a row, and its value at the origin. */
    double x;

    double y;
    double constant;

    /** Where it is zero in a row, and whether the inside is to the right of that. */
    private double root;

    private double rootPerRow;
    private boolean isLeft;

    double at(double column, double row) {
        return x * column + y * row + constant;
    }

    /** Makes it zero along the line through two x, y, n, w points of an array. */
    void cross(double[] points, int a, int b) {
        x = points[a + 1] * points[b + 3] - points[a + 3] * points[b + 1];
        y = points[a + 3] * points[b] - points[a] * points[b + 3];
        constant = points[a] * points[b + 1] - points[a + 1] * points[b];
    }

    void sum(Slope a, double timesA, Slope b, double timesB, Slope c, double timesC) {
        x = a.x * timesA + b.x * timesB + c.x * timesC;
        y = a.y * timesA + b.y * timesB + c.y * timesC;
        constant = a.constant * timesA + b.constant * timesB + c.constant * timesC;
    }

    void scale(double by) {
        x *= by;
        y *= by;
        constant *= by;
    }

    /**
     * Finds where it is zero, and then scales it. The triangle across the side has the same numbers negated, and so finds
     * the very same roots.
     */
    void bound(double by) {
        double perX = -1 / (x == 0 ? Math.copySign(NEXT_TO_NOTHING, y) : x);
        root = constant * perX;
        rootPerRow = y * perX;
        isLeft = perX * by < 0;
        scale(by);
    }

    /** The left end of a span in a row, once this side has cut it. */
    double left(double row, double end) {
        double own = root + rootPerRow * row;
        return isLeft && own > end ? own : end;
    }

    double right(double row, double end) {
        double own = root + rootPerRow * row;
        return !isLeft && own < end ? own : end;
    }
}
