package dev.fulcrum.viewport.raster;

import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** An image with transparency, ready to be drawn. */
public final class Texture {
    private static final double MOST_TEXELS_PER_PIXEL = 6;

    private final int width;
    private final int height;

    /** Premultiplied, so that averaging texels does not pull in the colour of transparent ones. */
    final int[] texels;

    private @Nullable Texture halved;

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

    /** Each texel is the mean of four of the larger texture's. */
    private Texture(Texture larger) {
        width = (larger.width + 1) / 2;
        height = (larger.height + 1) / 2;
        texels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int upper = 2 * y * larger.width;
            int lower = Math.min(2 * y + 1, larger.height - 1) * larger.width;
            for (int x = 0; x < width; x++) {
                texels[y * width + x] = larger.mean(upper, lower, 2 * x, Math.min(2 * x + 1, larger.width - 1));
            }
        }
    }
    /** The mean of four texels, given where their two rows start and their two columns. */
    int mean(int upper, int lower, int left, int right) {
        return mean(
                mean(texels[upper + left], texels[upper + right]), mean(texels[lower + left], texels[lower + right]));
    }

    /** The mean of each of the four bytes, rounded down. */
    private static int mean(int a, int b) {
        return (a & b) + (((a ^ b) & 0xFEFEFEFE) >>> 1);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A rectangle of a texture, in texels from its top-left corner. */
    public record Region(Texture texture, double x, double y, double width, double height) {
        /** The same picture in a texture that has no more than a few texels to each of so many pixels, so that none is skipped. */
        Region reducedTo(double pixels) {
            if (!(width * height > MOST_TEXELS_PER_PIXEL * pixels) || Math.min(texture.width, texture.height) < 2) {
                return this;
            }
            Texture smaller = texture.halved == null ? new Texture(texture) : texture.halved;
            texture.halved = smaller;
            return new Region(smaller, x / 2, y / 2, width / 2, height / 2).reducedTo(pixels);
        }
    }
}
