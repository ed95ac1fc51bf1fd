package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.Layer;

/** Draws runs of projected lines on a layer. It cuts them at the near plane, and dashes run on around corners. */
final class Tracer {
    private static final double DASH = 6;
    private static final double PERIOD = 10;
    /** Logical pixels of depth by which a line is raised off its surface. */
    private static final double LIFT = 2;

    /** Logical pixels by which a casing is wider than its line. */
    private static final double CASING = 2.4;

    private final Lens lens;
    private final Layer layer;
    /** x, y and nearness of each end of the line in hand. */
    private final double[] ends = new double[6];

    private final double[] piece = new double[6];
    private double phase;

    Tracer(Lens lens, Layer layer) {
        this.lens = lens;
        this.layer = layer;
    }

    /** Starts the dashes afresh. */
    void restart() {
        phase = 0;
    }

    /** A line between two x, y, n, w points of an array. */
    void line(double[] points, int from, int to, Stroke stroke) {
        if (cut(points, from, to)) {
            ends[2] = stroke.buried() ? lens.lifted(ends[2], LIFT) : Layer.IN_FRONT;
            ends[5] = stroke.buried() ? lens.lifted(ends[5], LIFT) : Layer.IN_FRONT;
            stroke(stroke);
        }
    }
    /** A buried line whose opacity changes along it, raised by a nearness. */
    void fading(double[] points, int from, int to, double width, int colour, int endColour, double lift) {
        if (cut(points, from, to)) {
            ends[2] += lift;
            ends[5] += lift;
            layer.deepLine(ends, width * lens.scale, colour, endColour);
        }
    }
    /** A line in device pixels that nothing hides. */
    void flat(double x0, double y0, double x1, double y1, Stroke stroke) {
        ends[0] = x0;
        ends[1] = y0;
        ends[2] = Layer.IN_FRONT;
        ends[3] = x1;
        ends[4] = y1;
        ends[5] = Layer.IN_FRONT;
        stroke(stroke);
    }

    private boolean cut(double[] points, int from, int to) {
        double start = points[from + 3] - lens.near;
        double end = points[to + 3] - lens.near;
        if (!(start >= 0 || end >= 0)) {
            return false;
        }
        put(points, from, to, start < 0 ? start / (start - end) : 0, 0);
        put(points, to, from, end < 0 ? end / (end - start) : 0, 3);
        return true;
    }

    private void put(double[] points, int from, int towards, double share, int at) {
        double perW = 1 / (share > 0 ? lens.near : points[from + 3]);
        for (int k = 0; k < 3; k++) {
            ends[at + k] = (points[from + k] + share * (points[towards + k] - points[from + k])) * perW;
        }
    }

    private void stroke(Stroke stroke) {
        if (stroke.casing() != Argb.NONE) {
            emit(ends, stroke.width() + CASING, stroke.casing());
        }
        if (!stroke.dashed()) {
            emit(ends, stroke.width(), stroke.colour());
            return;
        }
        double length = Math.hypot(ends[3] - ends[0], ends[4] - ends[1]) / lens.scale;
        double enter = Math.max(0, Math.max(crossing(0, lens.width, true), crossing(1, lens.height, true))) * length;
        double leave = Math.min(1, Math.min(crossing(0, lens.width, false), crossing(1, lens.height, false))) * length;
        double first = enter - (enter + phase) % PERIOD;
        // For ends that are very far off, rounding can make the visible part seem longer than the picture.
        double dashes = Math.min(leave - first, lens.width + lens.height + 5 * PERIOD) / PERIOD;
        for (int dash = 0; dash < dashes; dash++) {
            double start = Math.max(0, first + dash * PERIOD);
            double end = Math.min(length, first + dash * PERIOD + DASH);
            if (start < end) {
                for (int k = 0; k < 3; k++) {
                    double gain = ends[k] == ends[k + 3] ? 0 : (ends[k + 3] - ends[k]) / length;
                    piece[k] = ends[k] + gain * start;
                    piece[k + 3] = ends[k] + gain * end;
                }
                emit(piece, stroke.width(), stroke.colour());
            }
        }
        phase = (phase + length) % PERIOD;
    }
    /** The share of the line at which it enters or leaves the picture along one axis. */
    private double crossing(int axis, double size, boolean entering) {
        double travel = ends[axis + 3] - ends[axis];
        double low = (-PERIOD - ends[axis]) / travel;
        double high = (size + PERIOD - ends[axis]) / travel;
        return entering ? Math.min(low, high) : Math.max(low, high);
    }

    private void emit(double[] line, double width, int colour) {
        if (line[2] == Layer.IN_FRONT) {
            layer.line(line[0], line[1], line[3], line[4], width * lens.scale, colour);
        } else {
            layer.deepLine(line, width * lens.scale, colour, colour);
        }
    }
}
