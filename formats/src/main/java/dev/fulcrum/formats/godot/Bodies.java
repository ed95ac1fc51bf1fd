package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.Material;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns rigidbodies and colliders into collision objects. Each of Godot's has one filter and one material. */
final class Bodies {
    private static final int DAMP_MODE_REPLACE = 1;
    private static final int CENTER_OF_MASS_CUSTOM = 1;
    private static final int CCD_CAST_SHAPE = 2;

    /** What colliders must agree on to share a collision object. */
    private record Traits(
            boolean trigger,
            Filters.Bits filter,
            double friction,
            double bounce,
            boolean rough,
            Vec3 surfaceVelocity) {}

    private final Export export;
    private final Scene scene;
    private final Filters filters;
    private final Map<String, List<ColliderDef>> partsByOwner = new HashMap<>();

    Bodies(Export export) {
        this.export = export;
        scene = export.scene;
        filters = new Filters(export);
        List<Traits> solids = new ArrayList<>();
        for (Entity entity : scene.entities()) {
            for (ColliderDef part : export.model.colliders(entity)) {
                Entity owner = part.isTrigger() ? entity : export.carrier(entity);
                boolean hasShape = part.filter().dimension() == Dimension.THREE_D
                        || !part.pieces2D().isEmpty();
                if (hasShape && (scene.isActive(entity) || !scene.isActive(owner))) {
                    partsByOwner
                            .computeIfAbsent(owner.id(), id -> new ArrayList<>())
                            .add(part);
                    if (!part.isTrigger()) {
                        solids.add(traitsOf(part));
                    }
                }
            }
        }
        if (solids.stream().map(Traits::friction).distinct().count() > 1) {
            export.report.approximated("", "Godot gives a pair the lesser of its frictions, not their geometric mean.");
        }
        if (solids.stream().filter(traits -> traits.bounce() > 0).count() > 1) {
            export.report.approximated("", "Godot gives a pair the sum of its restitutions, not the larger.");
        }
    }

    String classOf(Entity entity) {
        List<ColliderDef> parts = partsOf(entity);
        String stem = "Node";
        if (Export.isCharacter(entity)) {
            stem = "CharacterBody";
        } else if (Export.moves(entity)) {
            stem = Export.typeOf(entity).isDynamic() ? "RigidBody" : "AnimatableBody";
        } else if (!parts.isEmpty()) {
            stem = parts.stream().allMatch(ColliderDef::isTrigger) ? "Area" : "StaticBody";
        }
        return export.spaceOf(entity).type(stem);
    }

    /** The entity's own node takes the first kind of collider, and each other kind gets a child. A moving body cannot be split. */
    void fill(Entity entity, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        boolean moves = Export.moves(entity);
        List<ColliderDef> solids =
                partsOf(entity).stream().filter(part -> !part.isTrigger()).toList();
        Map<Traits, Tscn.Item> objects = new HashMap<>();
        for (ColliderDef part : Stream.concat(
                        solids.stream(), partsOf(entity).stream().filter(ColliderDef::isTrigger))
                .toList()) {
            Traits own = traitsOf(part);
            Traits traits = moves && !own.trigger() ? traitsOf(solids.get(0)) : own;
            if (!traits.equals(own)) {
                export.report.approximated(
                        part.entity().id(),
                        "It takes the material and layers of its body's first collider, since a Godot body has one of each.");
            }
            if (!objects.containsKey(traits)) {
                boolean first = objects.isEmpty() && !(moves && traits.trigger());
                Tscn.Item object = first
                        ? node
                        : node.add(
                                space.type(traits.trigger() ? "Area" : "StaticBody"),
                                traits.trigger() ? "Trigger" : "Part");
                describe(entity, traits, object);
                objects.put(traits, object);
            }
            new Shapes(export, part, entity, requireNonNull(objects.get(traits))).add();
            reportFields(part);
        }
        if (moves || !solids.isEmpty()) {
            export.bodies.put(entity.id(), node);
        }
        describeMotion(entity, solids, node);
    }

