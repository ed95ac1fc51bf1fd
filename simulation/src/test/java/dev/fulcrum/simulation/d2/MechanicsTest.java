package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.TestScenes.FLOOR;
import static dev.fulcrum.simulation.TestScenes.body;
import static dev.fulcrum.simulation.TestScenes.fixed;
import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.TestScenes.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.TestScenes;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MechanicsTest {
    private static final String[] SLIDERS = {
        "'BoxCollider2D': {'friction': 0}",
        "'CircleCollider2D': {'friction': 0}",
        "'CapsuleCollider2D': {'size': [2, 1], 'friction': 0}"
    };

    @Test
    void aBoxStopsWhereFrictionSays() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 10; i++) {
            double friction = random.nextDouble(0.2, 1);
            double speed = random.nextDouble(4, 10);
            World world = world(
                    "",
                    FLOOR,
                    body(
                            "box",
                            0,
                            0.25,
                            "'velocity': [" + speed + ", 0]",
                            "'BoxCollider2D': {'size': [1, 0.5], 'friction': " + friction + "}"));
            run(world, 240);
            assertThat(position(world, "box").x())
                    .isCloseTo(speed * speed / (2 * 9.81 * Math.sqrt(0.5 * friction)), withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-2, 5, 90})
    void theGapUnderATurningOctagonIsThatOfItsLowestCorner(double degreesASecond) {
        double radius = 0.15;
        double height = radius + 0.004;
        String corners = IntStream.range(0, 8)
                .mapToObj(i -> new Vec2(radius, 0).rotated(45 * i))
                .map(corner -> "[" + corner.x() + ", " + corner.y() + "]")
                .collect(Collectors.joining(", "));
        World world = world(
                "'gravity': [0, 0], 'enable_sleep': false",
                FLOOR,
                body(
                        "nut",
                        0,
                        height,
                        "'angular_velocity': " + degreesASecond,
                        "'PolygonCollider2D': {'points': [" + corners + "]}"));
        for (int step = 0; step < 100 * 60 / Math.abs(degreesASecond); step++) {
            double turned = world.state("nut").pose().rotation().angleZ();
            world.step();
            assertThat(world.contacts().stream()
                            .mapToDouble(ContactPoint::separation)
                            .min()
                            .orElseThrow())
                    .isCloseTo(
                            height - radius * Math.cos(Math.toRadians(Math.IEEEremainder(turned, 45))), within(1e-6));
        }
    }

    @Test
    void aStatedInertiaReplacesTheShapes() {
        World world = world(
                "", body("disc", 0, 0, "'inertia': 4", "'CircleCollider2D': {}, 'ConstantForce2D': {'torque': 2}"));
        run(world, 60);
        assertThat(world.state("disc").angularVelocity().z()).isCloseTo(Math.toDegrees(2 / 4.0), withinPercentage(2));
    }

    @Test
    void aFlatLandingBouncesWithoutSpin() {
        World world = world(
                "'gravity': [0, 0]",
                FLOOR,
                body("box", 0, 1, "'velocity': [0, -5]", "'BoxCollider2D': {'restitution': 0.8}"));
        run(world, 20);
        assertThat(world.state("box").velocity().y()).isCloseTo(4, within(0.01));
        assertThat(world.state("box").angularVelocity().z()).isCloseTo(0, within(0.1));
    }

    @Test
    void collisionsKeepMomentumAndGainNoEnergy() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 60; i++) {
            World world = world(
                    "'gravity': [0, 0], 'enable_sleep': false",
                    body(
                            "a",
                            -2,
                            random.nextDouble(-0.6, 0.6),
                            "'velocity': [5, 0], 'angular_velocity': " + random.nextInt(200),
                            SLIDERS[i % 3].replace("0}", "0.5, 'restitution': 0.5}")),
                    body("b", 2, 0, "", SLIDERS[i / 3 % 3].replace("0}", "0.5, 'density': 3}")));
            EntityState start = world.state("a");
            assertThat(run(world, 90)).isNotEmpty();
            EntityState a = world.state("a");
            EntityState b = world.state("b");
            assertThat(a.velocity()
                            .times(a.mass())
                            .plus(b.velocity().times(b.mass()))
                            .distance(start.velocity().times(start.mass())))
                    .isLessThan(1e-4);
            assertThat(a.kineticEnergy() + b.kineticEnergy()).isLessThan(start.kineticEnergy());
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "1, 3", "2, 3", "0, 40", "1, 40", "2, 40"})
    void nothingSnagsOnAChainFromEitherWinding(int shape, double speed) {
        for (int winding : new int[] {1, -1}) {
            String points = IntStream.rangeClosed(-300, 300)
                    .mapToObj(i -> "[" + winding * i * 0.3 + ", 0]")
                    .collect(Collectors.joining(","));
            assertSlides(shape, speed, fixed("chain", 0, 0, "'EdgeCollider2D': {'points': [" + points + "]}"));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 3, 40})
    void aBoxSlidesOverFlushTiles(double speed) {
        assertSlides(
                0,
                speed,
                IntStream.range(-2, 90)
                        .mapToObj(i -> fixed("tile" + i, i, -0.5, "'BoxCollider2D': {}"))
                        .collect(Collectors.joining(",")));
    }

    @Test
    void aBoxSlidesOffTheCornerOfALoop() {
        World world = world(
                "",
                fixed(
                        "block",
                        0,
                        0,
                        "'EdgeCollider2D': {'loop': true, 'points': [[-3, 0], [2, 0], [2, -5], [-3, -5]]}"),
                body("box", 0, 0.5, "'velocity': [2, 0], 'fixed_rotation': true", SLIDERS[0]));
        run(world, 120);
        assertThat(position(world, "box").x()).isCloseTo(4, within(0.02));
        assertThat(position(world, "box").y()).isLessThan(-1);
    }

    @Test
    void nothingLeavesAThinClosedRoomAtAnySpeed() {
        SplittableRandom random = new SplittableRandom(3);
        for (int i = 0; i < 60; i++) {
            Vec2 velocity = new Vec2(random.nextDouble(5, 300), 0).rotated(random.nextDouble(360));
            World world = world(
                    "",
                    fixed(
                            "room",
                            0,
                            0,
                            "'EdgeCollider2D': {'loop': true, 'points': [[-5, -4], [0, -5], [5, -4], [4, 0], [5, 5], [-5, 5]]}"),
                    body(
                            "shot",
                            0,
                            0,
                            "'velocity': [" + velocity.x() + ", " + velocity.y() + "], 'angular_velocity': "
                                    + random.nextInt(2000),
                            SLIDERS[i % 3].replace("0}", "0.3, 'restitution': 0.9}")));
            if (i % 2 == 0) {
                world.apply(Cue.set("shot/Transform2D/scale", List.of(0.1, 0.1)));
            }
            run(world, 120);
            assertThat(position(world, "shot").length()).as("shot %d", i).isLessThan(7.1);
        }
    }

    @Test
    void aSmallWheelRollsFastWithoutSinkingOrSlipping() {
        World world = world(
                "",
                FLOOR,
                body(
                        "marble",
                        0,
                        0.05,
                        "'velocity': [20, 0], 'angular_velocity': " + Math.toDegrees(-400),
                        "'CircleCollider2D': {'radius': 0.05}"));
        run(world, 120);
        assertThat(position(world, "marble").x()).isCloseTo(40, withinPercentage(1));
        assertThat(position(world, "marble").y()).isCloseTo(0.05, within(0.001));
    }

    @Test
    void aPendulumHasItsPeriod() {
        World world = world(
                "'enable_sleep': false",
                body(
                        "bob",
                        0.1,
                        -Math.sqrt(3.99),
                        "",
                        "'CircleCollider2D': {'radius': 0.01}, 'Joint2D': {'type': 'distance', 'other_anchor': [0, 0]}"));
        double period = 2 * Math.PI * Math.sqrt(2 / 9.81);
        run(world, (int) Math.round(60 * 3.25 * period));
        assertThat(position(world, "bob").x()).isCloseTo(0, within(0.004));
        assertThat(world.state("bob").velocity().x()).isCloseTo(-0.1 * 2 * Math.PI / period, withinPercentage(6));
    }

    @Test
    void aHingesLimitMayLieBeyondAWholeTurn() {
        World world = world(
                "'gravity': [0, 0]",
                body(
                        "winch",
                        0,
                        0,
                        "",
                        "'BoxCollider2D': {}, 'Joint2D': {'limits': [0, 450], 'motor_speed': 360, 'max_motor_force': 10}"));
        run(world, 120);
        assertThat(world.state("winch").pose().rotation().angleZ()).isCloseTo(90, within(0.5));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'type': 'weld' | 0",
                "'limits': [-30, 30] | -0.5",
                "'type': 'prismatic', 'axis': [0, 1], 'limits': [-1, 1] | -1"
            })
    void aSmallBodyOnALongLeverComesToRestWhereItsJointSays(String joint, double height) {
        World world = world(
                "",
                body(
                        "bead",
                        1,
                        0,
                        "",
                        "'CircleCollider2D': {'radius': 0.003}, 'Joint2D': {'anchor': [-1, 0], " + joint + "}"));
        run(world, 180);
        assertThat(position(world, "bead").y()).isCloseTo(height, within(0.001));
    }

    @Test
    void aSprungChainOfTinyBeadsSwingsNoFasterThanItsFallAllows() {
        World world = world(
                "",
                IntStream.range(0, 4)
                        .mapToObj(i -> body(
                                "bead" + i,
                                i + 1,
                                0,
                                "",
                                "'CircleCollider2D': {'radius': 0.003}, 'Joint2D': {'anchor': [-1, 0], 'spring_hertz': 5, 'spring_damping': 0.5"
                                        + (i == 0 ? "" : ", 'other': 'bead" + (i - 1) + "'") + "}"))
                        .toArray(String[]::new));
        for (int i = 0; i < 600; i++) {
            world.step();
            assertThat(world.state("bead3").velocity().length()).isLessThan(Math.sqrt(2 * 9.81 * (1 + 2 + 3 + 4)));
        }
    }

    @Test
    void aPyramidFarFromTheOriginStandsAsOneAtIt() {
        Scene near = TestScenes.pyramid("'enable_sleep': false", 10);
        Scene far = near.withEntities(near.entities().stream()
                .map(entity -> entity.withLocalPose(entity.localPose()
                        .withPosition(entity.localPose().position().plus(new Vec3(5e5, 5e5, 0)))))
                .toList());
        World first = new World(near, Assets.NONE);
        World second = new World(far, Assets.NONE);
        run(first, 200);
        run(second, 200);
        assertThat(position(first, "9-0").distance(new Vec3(0, 9.5, 0))).isLessThan(0.03);
        assertThat(position(second, "9-0").minus(new Vec3(5e5, 5e5, 0)).distance(position(first, "9-0")))
                .isLessThan(0.001);
    }

    private static void assertSlides(int shape, double speed, String ground) {
        World world = world("", ground, body("slider", 0, 0.5, "'velocity': [" + speed + ", 0]", SLIDERS[shape]));
        run(world, 120);
        assertThat(position(world, "slider").x()).isCloseTo(2 * speed, withinPercentage(0.5));
        assertThat(position(world, "slider").y()).isCloseTo(0.5, within(0.005));
    }
}
