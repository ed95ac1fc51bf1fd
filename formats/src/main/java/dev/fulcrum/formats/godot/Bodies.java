package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns rigidbodies and colliders into collision objects. Each of Godot's has one filter and one material. */
final class Bodies {
    /** What colliders must agree on to share a collision object. */
    private record Traits(Filter filter, double friction, double bounce, Vec3 surfaceVelocity) {}

    private final Export export;
    private final Scene scene;
    private final Map<String, List<ColliderDef>> partsByOwner = new HashMap<>();

    Bodies(Export export) {
        this.export = export;
        scene = export.scene;
        for (Entity entity : scene.entities()) {
            for (ColliderDef part : export.model.colliders(entity)) {
                Entity owner = part.isTrigger() ? entity : export.carrier(entity);
                boolean hasShape = part.filter().dimension() == Dimension.THREE_D
                        || !part.pieces2D().isEmpty();
                if (hasShape && (scene.isActive(entity) || !scene.isActive(owner))) {
                    partsByOwner
                            .computeIfAbsent(owner.id(), id -> new ArrayList<>())
                            .add(part);
                }
            }
        }
    }

    String classOf(Entity entity) {
        List<ColliderDef> parts = partsOf(entity);
        String stem = "Node";
        if (Export.isCharacter(entity)) {
            stem = "CharacterBody";
        } else if (export.moves(entity)) {
            stem = Export.typeOf(entity).isDynamic() ? "RigidBody" : "AnimatableBody";
        } else if (!parts.isEmpty()) {
            stem = parts.stream().allMatch(ColliderDef::isTrigger) ? "Area" : "StaticBody";
        }
        return export.spaceOf(entity).type(stem);
    }

    /** The entity's own node takes the first kind of collider, and each other kind gets a child. A moving body cannot be split. */
    void fill(Entity entity, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        boolean moves = export.moves(entity);
        List<ColliderDef> solids =
                partsOf(entity).stream().filter(part -> !part.isTrigger()).toList();
        Map<Traits, CollisionObject> objects = new HashMap<>();
        for (ColliderDef part : Stream.concat(
                        solids.stream(), partsOf(entity).stream().filter(ColliderDef::isTrigger))
                .toList()) {
            Traits own = traitsOf(part);
            Traits traits = moves && !part.isTrigger() ? traitsOf(solids.get(0)) : own;
            if (!traits.filter().equals(own.filter())
                    || !traits.surfaceVelocity().equals(own.surfaceVelocity())) {
                export.report.approximated(
                        part.entity().id(),
                        "It takes the filter and surface velocity of its body's first collider, since a Godot body has one of each.");
            }
            CollisionObject object = objects.get(traits);
            if (object == null) {
                boolean first = objects.isEmpty() && !(moves && part.isTrigger());
                Tscn.Item item = first
                        ? node
                        : node.add(
                                        space.type(part.isTrigger() ? "Area" : "StaticBody"),
                                        part.isTrigger() ? "Trigger" : "Part")
                                .set("metadata/id", entity.id());
                describe(entity, traits, item);
                object = new CollisionObject(item, entity, new ArrayList<>());
                objects.put(traits, object);
                export.objects.add(object);
            }
            object.shapes()
                    .add(new CollisionObject.Shaped(part, new Shapes(export, part, entity, object.node()).add()));
            export.leaveOut(part.entity(), part.component(), Collider3D.ONE_WAY);
        }
        if (moves || !solids.isEmpty()) {
            export.bodies.put(entity.id(), node);
        }
    }

    private void describe(Entity entity, Traits traits, Tscn.Item object) {
        if (traits.filter().trigger() || Export.isCharacter(entity)) {
            return;
        }
        Tscn.Item material = Tscn.Item.resource("PhysicsMaterial")
                .set("friction", traits.friction())
                .set("bounce", traits.bounce());
        object.set("physics_material_override", export.tscn.embed(material));
        if (!traits.surfaceVelocity().isZero()) {
            if (Export.typeOf(entity).isDynamic()) {
                export.report.leftOut(entity.id(), "Godot's dynamic bodies have no surface velocity.");
            } else {
                object.set("constant_linear_velocity", export.spaceOf(entity).vector(traits.surfaceVelocity()));
            }
        }
    }

    private List<ColliderDef> partsOf(Entity entity) {
        return partsByOwner.getOrDefault(entity.id(), List.of());
    }

    private Traits traitsOf(ColliderDef part) {
        Filter filter = Filters.kindOf(part, "");
        if (part.isTrigger()) {
            return new Traits(filter, 0, 0, Vec3.ZERO);
        }
        Material material = part.material();
        return new Traits(
                filter,
                material.friction(),
                material.restitution(),
                Tidy.round(
                        scene.worldPose(part.entity()).directionToWorld(Collider.surfaceVelocity(part.component()))));
    }
}
