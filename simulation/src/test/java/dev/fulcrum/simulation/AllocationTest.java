package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.FLOOR;
import static dev.fulcrum.simulation.TestScenes.body;
import static dev.fulcrum.simulation.TestScenes.fixed;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.simulation.core.Kernels;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a step allocates in steady motion, with sleep off. The vector kernels allocate until the JIT has compiled them. */
class AllocationTest {
    private static final int WARM_UP_STEPS = 240;
    private static final int STEPS = 120;
    /** Loading a class, or a pool's growing, may spoil a round. */
    private static final int ROUNDS = 4;
    /** In a step, for one mover, or one body in an effector. */
    private static final int MOST_BYTES = 20_000;

    private static final String BOX = "'BoxCollider2D': {}";
    private static final String CUBE = "'BoxCollider3D': {}";
    private static final String BOUNCY = "'radius': 0.1, 'restitution': 1, 'friction': 0";
    private static final String GROUND = fixed3("ground", 0, -0.5, "'BoxCollider3D': {'size': [200, 1, 200]}");
    private static final String POINTS = "[[-90, 0, -90], [-90, 0, 90], [90, 0, 90], [90, 0, -90]]";
    private static final String MESH = fixed3(
            "ground",
            0,
            0,
            "'ModelCollider3D': {'source': {'format_version': 1, 'shape': 'triangle_mesh', 'points': " + POINTS
                    + ", 'triangles': [[0, 1, 2], [0, 2, 3]]}}");
    private static final String TERRAIN = fixed3(
            "ground",
            0,
            0,
            "'HeightfieldCollider': {'rows': 3, 'cols': 3, 'extent': [60, 1, 60], 'heights': [2, 1, 2, 1, 0, 1, 2, 1, 2], 'surface_layers': ['ice'], 'surface_map': [0, 1, 0, 1, 0, 1, 0, 1, 0]}");
    private static final String UPRIGHT = "'fixed_rotation': true";
    private static final String WALKER_3D =
            body3("walker", 0, 1.1, UPRIGHT, "'CapsuleCollider3D': {}, 'CharacterController3D': {}");
    private static final String ZONE = "'BoxCollider2D': {'size': [40, 6], 'is_trigger': true}";

    @BeforeEach
    void pinTheKernels() {
        Kernels.choose(Kernels.Choice.SCALAR);
    }

    @AfterEach
    void freeTheKernels() {
        Kernels.choose(Kernels.Choice.AUTO);
    }

