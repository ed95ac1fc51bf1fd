package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.Layer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/** The grid: lines a power of ten apart, which fade as they crowd, and the axes in their colours. */
final class GridPainter {
    /** A line's opacity grows from nothing to its most between these spacings, in logical pixels. */
    private static final double FADED_AT = 8;

    private static final double FULL_AT = 400;
    private static final double MOST_OPACITY = 0.17;
    private static final double AXIS_OPACITY = 0.55;
    /** The least logical pixels between the numbers along the edges. */
    private static final double LABEL_SPACING = 70;
    /** The logical pixels that a number needs above its line. */
    private static final double LABEL_HEIGHT = 14;
    /** In 3D the grid fades out over so many camera distances, or so many of its own cells if that is less. */
    private static final double FADE_DISTANCES = 2.5;

    private static final int FADE_CELLS = 40;
    /** Pieces to a line, along each of which the fade is taken as even. */
    private static final int PIECES = 8;

    private final Shot shot;
    private final Camera camera;
    private final Lens lens;
    private final Layer layer;
    private final Tracer tracer;
    private final double[] ends = new double[8];

    GridPainter(Shot shot, Lens lens, DrawList list) {
        this.shot = shot;
        this.lens = lens;
        camera = shot.camera();
        layer = list.backdrop();
        tracer = new Tracer(lens, layer);
    }

    void draw(List<Caption> captions) {
        if (camera instanceof Camera2D flat) {
            flatLines(flat, true, captions);
            flatLines(flat, false, captions);
        } else {
            ground();
        }
    }

    private int colour(double spacing) {
        double pixels = spacing / camera.metresPerPixel(camera.focus());
        return Argb.fade(
                shot.ink(Palette.Ink.GRID),
                MOST_OPACITY * Math.min(1, Math.log(pixels / FADED_AT) / Math.log(FULL_AT / FADED_AT)));
    }

    private void flatLines(Camera2D flat, boolean upright, List<Caption> captions) {
        double step = camera.gridStep();
        double size = upright ? camera.width() : camera.height();
        double centre = upright ? flat.centre().x() : flat.centre().y();
        double spacing = step * flat.pixelsPerMetre();
        int labelled = IntStream.of(1, 2, 5)
                .filter(cells -> cells * spacing >= LABEL_SPACING)
                .findFirst()
                .orElse(10);
        double width = Math.max(1, Math.floor(lens.scale));
        long first = (long) Math.ceil(centre / step - size / 2 / spacing);
        for (int i = 0; i <= size / spacing; i++) {
            long line = first + i;
            double logical = size / 2 + (line * step - centre) * flat.pixelsPerMetre() * (upright ? 1 : -1);
            // On whole pixels a line stays sharp.
            double at = Math.rint(logical * lens.scale - width / 2) + width / 2;
            int colour = line == 0
                    ? axis(upright ? Palette.Ink.AXIS_Y : Palette.Ink.AXIS_X)
                    : colour(step * (line % 100 == 0 ? 100 : line % 10 == 0 ? 10 : 1));
            layer.box(
                    upright ? at - width / 2 : 0,
                    upright ? 0 : at - width / 2,
                    upright ? width : lens.width + 1,
                    upright ? lens.height + 1 : width,
                    colour);
            if (line % labelled == 0 && logical < size - 30 && (upright || logical >= LABEL_HEIGHT)) {
                captions.add(new Caption(
                        Caption.number(line * step, step),
                        upright
                                ? new Vec2(logical + 4, camera.height() - 9)
                                : new Vec2(camera.width() - 5, logical - 8),
                        upright ? Caption.Style.RULER : Caption.Style.RULER_FROM_RIGHT));
            }
        }
    }

    private int axis(Palette.Ink ink) {
        return Argb.fade(shot.ink(ink), AXIS_OPACITY);
    }

    /** The plane y = 0, or the upright one that faces the camera when that looks straight along the ground. */
    private void ground() {
        Vec3 forward = camera.forward();
        boolean level = !lens.perspective && Math.abs(forward.y()) < 1e-6;
        boolean alongX = level && Math.abs(forward.x()) > Math.abs(forward.z());
        Vec3 first = alongX ? new Vec3(0, 1, 0) : new Vec3(1, 0, 0);
        Vec3 second = level && !alongX ? new Vec3(0, 1, 0) : new Vec3(0, 0, 1);
        double lift = nearnessPerPixel(first.cross(second));
        for (int cells = 1; cells <= 100; cells *= 10) {
            groundLines(first, second, camera.gridStep() * cells, cells == 100, lift);
            groundLines(second, first, camera.gridStep() * cells, cells == 100, lift);
        }
    }
    /** How much nearer a plane through the origin gets from one pixel to the next. A line on it must be raised by that. */
    private double nearnessPerPixel(Vec3 normal) {
        Vector4d plane = lens.matrix
                .invert(new Matrix4d())
                .transformTranspose(new Vector4d(normal.x(), normal.y(), normal.z(), 0));
        double slope = Math.hypot(plane.x, plane.y) / Math.abs(plane.z);
        double here = lens.perspective ? 1 / (camera.metresPerPixel(camera.focus()) * lens.zoom / lens.scale) : 0;
        return Math.min(1.2 * lens.scale * slope + lens.lifted(here, 0.2) - here, lens.lifted(here, 30) - here);
    }

    private void groundLines(Vec3 along, Vec3 across, double spacing, boolean coarsest, double lift) {
        double distance = ((Camera3D) camera).distance();
        double radius = Math.min(FADE_CELLS * spacing, FADE_DISTANCES * distance);
        double middle = camera.focus().dot(across);
        Vec3 start = along.times(camera.focus().dot(along));
        long first = (long) Math.ceil((middle - radius) / spacing);
        for (int i = 0; i <= 2 * radius / spacing; i++) {
            long line = first + i;
            if (line % 10 == 0 && !coarsest) {
                continue;
            }
            double aside = (line * spacing - middle) / radius;
            double reach = Math.sqrt(Math.max(0, 1 - aside * aside));
            int colour = line != 0
                    ? Argb.fade(colour(spacing) | 0xFF000000, 1.6 * Argb.alpha(colour(spacing)) / 255)
                    : axis(
                            along.x() != 0
                                    ? Palette.Ink.AXIS_X
                                    : along.y() != 0 ? Palette.Ink.AXIS_Y : Palette.Ink.AXIS_Z);
            int previous = Argb.NONE;
            for (int piece = 0; piece <= PIECES; piece++) {
                double ahead = reach * (2.0 * piece / PIECES - 1);
                int faded = Argb.fade(colour, Math.pow(Math.max(0, 1 - Math.hypot(aside, ahead)), 1.3));
                Vector4d point =
                        lens.project(start.plus(along.times(ahead * radius)).plus(across.times(line * spacing)));
                System.arraycopy(ends, 4, ends, 0, 4);
                for (int k = 0; k < 4; k++) {
                    ends[4 + k] = point.get(k);
                }
                if (piece > 0 && Argb.alpha(previous) + Argb.alpha(faded) > 2) {
                    tracer.fading(ends, 0, 4, line == 0 ? 1.4 : 1, previous, faded, lift);
                }
                previous = faded;
            }
        }
    }
}
