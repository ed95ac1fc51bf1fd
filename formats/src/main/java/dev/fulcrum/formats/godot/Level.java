package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.physics.Timetable;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a scene's nodes, but for its art, and reports what Godot cannot do with it. */
final class Level {
    private static final int PROCESS_MODE_DISABLED = 4;
    private static final Set<ComponentType> WRITTEN = Set.of(
            Model3D.TYPE,
            Tilemap2D.TYPE,
            Sprite2D.TYPE,
            RayProbe.TYPE,
            PlatformEffector2D.TYPE,
            CharacterController2D.TYPE,
            CharacterController3D.TYPE);
    private static final Set<Field<?>> WRITTEN_SETTINGS = Set.of(
            Settings.GRAVITY,
            Settings.PHYSICS_RATE,
            Settings.LAYERS,
            Settings.DISABLED_LAYER_PAIRS,
            Settings.SURFACES,
            Settings.ENABLE_SLEEP,
            Settings.RESTITUTION_THRESHOLD,
            Settings.MAX_LINEAR_SPEED,
            Settings.RANDOM_SEED,
            Settings.WORLD_GROUPS,
            Settings.SUB_GROUP_COUNT,
            Settings.DISABLED_SUB_GROUPS,
            Settings.OBJECT_LAYER_PAIRS,
            Settings.CONTACT_FILTERS);

    private final Export export;
    private final Bodies bodies;
    private final Motion motion;

    Level(Export export) {
        this.export = export;
        bodies = new Bodies(export);
        motion = new Motion(export);
    }

    /** The order to add them in: parents first. */
    List<Entity> entities() {
        return export.scene.roots().stream()
                .flatMap(top -> export.scene.subtree(top.id()).stream())
                .toList();
    }

    Tscn.Item add(Entity entity) {
        Tscn.Item node = addNode(entity);
        export.nodes.put(entity.id(), node);
        bodies.fill(entity, node);
        motion.add(entity, node);
        addProbe(entity, node);
        reportComponents(entity);
        return node;
    }

    /** Adds what ties the entities' nodes together. */
    void finish() {
        motion.addScripts();
        export.spaces().forEach(space -> new Surfaces(export, space).write());
        Effectors.addAll(export);
        Filters filters = new Filters(export);
        Map<String, List<Tscn.Literal>> joints = new Joints(export, filters).addAll();
        filters.write();
        Tscn.Item root = export.tscn.root();
        Map<String, Tscn.Literal> paths = new LinkedHashMap<>();
        export.nodes.forEach((id, node) -> paths.put(id, root.pathTo(node)));
        root.set(
                        "metadata/layer_names",
                        Tscn.call("PackedStringArray", export.scene.settings().get(Settings.LAYERS).stream()))
                .set("metadata/entities", paths)
                .set("metadata/joints", joints);

        Losses.ofScene(export.scene.with(Scene.CUES, null).with(Scene.CHECKS, null), WRITTEN_SETTINGS, export.report);
    }

    private Tscn.Item addNode(Entity entity) {
        Tscn.Item node = export.nodes
                .getOrDefault(entity.parent(), export.tscn.root())
                .add(bodies.classOf(entity), entity.name())
                .set("metadata/id", entity.id());
        node.setGroups(entity.header().get(Entity.TAGS));
        Metadata.write(export, entity, node);
        Entity parent = export.scene.parentOf(entity);
        Space space = export.spaceOf(entity);
        // A dynamic child ignores its parent, where Godot would drag it along.
        boolean free = parent != null
                && Export.typeOf(entity).isDynamic()
                && export.scene.nearest(parent, export::moves) != null;
        if (free) {
            node.set("top_level", true);
        }
        space.place(
                node,
                parent == null || free || !export.spaceOf(parent).equals(space)
                        ? export.rigidPose(entity)
                        : export.rigidPose(parent).relative(export.rigidPose(entity)));
        if (!entity.enabled()) {
            node.set("process_mode", PROCESS_MODE_DISABLED).set("visible", false);
        }
        return node;
    }

    private void addProbe(Entity entity, Tscn.Item node) {
        Component probe = entity.findEnabled(RayProbe.TYPE);
        if (probe != null) {
            Space space = export.spaceOf(entity);
            Vec3 direction = export.scene
                    .worldPose(entity)
                    .withRotation(Quat.IDENTITY)
                    .directionToWorld(probe.get(RayProbe.DIRECTION))
                    .normalized();
            node.add(space.type("RayCast"), "Probe")
                    .set("target_position", space.vector(direction.times(probe.get(RayProbe.DISTANCE))))
                    .set("collision_mask", Integer.toUnsignedLong(-1))
                    .set("collide_with_areas", probe.get(RayProbe.INCLUDE_TRIGGERS));
            export.leaveOut(entity, probe, RayProbe.RADIUS);
        }
    }

    private void reportComponents(Entity entity) {
        for (Component component : entity.components()) {
            ComponentType type = component.type();
            if (component.enabled()
                    && !WRITTEN.contains(type)
                    && !(component.is(PathMover.TYPE) && !Timetable.isCarried(export.model, entity))
                    && !Effectors.TYPES.contains(type)
                    && EnumSet.of(ComponentType.Role.EFFECTOR, ComponentType.Role.GAMEPLAY, ComponentType.Role.ART)
                            .contains(type.role())) {
                export.report.leftOut(entity.id(), type.name() + " has no counterpart among Godot's nodes.");
            }
        }
    }
}
