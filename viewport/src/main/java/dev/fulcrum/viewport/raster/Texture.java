package dev.fulcrum.viewport.raster;

import java.util.function.IntBinaryOperator;

/** An image with transparency, ready to be drawn. */
public final class Texture {
    private final int width;
    private final int height;

    /** Premultiplied, so that averaging texels does not pull in the colour of transparent ones. */
    final int[] texels;

    /** Copies an image whose straight-alpha colour at (x, y) from the top-left is given by {@code argbAt}. */
    public Texture(int width, int height, IntBinaryOperator argbAt) {
        this.width = width;
        this.height = height;
        this.texels = new int[Math.multiplyExact(width, height)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int colour = argbAt.applyAsInt(x, y);
                texels[y * width + x] =
                        colour & Argb.OPAQUE | Argb.blend(0, colour, Argb.weight(colour)) & ~Argb.OPAQUE;
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A rectangle of a texture, in texels from its top-left corner. */
    public record Region(Texture texture, double x, double y, double width, double height) {}
}
