package dev.fulcrum.viewport.raster;

/** Anti-aliased circles. Only the pixels near the rim measure their distance from the centre. */
final class Discs {
    private Discs() {}

    static void draw(Band band, double x, double y, double radius, int fill, double rimWidth, int rim) {
        double outer = radius + rimWidth / 2 + 0.5;
        double inner = Math.max(0, radius - rimWidth / 2 - 0.5);
        int fillWeight = Argb.weight(fill);
        int rimWeight = Argb.weight(rim);
        int rowLimit = Math.min(band.bottom, Band.firstCentreFrom(y + outer));
        for (int row = Math.max(band.top, Band.firstCentreFrom(y - outer)); row < rowLimit; row++) {
            double rise = (row + 0.5 - y) * (row + 0.5 - y);
            double outerReach = Math.sqrt(outer * outer - rise);
            double innerReach = inner * inner > rise ? Math.sqrt(inner * inner - rise) : 0;
            int innerFrom = Band.firstCentreFrom(x - innerReach);
            int innerTo = Band.firstCentreFrom(x + innerReach);
            if (fillWeight > 0) {
                band.span(row, innerFrom, innerTo, fill);
            }
            int to = Math.min(band.width, Band.firstCentreFrom(x + outerReach));
            for (int column = Math.max(0, Band.firstCentreFrom(x - outerReach)); column < to; column++) {
                if (column >= innerFrom && column < innerTo) {
                    column = innerTo - 1;
                    continue;
                }
                double inside = radius - Math.sqrt((column + 0.5 - x) * (column + 0.5 - x) + rise);
                int at = row * band.width + column;
                int filled = Argb.blend(band.pixels[at], fill, covered(inside, fillWeight));
                int onRim = covered(inside + rimWidth / 2, rimWeight) - covered(inside - rimWidth / 2, rimWeight);
                band.pixels[at] = Argb.blend(filled, rim, onRim);
            }
        }
    }

    /** A weight scaled by how much of a pixel is inside an edge, given how far inside its centre is. */
    private static int covered(double inside, int weight) {
        return Math.max(0, Math.min(weight, (int) ((inside + 0.5) * weight)));
    }
}
