package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.PlatformEffector2D;
import org.jspecify.annotations.Nullable;

/**
 * The side from which a collider blocks.
 *
 * @param direction a unit vector; bodies pass along it, and stand on the side that it points to
 * @param arc degrees about the direction within which a contact holds
 */
public record OneWay(Vec3 direction, double arc) {
    private static final double HALF_TURN = 180;

    /** Null if the collider blocks from every side. The direction is in the frame that holds the entity at {@code pose}. */
    public static @Nullable OneWay of(Entity entity, Component collider, Pose pose) {
        Vec3 direction = Collider.oneWay(collider);
        double arc = HALF_TURN;
        Component platform = entity.findEnabled(PlatformEffector2D.TYPE);
        if (platform != null && platform.get(PlatformEffector2D.USE_ONE_WAY)) {
            arc = platform.get(PlatformEffector2D.SURFACE_ARC);
            direction = platform.get(PlatformEffector2D.SURFACE_NORMAL)
                    .rotated(platform.get(PlatformEffector2D.ROTATIONAL_OFFSET))
                    .toVec3();
        }
        return direction == null || arc >= 2 * HALF_TURN
                ? null
                : new OneWay(pose.directionToWorld(direction).normalized(), arc);
    }
}
