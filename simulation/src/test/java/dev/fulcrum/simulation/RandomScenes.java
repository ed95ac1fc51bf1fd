package dev.fulcrum.simulation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.validation.Validator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded scenes and live edits, in 2D or 3D. Extreme ones have wild sizes, masses, speeds and starting overlaps. */
final class RandomScenes {
    private static final List<String> LAYERS = List.of("default", "a", "b");

    private final SplittableRandom random;
    private final boolean solid;
    private final boolean extreme;
    private final String suffix;
    private int made;

    RandomScenes(long seed, Dimension dimension, boolean extreme) {
        random = new SplittableRandom(seed);
        solid = dimension == Dimension.THREE_D;
        suffix = solid ? "3D" : "2D";
        this.extreme = extreme;
    }

    Scene scene(int bodies) {
        Scene scene = Scene.of(SceneCodec.decodeEntity(Map.of(
                        "id",
                        "floor",
                        "components",
                        Map.of(
                                "Transform" + suffix,
                                Map.of("position", vector(0, -4, 0)),
                                "BoxCollider" + suffix,
                                Map.of("size", vector(40, 1, 40))))))
                .withSetting(Settings.LAYERS, LAYERS)
                .withSetting(Settings.PHYSICS_RATE, pick(List.of(30.0, 60.0, 60.0, 240.0)))
                .withSetting(Settings.SUB_STEPS, 1 + random.nextInt(5));
        for (int i = 0; i < bodies; i++) {
            Entity entity = entity(scene);
            Scene grown = scene.plus(entity);
            if (Validator.ofEntity(grown, entity, Assets.NONE).stream().noneMatch(Problem::isError)) {
                scene = grown;
            }
        }
        return scene;
    }

    /** One edit or input, which the world may refuse. */
    Cue cue(Scene scene) {
        if (scene.entities().isEmpty()) {
            return new Cue.Spawn(entity(scene));
        }
        Entity entity = pick(scene.entities());
        String id = entity.id();
        if (!solid && random.nextInt(4) == 0) {
            return RandomGameplay.cue(random, id);
        }
        if (entity.find(CharacterController3D.TYPE) != null && random.nextBoolean()) {
            return RandomGameplay.input(random, id);
        }
        Slot slot = pick(entity.slots());
        if (random.nextInt(3) == 0) {
            RandomFields fields = new RandomFields(random, this::size);
            return random.nextInt(4) == 0
                    ? fields.cue("settings", scene.settings())
                    : fields.cue(id + "/" + slot, entity.find(slot));
        }
        return switch (random.nextInt(19)) {
            case 0 -> new Cue.Destroy(id);
            case 1, 2 -> new Cue.Spawn(entity(scene));
            case 3 -> Cue.set(id + "/enabled", !entity.enabled());
            case 4 -> Cue.set(id + "/Transform" + suffix + "/position", point(3));
            case 5 -> Cue.set(id + "/Transform" + suffix + "/scale", vector(signed(), signed(), signed()));
            case 6 -> Cue.set(id + "/Rigidbody" + suffix, random.nextInt(4) == 0 ? null : rigidbody());
            case 7 -> Cue.set(id + "/layer", pick(LAYERS));
            case 8 -> Cue.set("settings/disabled_layer_pairs", List.of(List.of(pick(LAYERS), pick(LAYERS))));
            case 9 -> new Cue.Impulse(id, Kind.VEC2_OR_3.decode(point(size(5))));
            case 10 ->
                Cue.set(
                        id + "/" + slot + "/"
                                + (slot.type().role() == ComponentType.Role.COLLIDER
                                        ? pick(List.of("is_trigger", "enabled"))
                                        : "enabled"),
                        random.nextBoolean());
            case 11 ->
                Cue.set(
                        id + "/" + slot + "/"
                                + (slot.type().role() == ComponentType.Role.JOINT ? "motor_speed" : "friction"),
                        random.nextDouble());
            case 12 ->
                Cue.set(
                        id + "/parent",
                        random.nextBoolean() ? null : pick(scene.entities()).id());
            case 13 ->
                random.nextBoolean()
                        ? new Cue.Grab(id, Vec3.ZERO, Kind.VEC2_OR_3.decode(point(4)))
                        : new Cue.Release(id);
            case 14 -> new Cue.PassThrough(id);
            case 15 -> Cue.set(id + "/Joint" + suffix, random.nextBoolean() ? null : joint(scene));
            case 16 ->
                Cue.set(id + "/Rigidbody" + suffix + "/body_type", pick(List.of("static", "kinematic", "dynamic")));
            case 17 ->
                Cue.set(
                        "settings/contact_filters",
                        List.of(Map.of(
                                "tags",
                                List.of(pick(LAYERS), pick(LAYERS)),
                                "mode",
                                pick(List.of("ignore", "sensor")))));
            default -> Cue.set("settings/gravity", point(10));
        };
    }

