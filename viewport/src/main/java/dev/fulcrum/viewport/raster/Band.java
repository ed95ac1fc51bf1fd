package dev.fulcrum.viewport.raster;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The rows of a picture that one thread draws: from {@code top} up to but not including {@code bottom}. */
final class Band {
    final int[] pixels;

    /** The nearness of the solid at each pixel; empty when the picture has no solids. */
    final float[] depths;

    final int width;
    /** Of the whole picture. */
    final int height;

    final int top;
    final int bottom;

    Band(int[] pixels, float[] depths, int width, int top, int bottom) {
        this.pixels = pixels;
        this.depths = depths;
        this.width = width;
        height = pixels.length / width;
        this.top = top;
        this.bottom = bottom;
    }

    /** Cuts a picture into so many bands. */
    static List<Band> of(int[] pixels, float[] depths, int width, int height, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Band(pixels, depths, width, height * i / count, height * (i + 1) / count))
                .toList();
    }

    /** Each free thread takes the next band. A parallel stream alone would deal them out several at a time, and unevenly. */
    static void inParallel(List<Band> bands, Consumer<Band> work) {
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, bands.size()).parallel().forEach(turn -> {
            for (int i = next.getAndIncrement(); i < bands.size(); i = next.getAndIncrement()) {
                work.accept(bands.get(i));
            }
        });
    }

    /** The first pixel whose centre is at or past a coordinate. Shapes that share an edge therefore share no pixel. */
    static int firstCentreFrom(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }

    /** Drops the alpha in which the solids of some rows said how much shadow they take. */
    void makeOpaque(int firstRow, int rowLimit) {
        int end = rowLimit * width;
        for (int at = firstRow * width; at < end; at++) {
            pixels[at] |= Argb.OPAQUE;
        }
    }

    /** Blends a colour over the pixels of a row from {@code from} up to {@code to}, clipped to the picture. */
    void span(int y, int from, int to, int colour) {
        int weight = Argb.weight(colour);
        int end = y * width + Math.max(0, Math.min(width, to));
        for (int at = y * width + Math.max(0, Math.min(width, from)); at < end; at++) {
            pixels[at] = Argb.blend(pixels[at], colour, weight);
        }
    }

    /** Blends a colour over a rectangle given as left, top, right and bottom. */
    void box(double[] numbers, int at, int colour) {
        int from = firstCentreFrom(numbers[at]);
        int to = firstCentreFrom(numbers[at + 2]);
        int rowLimit = Math.min(bottom, firstCentreFrom(numbers[at + 3]));
        for (int row = Math.max(top, firstCentreFrom(numbers[at + 1])); row < rowLimit; row++) {
            span(row, from, to, colour);
        }
    }
}
