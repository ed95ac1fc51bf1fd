package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import org.jspecify.annotations.Nullable;

/**
 * One enabled joint component.
 *
 * @param other the entity that it joins; null for the world
 * @param body the id of the body that its entity is on; null for an end that is fixed in the world
 * @param otherBody the same for the other end
 * @param active whether the entities at both ends are
 */
public record JointDef(
        Entity entity,
        @Nullable Entity other,
        @Nullable String body,
        @Nullable String otherBody,
        boolean active,
        JointFrame frame) {
    public Component component() {
        return frame.joint();
    }
}
