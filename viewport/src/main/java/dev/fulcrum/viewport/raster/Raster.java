package dev.fulcrum.viewport.raster;

import java.awt.image.BufferedImage;

/** An opaque picture: {@code 0xFFRRGGBB} pixels, row by row from the top. */
public final class Raster {
    private final int width;
    private final int height;
    private final int[] pixels;

    public Raster(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[Math.multiplyExact(width, height)];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixels themselves, not a copy. */
    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }

    /** A picture of half the width and height, each pixel the mean of four. */
    public Raster halved() {
        Raster half = new Raster(width / 2, height / 2);
        for (int y = 0; y < half.height; y++) {
            for (int x = 0; x < half.width; x++) {
                int at = 2 * y * width + 2 * x;
                int upper = Argb.blend(pixels[at], pixels[at + 1], Argb.FULL / 2);
                int lower = Argb.blend(pixels[at + width], pixels[at + width + 1], Argb.FULL / 2);
                half.pixels[y * half.width + x] = Argb.blend(upper, lower, Argb.FULL / 2);
            }
        }
        return half;
    }

    public BufferedImage toImage() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }
}
