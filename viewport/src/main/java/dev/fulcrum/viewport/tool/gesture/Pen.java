package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.paint.Palette;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Draws handles and guides over the picture. Sizes are in pixels, whatever the zoom. */
public final class Pen {
    private static final Font FONT = Font.font(12);
    private static final double DEGREES_PER_SEGMENT = 6;
    private final GraphicsContext graphics;
    private final View view;

    public Pen(GraphicsContext graphics, View view) {
        this.graphics = graphics;
        this.view = view;
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
    }

    public Camera camera() {
        return view.camera();
    }

    /** The world points of an arc that starts at {@code centre + arm} and turns about a unit axis. */
    public static List<Vec3> arc(Vec3 centre, Vec3 arm, Vec3 axis, double degrees) {
        int segments = 1 + (int) (Math.abs(degrees) / DEGREES_PER_SEGMENT);
        return IntStream.rangeClosed(0, segments)
                .mapToObj(i ->
                        centre.plus(Quat.about(axis, degrees * i / segments).rotate(arm)))
                .toList();
    }

    public void path(List<Vec3> points, Palette.Ink ink) {
        stroke(points, colour(ink), 1.5);
    }

    /** A faint line that only helps to aim. */
    public void guide(List<Vec3> points, Palette.Ink ink) {
        stroke(points, colour(ink).deriveColor(0, 1, 1, 0.55), 1);
    }

    /** A translucent area with an outline. */
    public void area(List<Vec3> corners, Palette.Ink ink) {
        plate(Mark.through(camera(), Mark.Form.PLATE, corners).points(), colour(ink), 0.16);
    }

    public void rectangle(Vec2 corner, Vec2 opposite, Palette.Ink ink) {
        plate(Polygons.rectangle(corner, opposite), colour(ink), 0.1);
    }

    public void mark(Mark mark, Palette.Ink ink, boolean hot) {
        if (mark.points().isEmpty()) {
            return;
        }
        Color colour = hot ? colour(ink).interpolate(colour(Palette.Ink.TEXT), 0.35) : colour(ink);
        Color inside = hot ? colour(ink) : colour(Palette.Ink.BACKGROUND);
        double grown = hot ? 1 : 0;
        Vec2 tip = mark.tip();
        graphics.setStroke(colour);
        graphics.setFill(inside);
        graphics.setLineWidth(1.5);
        switch (mark.form()) {
            case SQUARE -> square(tip, 3.5 + grown);
            case DOT -> disc(tip, 4 + grown);
            case DIAMOND ->
                polygon(List.of(
                        tip.plus(new Vec2(5.5 + grown, 0)),
                        tip.plus(new Vec2(0, 5.5 + grown)),
                        tip.minus(new Vec2(5.5 + grown, 0)),
                        tip.minus(new Vec2(0, 5.5 + grown))));
            case PLUS -> {
                graphics.setFill(colour(Palette.Ink.BACKGROUND));
                graphics.fillOval(tip.x() - 5, tip.y() - 5, 10, 10);
                cross(tip, 2.5 + 2 * grown);
            }
            case TARGET -> {
                graphics.setFill(Color.TRANSPARENT);
                disc(tip, 6 + grown);
                cross(tip, 9);
            }
            case KNOB -> {
                graphics.setLineWidth(1);
                polyline(mark.points());
                graphics.setLineWidth(1.5);
                disc(tip, 5 + grown);
            }
            case PLATE -> plate(mark.points(), colour, hot ? 0.6 : 0.28);
            case ARROW, STALK, PATH -> shaft(mark, colour, grown);
        }
    }

    /** Text in a box beside a screen point, kept inside the view. */
    public void label(Vec2 beside, String text) {
        Text measured = new Text(text);
        measured.setFont(FONT);
        double width = measured.getLayoutBounds().getWidth() + 12;
        double x = Math.rint(Math.max(2, Math.min(beside.x() + 16, camera().width() - width - 2)));
        double y = Math.rint(Math.max(2, Math.min(beside.y() + 18, camera().height() - 22)));
        graphics.setFill(colour(Palette.Ink.TEXT));
        graphics.fillRoundRect(x, y, width, 20, 6, 6);
        graphics.setFill(colour(Palette.Ink.BACKGROUND));
        graphics.setFont(FONT);
        graphics.fillText(text, x + 6, y + 14);
    }

    private void shaft(Mark mark, Color colour, double grown) {
        graphics.setLineWidth(2 + grown);
        polyline(mark.points());
        graphics.setFill(colour);
        graphics.setLineWidth(1);
        Vec2 along = mark.tip().minus(mark.points().get(0)).normalized();
        Vec2 side = new Vec2(-along.y(), along.x()).times(4.5 + grown);
        Vec2 neck = mark.tip().minus(along.times(10));
        if (mark.form() == Mark.Form.ARROW) {
            polygon(List.of(mark.tip().plus(along.times(3)), neck.plus(side), neck.minus(side)));
        } else if (mark.form() == Mark.Form.STALK) {
            square(mark.tip(), 4.5 + grown);
        }
    }

    private void stroke(List<Vec3> points, Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(width);
        for (int i = 1; i < points.size(); i++) {
            polyline(camera().segment(points.get(i - 1), points.get(i)));
        }
    }

    private void plate(List<Vec2> corners, Color colour, double opacity) {
        graphics.setStroke(colour);
        graphics.setFill(colour.deriveColor(0, 1, 1, opacity));
        graphics.setLineWidth(1);
        polygon(corners);
    }

    private void square(Vec2 at, double half) {
        polygon(Polygons.rectangle(at.minus(new Vec2(half, half)), at.plus(new Vec2(half, half))));
    }

    private void disc(Vec2 at, double radius) {
        graphics.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
        graphics.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }

    private void cross(Vec2 at, double half) {
        graphics.strokeLine(at.x() - half, at.y(), at.x() + half, at.y());
        graphics.strokeLine(at.x(), at.y() - half, at.x(), at.y() + half);
    }

    private void polyline(List<Vec2> points) {
        graphics.strokePolyline(values(points, Vec2::x), values(points, Vec2::y), points.size());
    }

    private void polygon(List<Vec2> points) {
        graphics.fillPolygon(values(points, Vec2::x), values(points, Vec2::y), points.size());
        graphics.strokePolygon(values(points, Vec2::x), values(points, Vec2::y), points.size());
    }

    private static double[] values(List<Vec2> points, ToDoubleFunction<Vec2> coordinate) {
        return points.stream().mapToDouble(coordinate).toArray();
    }

    private Color colour(Palette.Ink ink) {
        return ViewportImages.colour(view.palette().of(ink));
    }
}