    /** Offers a cue to a world, and says whether it was taken. */
    static boolean offer(World world, Cue cue) {
        try {
            world.apply(cue);
            return true;
        } catch (BadValueException | InvalidSceneException refused) {
            return false;
        }
    }

    private Entity entity(Scene scene) {
        Map<String, Object> components = new LinkedHashMap<>();
        components.put(
                "Transform" + suffix,
                Map.of(
                        "position",
                        point(extreme ? 1.5 : 3),
                        "rotation",
                        solid ? point(180) : random.nextDouble(-180, 180)));
        if (random.nextInt(8) > 0) {
            components.put("Rigidbody" + suffix, rigidbody());
        }
        if (random.nextInt(6) == 0) {
            RandomGround.add(components, random, solid, size(1));
        } else {
            addCollider(components);
        }
        if (!solid && random.nextInt(5) == 0) {
            addCollider(components);
        }
        if (random.nextInt(5) == 0) {
            components.put("Joint" + suffix, joint(scene));
        }
        while (!solid && random.nextInt(3) == 0) {
            Map.Entry<String, Object> gameplay = RandomGameplay.component(random, this::size);
            components.put(gameplay.getKey(), gameplay.getValue());
        }
        if (solid && random.nextInt(5) == 0) {
            components.put("CharacterController3D", RandomGameplay.controller(random, size(5)));
        }
        if (solid && random.nextInt(6) == 0) {
            components.put("PathMover", RandomGameplay.path(random, size(5)));
        }
        if (random.nextInt(12) == 0) {
            components.put("RayProbe", Map.of("radius", random.nextBoolean() ? 0 : 0.2));
        }
        Entity entity =
                SceneCodec.decodeEntity(Map.of("id", "e" + made++, "layer", pick(LAYERS), "components", components));
        return random.nextInt(7) == 0 && !scene.entities().isEmpty()
                ? entity.with(Entity.PARENT, pick(scene.entities()).id())
                : entity;
    }

    private Map<String, Object> rigidbody() {
        return Map.of(
                "body_type",
                pick(List.of("dynamic", "dynamic", "dynamic", "dynamic", "kinematic", "static")),
                "velocity",
                point(size(2)),
                "angular_velocity",
                solid ? point(size(60)) : size(60),
                "mass",
                size(1) * size(1),
                "bullet",
                random.nextInt(8) == 0,
                "fixed_rotation",
                random.nextInt(8) == 0);
    }

