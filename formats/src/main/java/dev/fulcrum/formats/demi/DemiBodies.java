package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.List;

/** Makes up for the ways in which DemiEngine builds bodies differently from a hierarchy, or reports them. */
final class DemiBodies {
    private DemiBodies() {}

    static Scene adapt(Scene scene, Report report) {
        return scene.withEntities(scene.entities().stream()
                .map(entity -> adapt(scene, entity, report))
                .toList());
    }

    private static Entity adapt(Scene scene, Entity entity, Report report) {
        List<Component> colliders = entity.all(ComponentType.Role.COLLIDER);
        Component body = entity.rigidbody();
        if (colliders.isEmpty() && body == null) {
            return entity;
        }
        boolean flat = entity.dimension() != Dimension.THREE_D;
        Pose world = scene.worldPose(entity);
        if (entity.header().get(Entity.ENABLED) && !scene.isActive(entity)) {
            report.approximated(entity.id(), "It is disabled with its parent. In DemiEngine it stays on.");
        }
        if (flat && !entity.has(Tilemap2D.TYPE) && !world.equals(entity.localPose())) {
            report.assumed(
                    entity.id(), "It collides where its parent puts it. DemiEngine's 2D physics ignores parents.");
        }
        if (entity.has(CapsuleCollider2D.TYPE)
                && Math.abs(world.scale().x()) != Math.abs(world.scale().y())) {
            report.approximated(entity.id(), "A stretched capsule's radius takes the larger scale.");
        }
        if (body != null
                && flat
                && Rigidbody.type(body).isDynamic()
                && colliders.stream().anyMatch(DemiBodies::isHeavyTrigger)) {
            report.approximated(entity.id(), "Its triggers add no mass. In DemiEngine they do.");
        }
        if (body != null && !flat && colliders.isEmpty() && Rigidbody.type(body) != BodyType.STATIC) {
            report.assumed(entity.id(), "With no collider its 3D body does not move.");
        }
        List<Component> components = entity.components().stream()
                .map(component -> component.is(CapsuleCollider3D.TYPE)
                        ? solidCapsule(component, world.scale())
                        : component.is(CapsuleCollider2D.TYPE)
                                ? flatCapsule(component, world.scale().xy())
                                : component.is(Rigidbody3D.TYPE) && colliders.isEmpty()
                                        ? Rigidbody3D.of(BodyType.STATIC)
                                        : component)
                .toList();
        Entity adapted = new Entity(entity.header(), components, entity.strays());
        // There, each entity with a collider is a body of its own. Here it would join its ancestor's.
        return body != null || scene.bodyOf(entity) == null
                ? adapted
                : adapted.plus(flat ? Rigidbody2D.of(BodyType.STATIC) : Rigidbody3D.of(BodyType.KINEMATIC));
    }

    private static boolean isHeavyTrigger(Component collider) {
        return collider.get(Collider.IS_TRIGGER) && collider.get(Collider2D.DENSITY) > 0;
    }

    /** There its radius is scaled by X and Z alone, and its height is at least its width. */
    private static Component solidCapsule(Component capsule, Vec3 scale) {
        double across = Math.max(Math.abs(scale.x()), Math.abs(scale.z()));
        double radius = capsule.get(CapsuleCollider3D.RADIUS);
        if (across > 0 && across < Math.abs(scale.y())) {
            radius = Tidy.round(radius * across / Math.abs(scale.y()));
        }
        return Terse.with(capsule, CapsuleCollider3D.RADIUS, radius)
                .with(CapsuleCollider3D.HEIGHT, Math.max(capsule.get(CapsuleCollider3D.HEIGHT), 2 * radius));
    }

    /** There it is a box and two whole circles, whose overlap weighs twice. */
    private static Component flatCapsule(Component capsule, Vec2 scale) {
        Vec2 size = CapsuleCollider2D.size(capsule).times(new Vec2(Math.abs(scale.x()), Math.abs(scale.y())));
        double width = Math.min(size.x(), size.y());
        double disc = Math.PI * width * width / 4;
        double box = width * (Math.max(size.x(), size.y()) - width);
        return width > 0
                ? Terse.with(
                        capsule,
                        Collider2D.DENSITY,
                        Tidy.round(capsule.get(Collider2D.DENSITY) * (box + 2 * disc) / (box + disc)))
                : capsule;
    }
}
