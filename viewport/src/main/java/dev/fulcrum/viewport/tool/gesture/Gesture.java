package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.viewport.Pointer;

/** One press of the primary button. It previews on the session; whoever runs it commits at the end, or cancels. */
@FunctionalInterface
public interface Gesture {
    /** The pointer is far enough from the press to mean a drag. */
    void drag(Pointer pointer);

    /** So many more seconds have passed with the button down. True says that the gesture acts on that, and so is no click. */
    default boolean hold(double seconds) {
        return false;
    }

    /** The button came up after a drag. */
    default void drop(Pointer pointer) {}

    /** The button came up with no drag. */
    default void click(Pointer pointer) {}

    /** Takes back whatever is not a preview. */
    default void cancel() {}

    default void paint(Pen pen) {}
}
