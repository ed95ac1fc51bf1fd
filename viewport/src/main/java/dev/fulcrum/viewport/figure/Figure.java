package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.geometry.Sprites;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity with its shape and all that it inherits.
 *
 * @param scale the one that the shape was made at
 * @param bodyType of the body that carries it; static if none does
 * @param carrier the id of the ancestor whose body carries it; null if the body is its own, or there is none
 * @param annotated whether it has anything to show besides a shape: a joint, an effector, or a marker for want of a shape
 */
public record Figure(
        Entity entity,
        Dimension dimension,
        Vec3 scale,
        Shape shape,
        BodyType bodyType,
        @Nullable String carrier,
        Rigidbody.Interpolation interpolation,
        boolean active,
        boolean hidden,
        boolean locked,
        boolean annotated) {

    static Figure of(Entity entity, @Nullable Figure parent, Vec3 scale, Shape shape) {
        Component body = entity.rigidbody();
        Dimension dimension = entity.dimension();
        boolean active = entity.enabled();
        boolean hidden = entity.header().get(Entity.HIDDEN);
        boolean locked = entity.header().get(Entity.LOCKED);
        BodyType type = body == null ? BodyType.STATIC : Rigidbody.type(body);
        Rigidbody.Interpolation interpolation =
                body == null ? Rigidbody.Interpolation.INTERPOLATE : body.get(Rigidbody.INTERPOLATION);
        String carrier = null;
        if (parent != null) {
            dimension = dimension == Dimension.ANY ? parent.dimension : dimension;
            active &= parent.active;
            hidden |= parent.hidden;
            locked |= parent.locked;
            if (body == null) {
                type = parent.bodyType;
                interpolation = parent.interpolation;
                carrier = parent.entity.rigidbody() != null ? parent.entity.id() : parent.carrier;
            }
        }
        return new Figure(
                entity,
                dimension,
                scale,
                shape,
                type,
                carrier,
                interpolation,
                active,
                hidden,
                locked,
                hasGizmos(entity) || (shape.isEmpty() && dimension != Dimension.ANY));
    }

    public String id() {
        return entity.id();
    }
    /** Whether a camera of that dimension shows it. */
    public boolean showsIn(Dimension view) {
        return !hidden && (dimension == view || (dimension == Dimension.ANY && annotated));
    }

    /** Whether its shape also serves another version of the entity, as when only the transform changed. */
    boolean fits(Entity other, Vec3 otherScale) {
        List<Component> mine = entity.components();
        if (!scale.equals(otherScale) || mine.size() != other.components().size() || shape.broken()) {
            return false;
        }
        for (int i = 0; i < mine.size(); i++) {
            Component theirs = other.components().get(i);
            ComponentType.Role role = theirs.type().role();
            boolean shapeless = role == ComponentType.Role.TRANSFORM || role == ComponentType.Role.BODY;
            if (!(shapeless ? theirs.is(mine.get(i).type()) : theirs.equals(mine.get(i)))) {
                return false;
            }
        }
        return true;
    }

    static boolean hasGizmos(Entity entity) {
        for (Component component : entity.components()) {
            boolean annotated = switch (component.type().role()) {
                case COLLIDER ->
                    Collider.oneWay(component) != null
                            || !Collider.surfaceVelocity(component).isZero();
                case JOINT, EFFECTOR, GAMEPLAY, LAYOUT -> !component.is(Script.TYPE) && !Sprites.isBounds(component);
                case TRANSFORM, BODY, ART, RECORD -> false;
            };
            if (annotated) {
                return true;
            }
        }
        return false;
    }
}
