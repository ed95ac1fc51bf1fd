package dev.fulcrum.viewport.raster;

import org.joml.Matrix4dc;

/** The projected points of the patch in hand. */
final class Points {

    /** The row of a point that is behind the near plane, and so may reach any. */
    static final int BEHIND = Integer.MIN_VALUE;

    /** Pixels: beyond any picture. */
    static final int FAR = 2 * Rasterizer.MAX_SIDE;

    /**
     * Pixels by which all points move left and up. Neighbouring triangles may round differently, and would dispute a
     * centre that is exactly on the side between them, as whole lines of centres are when a grid is seen squarely.
     */
    private static final double NUDGE_X = Math.PI * 1e-5;

    private static final double NUDGE_Y = Math.E * 1e-5;

    /** For each point: x, y, n and w. */
    double[] homogeneous = {};

    /** Each point's place in pixels, and its nearness. */
    double[] xs = {};

    double[] ys = {};
    double[] nearnesses = {};

    /** The first column and row whose centres are past each point. */
    int[] columns = {};

    int[] rows = {};

    void project(PatchBatch.Copy copy, int[] vertices) {
        if (rows.length < vertices.length) {
            int room = 2 * Integer.highestOneBit(vertices.length);
            homogeneous = new double[4 * room];
            xs = new double[room];
            ys = new double[room];
            nearnesses = new double[room];
            columns = new int[room];
            rows = new int[room];
        }
        Matrix4dc m = copy.matrix();
        float[] positions = copy.surface().positions();
        double near = copy.near();
        for (int i = 0; i < vertices.length; i++) {
            double x = positions[3 * vertices[i]];
            double y = positions[3 * vertices[i] + 1];
            double z = positions[3 * vertices[i] + 2];
            double w = m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
            double across = m.m00() * x + m.m10() * y + m.m20() * z + m.m30() - NUDGE_X * w;
            double down = m.m01() * x + m.m11() * y + m.m21() * z + m.m31() - NUDGE_Y * w;
            double n = m.m02() * x + m.m12() * y + m.m22() * z + m.m32();
            homogeneous[4 * i] = across;
            homogeneous[4 * i + 1] = down;
            homogeneous[4 * i + 2] = n;
            homogeneous[4 * i + 3] = w;
            double perW = 1 / w;
            xs[i] = across * perW;
            ys[i] = down * perW;
            nearnesses[i] = n * perW;
            columns[i] = centreFrom(across * perW, -FAR, FAR);
            rows[i] = w >= near ? centreFrom(down * perW, -FAR, FAR) : BEHIND;
        }
    }

    /** As {@link Band#firstCentreFrom}, but within limits, and quicker. */
    static int centreFrom(double coordinate, int least, int most) {
        return Math.max(least, Math.min(most, FAR - Math.max(0, (int) (FAR + 0.5 - coordinate))));
    }

    /** Twice a triangle's signed area, in pixels. */
    double area(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
    }

    /** A bit for each side of a band that a point is beyond. */
    int sides(int point, Band band) {
        double x = homogeneous[4 * point];
        double y = homogeneous[4 * point + 1];
        double w = homogeneous[4 * point + 3];
        return (x < 0 ? 1 : 0)
                | (x > band.width * w ? 2 : 0)
                | (y < band.top * w ? 4 : 0)
                | (y > band.bottom * w ? 8 : 0);
    }
}
