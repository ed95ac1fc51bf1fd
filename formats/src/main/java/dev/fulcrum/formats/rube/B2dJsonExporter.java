package dev.fulcrum.formats.rube;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.common.ExportedData;
import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.Mount;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a scene's 2D part as a b2dJson world. Every value is written out, since loaders differ on what a missing one is. */
public final class B2dJsonExporter implements Exporter {
    private static final Set<Field<?>> WRITTEN_SETTINGS = Set.of(
            Settings.GRAVITY,
            Settings.PHYSICS_RATE,
            Settings.SUB_STEPS,
            Settings.ENABLE_SLEEP,
            Settings.LAYERS,
            Settings.DISABLED_LAYER_PAIRS,
            Settings.SURFACES);

    private static final Set<ComponentType.Role> WRITTEN_ROLES = EnumSet.of(
            ComponentType.Role.TRANSFORM,
            ComponentType.Role.BODY,
            ComponentType.Role.COLLIDER,
            ComponentType.Role.JOINT,
            ComponentType.Role.LAYOUT);

    @Override
    public String id() {
        return "b2djson";
    }

    @Override
    public String name() {
        return "b2dJson";
    }

    @Override
    public String suffix() {
        return ".b2d.json";
    }

    @Override
    public Output make(Scene given, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        Scene scene = ExportedData.resolved(given, assets, report);
        PhysicsModel model = new PhysicsModel(scene, assets);
        scene.entities().forEach(entity -> reportLosses(model, entity, report));
        Map<String, BodyWriter> bodies = new LinkedHashMap<>();
        model.bodies().stream()
                .filter(body -> body.entity().dimension() == Dimension.TWO_D)
                .forEach(body -> bodies.put(body.id(), new BodyWriter(body, bodies.size(), scene, report)));
        if (bodies.isEmpty() && !scene.entities().isEmpty()) {
            throw new BadValueException(
                    "The scene has no 2D bodies or colliders, and b2dJson holds nothing else.",
                    "Choose another format.");
        }
        ImageWriter images = new ImageWriter(assets, file, scene, report);
        for (Entity entity : scene.entities()) {
            if (entity.dimension() != Dimension.THREE_D) {
                addLooksAndMarks(model, entity, bodies, images, report);
            }
        }
        List<Object> joints = joints(model, bodies, report);
        Component settings = scene.settings();
        Losses.ofScene(scene, WRITTEN_SETTINGS, report);
        Map<String, Object> world = new LinkedHashMap<>();
        world.put("gravity", Values.plain(settings.get(Settings.GRAVITY).xy()));
        world.put("allowSleep", settings.get(Settings.ENABLE_SLEEP));
        // Box2D 2 has no sub-steps, and whole steps would change how things fall, and cap their speed.
        int subSteps = settings.get(Settings.SUB_STEPS);
        long rate = Math.round(settings.get(Settings.PHYSICS_RATE) * subSteps);
        if (subSteps > 1) {
            report.assumed("", "The game steps the world " + rate + " times a second, as stepsPerSecond says.");
        }
        world.put("stepsPerSecond", rate);
        world.put("velocityIterations", 8);
        world.put("positionIterations", 3);
        List.of("autoClearForces", "warmStarting", "continuousPhysics").forEach(key -> world.put(key, true));
        world.put("subStepping", false);
        world.put(Bitplanes.KEY, Bitplanes.plain(settings.get(Settings.LAYERS)));
        world.put("body", bodies.values().stream().map(BodyWriter::plain).toList());
        world.put("joint", joints);
        world.put("image", images.images());
        world.put(Custom.KEY, List.of(Custom.property(Custom.SUB_STEPS, subSteps)));
        return new Output(
                OutputKind.B2D_JSON, JsonWriter.pretty(world).getBytes(UTF_8), List.of(images.folder), images.files);
    }

