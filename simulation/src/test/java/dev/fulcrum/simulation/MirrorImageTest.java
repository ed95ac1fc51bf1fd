package dev.fulcrum.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.edit.Mirror;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A flipped scene runs as the mirror image of the original. */
class MirrorImageTest {
    private static final int ROUNDS = Integer.getInteger("fulcrum.rounds", 12);
    private static final int STEPS = 40;
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
    private static final Vec3 CENTRE = new Vec3(0.75, -0.5, 0.25);

    private final Random random = new Random(13);
    private int dimensions = 2;

    @Test
    void everyFlatJoint() {
        Stream.of(Joint2D.Type.values()).forEach(this::mechanisms);
    }

    @Test
    void everySolidJoint() {
        dimensions = 3;
        Stream.of(Joint3D.Type.values()).forEach(this::mechanisms);
    }

    @Test
    void forcesAndEffectors() {
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, Object> zone = Map.of("size", List.of(60, 60), "is_trigger", true);
            Map<String, Object> push = Map.of("force", vector(5), "relative_force", vector(5), "torque", number(1));
            Map<String, Object> wind = Map.of("force_magnitude", 4, "force_angle", round < 3 ? 0 : number(360));
            Map<String, Object> water = Map.of("density", 0.3, "surface_level", 25, "flow_velocity", vector(3));
            assertMirrors(
                    scene(
                            body("rocket", Map.of("ConstantForce2D", push)),
                            entity("wind", Map.of("BoxCollider2D", zone, "AreaEffector2D", wind)),
                            entity("water", Map.of("BoxCollider2D", zone, "BuoyancyEffector2D", water)),
                            entity("magnet", Map.of("PointEffector2D", Map.of("force_magnitude", 3))),
                            entity(
                                    "ghost",
                                    Map.of("BoundsCollider2D", Map.of(), "Mover2D", Map.of("velocity", vector(3))))),
                    round);
        }
    }

    @Test
    void conveyorsAndWalkers() {
        for (dimensions = 2; dimensions <= 3; dimensions++) {
            Map<String, Object> belt =
                    Map.of("size", sized(20, 1, 20), "surface_velocity", sized(2, 0, 1), "one_way", sized(0.2, 1, 0));
            Scene scene = scene(Map.of("id", "belt", "components", Map.of(named("BoxCollider"), belt)))
                    .plus((dimensions == 2 ? Template.BOX_2D : Template.BOX_3D).at(new Vec3(2, 1, 0)));
            for (int axis = 0; axis < dimensions; axis++) {
                assertMirrors(scene, axis);
            }
            if (dimensions == 2) {
                Entity hero = Template.CHARACTER_2D.at(new Vec3(-5, 1.5, 0));
                assertMirrors(cued(scene.plus(hero), new Cue.Walk(hero.id(), -0.5)), 0);
            }
        }
    }

    @Test
    void anArmFlippedWithoutItsBaseStaysHingedAndReadsTheOppositeAngle() {
        Component hinge = Joint2D.TYPE
                .create()
                .with(Joint.OTHER, "base")
                .with(Joint2D.ANCHOR, new Vec2(-0.5, 0))
                .with(Joint2D.OTHER_ANCHOR, new Vec2(0.25, 0))
                .with(Joint.REFERENCE_ANGLE, -20.0)
                .with(Joint.LIMITS, List.of(0.0, 70.0))
                .with(Joint.MOTOR_SPEED, 300.0);
        Scene scene = Scene.of(
                Template.BOX_2D.at(Vec3.ZERO).with(Entity.ID, "base"),
                Template.BOX_2D.at(new Vec3(0.75, 0, 0)).plus(hinge));
        assertEquals(
                hinge.with(Joint2D.OTHER_ANCHOR, new Vec2(1.25, 0))
                        .with(Joint.REFERENCE_ANGLE, 20.0)
                        .with(Joint.LIMITS, List.of(-70.0, 0.0))
                        .with(Joint.MOTOR_SPEED, -300.0),
                flipped(scene, List.of("box"), AXES.get(0)).entity("box").find(Joint2D.TYPE));
    }

    /** A body that is jointed to the world, and a second to it, sometimes as its child. */
    private void mechanisms(Enum<?> type) {
        String kind = type.name().toLowerCase(Locale.ROOT);
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, Object> toFirst = joint(kind);
            toFirst.put("other", "first");
            Map<String, Object> second = new HashMap<>(body("second", Map.of(named("Joint"), toFirst)));
            if (random.nextBoolean()) {
                second.put("parent", "first");
            }
            Scene scene = scene(body("first", Map.of(named("Joint"), joint(kind))), second);
            scene = withAnchorsMet(withAnchorsMet(scene, "first"), "second");
            List<Cue> cues = new ArrayList<>(List.of(
                    new Cue.Impulse("second", new Vec3(number(1), number(1), dimensions == 3 ? number(1) : 0)),
                    Cue.set("first/" + named("Rigidbody") + "/velocity.x", number(1))));
            if (toFirst.containsKey("limits")) {
                cues.add(Cue.set("second/" + named("Joint") + "/motor_speed", number(isAngular(kind) ? 90 : 1)));
                cues.add(Cue.set("second/" + named("Joint") + "/limits.1", isAngular(kind) ? 41.0 : 3.5));
            }
            assertMirrors(cued(scene, cues.toArray(Cue[]::new)), round);
        }
    }

    private Map<String, Object> joint(String kind) {
        Map<String, Object> joint = new HashMap<>(Map.of("type", kind, "anchor", vector(1), "axis", vector(1)));
        if (!List.of("ball", "fixed", "weld").contains(kind)) {
            joint.put("max_motor_force", 5 + 20 * random.nextDouble());
            joint.put("motor_speed", number(isAngular(kind) || kind.equals("wheel") ? 200 : 1));
        }
        if (!List.of("ball", "fixed", "weld", "motor").contains(kind) && random.nextInt(4) > 0) {
            joint.put("limits", isAngular(kind) ? List.of(-10, 40) : List.of(kind.equals("distance") ? 0.2 : -0.1, 3));
        }
        if (kind.equals("ball")) {
            joint.putAll(Map.of(
                    "cone_angle", 30, "twist_limits", List.of(-5, 20), "max_motor_force", random.nextInt(2) * 0.1));
        }
        if (kind.equals("wheel") && dimensions == 3) {
            joint.put("steer_angle", number(5));
        }
        if (kind.equals("six_dof")) {
            Joint3D.AXES.forEach(axis -> joint.put(
                    axis.key(),
                    Map.of(
                            "motion",
                            "limited",
                            "limits",
                            axis.key().startsWith("linear") ? List.of(-0.1, 0.3) : List.of(-10, 25),
                            "stiffness",
                            5,
                            "target",
                            0.2,
                            "damping",
                            1,
                            "target_speed",
                            number(2))));
        }
        if (random.nextInt(3) == 0) {
            joint.put("spring_hertz", 1);
        }
        return joint;
    }

    /** Writes out the other anchor and the reference angle, a little off those as placed, or leaves them unset. */
    private Scene withAnchorsMet(Scene scene, String id) {
        Entity entity = scene.entity(id);
        Component joint = entity.all(ComponentType.Role.JOINT).get(0);
        Pose own = scene.worldPose(id);
        Pose other = JointFrames.otherPose(scene, joint);
        if (JointFrames.isDistance(joint) || random.nextBoolean()) {
            Vec3 away = JointFrames.isDistance(joint) ? new Vec3(1, 1, 0) : Vec3.ZERO;
            joint = JointFrames.withOtherAnchor(
                    joint, other.toLocal(own.toWorld(Joint.anchor(joint)).plus(away)));
        }
        if ((dimensions == 2 || JointFrames.turns(joint)) && random.nextBoolean()) {
            joint = joint.with(Joint.REFERENCE_ANGLE, new JointFrame(joint, own, other).twistDegrees() + number(8));
        }
        if (Joint3D.swivels(joint) && random.nextBoolean()) {
            joint = joint.with(
                    Joint3D.REFERENCE_ROTATION,
                    new JointFrame(joint, own, other)
                            .placedRotation()
                            .times(Quat.fromEuler(new Vec3(number(3), number(3), number(3))))
                            .toEuler());
        }
        Entity changed = entity.with(Slot.first(joint.type()), joint);
        return scene.update(id, was -> changed);
    }

    private static boolean isAngular(String kind) {
        return kind.equals("revolute") || kind.equals("hinge");
    }

    private Map<String, Object> body(String id, Map<String, Object> more) {
        Map<String, Object> components = new HashMap<>(more);
        components.put(named("BoxCollider"), Map.of("size", sized(1.5, 0.8, 1), "offset", vector(0.3)));
        components.put(
                named("Rigidbody"),
                Map.of(
                        "body_type", "dynamic",
                        "velocity", vector(1),
                        "angular_velocity", angles(60),
                        "center_of_mass", vector(0.2)));
        return entity(id, components);
    }

    private Map<String, Object> entity(String id, Map<String, Object> more) {
        Map<String, Object> components = new HashMap<>(more);
        components.put(
                named("Transform"),
                Map.of(
                        "position", vector(2),
                        "rotation", angles(180),
                        "scale", sized(random.nextInt(4) == 0 ? -1 : 1, 1, 1)));
        return Map.of("id", id, "components", components);
    }

    private static Scene scene(Object... entities) {
        return SceneCodec.decode(Map.of("entities", List.of(entities)));
    }

    private static Scene cued(Scene scene, Cue... cues) {
        return scene.with(
                Scene.CUES,
                Stream.of(cues)
                        .map(cue -> CueCodec.encode(new Cue.Timed(STEPS / 2, cue)))
                        .toList());
    }

    private String named(String component) {
        return component + dimensions + "D";
    }

    private double number(double most) {
        return Math.rint((2 * random.nextDouble() - 1) * most * 1000) / 1000;
    }

    private List<Double> vector(double most) {
        return sized(number(most), number(most), number(most));
    }

    private Object angles(double most) {
        return dimensions == 2 ? (Object) number(most) : vector(most);
    }

    private List<Double> sized(double x, double y, double z) {
        return List.of(x, y, z).subList(0, dimensions);
    }

    private static Scene flipped(Scene scene, List<String> ids, Vec3 axis) {
        return Mirror.complete(scene, Placement.transform(scene, ids, pose -> Mirror.across(pose, CENTRE, axis)), ids);
    }

    /** Runs both, with gravity mirrored too, and compares three points of each entity at every step. */
    private void assertMirrors(Scene scene, int round) {
        Vec3 axis = AXES.get(round % dimensions);
        Vec3 gravity = scene.settings().get(Settings.GRAVITY);
        Scene image = flipped(scene, scene.entities().stream().map(Entity::id).toList(), axis)
                .withSetting(Settings.GRAVITY, gravity.minus(axis.times(2 * gravity.dot(axis))));
        try (World original = new World(scene, Assets.NONE);
                World mirrored = new World(image, Assets.NONE)) {
            for (int step = 0; step < STEPS; step++) {
                original.step();
                mirrored.step();
                for (Entity entity : scene.entities()) {
                    Pose pose = original.state(entity.id()).pose();
                    for (Vec3 point : AXES.subList(0, dimensions)) {
                        Vec3 expected = Mirror.across(pose, CENTRE, axis).toWorld(point);
                        assertEquals(
                                0,
                                expected.distance(
                                        mirrored.state(entity.id()).pose().toWorld(point)),
                                2e-3,
                                () -> entity.id() + " along " + axis + " at step " + original.steps() + " in "
                                        + SceneCodec.encode(scene));
                    }
                }
            }
        }
    }
}
