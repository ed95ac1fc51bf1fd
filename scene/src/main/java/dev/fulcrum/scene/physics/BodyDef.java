package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.solid.Convex;
import java.util.List;
import java.util.stream.Stream;

/**
 * A body: an entity's rigidbody, or the static one of colliders that have none above them.
 *
 * @param pose its entity's in the world
 * @param active whether its entity and all of that one's ancestors are enabled
 * @param colliders in the scene's order; for a body that is not active, those that it would have
 */
public record BodyDef(Entity entity, Mount mount, Pose pose, boolean active, List<ColliderDef> colliders) {
    public String id() {
        return entity.id();
    }

    public BodyType type() {
        return mount.type();
    }

    /** Its rigidbody, or one with the defaults. */
    public Component rigidbody() {
        Component given = mount.rigidbody();
        return given != null
                ? given
                : (entity.dimension() == Dimension.THREE_D ? Rigidbody3D.TYPE : Rigidbody2D.TYPE).create();
    }

    /** The frame that its pieces and mass are in, placed in the world. It has no scale. */
    public Pose frame() {
        return pose.withScale(Vec3.ONE);
    }

    /** The mass that it has while it is dynamic. Each call works it out. */
    public MassData mass() {
        if (entity.dimension() == Dimension.THREE_D) {
            List<Convex> solids = colliders.stream()
                    .filter(collider -> collider.entity() == entity)
                    .flatMap(collider -> collider.pieces3D().stream())
                    .flatMap(piece -> piece instanceof ConvexPiece convex ? Stream.of(convex.solid()) : Stream.empty())
                    .toList();
            return Mass3D.of(solids, rigidbody(), pose.scale());
        }
        Mass2D sum = new Mass2D();
        colliders.forEach(collider -> collider.pieces2D().forEach(piece -> sum.add(piece, collider.component())));
        return sum.of(rigidbody(), pose.scale());
    }
}
