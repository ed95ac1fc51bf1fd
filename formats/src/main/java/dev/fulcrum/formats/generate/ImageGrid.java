package dev.fulcrum.formats.generate;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import java.util.List;
import java.util.stream.IntStream;

/** An image cut into cells of one size, numbered row by row from the top-left. Lengths are pixels. */
public record ImageGrid(Bitmap image, int cellWidth, int cellHeight, int margin, int spacing) {
    private static final int MOST_CELLS = 4096;

    private static final int HALF_OPAQUE = 128;

    /** Pixels by which a traced corner may move, which is the width of a step on a slope of one in two. */
    private static final double STEP = 2.3;

    /** @throws BadValueException unless there are 1 to {@link #MOST_CELLS} cells */
    public ImageGrid checked() {
        if (count() == 0) {
            throw new BadValueException(
                    "No cell fits in the image, which is " + image.width() + " by " + image.height() + " pixels.",
                    "Make the cells or the margin smaller.");
        }
        if (count() > MOST_CELLS) {
            throw new BadValueException(
                    "That makes " + count() + " cells, and the most is " + MOST_CELLS + ".", "Make them larger.");
        }
        return this;
    }

    public int columns() {
        return Math.max(0, image.width() - margin + spacing) / (cellWidth + spacing);
    }

    public int rows() {
        return Math.max(0, image.height() - margin + spacing) / (cellHeight + spacing);
    }

    public int count() {
        return columns() * rows();
    }

    /** x, y, width and height. */
    public List<Double> rect(int cell) {
        return List.of((double) left(cell), (double) top(cell), (double) cellWidth, (double) cellHeight);
    }

    public boolean isBlank(int cell) {
        return IntStream.of(crop(cell).argb()).allMatch(pixel -> pixel >>> 24 == 0);
    }

    /** The outlines of a cell's opaque parts, in a unit square with Y up. */
    public List<List<Vec2>> outlines(int cell) {
        Vec2 size = new Vec2(cellWidth, cellHeight);
        Component inPixels =
                Sprite2D.TYPE.create().with(Sprite2D.PIXELS_PER_UNIT, 1.0).with(Sprite2D.ANCHOR, Vec2.ZERO);
        return new AlphaOutlines(crop(cell), new Rect(Vec2.ZERO, size), HALF_OPAQUE)
                .polygons(inPixels, Math.max(1, cellWidth / 32.0)).stream()
                        .map(outline -> {
                            List<Vec2> snapped = Polygons.corners(outline.stream()
                                    .map(point -> snapped(point, size))
                                    .toList());
                            return snapped.size() >= 3 && Polygons.isSimple(snapped) ? snapped : outline;
                        })
                        .map(outline -> outline.stream()
                                .map(point -> Tidy.round(new Vec2(point.x() / cellWidth, point.y() / cellHeight)))
                                .toList())
                        .toList();
    }

    /** Goes to a nearby corner or middle of a side, so that a slope's pixel steps leave no lip against the next tile. */
    private static Vec2 snapped(Vec2 point, Vec2 size) {
        long across = Math.round(2 * point.x() / size.x());
        long up = Math.round(2 * point.y() / size.y());
        Vec2 mark = new Vec2(across / 2.0, up / 2.0).times(size);
        return across != 1 && mark.distance(point) <= Math.min(STEP, size.x() / 7) ? mark : point;
    }

    private Bitmap crop(int cell) {
        int[] pixels = new int[cellWidth * cellHeight];
        for (int row = 0; row < cellHeight; row++) {
            System.arraycopy(
                    image.argb(), (top(cell) + row) * image.width() + left(cell), pixels, row * cellWidth, cellWidth);
        }
        return new Bitmap(cellWidth, cellHeight, pixels);
    }

    private int left(int cell) {
        return margin + cell % columns() * (cellWidth + spacing);
    }

    private int top(int cell) {
        return margin + cell / columns() * (cellHeight + spacing);
    }
}
