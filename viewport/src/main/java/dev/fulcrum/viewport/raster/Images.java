package dev.fulcrum.viewport.raster;

import java.util.Arrays;

/**
 * Draws textures under any affine map. Each pixel averages four samples, which keeps enlarged pixel art crisp and
 * reduced art calm. No sample leaves its region, so the neighbours in an atlas never bleed in.
 */
final class Images {
    private final Band band;
    private int[] crossings = new int[2];

    // The texels of the region in hand, inclusive.
    private int left;
    private int right;
    private int top;
    private int bottom;

    Images(Band band) {
        this.band = band;
    }

    void draw(Texture.Region region, double[] numbers, int at, int tint, int firstRow, int rowLimit) {
        int opacity = Argb.weight(tint);
        boolean tinted = (tint | Argb.OPAQUE) != -1;
        double originX = numbers[at];
        double originY = numbers[at + 1];
        double acrossX = numbers[at + 2] - originX;
        double acrossY = numbers[at + 3] - originY;
        double downX = numbers[at + 4] - originX;
        double downY = numbers[at + 5] - originY;
        double area = acrossX * downY - acrossY * downX;
        if (!(Math.abs(area) > 1e-9) || !select(region)) {
            return;
        }
        // How far across (u) and down (v) the region, in texels, one pixel moves.
        double uPerX = downY / area * region.width();
        double uPerY = -downX / area * region.width();
        double vPerX = -acrossY / area * region.height();
        double vPerY = acrossX / area * region.height();
        double spreadU = (Math.abs(uPerX) + Math.abs(uPerY)) / 4;
        double spreadV = (Math.abs(vPerX) + Math.abs(vPerY)) / 4;
        int from = Math.max(0, (int) (originX + Math.min(0, acrossX) + Math.min(0, downX)));
        int to = Math.min(band.width, (int) (originX + Math.max(0, acrossX) + Math.max(0, downX) + 1));
        for (int row = Math.max(band.top, firstRow); row < Math.min(band.bottom, rowLimit); row++) {
            // The nudge settles which of two tiles owns a pixel whose centre is exactly on their common edge.
            double dy = row + 0.5001 - originY;
            int edges = cross(numbers, (int) numbers[at + 6], (int) numbers[at + 7], row + 0.5);
            for (int edge = 0; edge + 1 < edges; edge += 2) {
                int limit = Math.min(to, crossings[edge + 1]);
                for (int column = Math.max(from, crossings[edge]); column < limit; column++) {
                    double dx = column + 0.5001 - originX;
                    double u = uPerX * dx + uPerY * dy;
                    double v = vPerX * dx + vPerY * dy;
                    if (u >= 0 && u < region.width() && v >= 0 && v < region.height()) {
                        int texel = sample(region.texture(), region.x() + u, region.y() + v, spreadU, spreadV);
                        compose(row * band.width + column, tinted ? tinted(texel, tint) : texel, opacity);
                    }
                }
            }
        }
    }

    /** Finds the columns at which a row enters and leaves a clipping outline, and returns how many there are. */
    private int cross(double[] numbers, int at, int count, double y) {
        if (count == 0) {
            crossings[0] = 0;
            crossings[1] = band.width;
            return 2;
        }
        crossings = crossings.length < count ? new int[count] : crossings;
        int found = 0;
        for (int point = at, before = at + 2 * count - 2; point < at + 2 * count; before = point, point += 2) {
            if ((numbers[point + 1] > y) != (numbers[before + 1] > y)) {
                double share = (y - numbers[before + 1]) / (numbers[point + 1] - numbers[before + 1]);
                crossings[found++] = Band.firstCentreFrom(numbers[before] + share * (numbers[point] - numbers[before]));
            }
        }
        Arrays.sort(crossings, 0, found);
        return found;
    }

    private static int tinted(int texel, int tint) {
        int red = (texel >> 16 & 255) * (tint >> 16 & 255) / 255;
        int green = (texel >> 8 & 255) * (tint >> 8 & 255) / 255;
        return texel & Argb.OPAQUE | red << 16 | green << 8 | (texel & 255) * (tint & 255) / 255;
    }

    private boolean select(Texture.Region region) {
        left = Math.max(0, (int) region.x());
        top = Math.max(0, (int) region.y());
        right = Math.min(region.texture().width(), (int) Math.ceil(region.x() + region.width())) - 1;
        bottom = Math.min(region.texture().height(), (int) Math.ceil(region.y() + region.height())) - 1;
        return left <= right && top <= bottom;
    }

    private int sample(Texture texture, double u, double v, double spreadU, double spreadV) {
        if (u < 0 || v < 0 || u >= texture.width() || v >= texture.height()) {
            return Argb.NONE;
        }
        int column0 = Math.max(left, (int) (u - spreadU));
        int column1 = Math.min(right, (int) (u + spreadU));
        int row0 = Math.max(top, (int) (v - spreadV)) * texture.width();
        int row1 = Math.min(bottom, (int) (v + spreadV)) * texture.width();
        return row0 == row1 && column0 == column1
                ? texture.texels[row0 + column0]
                : texture.mean(row0, row1, column0, column1);
    }

    private void compose(int at, int premultiplied, int opacity) {
        if (premultiplied == Argb.NONE) {
            return;
        }
        if (opacity == Argb.FULL && Argb.alpha(premultiplied) == 255) {
            band.pixels[at] = premultiplied;
            return;
        }
        int rest = Argb.FULL - (Argb.weight(premultiplied) * opacity + 255 >> 8);
        int under = band.pixels[at];
        int redBlue = ((premultiplied & Argb.RED_BLUE) * opacity + (under & Argb.RED_BLUE) * rest) >>> 8;
        int green = ((premultiplied & Argb.GREEN) * opacity + (under & Argb.GREEN) * rest) >>> 8;
        band.pixels[at] = Argb.OPAQUE | redBlue & Argb.RED_BLUE | green & Argb.GREEN;
    }
}