    static List<Named<List<String>>> free() {
        List<Named<List<String>>> scenes = new ArrayList<>(List.of(
                scene(
                        "2D character on a one-way conveyor",
                        fixed(
                                "belt",
                                0,
                                -0.5,
                                "'BoxCollider2D': {'size': [200, 1], 'one_way': [0, 1], 'surface_velocity': [1, 0]}"),
                        body("walker", 0, 0.5, UPRIGHT, BOX + ", 'CharacterController2D': {}")),
                scene(
                        "2D character on stairs",
                        fixed(
                                "stairs",
                                -1,
                                0,
                                "'EdgeCollider2D': {'points': "
                                        + IntStream.range(0, 160)
                                                .mapToObj(i -> List.of((i + i % 2) * 0.25, (i - i % 2) * 0.1))
                                                .toList()
                                        + "}"),
                        body(
                                "walker",
                                0,
                                1.7,
                                UPRIGHT,
                                "'CapsuleCollider2D': {}, 'CharacterController2D': {'step_height': 0.3}")),
                scene(
                        "3D character on stairs",
                        WALKER_3D,
                        fixed3(
                                "stairs",
                                0,
                                -0.5,
                                "'ModelCollider3D': {'source': {'shape': 'compound', 'parts': "
                                        + IntStream.range(0, 60)
                                                .mapToObj(i -> "{'id': 's" + i + "', 'shape': 'box', 'offset': "
                                                        + List.of(0.6 * i, 0.2 * i, 0) + "}")
                                                .toList()
                                        + "}}")),
                scene(
                        "3D character against a steep slope",
                        MESH,
                        WALKER_3D,
                        fixed3("ball", 4, 0, "'SphereCollider3D': {'radius': 2}")),
                scene("3D character on terrain", TERRAIN, WALKER_3D),
                scene(
                        "path movers",
                        kinematic(body("flat", 0, 0, "", BOX + ", 'PathMover': {'wait': 0.2}")),
                        kinematic(
                                body3(
                                        "deep",
                                        0,
                                        0,
                                        "",
                                        CUBE
                                                + ", 'PathMover': {'points': [[0, 0], [2, 0], [2, 2]], 'smooth': true, 'mode': 'loop'}"))),
                scene(
                        "2D shapes",
                        FLOOR,
                        body("box", 0, 0.5, "", BOX),
                        body("top", 0, 1.5, "", BOX),
                        body(
                                "wheel",
                                3,
                                0.5,
                                "'velocity': [2, 0]",
                                "'CircleCollider2D': {'rolling_resistance': 0.001}"),
                        body("capsule", -3, 1, "", "'CapsuleCollider2D': {}"),
                        body("wedge", -6, 1, "", "'PolygonCollider2D': {'points': [[0, 0], [1, 0], [0, 1]]}")),
                scene(
                        "2D chain",
                        fixed(
                                "bowl",
                                0,
                                0,
                                "'EdgeCollider2D': {'points': [[-9, 3], [-3, 0.5], [0, 0], [3, 0.5], [9, 3]]}"),
                        body("ball", -5, 3, "", "'CircleCollider2D': {}")),
                scene(
                        "2D trigger",
                        FLOOR,
                        fixed("zone", 0, 2, "'BoxCollider2D': {'is_trigger': true}"),
                        body("ball", 0, 4, "", "'CircleCollider2D': {'restitution': 1}")),
                scene(
                        "2D one-way, stood on",
                        fixed("deck", 0, 0, "'BoxCollider2D': {'one_way': [0, 1]}"),
                        body("box", 0, 1, "", BOX)),
                scene(
                        "2D one-way, passed",
                        FLOOR,
                        fixed("deck", 0, 1, "'BoxCollider2D': {'one_way': [0, 1]}"),
                        body("box", 0, 0.5, "", BOX)),
                scene(
                        "2D conveyor",
                        fixed("belt", 0, -0.5, "'BoxCollider2D': {'size': [200, 1], 'surface_velocity': [2, 0]}"),
                        body("box", 0, 0.5, "", BOX)),
                scene(
                        "2D kinematic",
                        kinematic(body("lift", 0, -0.5, "'velocity': [1, 1]", "'BoxCollider2D': {'size': [9, 1]}")),
                        body("box", 0, 0.5, "", BOX)),
                scene("2D probe", FLOOR, body("box", 0, 0.5, "", BOX + ", 'RayProbe': {}")),
                scene(
                        "2D fast body",
                        FLOOR,
                        fixed("lid", 0, 9, "'BoxCollider2D': {'size': [9, 1]}"),
                        body("ball", 0, 4, "'velocity': [0, 60]", "'CircleCollider2D': {" + BOUNCY + "}")),
                scene(
                        "2D bullet",
                        FLOOR,
                        fixed("lid", 0, 9, "'BoxCollider2D': {'size': [9, 1]}"),
                        body(
                                "ball",
                                0,
                                4,
                                "'velocity': [0, 60], 'bullet': true",
                                "'CircleCollider2D': {" + BOUNCY + "}")),
                solidsOn("3D shapes on a box", GROUND),
                solidsOn("3D shapes on a mesh", MESH),
                solidsOn("3D shapes on terrain", TERRAIN),
                scene(
                        "3D trigger",
                        GROUND,
                        fixed3("zone", 0, 2, "'BoxCollider3D': {'is_trigger': true}"),
                        body3("ball", 0, 4, "", "'SphereCollider3D': {'restitution': 1}")),
                scene(
                        "3D one-way, stood on",
                        fixed3("deck", 0, 0, "'BoxCollider3D': {'one_way': [0, 1, 0]}"),
                        body3("box", 0, 1, "", CUBE)),
                scene(
                        "3D one-way, passed",
                        GROUND,
                        fixed3("deck", 0, 1, "'BoxCollider3D': {'one_way': [0, 1, 0]}"),
                        body3("box", 0, 0.5, "", CUBE)),
                scene(
                        "3D conveyor",
                        fixed3(
                                "belt",
                                0,
                                -0.5,
                                "'BoxCollider3D': {'size': [200, 1, 9], 'surface_velocity': [2, 0, 0]}"),
                        body3("box", 0, 0.5, "", CUBE)),
                scene(
                        "3D kinematic",
                        kinematic(body3(
                                "table",
                                0,
                                -0.5,
                                "'velocity': [1, 1, 0], 'angular_velocity': [0, 30, 0]",
                                "'BoxCollider3D': {'size': [9, 1, 9]}")),
                        body3("box", 1, 0.5, "", CUBE)),
                scene("3D probe", GROUND, body3("box", 0, 0.5, "", CUBE + ", 'RayProbe': {'radius': 0.1}")),
                scene(
                        "3D tumbling body",
                        body3(
                                "box",
                                0,
                                0,
                                "'gravity_scale': 0, 'angular_velocity': [90, 200, 30]",
                                "'BoxCollider3D': {'size': [1, 2, 3]}")),
                scene(
                        "3D fast body",
                        MESH,
                        fixed3("lid", 0, 9, "'BoxCollider3D': {'size': [9, 1, 9]}"),
                        body3("ball", 0, 4, "'velocity': [0, 60, 0]", "'SphereCollider3D': {" + BOUNCY + "}")),
                scene(
                        "3D bullet",
                        GROUND,
                        fixed3("lid", 0, 9, "'BoxCollider3D': {'size': [9, 1, 9]}"),
                        body3(
                                "ball",
                                0,
                                4,
                                "'velocity': [0, 60, 0], 'bullet': true",
                                "'SphereCollider3D': {" + BOUNCY + "}"))));
        for (String fields : List.of(
                "",
                ", 'limits': [0.1, 2], 'motor_speed': 1, 'max_motor_force': 5, 'spring_hertz': 2, 'break_force': 1e6")) {
            String kind = fields.isEmpty() ? " joint" : " joint with limits, a motor and a spring";
            for (Joint2D.Type type : Joint2D.Type.values()) {
                String joint = BOX + ", 'Joint2D': {'type': '" + lower(type) + "', 'anchor': [-1, 0]" + fields;
                scenes.add(scene(
                        "2D " + lower(type) + kind,
                        body("a", 1, 0, "", joint + "}"),
                        body("b", 3, 0, "", joint + ", 'other': 'a'}")));
            }
            for (Joint3D.Type type : Joint3D.Type.values()) {
                String joint = CUBE + ", 'Joint3D': {'type': '" + lower(type)
                        + "', 'anchor': [-1, 0, 0], 'axis': [0, 0, 1]" + fields;
                scenes.add(scene(
                        "3D " + lower(type) + kind,
                        body3("a", 1, 0, "", joint + "}"),
                        body3("b", 3, 0, "", joint + ", 'other': 'a'}")));
            }
        }
        scenes.add(Named.of(
                "2D crowd",
                crowd(FLOOR, 900, i -> body("box" + i, i % 90 * 2 - 90, Math.floorDiv(i, 90) + 0.5, "", BOX))));
        scenes.add(Named.of(
                "3D crowd",
                crowd(GROUND, 450, i -> body3("box" + i, i % 90 * 2 - 90, Math.floorDiv(i, 90) + 0.5, "", CUBE))));
        return scenes;
    }

