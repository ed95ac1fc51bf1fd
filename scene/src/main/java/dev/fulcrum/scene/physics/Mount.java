package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody;
import org.jspecify.annotations.Nullable;

/**
 * The body that an entity rides on. Each entity's follows from its parent's, so an edit needs only its own subtree's.
 *
 * @param owner the id of the entity that has the body; null if there is none
 * @param rigidbody null for the static body of colliders that have no rigidbody above them
 * @param follows whether the body is not dynamic, and a moving ancestor takes it along
 * @param inBody the entity's pose in the body's frame, which has no scale; so it has the entity's whole scale
 */
public record Mount(@Nullable String owner, @Nullable Component rigidbody, boolean follows, Pose inBody) {
    public static final Mount NONE = new Mount(null, null, false, Pose.IDENTITY);

    /**
     * The mount of a child of the entity that has this one.
     *
     * @param local the child's pose in its parent
     * @param scale the child's in the world
     */
    public Mount child(Entity entity, Pose local, Vec3 scale) {
        Component own = entity.rigidbody();
        if (own == null && rigidbody != null) {
            return new Mount(owner, rigidbody, follows, inBody.compose(local));
        }
        if (own == null && ColliderDef.enabledOn(entity).isEmpty()) {
            return NONE;
        }
        boolean carried = own != null && moves() && !Rigidbody.type(own).isDynamic();
        return new Mount(entity.id(), own, carried, Pose.IDENTITY.withScale(scale));
    }

    public boolean isOwnedBy(Entity entity) {
        return entity.id().equals(owner);
    }

    public BodyType type() {
        return rigidbody == null ? BodyType.STATIC : Rigidbody.type(rigidbody);
    }

    /** Whether a step may move the body. */
    public boolean moves() {
        return follows || type() != BodyType.STATIC;
    }
}
