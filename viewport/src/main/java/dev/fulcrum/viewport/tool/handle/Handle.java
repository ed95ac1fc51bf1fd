package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something to drag.
 *
 * @param name what it changes; unique among those shown, and told to the user under the pointer
 * @param remove deletes what it stands for; null if that cannot go
 */
public record Handle(
        String name,
        Mark mark,
        Palette.Ink ink,
        Function<Pointer, Gesture> begin,
        @Nullable Runnable remove) {
    private static final double REACH_PIXELS = 7;

    Handle(String name, Mark mark, Palette.Ink ink, Function<Pointer, Gesture> begin) {
        this(name, mark, ink, begin, null);
    }

    /** The nearest within reach of a screen point; of two as near, the earlier. */
    public static @Nullable Handle at(List<Handle> handles, Vec2 screen) {
        Handle nearest = null;
        double least = REACH_PIXELS;
        for (Handle handle : handles) {
            double distance = handle.mark().points().isEmpty()
                    ? REACH_PIXELS
                    : handle.mark().distance(screen);
            if (distance < least - 1e-3) {
                nearest = handle;
                least = distance;
            }
        }
        return nearest;
    }
}
