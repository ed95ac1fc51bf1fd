package dev.fulcrum.viewport;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Pick;
import java.util.List;
import java.util.function.Consumer;
import javafx.event.EventType;
import javafx.scene.Cursor;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;

/** Shares a viewport's input between its camera and its tool. */
final class ViewportInput {
    private enum Gesture {
        NONE,
        TOOL,
        PAN,
        ORBIT,
        FLY
    }

    private static final double DEGREES_PER_PIXEL = 0.35;
    private static final double LOOK_DEGREES_PER_PIXEL = 0.2;
    private static final double ZOOM_PER_NOTCH = 1.18;
    private static final double PIXELS_PER_NOTCH = 40;
    private static final double PIXELS_PER_KEY = 30;
    /** Pixels that a click may stray before it is a drag. */
    private static final double CLICK_SLACK = 3;

    private final ViewportPane pane;
    private final Flight flight;
    private ViewportTool tool = ViewportTool.NONE;
    private Gesture gesture = Gesture.NONE;
    private MouseButton button = MouseButton.NONE;
    private Vec2 last = Vec2.ZERO;
    private boolean dragging;
    private boolean spaceDown;
    /** Some systems ask for a context menu when the button goes down, before it is known to be a click. */
    private boolean menuIsOurs;

    private @Nullable Cursor toolCursor;

    ViewportInput(ViewportPane pane) {
        this.pane = pane;
        flight = new Flight(pane);
        on(MouseEvent.MOUSE_MOVED, event -> {
            menuIsOurs = false;
            tool.moved(pointer(event));
        });
        on(MouseEvent.MOUSE_EXITED, event -> tool.exited());
        on(MouseEvent.MOUSE_PRESSED, this::pressed);
        on(MouseEvent.MOUSE_DRAGGED, this::dragged);
        on(MouseEvent.MOUSE_RELEASED, this::released);
        on(ScrollEvent.SCROLL, this::scrolled);
        on(ZoomEvent.ZOOM, event -> zoom(event.getZoomFactor(), new Vec2(event.getX(), event.getY())));
        on(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::menuRequested);
        on(KeyEvent.KEY_PRESSED, event -> {
            spaceDown |= event.getCode() == KeyCode.SPACE;
            flight.note(event);
            if (fly(event) || tool.keyPressed(event) || steer(event)) {
                event.consume();
            }
        });
        on(KeyEvent.KEY_RELEASED, event -> {
            spaceDown &= event.getCode() != KeyCode.SPACE;
            flight.note(event);
        });
        pane.focusedProperty().addListener(focus -> {
            spaceDown = false;
            flight.loseKeys();
        });
    }

    ViewportTool tool() {
        return tool;
    }
    /** Drops the gesture under way, and hands later ones to a tool. */
    void setTool(ViewportTool next) {
        tool.cancel();
        tool = next;
        gesture = gesture == Gesture.TOOL ? Gesture.NONE : gesture;
    }

    private <E extends InputEvent> void on(EventType<E> type, Consumer<E> handler) {
        pane.addEventHandler(type, event -> {
            if (event.getTarget() == pane) {
                handler.accept(event);
                pane.repaintHandles();
            }
        });
    }

    private void pressed(MouseEvent event) {
        pane.requestFocus();
        event.consume(); // or a tab pane around it would take the focus back
        menuIsOurs |= event.getButton() == MouseButton.SECONDARY;
        if (gesture != Gesture.NONE && event.getButton() != button) {
            return;
        }
        button = event.getButton();
        last = new Vec2(event.getX(), event.getY());
        dragging = false;
        Gesture turn = pane.camera() instanceof Camera3D && !event.isShiftDown() ? Gesture.ORBIT : Gesture.PAN;
        if (button == MouseButton.SECONDARY) {
            gesture = turn;
        } else if (button == MouseButton.MIDDLE || (button == MouseButton.PRIMARY && spaceDown && !pane.isRunning())) {
            gesture = Gesture.PAN;
        } else if (button == MouseButton.PRIMARY) {
            boolean navigates = event.isAltDown() && pane.camera() instanceof Camera3D;
            gesture = !navigates && tool.pressed(pointer(event)) ? Gesture.TOOL : turn;
        }
    }

    private void dragged(MouseEvent event) {
        Vec2 at = new Vec2(event.getX(), event.getY());
        if (gesture == Gesture.TOOL) {
            tool.dragged(pointer(event));
        } else if (gesture != Gesture.NONE && (dragging || at.distance(last) > CLICK_SLACK)) {
            beginDrag();
            if (gesture == Gesture.FLY) {
                flight.look((last.x() - at.x()) * LOOK_DEGREES_PER_PIXEL, (at.y() - last.y()) * LOOK_DEGREES_PER_PIXEL);
            } else if (gesture == Gesture.ORBIT) {
                orbit(pane, at.minus(last));
            } else {
                pane.setCamera(pane.camera().panned(at.minus(last)));
            }
            last = at;
        }
    }

