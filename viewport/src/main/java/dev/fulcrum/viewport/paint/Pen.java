package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.Layer;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector4d;

/** Draws lines and symbols given in the world, for a camera of either dimension. Symbols keep their size on screen. */
final class Pen {
    private static final double HEAD_LENGTH = 8;
    private static final double HEAD_HALF_WIDTH = 3.6;
    private static final double DEGREES_PER_CHORD = 6;

    private final Camera camera;
    private final Lens lens;
    private final Layer layer;
    private final Tracer tracer;

    /** In 3D a line may lie on ground of any colour, so it is cased. */
    private final int casing;

    private final double[] ends = new double[8];

    Pen(Shot shot, Lens lens, Layer layer) {
        camera = shot.camera();
        casing = shot.isFlat() ? Argb.NONE : shot.ink(Palette.Ink.BACKGROUND);
        this.lens = lens;
        this.layer = layer;
        tracer = new Tracer(lens, layer);
    }

    Camera camera() {
        return camera;
    }
    /** The length in the world of so many logical pixels at a point. */
    double metres(double pixels, Vec3 at) {
        return pixels * camera.metresPerPixel(at);
    }
    /** Whether any of a ball, widened by so many logical pixels, is in the picture. */
    boolean sees(Vec3 centre, double radius, double pixels) {
        return lens.radiusOf(centre.x(), centre.y(), centre.z(), radius + metres(pixels, centre)) >= 0;
    }
    /** A unit vector across a direction, in the plane of the screen. */
    Vec3 across(Vec3 direction) {
        Vec3 side = direction.cross(camera.forward());
        return side.length() > 1e-9 * direction.length() ? side.normalized() : camera.right();
    }

    void line(Vec3 from, Vec3 to, Stroke stroke) {
        path(List.of(from, to), stroke);
    }

    void path(List<Vec3> points, Stroke plain) {
        Stroke stroke = plain.cased(casing);
        tracer.restart();
        for (int i = 0; i < points.size(); i++) {
            System.arraycopy(ends, 4, ends, 0, 4);
            Vector4d point = lens.project(points.get(i));
            ends[4] = point.x;
            ends[5] = point.y;
            ends[6] = point.z;
            ends[7] = point.w;
            if (i > 0) {
                tracer.line(ends, 0, 4, stroke);
            }
        }
    }

    void loop(List<Vec3> points, Stroke stroke) {
        path(Stream.concat(points.stream(), points.stream().limit(1)).toList(), stroke);
    }
    /** Fills a flat outline, unless part of it is behind the camera. */
    void fill(List<Vec3> points, int colour) {
        double[] corners = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            Vec2 at = camera.toScreen(points.get(i));
            if (at == null) {
                return;
            }
            corners[2 * i] = at.x() * lens.scale;
            corners[2 * i + 1] = at.y() * lens.scale;
        }
        layer.polygon(corners, points.size(), colour);
    }

    void arrow(Vec3 from, Vec3 to, Stroke stroke) {
        List<Vec2> seen = camera.segment(from, to);
        double length = seen.isEmpty() ? 0 : seen.get(0).distance(seen.get(1));
        if (length > 2) {
            double size = Math.min(1, length / (1.5 * HEAD_LENGTH));
            line(from, from.lerp(to, 1 - 0.7 * size * HEAD_LENGTH / length), stroke);
            head(seen.get(1), seen.get(1).minus(seen.get(0)).times(size / length), stroke.colour());
        }
    }
    /** An arrow of a length in logical pixels. */
    void pointer(Vec3 from, Vec3 direction, double pixels, Stroke stroke) {
        arrow(from, from.plus(direction.normalized().times(metres(pixels, from))), stroke);
    }
    /** A path with an arrowhead at its end. */
    void arrow(List<Vec3> points, Stroke stroke) {
        path(points, stroke);
        List<Vec2> last = camera.segment(points.get(points.size() - 2), points.get(points.size() - 1));
        if (!last.isEmpty()) {
            Vec2 direction = last.get(1).minus(last.get(0)).normalized();
            head(last.get(1).plus(direction.times(HEAD_LENGTH / 2)), direction.times(0.8), stroke.colour());
        }
    }
    /** A V that points along a direction, so many logical pixels wide. */
    void chevron(Vec3 centre, Vec3 direction, double pixels, Stroke stroke) {
        double size = metres(pixels, centre);
        Vec3 ahead = direction.normalized().times(size / 4);
        Vec3 side = across(direction).times(size / 2);
        path(
                List.of(
                        centre.minus(ahead).plus(side),
                        centre.plus(ahead),
                        centre.minus(ahead).minus(side)),
                stroke);
    }
    /** A short bar across a direction. */
    void tick(Vec3 centre, Vec3 direction, double pixels, Stroke stroke) {
        Vec3 side = across(direction).times(metres(pixels / 2, centre));
        line(centre.minus(side), centre.plus(side), stroke);
    }
    /** A disc of a radius in logical pixels. */
    void dot(Vec3 centre, double pixels, int fill, int rim) {
        Vector4d at = lens.project(centre);
        if (at.w >= lens.near) {
            layer.disc(
                    at.x / at.w, at.y / at.w, pixels * lens.scale, fill, rim == Argb.NONE ? 0 : 1.4 * lens.scale, rim);
        }
    }
    /** A circle of a radius in metres that faces the camera. */
    void ring(Vec3 centre, double radius, Stroke stroke) {
        path(arc(centre, camera.forward(), camera.right().times(radius), 0, 360), stroke);
    }
    /** The points that a spoke passes as it turns about a unit axis, from one angle in degrees to another. */
    static List<Vec3> arc(Vec3 centre, Vec3 axis, Vec3 spoke, double from, double to) {
        double sweep = Math.max(-360, Math.min(360, to - from));
        int chords = 1 + (int) (Math.abs(sweep) / DEGREES_PER_CHORD);
        return IntStream.rangeClosed(0, chords)
                .mapToObj(i ->
                        centre.plus(Quat.about(axis, from + sweep * i / chords).rotate(spoke)))
                .toList();
    }
    /** A slice of a disc with its outline. */
    void sector(Vec3 centre, List<Vec3> arc, Stroke stroke) {
        List<Vec3> outline = Stream.concat(Stream.of(centre), arc.stream()).toList();
        fill(outline, Argb.fade(stroke.colour(), 0.18));
        loop(outline, stroke);
    }

    private void head(Vec2 tip, Vec2 direction, int colour) {
        Vec2 base = tip.minus(direction.times(HEAD_LENGTH));
        Vec2 side = new Vec2(-direction.y(), direction.x()).times(HEAD_HALF_WIDTH - 0.5);
        double[] corners = Stream.of(tip, base.plus(side), base.minus(side))
                .flatMapToDouble(corner -> DoubleStream.of(corner.x() * lens.scale, corner.y() * lens.scale))
                .toArray();
        layer.polygon(corners, 3, colour);
        layer.loop(corners, 3, lens.scale, colour);
    }
}
