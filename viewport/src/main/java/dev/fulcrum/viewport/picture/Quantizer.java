package dev.fulcrum.viewport.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Reduces a picture to 255 colours and transparency. Large flat areas keep their exact colour, which the JDK's octree
 * does not promise, so a body moving over the background of a GIF leaves no trail.
 */
final class Quantizer {
    static final int TRANSPARENT = 0;

    private static final int PALETTE_SIZE = 256;
    private static final int BINS = 1 << 18;

    private Quantizer() {}

    /** An indexed image of the given pixels, in which a pixel of 0 is transparent. */
    static BufferedImage indexed(int[] pixels, int width, int height) {
        int[] counts = new int[BINS];
        int[] colours = commonestInEachBin(pixels, counts);
        int[] used = IntStream.range(0, BINS).filter(bin -> counts[bin] > 0).toArray();
        byte[] entryOfBin = new byte[BINS];
        int[] palette = choose(used, counts, colours, entryOfBin);

        IndexColorModel model =
                new IndexColorModel(8, PALETTE_SIZE, palette, 0, false, TRANSPARENT, DataBufferByte.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] entries = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            entries[i] = pixels[i] == 0 ? TRANSPARENT : entryOfBin[bin(pixels[i])];
        }
        return image;
    }

    /** Counts the pixels in each bin, and finds each bin's majority colour by Boyer and Moore's vote. */
    private static int[] commonestInEachBin(int[] pixels, int[] counts) {
        int[] colours = new int[BINS];
        int[] lead = new int[BINS];
        for (int pixel : pixels) {
            if (pixel != 0) {
                int bin = bin(pixel);
                counts[bin]++;
                colours[bin] = lead[bin] == 0 ? pixel : colours[bin];
                lead[bin] += colours[bin] == pixel ? 1 : -1;
            }
        }
        return colours;
    }

    /** Adds, one at a time, the colour that the palette so far serves worst, weighted by how common it is. */
    private static int[] choose(int[] used, int[] counts, int[] colours, byte[] entryOfBin) {
        int[] palette = new int[PALETTE_SIZE];
        long[] errors = new long[used.length];
        Arrays.fill(errors, Integer.MAX_VALUE);
        for (int entry = TRANSPARENT + 1; entry <= Math.min(used.length, PALETTE_SIZE - 1); entry++) {
            int worst = 0;
            for (int i = 1; i < used.length; i++) {
                worst = errors[i] * counts[used[i]] > errors[worst] * counts[used[worst]] ? i : worst;
            }
            palette[entry] = colours[used[worst]];
            for (int i = 0; i < used.length; i++) {
                int error = distanceSquared(colours[used[i]], palette[entry]);
                if (error < errors[i]) {
                    errors[i] = error;
                    entryOfBin[used[i]] = (byte) entry;
                }
            }
        }
        return palette;
    }

    /** The top six bits of red, green and blue. */
    private static int bin(int colour) {
        return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
    }

    private static int distanceSquared(int a, int b) {
        int red = (a >> 16 & 255) - (b >> 16 & 255);
        int green = (a >> 8 & 255) - (b >> 8 & 255);
        int blue = (a & 255) - (b & 255);
        return red * red + green * green + blue * blue;
    }
}
