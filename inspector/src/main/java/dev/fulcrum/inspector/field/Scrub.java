package dev.fulcrum.inspector.field;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Tidy;
import javafx.event.EventHandler;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Changes a number by dragging a label sideways. Shift is finer, the shortcut key coarser, and Escape drops the drag. */
public final class Scrub {
    private static final double DEAD_ZONE = 3;

    private final Node handle;
    private final Value<Double> value;
    private final EventHandler<KeyEvent> escape = this::keyPressed;
    private javafx.scene.@Nullable Scene listening;
    private @Nullable Double start;
    private boolean moved;
    private double lastX;
    private double step;
    private double travel;

    private Scrub(Node handle, Value<Double> value) {
        this.handle = handle;
        this.value = value;
    }

    public static void install(Node handle, Value<Double> value) {
        Scrub scrub = new Scrub(handle, value);
        handle.setCursor(Cursor.H_RESIZE);
        handle.addEventHandler(MouseEvent.MOUSE_PRESSED, scrub::pressed);
        handle.addEventHandler(MouseEvent.MOUSE_DRAGGED, scrub::dragged);
        handle.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> scrub.end(value.session()::commit));
    }

    /** What one pixel, or a tenth of an arrow key's press, is worth. */
    static double step(Value<Double> value) {
        if (value.isWhole()) {
            return 0.1;
        }
        if (value.unit().startsWith("°")) {
            return 0.5;
        }
        double size = Math.abs(value.all().findFirst().orElse(0.0));
        return size < 10 || value.unit().equals("m") ? 0.01 : Math.pow(10, Math.floor(Math.log10(size)) - 2);
    }

    static double speed(boolean fine, boolean coarse) {
        return fine ? 0.1 : coarse ? 10 : 1;
    }

    /** The nearest number that the value may take. */
    static double fit(Value<Double> value, double number) {
        Range range = value.range();
        double rounded = value.isWhole() ? Math.rint(number) : Tidy.round(number);
        return Math.max(range.minExcluded() ? range.min() + 0.001 : range.min(), Math.min(range.max(), rounded)) + 0.0;
    }

    private void pressed(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        end(value.session()::commit);
        handle.requestFocus(); // applies whatever was being typed
        start = value.shared();
        step = step(value);
        lastX = event.getScreenX();
        travel = 0;
        listening = handle.getScene();
        listening.addEventFilter(KeyEvent.KEY_PRESSED, escape);
        event.consume();
    }

    private void dragged(MouseEvent event) {
        event.consume();
        if (listening == null || (!moved && Math.abs(event.getScreenX() - lastX) < DEAD_ZONE)) {
            return;
        }
        moved = true;
        travel += (event.getScreenX() - lastX) * step * speed(event.isShiftDown(), event.isShortcutDown());
        lastX = event.getScreenX();
        Explained.attempt(handle, () -> value.preview(old -> fit(value, requireNonNullElse(start, old) + travel)));
    }

    private void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            end(value.session()::cancel);
            event.consume();
        }
    }

    private void end(Runnable finish) {
        if (listening != null) {
            listening.removeEventFilter(KeyEvent.KEY_PRESSED, escape);
            listening = null;
        }
        if (moved) {
            moved = false;
            finish.run();
            Explained.clear(handle);
        }
    }
}