    private void describe(Entity entity, Traits traits, Tscn.Item object) {
        filters.write(entity, traits.filter(), object);
        if (traits.trigger() || Export.isCharacter(entity)) {
            return;
        }
        Tscn.Item material = Tscn.Item.resource("PhysicsMaterial")
                .set("friction", traits.friction())
                .set("rough", traits.rough())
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

    private void describeMotion(Entity entity, List<ColliderDef> solids, Tscn.Item node) {
        Component controller = entity.findEnabled(CharacterController2D.TYPE);
        Component body = entity.rigidbody();
        if (controller != null) {
            node.set("floor_max_angle", Math.toRadians(controller.get(CharacterController2D.MAX_SLOPE_ANGLE)));
            export.report.approximated(
                    entity.id(), "The character is a CharacterBody2D, which stands still until a script moves it.");
        } else if (body != null && Rigidbody.type(body).isDynamic()) {
            describeDynamic(entity, body, solids, node);
        } else if (body != null
                && !(Rigidbody.velocity(body).isZero()
                        && Rigidbody.angularVelocity(body).isZero())) {
            export.report.leftOut(
                    entity.id(), "Its velocity: Godot's kinematic bodies are moved by an animation or a script.");
        }
        if (body != null) {
            export.leaveOut(entity, body, Rigidbody.COLLISION_GROUP, Rigidbody.GROUP);
        }
        if (entity.findEnabled(ConstantForce2D.TYPE) != null && !export.masses.containsKey(entity.id())) {
            export.report.leftOut(entity.id(), "A constant force on what is not itself a dynamic body.");
        }
    }

    private void describeDynamic(Entity entity, Component body, List<ColliderDef> solids, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        MassData data = requireNonNull(export.model.body(entity)).mass();
        double mass = data.mass();
        export.masses.put(entity.id(), mass);
        node.set("mass", mass);
        // Godot would weigh each shape at its node, and knows no density.
        if (Tidy.differs(data.centre(), Vec3.ZERO)
                || solids.size() > 1
                || solids.stream().anyMatch(part -> part.pieces3D().size() > 1)) {
            node.set("center_of_mass_mode", CENTER_OF_MASS_CUSTOM)
                    .set("center_of_mass", space.vector(Tidy.round(data.centre())));
        }
        if (space.flat() && body.isSet(Rigidbody2D.INERTIA)) {
            node.set("inertia", body.get(Rigidbody2D.INERTIA) * space.scale() * space.scale());
        }
        describeForces(entity, body, mass, node);
        node.set(
                        "can_sleep",
                        body.get(Rigidbody.SLEEP_ENABLED) && scene.settings().get(Settings.ENABLE_SLEEP))
                .set("lock_rotation", body.get(Rigidbody.FIXED_ROTATION));
        if (body.get(Rigidbody.BULLET)) {
            node.set("continuous_cd", space.flat() ? (Object) CCD_CAST_SHAPE : (Object) true);
        }
        // Left to combine, the project's default damping would be added.
        node.set("linear_velocity", space.vector(Rigidbody.velocity(body)))
                .set("linear_damp_mode", DAMP_MODE_REPLACE)
                .set("linear_damp", body.get(Rigidbody.LINEAR_DAMPING));
        node.set("angular_velocity", space.spin(Rigidbody.angularVelocity(body)))
                .set("angular_damp_mode", DAMP_MODE_REPLACE)
                .set("angular_damp", body.get(Rigidbody.ANGULAR_DAMPING));
        if (Rigidbody.type(body) == BodyType.RIG) {
            export.report.approximated(
                    entity.id(), "A rig body is an ordinary dynamic one, since Godot has no object layers.");
        }
    }

    /** Gravity belongs to Godot's project, so each body scales the default, and is pushed by what is not straight down. */
    private void describeForces(Entity entity, Component body, double mass, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        Vec3 gravity = scene.settings().get(Settings.GRAVITY).times(body.get(Rigidbody.GRAVITY_SCALE));
        node.set("gravity_scale", -gravity.y() * space.scale() / space.defaultGravity());
        Vec3 force = new Vec3(gravity.x(), 0, space.flat() ? 0 : gravity.z()).times(mass);
        Component push = entity.findEnabled(ConstantForce2D.TYPE);
        if (push != null) {
            force = force.plus(push.get(ConstantForce2D.FORCE).toVec3());
            node.set("constant_torque", -push.get(ConstantForce2D.TORQUE) * space.scale() * space.scale());
            export.leaveOut(entity, push, ConstantForce2D.RELATIVE_FORCE);
        }
        if (!force.isZero()) {
            node.set("constant_force", space.vector(force));
        }
    }

    private void reportFields(ColliderDef part) {
        Component collider = part.component();
        Losses.ofResistances(part, export.report);
        export.leaveOut(
                part.entity(),
                collider,
                Collider.CONTACT_TAG,
                Collider.RESTITUTION_COMBINE,
                Collider3D.ONE_WAY,
                HeightfieldCollider.SURFACE_MAP);
        if (!EnumSet.of(Combine.MINIMUM, Combine.MAXIMUM).contains(collider.get(Collider.FRICTION_COMBINE))) {
            export.leaveOut(part.entity(), collider, Collider.FRICTION_COMBINE);
        }
    }

    private List<ColliderDef> partsOf(Entity entity) {
        return partsByOwner.getOrDefault(entity.id(), List.of());
    }

    private Traits traitsOf(ColliderDef part) {
        Filters.Bits filter = Filters.Bits.of(part);
        if (part.isTrigger()) {
            return new Traits(true, filter, 0, 0, false, Vec3.ZERO);
        }
        Material material = part.material();
        return new Traits(
                false,
                filter,
                material.friction(),
                material.restitution(),
                material.frictionCombine() == Combine.MAXIMUM,
                Tidy.round(
                        scene.worldPose(part.entity()).directionToWorld(Collider.surfaceVelocity(part.component()))));
    }
}
