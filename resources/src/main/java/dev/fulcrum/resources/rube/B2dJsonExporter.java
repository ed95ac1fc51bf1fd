package dev.fulcrum.resources.rube;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.convert.Exporter;
import dev.fulcrum.resources.convert.Losses;
import dev.fulcrum.resources.convert.Options;
import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.resources.output.Output;
import dev.fulcrum.resources.output.OutputKind;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.scene.component.Tilemap2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a scene's 2D part as a b2dJson world. Every value is written out, since loaders differ on what a missing one is. */
public final class B2dJsonExporter implements Exporter {
    private static final Set<Field<?>> WRITTEN_SETTINGS = Set.of(
            Settings.GRAVITY,
            Settings.PHYSICS_RATE,
            Settings.ENABLE_SLEEP,
            Settings.LAYERS,
            Settings.DISABLED_LAYER_PAIRS,
            Settings.SURFACES);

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
    public Output make(Scene scene, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        Map<String, BodyWriter> bodies = bodies(scene, report);
        if (bodies.isEmpty() && !scene.entities().isEmpty()) {
            throw new BadValueException(
                    "The scene has no 2D bodies or colliders, and b2dJson holds nothing else.",
                    "Choose another format.");
        }
        List<Object> joints = joints(scene, bodies, report);
        Component settings = scene.settings();
        Losses.ofScene(scene, WRITTEN_SETTINGS, report);
        Map<String, Object> world = new LinkedHashMap<>();
        world.put("gravity", Values.plain(settings.get(Settings.GRAVITY).xy()));
        world.put("allowSleep", settings.get(Settings.ENABLE_SLEEP));
        world.put("stepsPerSecond", settings.get(Settings.PHYSICS_RATE));
        world.put("velocityIterations", 8);
        world.put("positionIterations", 3);
        List.of("autoClearForces", "warmStarting", "continuousPhysics").forEach(key -> world.put(key, true));
        world.put("subStepping", false);
        world.put(Bitplanes.KEY, Bitplanes.plain(settings.get(Settings.LAYERS)));
        world.put("body", bodies.values().stream().map(BodyWriter::plain).toList());
        world.put("joint", joints);
        return Output.of(OutputKind.B2D_JSON, JsonWriter.pretty(world));
    }

    private static Map<String, BodyWriter> bodies(Scene scene, Report report) {
        Map<String, BodyWriter> bodies = new LinkedHashMap<>();
        for (Entity entity : scene.entities()) {
            if (entity.dimension() == Dimension.THREE_D) {
                report.leftOut(entity.id(), "The format has no 3D.");
                continue;
            }
            Losses.ofFields(entity.id(), entity.header(), List.of(Entity.TAGS, Entity.WORLD), report);
            Entity owner = Objects.requireNonNullElse(scene.bodyOf(entity), entity);
            for (Component component : entity.components()) {
                ComponentType.Role role = component.type().role();
                if (!component.enabled() || (scene.isActive(owner) && !scene.isActive(entity))) {
                    report.leftOut(entity.id(), "What is disabled, but for whole bodies.");
                } else if (role == ComponentType.Role.BODY || role == ComponentType.Role.COLLIDER) {
                    BodyWriter body = bodies.computeIfAbsent(
                            owner.id(), id -> new BodyWriter(scene, owner, bodies.size(), report));
                    if (role == ComponentType.Role.COLLIDER) {
                        body.add(entity, component);
                    }
                } else if (role != ComponentType.Role.TRANSFORM && role != ComponentType.Role.JOINT) {
                    report.leftOut(
                            entity.id(),
                            component.is(Tilemap2D.TYPE)
                                    ? "A tilemap's pictures."
                                    : "Its " + component.type().name() + " is not written.");
                }
            }
            if (ridesOnParent(scene, entity)) {
                report.approximated(entity.id(), "It is a body of its own, and no longer follows its parent.");
            }
        }
        return bodies;
    }

    private static boolean ridesOnParent(Scene scene, Entity entity) {
        Entity parent = scene.parentOf(entity);
        return parent != null
                && entity.rigidbody() != null
                && typeOf(entity) != BodyType.DYNAMIC
                && scene.nearest(parent, ancestor -> typeOf(ancestor) != BodyType.STATIC) != null;
    }

    private static BodyType typeOf(Entity entity) {
        Component body = entity.rigidbody();
        return body == null ? BodyType.STATIC : Rigidbody.type(body);
    }

    private static List<Object> joints(Scene scene, Map<String, BodyWriter> bodies, Report report) {
        List<Object> joints = new ArrayList<>();
        for (Entity entity : scene.entities()) {
            for (Component joint : entity.all(Joint2D.TYPE)) {
                if (joint.enabled() && (scene.isActive(entity) || entity.rigidbody() != null)) {
                    BodyWriter b = carrier(scene, entity, bodies, report);
                    BodyWriter a = carrier(scene, scene.find(joint.get(Joint.OTHER)), bodies, report);
                    if (a.index() == b.index()) {
                        report.leftOut(entity.id(), "Both ends of a joint are on one body.");
                    } else {
                        joints.add(JointWriter.write(scene, entity, joint, a, b, report));
                    }
                }
            }
        }
        return joints;
    }

    /** The body that an entity is on. Box2D has no joints to the world, so an empty static body stands in for it. */
    private static BodyWriter carrier(
            Scene scene, @Nullable Entity entity, Map<String, BodyWriter> bodies, Report report) {
        BodyWriter body = entity == null
                ? null
                : bodies.get(
                        Objects.requireNonNullElse(scene.bodyOf(entity), entity).id());
        String name = "world";
        while (scene.contains(name)) {
            name += "_";
        }
        return body != null
                ? body
                : bodies.computeIfAbsent(name, id -> new BodyWriter(scene, Entity.of(id), bodies.size(), report));
    }
}
