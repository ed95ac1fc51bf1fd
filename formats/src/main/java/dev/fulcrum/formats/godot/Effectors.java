package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the components that push 2D bodies about, each as a script under its entity's node. */
final class Effectors {
    static final Set<ComponentType> TYPES = Set.of(
            AreaEffector2D.TYPE,
            PointEffector2D.TYPE,
            BuoyancyEffector2D.TYPE,
            ConstantForce2D.TYPE,
            Bumper2D.TYPE,
            Portal2D.TYPE);
    /** The most that a target velocity accelerates a body that is near it, in m/s². */
    private static final double TARGET_ACCELERATION = 25;

    private static final int CONTACTS_REPORTED = 8;

    private final Export export;
    private final Entity entity;
    private final Space space;
    /** Turns a direction in the entity's frame into one in its node's, which is never mirrored. */
    private final Pose mirror;

    private Effectors(Export export, Entity entity) {
        this.export = export;
        this.entity = entity;
        space = export.spaceOf(entity);
        mirror = Pose.IDENTITY.withScale(export.scene.worldPose(entity).scale());
    }

    static void addAll(Export export) {
        for (Entity entity : export.scene.entities()) {
            for (Component component : entity.components()) {
                if (component.enabled() && TYPES.contains(component.type())) {
                    new Effectors(export, entity).add(component);
                }
            }
        }
    }

    private void add(Component component) {
        if (component.is(AreaEffector2D.TYPE)) {
            addWind(component);
        } else if (component.is(PointEffector2D.TYPE)) {
            Tscn.Item node = script("PointEffector", "point_effector_2d");
            node.set("force", component.get(PointEffector2D.FORCE_MAGNITUDE) * space.scale())
                    .set("unit_distance", space.scale())
                    .set("falloff", component.get(PointEffector2D.FALLOFF).ordinal())
                    .set("core", Tolerances.EFFECTOR_CORE * space.scale())
                    .set("level", node.pathTo(export.tscn.root()));
        } else if (component.is(BuoyancyEffector2D.TYPE)) {
            addWater(component);
        } else if (component.is(Bumper2D.TYPE)) {
            addBumper(component);
        } else if (component.is(Portal2D.TYPE)) {
            addPortal(component);
        } else if (!export.masses.containsKey(export.carrier(entity).id())) {
            export.report.leftOut(entity.id(), "A constant force on what is on no dynamic body.");
        } else if (!component.get(ConstantForce2D.RELATIVE_FORCE).equals(Vec2.ZERO)) {
            script("Thrust", "thrust_2d").set("force", local(component.get(ConstantForce2D.RELATIVE_FORCE)));
        }
    }

    private void addWind(Component wind) {
        script("AreaEffector", "area_effector_2d")
                .set("direction", new Vec2(1, 0).rotated(-wind.get(AreaEffector2D.FORCE_ANGLE)))
                .set("magnitude", wind.get(AreaEffector2D.FORCE_MAGNITUDE) * space.scale())
                .set("is_speed", wind.get(AreaEffector2D.MODE) == AreaEffector2D.Mode.TARGET_VELOCITY)
                .set("acceleration", TARGET_ACCELERATION * space.scale())
                .set("variation", wind.get(AreaEffector2D.FORCE_VARIATION) * space.scale())
                .set(
                        "gust_seed",
                        export.scene.settings().get(Settings.RANDOM_SEED)
                                ^ entity.id().hashCode())
                .set("drag", wind.get(AreaEffector2D.DRAG))
                .set("angular_drag", wind.get(AreaEffector2D.ANGULAR_DRAG));
        if (wind.get(AreaEffector2D.FORCE_VARIATION) > 0) {
            export.report.approximated(entity.id(), "Its gusts are as strong, but come from Godot's random numbers.");
        }
    }

    private void addWater(Component water) {
        script("Buoyancy", "buoyancy_2d")
                .set("density", water.get(BuoyancyEffector2D.DENSITY) / space.area())
                .set(
                        "surface_level",
                        -water.get(BuoyancyEffector2D.SURFACE_LEVEL)
                                * mirror.scale().y()
                                * space.scale())
                .set("down", Math.signum(mirror.scale().y()))
                .set("linear_drag", water.get(BuoyancyEffector2D.LINEAR_DRAG))
                .set("angular_drag", water.get(BuoyancyEffector2D.ANGULAR_DRAG))
                .set("flow_velocity", space.pixels(water.get(BuoyancyEffector2D.FLOW_VELOCITY)))
                .set("gravity", space.vector(export.scene.settings().get(Settings.GRAVITY)));
    }

    private void addBumper(Component bumper) {
        Tscn.Item node = script("Bumper", "bumper_2d");
        node.set("speed", bumper.get(Bumper2D.SPEED) * space.scale())
                .set("reach", space.scale())
                .set("direction", bumper.isSet(Bumper2D.DIRECTION) ? local(bumper.get(Bumper2D.DIRECTION)) : Vec2.ZERO)
                .set(
                        "shapes",
                        node.pathsTo(export.objects.stream()
                                .flatMap(object -> object.shapes().stream())
                                .filter(shaped -> shaped.collider().entity() == entity
                                        && !shaped.collider().isTrigger())
                                .flatMap(shaped -> shaped.nodes().stream())
                                .toList()));
        export.dynamic(space).forEach(body -> export.nodeOf(body).set("max_contacts_reported", CONTACTS_REPORTED));
    }

    private void addPortal(Component portal) {
        Entity target = export.scene.find(portal.get(Portal2D.TARGET));
        if (target == null) {
            return;
        }
        List<Tscn.Item> joined = export.model.joints().stream()
                .filter(JointDef::active)
                .flatMap(joint -> Stream.of(joint.body(), joint.otherBody()))
                .filter(export.masses::containsKey)
                .distinct()
                .map(id -> export.nodeOf(export.scene.entity(requireNonNull(id))))
                .toList();
        Tscn.Item node = script("Portal", "portal_2d");
        node.set("target", node.pathTo(export.nodeOf(target)))
                .set("velocity", portal.get(Portal2D.VELOCITY).ordinal())
                .set("joined", node.pathsTo(joined));
        if (!joined.isEmpty()) {
            export.report.approximated(entity.id(), "The portal sends no body that has a joint.");
        }
    }

    private Vec2 local(Vec2 direction) {
        return space.pixels(mirror.directionToWorld(direction.toVec3()).xy());
    }

    private Tscn.Item script(String name, String script) {
        Tscn.Item node = export.scripts.add(export.nodeOf(entity), name, script);
        node.set(
                "areas",
                node.pathsTo(export.objects.stream()
                        .filter(object ->
                                object.owner() == entity && object.first().isTrigger())
                        .map(CollisionObject::node)
                        .toList()));
        Tscn.Item carrier = export.bodies.get(export.carrier(entity).id());
        return carrier == null ? node : node.set("carrier", node.pathTo(carrier));
    }
}