    static List<Named<List<String>>> allocating() {
        return List.of(
                scene(
                        "area effector",
                        FLOOR,
                        fixed("wind", 0, 0, ZONE + ", 'AreaEffector2D': {'force_magnitude': 1}"),
                        body("box", 0, 0.5, "", BOX)),
                scene(
                        "point effector",
                        FLOOR,
                        fixed("well", 0, 0, ZONE + ", 'PointEffector2D': {'force_magnitude': 1}"),
                        body("box", 0, 0.5, "", BOX)),
                scene(
                        "buoyancy",
                        fixed("pond", 0, 0, ZONE + ", 'BuoyancyEffector2D': {}"),
                        body("box", 0, 0.5, "", BOX)),
                scene("constant force", FLOOR, body("box", 0, 0.5, "", BOX + ", 'ConstantForce2D': {'force': [1, 0]}")),
                scene(
                        "bumper",
                        fixed("pad", 0, -0.5, BOX + ", 'Bumper2D': {'speed': 3}"),
                        body("box", 0, 0.5, "", "'CircleCollider2D': {}")),
                scene(
                        "portal",
                        fixed("in", 0, -3, ZONE + ", 'Portal2D': {'target': 'out', 'velocity': 'stop'}"),
                        fixed("out", 0, 3, "'RayProbe': {}"),
                        body("box", 0, 3, "", BOX)),
                scene(
                        "mover",
                        fixed("floor", 0, -0.5, "'BoundsCollider2D': {'size': [200, 1]}"),
                        fixed("walker", 0, 0.5, "'BoundsCollider2D': {}, 'Mover2D': {}")),
                scene(
                        "fast body through a trigger",
                        FLOOR,
                        fixed("lid", 0, 9, "'BoxCollider2D': {'size': [9, 1]}"),
                        fixed("zone", 0, 4, "'BoxCollider2D': {'is_trigger': true}"),
                        body("ball", 0, 4, "'velocity': [0, 60]", "'CircleCollider2D': {" + BOUNCY + "}")),
                scene(
                        "child body",
                        kinematic(body("lift", 0, 0, "'velocity': [1, 1]", BOX)),
                        kinematic(body("arm", 2, 0, "", BOX)).replace("'id'", "'parent': 'lift', 'id'")));
    }

