package dev.fulcrum.formats.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a Godot 4 scene of built-in nodes, with scripts beside it for what they cannot do. */
public final class GodotExporter implements Exporter {
    /** With this scale, Godot's default gravity of 980 px/s² is the Earth's. */
    private static final double USUAL_PIXELS = 100;

    private static final int PROCESS_MODE_DISABLED = 4;
    private static final Set<ComponentType> WRITTEN =
            Set.of(Tilemap2D.TYPE, Sprite2D.TYPE, RayProbe.TYPE, PlatformEffector2D.TYPE, CharacterController2D.TYPE);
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

    @Override
    public String id() {
        return "godot";
    }

    @Override
    public String name() {
        return "Godot 4 Scene";
    }

    @Override
    public String suffix() {
        return ".tscn";
    }

    @Override
    public boolean usesPixels() {
        return true;
    }

    @Override
    public Output make(Scene scene, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        Export export = new Export(scene, assets, file, report, options.pixelsPerMetreOr(USUAL_PIXELS));
        Bodies bodies = new Bodies(export);
        Pictures pictures = new Pictures(export, file);
        Motion motion = new Motion(export);
        for (Entity top : scene.roots()) {
            for (Entity entity : scene.subtree(top.id())) {
                Tscn.Item node = addNode(
                        export,
                        export.nodes.getOrDefault(entity.parent(), export.tscn.root()),
                        entity,
                        bodies.classOf(entity));
                export.nodes.put(entity.id(), node);
                bodies.fill(entity, node);
                motion.add(entity, node);
                pictures.add(entity, node);
                addProbe(export, entity, node);
                reportComponents(entity, report);
            }
        }
        motion.addScripts();
        export.spaces().forEach(space -> new Surfaces(export, space).write());
        Effectors.addAll(export);
        Filters filters = new Filters(export);
        Map<String, List<Tscn.Literal>> joints = new Joints(export, filters).addAll();
        filters.write();
        Tscn.Item root = export.tscn.root();
        Map<String, Tscn.Literal> paths = new LinkedHashMap<>();
        export.nodes.forEach((id, node) -> paths.put(id, root.pathTo(node)));
        root.set("metadata/layer_names", Tscn.call("PackedStringArray", scene.settings().get(Settings.LAYERS).stream()))
                .set("metadata/entities", paths)
                .set("metadata/joints", joints);
        reportScene(export);
        Map<Path, byte[]> files = new LinkedHashMap<>(pictures.files);
        files.putAll(export.scripts.files);
        return new Output(OutputKind.GODOT, export.tscn.write().getBytes(UTF_8), pictures.folder, files);
    }

    private static Tscn.Item addNode(Export export, Tscn.Item under, Entity entity, String type) {
        Tscn.Item node = under.add(type, entity.name()).set("metadata/id", entity.id());
        node.setGroups(entity.header().get(Entity.TAGS));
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

    private static void addProbe(Export export, Entity entity, Tscn.Item node) {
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

    private static void reportComponents(Entity entity, Report report) {
        for (Component component : entity.components()) {
            ComponentType type = component.type();
            if (!component.enabled()) {
                report.leftOut(entity.id(), "Its " + type.name() + " is disabled.");
            } else if (!WRITTEN.contains(type)
                    && !Effectors.TYPES.contains(type)
                    && EnumSet.of(ComponentType.Role.EFFECTOR, ComponentType.Role.GAMEPLAY, ComponentType.Role.ART)
                            .contains(type.role())) {
                report.leftOut(entity.id(), type.name() + " has no counterpart among Godot's nodes.");
            }
        }
    }

    private static void reportScene(Export export) {
        Scene scene = export.scene;
        Report report = export.report;
        SolverLimits.report(export);
        Losses.ofScene(scene, WRITTEN_SETTINGS, report);
        if (scene.settings().get(Settings.LAYERS).size() > 1) {
            report.approximated(
                    "",
                    "Layers keep their bits. Their names are in the root's metadata, to copy to Project Settings > Layer Names.");
        }
    }
}
