package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.viewport.figure.Outline;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import dev.fulcrum.viewport.raster.Layer;

/** Draws the pieces of 2D colliders. */
final class OutlinePainter {
    /** Device pixels by which a chord may stray from its arc. */
    private static final double FLATNESS = 0.15;

    private static final int MOST_CHORDS = 256;
    /** Below this radius in logical pixels, an outline thins out so that a crowd does not turn into a blot. */
    private static final double THIN_BELOW = 6;
    /** Below this radius in device pixels, a piece is one speck. */
    private static final double SPECK_BELOW = 1.6;

    private final Lens lens;
    private final DrawList list;
    private final Tracer outlines;
    private final Tracer marks;
    private double[] points = new double[4 * MOST_CHORDS + 4];
    private int count;
    // The pose in hand, as a map to device pixels.
    private double originX;
    private double originY;
    private double cosine;
    private double sine;

    OutlinePainter(Lens lens, DrawList list) {
        this.lens = lens;
        this.list = list;
        outlines = new Tracer(lens, list.outlines());
        marks = new Tracer(lens, list.marks());
    }
    /** Sets the pose of the pieces that follow. */
    void place(Pose pose) {
        Quat turn = pose.rotation();
        originX = pose.position().x() * lens.zoom + lens.matrix.m30();
        originY = lens.matrix.m31() - pose.position().y() * lens.zoom;
        cosine = (turn.w() * turn.w() - turn.z() * turn.z()) * lens.zoom;
        sine = 2 * turn.w() * turn.z() * lens.zoom;
    }

    void draw(Outline outline, Look look) {
        double x = originX + cosine * outline.centreX() - sine * outline.centreY();
        double y = originY - sine * outline.centreX() - cosine * outline.centreY();
        double reach = outline.reach() * lens.zoom;
        if (!(Math.abs(x - lens.width / 2) < lens.width / 2 + reach + 2
                && Math.abs(y - lens.height / 2) < lens.height / 2 + reach + 2)) {
            return;
        }
        Layer layer = look.highlighted() ? list.marks() : list.outlines();
        Stroke edge = look.edge();
        if (reach < SPECK_BELOW) {
            double size = look.highlighted() ? 3 * lens.scale : Math.max(1, 1.4 * reach);
            layer.box(x - size / 2, y - size / 2, size, size, edge.colour() == Argb.NONE ? look.fill() : edge.colour());
            return;
        }
        double width = edge.width() * Math.min(lens.scale, Math.max(0.6 * lens.scale, reach / THIN_BELOW));
        double radius = outline.radius() * lens.zoom;
        if (outline.form() == Outline.Form.CIRCLE && !edge.dashed()) {
            layer.disc(x, y, radius, look.fill(), width, edge.colour());
        } else {
            trace(outline, radius);
            boolean thin = outline.isThin();
            if (look.fill() != Argb.NONE && !thin) {
                list.fills().polygon(points, count, look.fill());
            }
            if (edge.dashed() || outline.form() == Outline.Form.CHAIN) {
                stroke(look.highlighted() ? marks : outlines, edge, outline.form() != Outline.Form.CHAIN);
            } else if (edge.colour() != Argb.NONE) {
                layer.loop(points, count, thin ? 1.4 * width : width, edge.colour());
            }
        }
        if (outline.form() == Outline.Form.CIRCLE && look.turns() && radius > 3 * lens.scale) {
            layer.line(
                    x,
                    y,
                    x + cosine * outline.radius(),
                    y - sine * outline.radius(),
                    lens.scale,
                    Argb.fade(edge.colour(), 0.6));
        }
    }

    private void stroke(Tracer tracer, Stroke edge, boolean closed) {
        Stroke stroke = closed ? edge : new Stroke(edge.colour(), 1.4 * edge.width(), edge.dashed(), false);
        tracer.restart();
        for (int i = 0; i < (closed ? count : count - 1); i++) {
            int next = (i + 1) % count;
            tracer.flat(points[2 * i], points[2 * i + 1], points[2 * next], points[2 * next + 1], stroke);
        }
    }

    private void trace(Outline outline, double radius) {
        double[] local = outline.points();
        count = 0;
        if (outline.isRound()) {
            int chords = (int) Math.max(3, Math.min(MOST_CHORDS, Math.PI * Math.sqrt(radius / (8 * FLATNESS)) + 1));
            Vec2 along = outline.form() == Outline.Form.CIRCLE
                    ? new Vec2(1, 0)
                    : outline.point(1).minus(outline.point(0)).normalized();
            cap(local[2], local[3], along.y() * outline.radius(), -along.x() * outline.radius(), chords);
            cap(local[0], local[1], -along.y() * outline.radius(), along.x() * outline.radius(), chords);
        } else {
            if (points.length < local.length) {
                points = new double[local.length];
            }
            for (int at = 0; at < local.length; at += 2) {
                add(local[at], local[at + 1]);
            }
        }
    }
    /** Half a turn of a spoke, counter-clockwise about a centre. */
    private void cap(double x, double y, double firstX, double firstY, int chords) {
        double stepCosine = Math.cos(Math.PI / chords);
        double stepSine = Math.sin(Math.PI / chords);
        double spokeX = firstX;
        double spokeY = firstY;
        for (int i = 0; i <= chords; i++) {
            add(x + spokeX, y + spokeY);
            double turnedX = spokeX * stepCosine - spokeY * stepSine;
            spokeY = spokeX * stepSine + spokeY * stepCosine;
            spokeX = turnedX;
        }
    }

    private void add(double x, double y) {
        points[2 * count] = originX + cosine * x - sine * y;
        points[2 * count + 1] = originY - sine * x - cosine * y;
        count++;
    }
}
