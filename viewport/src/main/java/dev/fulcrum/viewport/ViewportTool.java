package dev.fulcrum.viewport;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;

/** Receives the input that the viewport does not navigate with, and paints handles. Handles are repainted after each call. */
public interface ViewportTool {
    ViewportTool NONE = new ViewportTool() {};
    /** The pointer moved with no button down. */
    default void moved(Pointer pointer) {}

    default void exited() {}
    /** The primary button went down. True takes the gesture, whose drags and release then follow. */
    default boolean pressed(Pointer pointer) {
        return false;
    }

    default void dragged(Pointer pointer) {}

    default void released(Pointer pointer) {}
    /** True keeps the wheel from zooming. */
    default boolean scrolled(Pointer pointer, double notches) {
        return false;
    }
    /** A right click that was no drag, or the menu key. */
    default void contextMenu(Pointer pointer, double screenX, double screenY) {}
    /** True consumes the key. */
    default boolean keyPressed(KeyEvent key) {
        return false;
    }
    /** Drops any gesture: the tool is being replaced, or the camera changed dimension. */
    default void cancel() {}
    /** Paints over the picture, in logical pixels. */
    default void paint(GraphicsContext graphics, View view) {}
}