    /** A sprite is an image. An entity that is only a marker, with tags or properties, is an empty static body. */
    private static void addLooksAndMarks(
            PhysicsModel model, Entity entity, Map<String, BodyWriter> bodies, ImageWriter images, Report report)
            throws ResourceException {
        Scene scene = model.scene();
        Mount mount = model.mount(entity);
        BodyWriter body = bodies.get(mount.owner());
        Component sprite = entity.findEnabled(Sprite2D.TYPE);
        if (sprite != null && !sprite.get(Sprite2D.IMAGE).isEmpty() && !isSwitchedOff(scene, entity)) {
            images.add(entity, sprite, body == null ? scene.worldPose(entity) : mount.inBody(), body);
        } else if (Custom.isMarked(entity)
                && !bodies.containsKey(entity.id())
                && ColliderDef.enabledOn(entity).isEmpty()) {
            if (mount.moves()) {
                report.approximated(entity.id(), "It is a body of its own, and no longer follows its parent.");
            }
            BodyDef marker =
                    new BodyDef(entity, Mount.NONE, scene.worldPose(entity), scene.isActive(entity), List.of());
            bodies.put(entity.id(), new BodyWriter(marker, bodies.size(), scene, report));
        }
    }

    /** Whether it, or an ancestor below its body, is disabled. */
    private static boolean isSwitchedOff(Scene scene, Entity entity) {
        Entity owner = scene.bodyOf(entity);
        return owner == null
                ? entity.all(ComponentType.Role.COLLIDER).isEmpty() && !scene.isActive(entity)
                : scene.nearest(entity, each -> each == owner || !each.enabled()) != owner;
    }

    private static void reportLosses(PhysicsModel model, Entity entity, Report report) {
        if (entity.dimension() == Dimension.THREE_D) {
            report.leftOut(entity.id(), "The format has no 3D.");
            return;
        }
        Losses.ofFields(entity.id(), entity.header(), List.of(Entity.WORLD), report);
        boolean switchedOff = isSwitchedOff(model.scene(), entity);
        for (Component component : entity.components()) {
            if (!component.enabled() || switchedOff) {
                report.leftOut(entity.id(), "What is disabled, but for whole bodies.");
            } else if (!WRITTEN_ROLES.contains(component.type().role()) && !component.is(Sprite2D.TYPE)) {
                report.leftOut(
                        entity.id(),
                        component.is(Tilemap2D.TYPE)
                                ? "A tilemap's pictures"
                                        + (ExportedData.ofTiles(component).isEmpty()
                                                ? "."
                                                : ", and its tiles' properties.")
                                : "Its " + component.type().name() + " is not written.");
            }
        }
        if (entity.rigidbody() != null && model.mount(entity).follows()) {
            report.approximated(entity.id(), "It is a body of its own, and no longer follows its parent.");
        }
    }

    private static List<Object> joints(PhysicsModel model, Map<String, BodyWriter> bodies, Report report) {
        List<Object> joints = new ArrayList<>();
        for (JointDef joint : model.joints()) {
            Entity entity = joint.entity();
            if (joint.component().is(Joint2D.TYPE) && (model.scene().isActive(entity) || entity.rigidbody() != null)) {
                BodyWriter b = orWorld(joint.body(), model.scene(), bodies, report);
                BodyWriter a = orWorld(joint.otherBody(), model.scene(), bodies, report);
                if (a == b) {
                    report.leftOut(entity.id(), "Both ends of a joint are on one body.");
                } else {
                    joints.add(JointWriter.write(model, joint, a, b, report));
                }
            }
        }
        return joints;
    }

    /** Box2D has no joints to the world, so an empty static body stands in for it. */
    private static BodyWriter orWorld(
            @Nullable String body, Scene scene, Map<String, BodyWriter> bodies, Report report) {
        String name = body != null ? body : "world";
        while (body == null && scene.contains(name)) {
            name += "_";
        }
        return bodies.computeIfAbsent(
                name,
                id -> new BodyWriter(
                        new BodyDef(Entity.of(id), Mount.NONE, Pose.IDENTITY, true, List.of()),
                        bodies.size(),
                        scene,
                        report));
    }
}
