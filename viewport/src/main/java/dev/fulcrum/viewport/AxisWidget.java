package dev.fulcrum.viewport;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.Side;
import dev.fulcrum.viewport.paint.Palette;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** The 3D view's compass. Click an axis to look along it, drag to orbit, and click the word beneath to change projection. */
final class AxisWidget extends Canvas {
    static final double SIZE = 92;
    private static final double CAPTION_HEIGHT = 16;
    private static final double ARM = 31;
    private static final double KNOB = 9;
    private static final Vec2 CENTRE = new Vec2(SIZE / 2, SIZE / 2);

    private record Knob(Side side, Vec3 axis, Palette.Ink ink, String letter) {}

    private static final List<Knob> KNOBS = List.of(
            new Knob(Side.RIGHT, new Vec3(1, 0, 0), Palette.Ink.AXIS_X, "X"),
                    new Knob(Side.LEFT, new Vec3(-1, 0, 0), Palette.Ink.AXIS_X, ""),
            new Knob(Side.TOP, new Vec3(0, 1, 0), Palette.Ink.AXIS_Y, "Y"),
                    new Knob(Side.BOTTOM, new Vec3(0, -1, 0), Palette.Ink.AXIS_Y, ""),
            new Knob(Side.FRONT, new Vec3(0, 0, 1), Palette.Ink.AXIS_Z, "Z"),
                    new Knob(Side.BACK, new Vec3(0, 0, -1), Palette.Ink.AXIS_Z, ""));

    private final ViewportPane pane;
    private Vec2 pointer = Vec2.ZERO;

    AxisWidget(ViewportPane pane) {
        super(SIZE, SIZE + CAPTION_HEIGHT);
        this.pane = pane;
        setId("axis-widget");
        setAccessibleText("View axes");
        setCursor(Cursor.HAND);
        setOnMouseMoved(event -> {
            pointer = at(event);
            paint();
        });
        setOnMousePressed(event -> pointer = at(event));
        setOnMouseDragged(event -> {
            ViewportInput.orbit(pane, at(event).minus(pointer).times(3));
            pointer = at(event);
        });
        setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                clicked();
            }
        });
        hoverProperty().addListener((property, was, now) -> paint());
        pane.cameraProperty().addListener((property, was, now) -> paint());
        pane.paletteProperty().addListener((property, was, now) -> paint());
        paint();
    }

    private static Vec2 at(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }

    private void clicked() {
        List<Knob> under = backToFront().stream()
                .filter(knob -> place(knob).distance(pointer) <= KNOB + 1)
                .toList();
        if (pointer.y() > SIZE) {
            pane.orthographicProperty().set(!pane.orthographicProperty().get());
        } else if (!under.isEmpty()) {
            // Looking along an axis already, a click goes round to its far end.
            Knob front = under.get(under.size() - 1);
            pane.lookFrom((front.axis().dot(pane.camera().forward()) < -0.9999 ? under.get(0) : front).side());
        }
    }

    private List<Knob> backToFront() {
        return KNOBS.stream()
                .sorted(Comparator.comparingDouble(
                        knob -> -knob.axis().dot(pane.camera().forward())))
                .toList();
    }

    private Vec2 place(Knob knob) {
        return CENTRE.plus(new Vec2(
                        knob.axis().dot(pane.camera().right()),
                        -knob.axis().dot(pane.camera().up()))
                .times(ARM));
    }

    private void paint() {
        setVisible(pane.camera() instanceof Camera3D);
        if (!isVisible()) {
            return;
        }
        Palette palette = pane.paletteProperty().get();
        Color background = ViewportImages.colour(palette.of(Palette.Ink.BACKGROUND));
        Color text = ViewportImages.colour(palette.of(Palette.Ink.TEXT));
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.setFill(background.deriveColor(0, 1, 1, isHover() ? 0.7 : 0.35));
        graphics.fillOval(2, 2, SIZE - 4, SIZE - 4);
        graphics.setFill(background.deriveColor(0, 1, 1, 0.6));
        graphics.fillRoundRect(0, SIZE, SIZE, CAPTION_HEIGHT, CAPTION_HEIGHT, CAPTION_HEIGHT);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFont(Font.font(null, FontWeight.BOLD, 11));
        for (Knob knob : backToFront()) {
            Vec2 at = place(knob);
            Color ink = ViewportImages.colour(palette.of(knob.ink()))
                    .interpolate(
                            background,
                            0.25 * Math.max(0, knob.axis().dot(pane.camera().forward())));
            boolean positive = !knob.letter().isEmpty();
            double radius = positive ? KNOB : KNOB - 2.5;
            graphics.setStroke(ink);
            graphics.setLineWidth(positive ? 2 : 1.3);
            if (positive) {
                graphics.strokeLine(CENTRE.x(), CENTRE.y(), at.x(), at.y());
            }
            graphics.setFill(positive ? ink : ink.interpolate(background, 0.75));
            graphics.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
            graphics.setStroke(isHover() && at.distance(pointer) <= KNOB + 1 ? text : ink);
            graphics.setLineWidth(1.3);
            graphics.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
            graphics.setFill(background);
            graphics.fillText(knob.letter(), at.x(), at.y());
        }
        graphics.setFont(Font.font(11));
        graphics.setFill(text.deriveColor(0, 1, 1, isHover() && pointer.y() > SIZE ? 1 : 0.85));
        graphics.fillText(
                pane.orthographicProperty().get() ? "Orthographic" : "Perspective",
                SIZE / 2,
                SIZE + CAPTION_HEIGHT / 2);
    }
}
