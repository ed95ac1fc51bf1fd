package dev.fulcrum.viewport.tool;

import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.handle.Handle;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** What the primary button does where there is no handle. */
interface Tool {
    /** Null leaves the drag to the camera. */
    @Nullable
    Gesture press(Pointer pointer);

    default List<Handle> handles() {
        return List.of();
    }

    /** The pointer moved with no button down. Returns the entity to highlight, if any. */
    default @Nullable String hover(Pointer pointer) {
        return null;
    }

    /** The pointer is null when it is outside the viewport. */
    default void paint(Pen pen, @Nullable Pointer pointer) {}

    /** True consumes the key. */
    default boolean key(KeyCode key) {
        return false;
    }

    /** True keeps the wheel from zooming. */
    default boolean scroll(Pointer pointer, double notches) {
        return false;
    }

    /** Drops work that spans several gestures. True if there was any. */
    default boolean reset() {
        return false;
    }
}
