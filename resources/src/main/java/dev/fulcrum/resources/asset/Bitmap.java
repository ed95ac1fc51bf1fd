package dev.fulcrum.resources.asset;

/**
 * An image's pixels.
 *
 * @param argb row by row from the top, not premultiplied; shared, so not to be changed
 */
public record Bitmap(int width, int height, int[] argb) {
    /** Each side is halved, rounding down but never to nothing; each pixel is the mean of four. */
    public Bitmap halved() {
        int columns = Math.max(1, width / 2);
        int right = Math.min(1, width - 1);
        int below = height > 1 ? width : 0;
        int[] smaller = new int[columns * Math.max(1, height / 2)];
        for (int i = 0; i < smaller.length; i++) {
            int at = 2 * (i / columns) * width + 2 * (i % columns);
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                int sum = (argb[at] >> shift & 255)
                        + (argb[at + right] >> shift & 255)
                        + (argb[at + below] >> shift & 255)
                        + (argb[at + below + right] >> shift & 255);
                smaller[i] |= (sum + 2) / 4 << shift;
            }
        }
        return new Bitmap(columns, smaller.length / columns, smaller);
    }

    public int alpha(int x, int y) {
        return argb[y * width + x] >>> 24;
    }
}
