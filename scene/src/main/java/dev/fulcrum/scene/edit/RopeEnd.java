package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody;
import org.jspecify.annotations.Nullable;

/**
 * Where a rope ends, and what holds it there.
 *
 * @param point in the world
 * @param body the entity that it is tied to; null for the world, or if it hangs free
 */
public record RopeEnd(Vec3 point, boolean tied, @Nullable String body) {
    public static RopeEnd free(Vec3 point) {
        return new RopeEnd(point, false, null);
    }

    public RopeEnd at(Vec3 moved) {
        return new RopeEnd(moved, tied, body);
    }

    /** Whether it is free, or on a body that can move. */
    public boolean moves(Scene scene) {
        Entity held = body == null ? null : scene.find(body);
        Entity carrier = held == null ? null : scene.bodyOf(held);
        return !tied || (carrier != null && Rigidbody.type(requireNonNull(carrier.rigidbody())) != BodyType.STATIC);
    }
}
