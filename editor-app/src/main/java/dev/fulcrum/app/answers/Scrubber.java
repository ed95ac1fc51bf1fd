package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.EventLog;
import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.run.RunStatus;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.viewport.paint.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** The run from left to right: seconds, marks for edits, input and events, and a cursor to drag. */
final class Scrubber extends Sketch {
    private static final double MARGIN = 8;
    private static final double TRACK_TOP = 14;
    private static final double PIXELS_PER_LABEL = 60;
    /** A press this near to an edit's mark goes to its very step. */
    private static final double SNAP_PIXELS = 3;
    /** How many of the things that share a pixel are looked at. */
    private static final int MOST_PER_PIXEL = 64;

    private List<Object> drawn = List.of();
    private List<Component> records = List.of();
    /** The scene's own cues, in order of step. */
    private List<Cue.Timed> authored = List.of();

    Scrubber(Desk desk) {
        super(desk);
        setId("scrubber");
        getStyleClass().add("scrubber");
        setPrefHeight(30);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SLIDER);
        setAccessibleText("Timeline");
        Tips.install(
                this,
                "Drag to go to any step; arrow keys move by one, with Shift by a second.\nDiamonds are edits and dots are input, grey for the scene's own cues. Bars are collisions and triggers.");
        setOnMousePressed(event -> {
            requestFocus();
            scrub(event, true);
        });
        setOnMouseDragged(event -> scrub(event, false));
        setOnKeyPressed(this::keyPressed);
        desk.onChange(this::refresh);
        refresh();
    }

    private double xOf(double step, int span) {
        return MARGIN + step / span * (getWidth() - 2 * MARGIN);
    }

    private int stepAt(double x, int span) {
        return (int) Math.round((x - MARGIN) / Math.max(1, getWidth() - 2 * MARGIN) * span);
    }

    private void scrub(MouseEvent event, boolean snaps) {
        if (event.isPrimaryButtonDown()) {
            int span = desk.span();
            int step = Math.max(0, Math.min(span, stepAt(event.getX(), span)));
            Stream<Cue.Timed> near = snaps
                    ? Stream.of(desk.run().status().cues(), authored)
                            .flatMap(cues -> within(
                                    cues,
                                    Cue.Timed::step,
                                    event.getX() - SNAP_PIXELS,
                                    event.getX() + SNAP_PIXELS,
                                    span))
                    : Stream.empty();
            desk.goTo(near.filter(cue -> Timeline.isEdit(cue.cue()))
                    .mapToInt(Cue.Timed::step)
                    .findFirst()
                    .orElse(step));
        }
    }

    private void keyPressed(KeyEvent event) {
        RunController run = desk.run();
        if (run.mode() == RunController.Mode.PLAY && !run.isPaused()) {
            return;
        } // the keys are the game's
        int stride = event.isShiftDown() ? (int) Math.round(desk.rate()) : 1;
        switch (event.getCode()) {
            case LEFT -> desk.goTo(run.cursor() - stride);
            case RIGHT -> desk.goTo(run.cursor() + stride);
            case HOME -> desk.goTo(0);
            case END -> desk.goTo(run.status().end());
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** Nothing for a cue with an error, which the Problems list reports. */
    private static Stream<Cue.Timed> decoded(Component record) {
        try {
            return Stream.of(CueCodec.decode(record));
        } catch (BadValueException unreadable) {
            return Stream.empty();
        }
    }

    private void refresh() {
        if (!records.equals(desk.session().scene().cues())) {
            records = desk.session().scene().cues();
            authored = records.stream()
                    .flatMap(Scrubber::decoded)
                    .sorted(Comparator.comparingInt(Cue.Timed::step))
                    .toList();
        }
        RunStatus status = desk.run().status();
        int span = desk.span();
        List<Object> picture = List.of(
                span,
                (int) xOf(desk.run().cursor(), span),
                (int) xOf(status.frame().step(), span),
                (int) xOf(status.end(), span),
                status.cues().size(),
                records,
                desk.palette(),
                desk.run().mode());
        if (!picture.equals(drawn)) {
            drawn = picture;
            redraw();
        }
    }

    @Override
    void draw(GraphicsContext pen, double width, double height) {
        RunStatus status = desk.run().status();
        int span = desk.span();
        double depth = height - TRACK_TOP - 2;
        pen.setFill(ink(Palette.Ink.GRID, 0.14));
        pen.fillRect(MARGIN, TRACK_TOP, width - 2 * MARGIN, depth);
        pen.setFill(ink(Palette.Ink.DYNAMIC, 0.16));
        pen.fillRect(MARGIN, TRACK_TOP, xOf(status.end(), span) - MARGIN, depth);
        pen.fillRect(MARGIN, TRACK_TOP, xOf(status.frame().step(), span) - MARGIN, depth);
        drawSeconds(pen, width, span);
        for (int x = (int) MARGIN; x <= xOf(status.end(), span); x++) {
            drawEvents(pen, status, x, span, depth);
        }
        pen.setFill(ink(Palette.Ink.TEXT, 0.65));
        drawCues(pen, authored, width, span, depth);
        pen.setFill(ink(Palette.Ink.SELECTION, 1));
        drawCues(pen, status.cues(), width, span, depth);
        if (!desk.run().isStopped()) {
            double x = crisp(xOf(desk.run().cursor(), span));
            pen.setFill(ink(Palette.Ink.TEXT, 1));
            pen.fillRect(x - 0.5, TRACK_TOP - 2, 1, depth + 4);
            pen.fillPolygon(
                    new double[] {x - 4, x + 4, x}, new double[] {TRACK_TOP - 4, TRACK_TOP - 4, TRACK_TOP + 2}, 3);
        }
    }

    private void drawSeconds(GraphicsContext pen, double width, int span) {
        pen.setFill(ink(Palette.Ink.TEXT, 0.7));
        for (double seconds : Ticks.between(0, span / desk.rate(), width / PIXELS_PER_LABEL)) {
            double x = Math.floor(xOf(seconds * desk.rate(), span));
            boolean last = x > width - PIXELS_PER_LABEL / 2;
            pen.fillRect(x, TRACK_TOP - 4, 1, 4);
            pen.setTextAlign(last ? TextAlignment.RIGHT : TextAlignment.LEFT);
            pen.fillText(Wording.number(seconds) + " s", last ? x - 3 : x + 3, 6);
        }
    }

    private void drawEvents(GraphicsContext pen, RunStatus status, int x, int span, double depth) {
        List<Event.Type> types = within(status.events(), EventLog.Entry::step, x, x + 1, span)
                .map(entry -> entry.event().type())
                .toList();
        if (types.contains(Event.Type.COLLISION_ENTER) || types.contains(Event.Type.HIT)) {
            pen.setFill(ink(Palette.Ink.CONTACT, 0.8));
            pen.fillRect(x, TRACK_TOP + depth - 5, 1, 5);
        }
        if (types.contains(Event.Type.TRIGGER_ENTER) || types.contains(Event.Type.OVERLAP)) {
            pen.setFill(ink(Palette.Ink.TRIGGER, 1));
            pen.fillRect(x, TRACK_TOP, 2, 6);
        }
    }

    private void drawCues(GraphicsContext pen, List<Cue.Timed> all, double width, int span, double depth) {
        for (int x = (int) MARGIN; x <= width - MARGIN && !all.isEmpty(); x++) {
            drawMark(pen, within(all, Cue.Timed::step, x, x + 1, span).toList(), x, TRACK_TOP + depth / 2);
        }
    }

    private static void drawMark(GraphicsContext pen, List<Cue.Timed> cues, int x, double y) {

        if (cues.stream().anyMatch(cue -> Timeline.isEdit(cue.cue()))) {
            pen.fillPolygon(new double[] {x - 4, x + 0.5, x + 5, x + 0.5}, new double[] {y, y - 4.5, y, y + 4.5}, 4);
        } else if (!cues.isEmpty()) {
            pen.fillOval(x - 1, y - 1.5, 3, 3);
        }
    }

    private <T> Stream<T> within(List<T> items, ToIntFunction<T> stepOf, double left, double right, int span) {
        return items
                .subList(
                        Timeline.countBefore(items, stepOf, stepAt(left, span)),
                        Timeline.countBefore(items, stepOf, stepAt(right, span)))
                .stream()
                .limit(MOST_PER_PIXEL);
    }
}
