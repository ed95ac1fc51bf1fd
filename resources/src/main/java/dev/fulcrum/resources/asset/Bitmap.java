package dev.fulcrum.resources.asset;

/**
 * An image's pixels.
 *
 * @param argb row by row from the top, not premultiplied; shared, so not to be changed
 */
public record Bitmap(int width, int height, int[] argb) {
    public int alpha(int x, int y) {
        return argb[y * width + x] >>> 24;
    }
}
