package dev.fulcrum.viewport;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.viewport.camera.Ray;

/**
 * The pointer at one moment.
 *
 * @param at logical pixels from the viewport's top-left corner
 * @param shortcut Ctrl, or Command on a Mac
 */
public record Pointer(View view, Vec2 at, int clicks, boolean shift, boolean shortcut, boolean alt) {
    public Ray ray() {
        return view.camera().ray(at);
    }
    /** The point of the 2D world that it is over. */
    public Vec2 world() {
        return ray().origin().xy();
    }
}
