package dev.fulcrum.viewport.raster;

/** Depth-tested triangles, filled a row at a time. */
final class Triangles {
    /** What a pixel that passes the depth test receives. */
    enum Mode {
        /** Depth and colour. */
        SOLID,
        /** Depth alone, for a shadow map. */
        DEPTH,
        /** A blend of the first colour, and no depth. */
        GLASS
    }

    /** Colours are interpolated as four 16-bit lanes of a long: a byte of colour over a byte of fraction. */
    private static final long HALF_IN_EACH_LANE = 0x0080_0080_0080_0080L;

    private static final long ONE_IN_EACH_LANE = 0x0001_0001_0001_0001L;

    private final Band band;
    private final Mode mode;

    Triangles(Band band, Mode mode) {
        this.band = band;
        this.mode = mode;
    }

    void draw(TriangleBatch batch) {
        int[] triangles = batch.triangles;
        int count = batch.triangleEnd / TriangleBatch.STRIDE;
        for (int i = batch.index.next(0, count, band); i < count; i = batch.index.next(i + 1, count, band)) {
            int at = i * TriangleBatch.STRIDE;
            if (triangles[at + 6] < band.bottom && triangles[at + 7] > band.top) {
                triangle(batch.vertices, triangles, at);
            }
        }
    }

    private void triangle(double[] vertices, int[] triangles, int at) {
        int top = triangles[at];
        int middle = triangles[at + 1];
        int bottom = triangles[at + 2];
        double x = vertices[top];
        double y = vertices[top + 1];
        double middleX = vertices[middle] - x;
        double middleY = vertices[middle + 1] - y;
        double bottomX = vertices[bottom] - x;
        double bottomY = vertices[bottom + 1] - y;
        double area = middleX * bottomY - bottomX * middleY;
        if (!(Math.abs(area) > 1e-9)) {
            return;
        }
        double perArea = 1 / area;
        double middleGain = vertices[middle + 2] - vertices[top + 2];
        double bottomGain = vertices[bottom + 2] - vertices[top + 2];
        double nearnessPerX = (middleGain * bottomY - bottomGain * middleY) * perArea;
        double nearnessPerY = (bottomGain * middleX - middleGain * bottomX) * perArea;
        double topNearness = vertices[top + 2] - (mode == Mode.DEPTH ? Shadows.bias(nearnessPerX, nearnessPerY) : 0);
        double longSlope = bottomX / bottomY;
        double upperSlope = middleX / middleY;
        double lowerSlope = (vertices[bottom] - vertices[middle]) / (vertices[bottom + 1] - vertices[middle + 1]);
        int colour = triangles[at + 3];
        boolean shaded =
                mode == Mode.SOLID && !(isAlike(colour, triangles[at + 4]) && isAlike(colour, triangles[at + 5]));

        int rowLimit = Math.min(band.bottom, triangles[at + 7]);
        for (int row = Math.max(band.top, triangles[at + 6]); row < rowLimit; row++) {
            double dy = row + 0.5 - y;
            double longX = x + longSlope * dy;
            double belowMiddle = row + 0.5 - vertices[middle + 1];
            double shortX = belowMiddle < 0 ? x + upperSlope * dy : vertices[middle] + lowerSlope * belowMiddle;
            int from = Math.max(0, Band.firstCentreFrom(area > 0 ? longX : shortX));
            int to = Math.min(band.width, Band.firstCentreFrom(area > 0 ? shortX : longX));
            if (from >= to) {
                continue;
            }
            double dx = from + 0.5 - x;
            double nearness = topNearness + nearnessPerX * dx + nearnessPerY * dy;
            int start = row * band.width + from;
            if (shaded) {
                double lastX = dx + (to - from - 1);
                long first = colourAt(
                        triangles,
                        at,
                        (dx * bottomY - dy * bottomX) * perArea,
                        (dy * middleX - dx * middleY) * perArea);
                long last = colourAt(
                        triangles,
                        at,
                        (lastX * bottomY - dy * bottomX) * perArea,
                        (dy * middleX - lastX * middleY) * perArea);
                shadedSpan(start, to - from, nearness, nearnessPerX, first, last);
            } else if (mode == Mode.GLASS) {
                glassSpan(start, start + to - from, nearness, nearnessPerX, colour);
            } else {
                flatSpan(start, start + to - from, nearness, nearnessPerX, colour);
            }
        }
    }

    /** Whether no channel differs by more than one, which is too little to be worth blending. */
    private static boolean isAlike(int colour, int other) {
        long difference = Argb.lanes(colour) + ONE_IN_EACH_LANE - Argb.lanes(other);
        return ((difference | difference + ONE_IN_EACH_LANE) & ~(3 * ONE_IN_EACH_LANE)) == 0;
    }

    /** The colour, in lanes, where the middle and bottom corners have the given barycentric shares. */
    private static long colourAt(int[] triangles, int at, double middleShare, double bottomShare) {
        int middle = Math.max(0, Math.min(256, (int) (middleShare * 256)));
        int bottom = Math.max(0, Math.min(256 - middle, (int) (bottomShare * 256)));
        long sum = Argb.lanes(triangles[at + 3]) * (256 - middle - bottom)
                + Argb.lanes(triangles[at + 4]) * middle
                + Argb.lanes(triangles[at + 5]) * bottom;
        return (sum + HALF_IN_EACH_LANE) >>> 8 & Argb.LANES;
    }

    private void shadedSpan(int start, int length, double firstNearness, double nearnessPerX, long first, long last) {
        int[] pixels = band.pixels;
        float[] depths = band.depths;
        long difference = last - first;
        long base = (first << 8) + HALF_IN_EACH_LANE;
        int sharePerPixel = length > 1 ? (1 << 24) / (length - 1) : 0;
        double nearness = firstNearness;
        for (int i = 0; i < length; i++, nearness += nearnessPerX) {
            if ((float) nearness > depths[start + i]) {
                long colour = base + difference * (i * sharePerPixel >> 16);
                depths[start + i] = (float) nearness;
                pixels[start + i] = (int) (colour >>> 32) & 0xFF00FF00 | (int) (colour >>> 8) & Argb.RED_BLUE;
            }
        }
    }

    private void flatSpan(int start, int end, double firstNearness, double nearnessPerX, int colour) {
        int[] pixels = band.pixels;
        float[] depths = band.depths;
        double nearness = firstNearness;
        for (int at = start; at < end; at++, nearness += nearnessPerX) {
            if ((float) nearness > depths[at]) {
                depths[at] = (float) nearness;
                if (mode == Mode.SOLID) {
                    pixels[at] = colour;
                }
            }
        }
    }

    private void glassSpan(int start, int end, double firstNearness, double nearnessPerX, int colour) {
        int[] pixels = band.pixels;
        float[] depths = band.depths;
        int weight = Argb.weight(colour);
        double nearness = firstNearness;
        for (int at = start; at < end; at++, nearness += nearnessPerX) {
            if ((float) nearness > depths[at]) {
                pixels[at] = Argb.blend(pixels[at], colour, weight);
            }
        }
    }
}
