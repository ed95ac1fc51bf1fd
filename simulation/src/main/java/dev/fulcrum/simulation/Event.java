package dev.fulcrum.simulation;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.Locale;

/**
 * Something that happened between two entities during a step.
 *
 * @param entity the solid side of a trigger pair, or else the dynamic body, or else the lesser id
 * @param point for an overlap, its bottom-left corner
 * @param normal from {@code other} to {@code entity}
 * @param impulse newton-seconds along the normal
 * @param speed a hit's approach along the normal, in metres a second
 * @param surface the other's
 * @param size an overlap's width and height
 */
public record Event(
        Type type,
        Dimension dimension,
        String entity,
        String other,
        Vec3 point,
        Vec3 normal,
        double impulse,
        double speed,
        String surface,
        Vec2 size) {
    /** What happened. */
    public enum Type {
        COLLISION_ENTER,
        COLLISION_STAY,
        COLLISION_EXIT,
        TRIGGER_ENTER,
        TRIGGER_STAY,
        TRIGGER_EXIT,
        HIT,
        /** Two bounds colliders overlap. */
        OVERLAP;

        boolean isStay() {
            return this == COLLISION_STAY || this == TRIGGER_STAY;
        }

        /** As in traces and checks: {@code physics3d_collision_enter}. */
        public String nameIn(Dimension dimension) {
            return (dimension == Dimension.THREE_D ? "physics3d_" : "physics_") + name().toLowerCase(Locale.ROOT);
        }
    }

    public String name() {
        return type.nameIn(dimension);
    }

    public boolean involves(String id) {
        return entity.equals(id) || other.equals(id);
    }
}
