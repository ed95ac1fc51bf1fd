package dev.fulcrum.viewport.raster;

import dev.fulcrum.resources.asset.Bitmap;
import java.util.Arrays;

/** A model's texture at every size from its own down to one texel. Its sides are powers of two, so that a mask wraps it. */
public final class Mipmap {

    /**
     * One sheet, with the largest level above and the others side by side beneath it. Each is followed by its first
     * column and row again, so the four texels around any place are neighbours. Alpha is straight, since an opaque
     * material ignores it.
     */
    final int[] texels;

    final int stride;

    /** Where each level starts in the sheet. */
    final int[] lefts;

    final int[] tops;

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
        int width = 1 << widthBits;
        int height = 1 << heightBits;
        lefts = new int[Math.max(widthBits, heightBits) + 1];
        tops = new int[lefts.length];
        for (int level = 1; level < lefts.length; level++) {
            lefts[level] = level == 1 ? 0 : lefts[level - 1] + Math.max(1, width >> level - 1) + 1;
            tops[level] = height + 1;
        }
        stride = Math.max(width + 1, lefts[lefts.length - 1] + 2);
        texels = new int[stride * (height + Math.max(1, height / 2) + 2)];
        int[] largest = new int[width * height];
        Arrays.setAll(
                largest,
                at -> image.argb()[
                        source(at >> widthBits, down, image.height()) * image.width()
                                + source(at & width - 1, across, image.width())]);
        Bitmap sized = new Bitmap(width, height, largest);
        for (int level = 0; level < lefts.length; level++) {
            sized = level == 0 ? sized : sized.halved();
            place(sized, tops[level] * stride + lefts[level]);
        }
        opaque = Arrays.stream(image.argb()).allMatch(colour -> Argb.alpha(colour) == 255);
    }

    public boolean isOpaque() {
        return opaque;
    }

    public long bytes() {
        return 4L * texels.length;
    }

    private void place(Bitmap level, int start) {
        for (int row = 0; row <= level.height(); row++) {
            int from = row % level.height() * level.width();
            System.arraycopy(level.argb(), from, texels, start + row * stride, level.width());
            texels[start + row * stride + level.width()] = level.argb()[from];
        }
    }

    private static int bitsFor(int length) {
        return 32 - Integer.numberOfLeadingZeros(length - 1);
    }

    private static int source(int texel, int bits, int length) {
        int folded = texel >> bits == 0 ? texel : (2 << bits) - 1 - texel;
        return (int) ((2L * folded + 1) * length >> bits + 1);
    }
}