    @ParameterizedTest
    @MethodSource("free")
    void aSteadyStepAllocatesNothing(List<String> entities) {
        assertThat(bytesPerStep(entities)).isZero();
    }

    @ParameterizedTest
    @MethodSource("allocating")
    void whatAllocatesDoesSoOnlyForWhatItActsOn(List<String> entities) {
        List<String> crowded = new ArrayList<>(entities);
        crowded.add(fixed("shelf", 1000, -0.5, "'BoxCollider2D': {'size': [200, 1]}"));
        for (int i = 0; i < 40; i++) {
            crowded.add(body("bystander" + i, 950 + 2 * i, 0.5, "", BOX));
        }
        double alone = bytesPerStep(entities);
        assertThat(alone).isLessThan(MOST_BYTES);
        assertThat(bytesPerStep(crowded)).isLessThanOrEqualTo(alone);
    }

    private static double bytesPerStep(List<String> entities) {
        World world = TestScenes.world(
                "'enable_sleep': false, 'surfaces': {'ice': {'friction': 0.01}}", entities.toArray(String[]::new));
        if (world.scene().contains("walker")) {
            world.apply(new Cue.Walk("walker", 0.5));
        }
        step(world, WARM_UP_STEPS);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            step(world, STEPS);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(world.profile().awakeBodies() > 0 || world.scene().contains("walker"))
                .isTrue();
        return (double) least / STEPS;
    }

    private static void step(World world, int steps) {
        for (int i = 0; i < steps; i++) {
            world.step();
        }
    }

    private static List<String> crowd(String ground, int count, IntFunction<String> body) {
        return Stream.concat(Stream.of(ground), IntStream.range(0, count).mapToObj(body))
                .toList();
    }

    private static Named<List<String>> solidsOn(String name, String ground) {
        return scene(
                name,
                ground,
                body3("box", -3, 1, "", CUBE),
                body3("top", -3, 2.1, "", CUBE),
                body3("ball", 6, 1, "'velocity': [0, 0, 2]", "'SphereCollider3D': {'rolling_resistance': 0.001}"),
                body3("capsule", -6, 2, "", "'CapsuleCollider3D': {}"),
                body3("drum", 3, 2, "", "'CylinderCollider3D': {}"),
                body3(
                        "hull",
                        0,
                        1,
                        "",
                        "'ConvexCollider3D': {'points': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}"));
    }

    private static Named<List<String>> scene(String name, String... entities) {
        return Named.of(name, List.of(entities));
    }

    private static String body3(String id, double x, double y, String rigidbody, String components) {
        return in3D(body(id, x, y, rigidbody, components));
    }

    private static String fixed3(String id, double x, double y, String components) {
        return in3D(fixed(id, x, y, components));
    }

    /** Turns the transform and the rigidbody into their 3D twins, at z = 0. */
    private static String in3D(String entity) {
        return entity.replace("2D", "3D").replaceFirst("]", ", 0]");
    }

    private static String kinematic(String body) {
        return body.replace("'dynamic'", "'kinematic'");
    }

    private static String lower(Enum<?> type) {
        return type.name().toLowerCase(Locale.ROOT);
    }
}
