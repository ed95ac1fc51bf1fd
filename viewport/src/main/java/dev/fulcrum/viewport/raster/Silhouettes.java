package dev.fulcrum.viewport.raster;

import java.util.Arrays;
import java.util.List;

/** Lines around the models that ask for one, whatever hides them. All bands are marked before any is outlined. */
final class Silhouettes {

    private final List<PatchBatch.Item> items;
    private final List<Integer> colours;
    private final int reach;

    /** For each pixel, one more than the index of the colour of the model that covers it. */
    private final byte[] marks;

    /** @param reach the line's width in pixels */
    Silhouettes(PatchBatch batch, int reach, byte[] marks) {
        this.reach = reach;
        this.marks = marks;
        items = batch.items.stream()
                .filter(item -> item.copy().outline() != Argb.NONE)
                .toList();
        colours = items.stream()
                .map(item -> item.copy().outline())
                .distinct()
                .sorted()
                .toList();
    }

    void mark(Band band) {
        if (!items.isEmpty()) {
            Arrays.fill(marks, band.top * band.width, band.bottom * band.width, (byte) 0);
            PatchTriangles triangles = new PatchTriangles(band, PatchTriangles.Mode.MARK);
            items.forEach(item -> triangles.mark(
                    item, marks, (byte) (colours.indexOf(item.copy().outline()) + 1)));
        }
    }

    void outline(Band band) {
        int top = items.stream()
                        .mapToInt(item -> Math.max(0, item.firstRow()))
                        .min()
                        .orElse(band.height)
                - reach;
        int bottom = items.stream()
                        .mapToInt(item -> Math.min(band.height, item.rowLimit()))
                        .max()
                        .orElse(-reach)
                + reach;
        for (int y = Math.max(top, band.top); y < Math.min(bottom, band.bottom); y++) {
            int row = y * band.width;
            int above = Math.max(0, y - reach) * band.width;
            int below = Math.min(band.height - 1, y + reach) * band.width;
            for (int x = 0; x < band.width; x++) {
                int around = Math.max(
                        Math.max(marks[above + x], marks[below + x]),
                        Math.max(
                                marks[row + Math.max(0, x - reach)], marks[row + Math.min(band.width - 1, x + reach)]));
                if (around > marks[row + x]) {
                    int colour = colours.get(around - 1);
                    band.pixels[row + x] = Argb.blend(band.pixels[row + x], colour, Argb.weight(colour));
                }
            }
        }
    }
}
