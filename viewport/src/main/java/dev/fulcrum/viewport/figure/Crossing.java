package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** Where a ray meets a surface: how far along it, and the unit normal, to either side. */
record Crossing(double distance, Vec3 normal) {

    static @Nullable Crossing nearer(@Nullable Crossing one, @Nullable Crossing other) {
        return one == null || (other != null && other.distance < one.distance) ? other : one;
    }
}