    private void addCollider(Map<String, Object> components) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of(
                "friction",
                random.nextDouble(),
                "restitution",
                random.nextBoolean() ? 0 : random.nextDouble(),
                "is_trigger",
                random.nextInt(9) == 0,
                "contact_tag",
                pick(LAYERS)));
        if (random.nextInt(10) == 0) {
            fields.put("one_way", vector(0, 1, 0));
        }
        if (random.nextInt(10) == 0) {
            fields.put("surface_velocity", point(2));
        }
        if (random.nextInt(6) == 0) {
            fields.put("rolling_resistance", random.nextDouble(0.3));
        }
        if (!solid) {
            fields.put("density", size(1));
        }
        String shape = pick(
                solid
                        ? List.of("Box", "Sphere", "Capsule", "Cylinder", "Convex")
                        : List.of("Box", "Circle", "Capsule", "Polygon", "Edge", "Curve"));
        double size = size(0.5);
        switch (shape) {
            case "Box" -> fields.put("size", vector(size(1), size(1), size(1)));
            case "Circle", "Sphere" -> fields.put("radius", size);
            case "Capsule", "Cylinder" -> fields.putAll(Map.of("radius", size, "height", 2 * size + size(0.5)));
            case "Curve" ->
                fields.putAll(Map.of(
                        "form",
                        pick(CurveCollider2D.FORM.kind().choices()).name().toLowerCase(Locale.ROOT),
                        "tolerance",
                        size / 5,
                        "knots",
                        star(size).stream()
                                .map(at -> Map.of("position", at, "corner", random.nextInt(3) == 0))
                                .toList()));
            default ->
                fields.put(
                        "points",
                        solid ? Stream.generate(() -> point(size)).limit(8).toList() : star(size));
        }
        components.put(shape + "Collider" + suffix, fields);
    }

    private List<List<Double>> star(double size) {
        int corners = 3 + random.nextInt(9);
        return IntStream.range(0, corners)
                .mapToObj(i -> new Vec2(size * random.nextDouble(0.5, 1.5), 0).rotated(360.0 * i / corners))
                .map(at -> List.of(at.x(), at.y()))
                .toList();
    }

    private Map<String, Object> joint(Scene scene) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of(
                "anchor",
                point(0.5),
                "type",
                pick(
                        solid
                                ? List.of("fixed", "ball", "hinge", "slider", "distance", "wheel", "six_dof")
                                : List.of("distance", "revolute", "prismatic", "weld", "wheel", "motor"))));
        if (random.nextInt(4) > 0 && !scene.entities().isEmpty()) {
            fields.put("other", pick(scene.entities()).id());
        }
        if (random.nextInt(3) == 0) {
            fields.put("limits", List.of(0, 2));
        }
        if (random.nextInt(3) == 0) {
            fields.putAll(Map.of("motor_speed", size(2), "max_motor_force", size(20)));
        }
        if (random.nextInt(3) == 0) {
            fields.putAll(Map.of("spring_hertz", size(3), "spring_damping", random.nextDouble()));
        }
        if (random.nextInt(4) == 0) {
            fields.put("break_force", size(30));
        }
        if (!fields.containsKey("spring_hertz") && random.nextInt(5) == 0) {
            fields.put("spring_stiffness", size(200));
        }
        if (solid) {
            addFreedoms(fields);
        }
        return fields;
    }

    private void addFreedoms(Map<String, Object> joint) {
        switch ((String) joint.get("type")) {
            case "ball" -> {
                sometimes(joint, "cone_angle", random.nextDouble(180));
                sometimes(joint, "twist_limits", range(90));
            }
            case "wheel" -> {
                joint.put("axis", vector(0, 1, 0));
                sometimes(joint, "steer_angle", random.nextDouble(-60, 60));
                sometimes(joint, "steer_speed", size(90));
                sometimes(joint, "brake_torque", size(5));
            }
            case "six_dof" -> {
                for (String axis : List.of("x", "y", "z")) {
                    sometimes(joint, "linear_" + axis, freedom(1));
                    sometimes(joint, "angular_" + axis, freedom(80));
                }
                sometimes(joint, "distance_limit", Map.of("axes", "xyz", "limits", List.of(0, size(1))));
                sometimes(joint, "cone_limit", Map.of("axes", "yz", "limits", List.of(0, random.nextDouble(90))));
            }
            default -> {}
        }
    }

    private Map<String, Object> freedom(double reach) {
        Map<String, Object> axis =
                new LinkedHashMap<>(Map.of("motion", pick(List.of("free", "limited")), "limits", range(reach)));
        sometimes(axis, "limit_stiffness", size(900));
        sometimes(axis, "stiffness", size(20));
        sometimes(axis, "damping", size(2));
        sometimes(axis, "target", random.nextDouble(-reach, reach));
        sometimes(axis, "target_speed", size(reach));
        sometimes(axis, "max_force", size(40));
        sometimes(axis, "per_mass", true);
        return axis;
    }

    private List<Double> range(double reach) {
        return List.of(-random.nextDouble(reach), random.nextDouble(reach));
    }

    private void sometimes(Map<String, Object> fields, String key, Object value) {
        if (random.nextBoolean()) {
            fields.put(key, value);
        }
    }

    /** Within a factor of two of the usual, or when extreme sometimes of a thousand. */
    private double size(double usual) {
        return usual * StrictMath.pow(extreme && random.nextInt(3) == 0 ? 1000 : 2, random.nextDouble(-1, 1));
    }

    private double signed() {
        return random.nextDouble(0.5, 2) * (random.nextInt(4) == 0 ? -1 : 1);
    }

    private List<Double> point(double reach) {
        return vector(
                random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }

    private List<Double> vector(double x, double y, double z) {
        return solid ? List.of(x, y, z) : List.of(x, y);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
