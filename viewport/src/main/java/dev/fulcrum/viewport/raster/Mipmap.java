package dev.fulcrum.viewport.raster;

import dev.fulcrum.resources.asset.Bitmap;
import java.util.Arrays;

/** A model's texture at every size from its own down to one texel. Its sides are powers of two, so that a mask wraps it. */
public final class Mipmap {

    /** Each level has straight alpha, since an opaque material ignores it. */
    final int[][] levels;

    final int widthBits;
    final int heightBits;
    private final boolean opaque;

    /**
     * A side that is no power of two is stretched to the next.
     *
     * @param mirrorU whether the image's mirror image is put beside it, so that repeating the pair mirrors it
     */
    public Mipmap(Bitmap image, boolean mirrorU, boolean mirrorV) {
        int across = bitsFor(image.width());
        int down = bitsFor(image.height());
        widthBits = across + (mirrorU ? 1 : 0);
        heightBits = down + (mirrorV ? 1 : 0);
        levels = new int[Math.max(widthBits, heightBits) + 1][];
        levels[0] = new int[1 << widthBits + heightBits];
        Arrays.setAll(
                levels[0],
                at -> image.argb()[
                        source(at >> widthBits, down, image.height()) * image.width()
                                + source(at & (1 << widthBits) - 1, across, image.width())]);
        for (int level = 1; level < levels.length; level++) {
            levels[level] = halved(levels[level - 1], 1 << Math.max(0, widthBits - level + 1));
        }
        opaque = Arrays.stream(image.argb()).allMatch(colour -> Argb.alpha(colour) == 255);
    }

    public boolean isOpaque() {
        return opaque;
    }

    public long bytes() {
        return 16L * levels[0].length / 3;
    }

    private static int bitsFor(int length) {
        return 32 - Integer.numberOfLeadingZeros(length - 1);
    }

    private static int source(int texel, int bits, int length) {
        int folded = texel >> bits == 0 ? texel : (2 << bits) - 1 - texel;
        return (int) ((2L * folded + 1) * length >> bits + 1);
    }

    private static int[] halved(int[] larger, int width) {
        int right = Math.min(1, width - 1);
        int below = larger.length > width ? width : 0;
        int columns = Math.max(1, width / 2);
        int[] smaller = new int[columns * Math.max(1, larger.length / width / 2)];
        for (int i = 0; i < smaller.length; i++) {
            int at = 2 * (i / columns) * width + 2 * (i % columns);
            long sum = Argb.lanes(larger[at])
                    + Argb.lanes(larger[at + right])
                    + Argb.lanes(larger[at + below])
                    + Argb.lanes(larger[at + below + right]);
            smaller[i] = Argb.packed(sum + 0x0002_0002_0002_0002L >>> 2);
        }
        return smaller;
    }
}
