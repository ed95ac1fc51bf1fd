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
        Bitmap smaller = new Bitmap(1 << widthBits, 1 << heightBits, levels[0]);
        for (int level = 1; level < levels.length; level++) {
            smaller = smaller.halved();
            levels[level] = smaller.argb();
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
}
