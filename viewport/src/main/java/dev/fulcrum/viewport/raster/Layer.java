package dev.fulcrum.viewport.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Flat shapes that are drawn in the order in which they were added. Coordinates are device pixels from the top-left
 * corner, so the centre of the first pixel is (0.5, 0.5).
 */
public final class Layer {
    /** A nearness that no solid hides. */
    public static final double IN_FRONT = Double.POSITIVE_INFINITY;

    static final int LINE = 0;
    static final int DEEP_LINE = 1;
    static final int LOOP = 2;
    static final int POLYGON = 3;
    static final int DISC = 4;
    static final int IMAGE = 5;
    static final int BOX = 6;

    /** Each command is: kind, colour, a second colour or an index, where its numbers start, first row, row limit. */
    static final int STRIDE = 6;

    int[] commands = new int[64 * STRIDE];
    int commandEnd;
    final RowIndex index = new RowIndex();
    double[] numbers = new double[512];
    private int numberEnd;
    final List<Texture.Region> regions = new ArrayList<>();

    /** Where in the numbers the outline that clips images is, and how many points it has. */
    private int clipAt;

    private int clipCount;

    Layer() {}

    void clear() {
        commandEnd = 0;
        numberEnd = 0;
        regions.clear();
        clipCount = 0;
    }

    /** An anti-aliased line over everything drawn so far. */
    public void line(double x0, double y0, double x1, double y1, double width, int colour) {
        int at = add(LINE, colour, 0, 5, Math.min(y0, y1) - width, Math.max(y0, y1) + width);
        putLine(at, x0, y0, x1, y1, width);
    }

    /**
     * A line that solids hide, whose opacity changes evenly along it.
     *
     * @param ends x, y and nearness of one end, then of the other
     * @param endColour gives the alpha at the second end
     */
    public void deepLine(double[] ends, double width, int colour, int endColour) {
        double top = Math.min(ends[1], ends[4]) - width;
        int at = add(DEEP_LINE, colour, endColour, 7, top, Math.max(ends[1], ends[4]) + width);
        putLine(at, ends[0], ends[1], ends[3], ends[4], width);
        numbers[at + 5] = ends[2];
        numbers[at + 6] = ends[5];
    }

    /** The closed outline through the first {@code count} x, y pairs. */
    public void loop(double[] points, int count, double width, int colour) {
        addPoints(LOOP, points, count, width, colour);
    }

    /**
     * Fills the even-odd inside of the first {@code count} x, y pairs. It takes whole pixels by their centres, so
     * polygons that share an edge leave no seam; an outline gives it a smooth edge.
     */
    public void polygon(double[] points, int count, int colour) {
        addPoints(POLYGON, points, count, 0, colour);
    }

    /** Fills the pixels whose centres are in an upright rectangle. */
    public void box(double x, double y, double width, double height, int colour) {
        int at = add(BOX, colour, 0, 4, y, y + height);
        numbers[at] = x;
        numbers[at + 1] = y;
        numbers[at + 2] = x + width;
        numbers[at + 3] = y + height;
    }

    /** An anti-aliased circle with a fill and a rim, either of which may be {@link Argb#NONE}. */
    public void disc(double x, double y, double radius, int fill, double rimWidth, int rim) {
        int at = add(DISC, fill, rim, 4, y - radius - rimWidth, y + radius + rimWidth);
        numbers[at] = x;
        numbers[at + 1] = y;
        numbers[at + 2] = radius;
        numbers[at + 3] = rimWidth;
    }

    /**
     * Draws part of a texture on a parallelogram.
     *
     * @param corners x, y of where the region's top-left, top-right and bottom-left corners go
     * @param tint multiplies its colours and its alpha
     */
    public void image(Texture.Region region, double[] corners, int tint) {
        double fourthY = corners[3] + corners[5] - corners[1];
        double top = Math.min(Math.min(corners[1], corners[3]), Math.min(corners[5], fourthY));
        double bottom = Math.max(Math.max(corners[1], corners[3]), Math.max(corners[5], fourthY));
        int at = add(IMAGE, tint, regions.size(), 8, top, bottom);
        System.arraycopy(corners, 0, numbers, at, 6);
        numbers[at + 6] = clipAt;
        numbers[at + 7] = clipCount;
        regions.add(region.reducedTo(Math.abs((corners[2] - corners[0]) * (corners[5] - corners[1])
                - (corners[3] - corners[1]) * (corners[4] - corners[0]))));
    }

    /** Keeps the images that follow inside the outline of the first {@code count} x, y pairs; with none, lets them be whole. */
    public void clipImages(double[] points, int count) {
        clipAt = reserve(2 * count);
        clipCount = count;
        System.arraycopy(points, 0, numbers, clipAt, 2 * count);
    }

    private void putLine(int at, double x0, double y0, double x1, double y1, double width) {
        numbers[at] = x0;
        numbers[at + 1] = y0;
        numbers[at + 2] = x1;
        numbers[at + 3] = y1;
        numbers[at + 4] = width;
    }

    private void addPoints(int kind, double[] points, int count, double width, int colour) {
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double y = points[2 * i + 1];
            top = y < top ? y : top;
            bottom = y > bottom ? y : bottom;
        }
        int at = add(kind, colour, count, 2 * count + 1, top - width, bottom + width);
        numbers[at] = width;
        System.arraycopy(points, 0, numbers, at + 1, 2 * count);
    }

    /** Appends a command and returns where its numbers go. */
    private int add(int kind, int colour, int extra, int numberCount, double top, double bottom) {
        if (commandEnd + STRIDE > commands.length) {
            commands = Arrays.copyOf(commands, 2 * commands.length);
        }

        commands[commandEnd] = kind;
        commands[commandEnd + 1] = colour;
        commands[commandEnd + 2] = extra;
        commands[commandEnd + 3] = numberEnd;
        commands[commandEnd + 4] = (int) (top - 1);
        commands[commandEnd + 5] = (int) (bottom + 2);
        index.add(commandEnd / STRIDE, commands[commandEnd + 4], commands[commandEnd + 5]);
        commandEnd += STRIDE;
        return reserve(numberCount);
    }

    private int reserve(int numberCount) {
        if (numberEnd + numberCount > numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * (numberEnd + numberCount));
        }
        numberEnd += numberCount;
        return numberEnd - numberCount;
    }
}