    private void beginDrag() {
        if (!dragging) {
            toolCursor = pane.getCursor();
            pane.setCursor(Cursor.CLOSED_HAND);
        }
        dragging = true;
    }

    /** Whether a key is, or would be, taken to fly with. */
    boolean fliesBy(KeyEvent key) {
        return flight.holds(key) || (canFly() && Flight.steersBy(key));
    }

    private boolean canFly() {
        return gesture != Gesture.NONE && button == MouseButton.SECONDARY && pane.camera() instanceof Camera3D;
    }

    /** The first key turns a press of the right button into a flight, which opens no menu. */
    private boolean fly(KeyEvent key) {
        if (canFly() && Flight.steersBy(key)) {
            gesture = Gesture.FLY;
            beginDrag();
            flight.press(key);
        }
        return flight.holds(key);
    }

    static void orbit(ViewportPane pane, Vec2 pixels) {
        pane.orbit(-pixels.x() * DEGREES_PER_PIXEL, pixels.y() * DEGREES_PER_PIXEL);
    }

    /** Arrow keys that the tool has no use for move the view as a drag does. In a run they belong to the game. */
    private boolean steer(KeyEvent key) {
        Vec2 drag = switch (key.getCode()) {
            case LEFT -> new Vec2(PIXELS_PER_KEY, 0);
            case RIGHT -> new Vec2(-PIXELS_PER_KEY, 0);
            case UP -> new Vec2(0, PIXELS_PER_KEY);
            case DOWN -> new Vec2(0, -PIXELS_PER_KEY);
            default -> null;
        };
        if (drag == null || pane.isRunning() || key.isShortcutDown() || key.isAltDown()) {
            return false;
        }
        if (pane.camera() instanceof Camera3D && !key.isShiftDown()) {
            orbit(pane, drag);
        } else {
            pane.setCamera(pane.camera().panned(drag));
        }
        return true;
    }

    private void released(MouseEvent event) {
        if (event.getButton() != button) {
            return;
        }
        flight.land();
        Gesture ended = gesture;
        gesture = Gesture.NONE;
        if (ended == Gesture.TOOL) {
            tool.released(pointer(event));
        } else if (dragging) {
            pane.setCursor(toolCursor);
        } else if (button == MouseButton.SECONDARY) {
            tool.contextMenu(pointer(event), event.getScreenX(), event.getScreenY());
        }
    }

    private void menuRequested(ContextMenuEvent event) {
        if (event.isKeyboardTrigger() || !menuIsOurs) {
            tool.contextMenu(
                    new Pointer(pane.view(), new Vec2(event.getX(), event.getY()), 1, false, false, false),
                    event.getScreenX(),
                    event.getScreenY());
        }
        menuIsOurs = false;
        event.consume();
    }

    private void scrolled(ScrollEvent event) {
        Vec2 at = new Vec2(event.getX(), event.getY());
        // With Shift held, some systems report the wheel as sideways.
        double notches = (event.isShiftDown() && event.getDeltaY() == 0 ? event.getDeltaX() : event.getDeltaY())
                / PIXELS_PER_NOTCH;
        if (gesture == Gesture.FLY) {
            flight.changePace(Math.pow(ZOOM_PER_NOTCH, notches));
        } else if (!tool.scrolled(
                new Pointer(pane.view(), at, 0, event.isShiftDown(), event.isShortcutDown(), event.isAltDown()),
                notches)) {
            zoom(Math.pow(ZOOM_PER_NOTCH, notches), at);
        }
        event.consume();
    }
    /** In 3D it closes in on the surface under the pointer, so that zooming never passes through it. */
    private void zoom(double factor, Vec2 at) {
        List<Pick> under = pane.camera() instanceof Camera3D deep && !deep.orthographic()
                ? pane.view().pick(at)
                : List.of();
        pane.setCamera(
                pane.camera() instanceof Camera3D deep && !under.isEmpty()
                        ? deep.zoomedOn(factor, under.get(0).point())
                        : pane.camera().zoomed(factor, at));
    }

    private Pointer pointer(MouseEvent event) {
        return new Pointer(
                pane.view(),
                new Vec2(event.getX(), event.getY()),
                event.getClickCount(),
                event.isShiftDown(),
                event.isShortcutDown(),
                event.isAltDown());
    }
}
