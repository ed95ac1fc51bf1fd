package dev.fulcrum.simulation.core.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Steps, slopes, walls, platforms and props, in both dimensions. */
class WalkingTest {
    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itWalksUpAndDownStairsAtItsPace(int seed) {
        Course course = new Course(seed).floor();
        double most = course.random.nextDouble(0.15, 0.5);
        double rise = most * (seed % 3 == 0 ? 1 : course.random.nextDouble(0.3, 1));
        double tread = rise * course.random.nextDouble(1.1, 3);
        double top = course.random.nextDouble(0.5, 9);
        for (int i = 0; i < 6; i++) {
            course.block(2 + i * tread, 100, (i + 1) * rise);
        }
        double slant = course.deep ? course.random.nextDouble(-1, 1) : 0;
        course.hero(
                        0,
                        0,
                        course.anyShape(),
                        course.random.nextDouble(0.2, 0.5),
                        "move_speed: " + top + ", step_height: " + most)
                .run(0.1);
        for (int way : new int[] {1, -1}) {
            course.walk(way * Math.cos(slant), way * Math.sin(slant));
            double from = course.at("hero").x();
            double seconds = course.until(() -> {
                course.assertGrounded();
                return way > 0
                        ? course.at("hero").x() > 3 + 5 * tread
                        : course.at("hero").x() < 1;
            });
            double free = Math.abs(course.at("hero").x() - from) / top / Math.cos(slant);
            assertEquals(free, seconds, 0.1 + 0.05 * free);
            assertEquals(
                    way > 0 ? 6 * rise : 0,
                    course.walk(0, 0).run(0.3).at("hero").y(),
                    0.01);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itStandsStillAnywhereOnStairs(int seed) {
        Course course = new Course(seed).floor();
        for (int i = 0; i < 8; i++) {
            course.block(1 + i * 0.3, 100, (i + 1) * 0.2);
        }
        double stop = course.random.nextDouble(0.8, 2.5);
        course.hero(0, 0, course.anyShape(), course.random.nextDouble(0.2, 0.5), "move_speed: 2, step_height: 0.3")
                .walk(1, 0)
                .until(() -> course.at("hero").x() > stop);
        double stood = course.walk(0, 0).run(0.3).at("hero").y();
        course.assertStill();
        assertEquals(49 / 2.0 / course.gravity, course.jump(true).peak() - stood, 0.05);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void aHigherStepOrALowCeilingStopsIt(int seed) {
        Course course = new Course(seed).floor();
        double most = course.random.nextDouble(0.22, 0.5);
        if (seed % 3 == 0) {
            course.block(2, 100, 0.9 * most).block(-5, 100, 5.85);
        } else {
            course.block(2, 100, most + course.random.nextDouble(0.015, 0.2));
        }
        course.hero(
                0,
                0,
                course.anyShape(),
                course.random.nextDouble(0.2, 0.5),
                "move_speed: " + course.random.nextDouble(1.5, 9) + ", step_height: " + most);
        course.run(0.1).walk(1, 0).run(2, course::assertGrounded).assertStill();
        assertThat(course.at("hero").x()).isBetween(1.4, 1.9);
        assertThat(course.at("hero").y()).isLessThan(0.06);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itWalksUpASlopeAtItsSpeedAndHeadingButNotUpASteeperOne(int seed) {
        for (int more : new int[] {-1, 1}) {
            Course course = new Course(seed);
            double limit = course.random.nextDouble(25, 60);
            double slope = limit + more * course.random.nextDouble(2, 20);
            double slant = course.deep ? course.random.nextDouble(-0.9, 0.9) : 0;
            course.floor()
                    .face(2, 0, slope)
                    .hero(0, 0, course.anyShape(), 0.3, "step_height: 0.3, max_slope_angle: " + limit);
            course.run(0.1).walk(Math.cos(slant), Math.sin(slant)).run(1.5, () -> {
                course.assertGrounded();
                assertTrue(more < 0 || course.at("hero").y() < 0.1, () -> "climbed to " + course.at("hero"));
            });
            Vec3 velocity = course.velocity("hero");
            if (more < 0) {
                assertEquals(5, velocity.length(), 0.02);
                assertEquals(slant, Math.atan2(velocity.z(), velocity.x()), 0.01);
                assertEquals(Math.tan(Math.toRadians(slope)), velocity.y() / velocity.x(), 0.01);
                course.walk(0, 0).run(0.3).assertStill();
            } else {
                assertEquals(0, velocity.distance(new Vec3(0, 0, 5 * Math.sin(slant))), 0.05);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itSlidesAlongAWallOnTheGroundAndInTheAir(int seed) {
        Course course = new Course(2 * seed + 1);
        double slant = course.random.nextDouble(0.2, 1.2);
        course.floor()
                .face(1, 0, seed % 2 == 0 ? 90 : course.random.nextDouble(90, 110))
                .hero(-1, 0, course.anyShape(), 0.3, "jump_force: " + course.gravity / 2);
        course.run(0.1).walk(Math.cos(slant), Math.sin(slant)).run(2, course::assertGrounded);
        assertEquals(0, course.velocity("hero").distance(new Vec3(0, 0, 5 * Math.sin(slant))), 0.05);
        if (seed % 2 == 0) {
            course.jump(true)
                    .run(
                            0.8,
                            () -> assertEquals(
                                    5 * Math.sin(slant), course.velocity("hero").z(), 0.05));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itClimbsStairsWhileItLeansOnTheirWall(int seed) {
        Course course = new Course(2 * seed + 1)
                .floor()
                .add("wall", new Vec3(0, 0, 1), 0, "BoxCollider3D: {size: [50, 20, 1]}");
        for (int i = 0; i < 5; i++) {
            course.block(2 + i * 0.35, 100, (i + 1) * 0.2);
        }
        course.hero(0, 0, course.anyShape(), 0.3, "").run(0.1).walk(0.8, 0.6).run(1.5, course::assertGrounded);
        assertEquals(1, course.at("hero").y(), 0.01);
        assertEquals(5.7, course.at("hero").x(), 0.4);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itIsStillAgainstAWallOrACeilingOnASlope(int seed) {
        Course course = new Course(seed);
        double slope = course.random.nextDouble(-40, 40);
        double lean = seed % 4 < 2 ? 90 : slope + course.random.nextDouble(95, 160);
        Vec2 corner = new Vec2(12, 0).rotated(slope);
        course.face(0, 0, slope)
                .face(corner.x(), corner.y(), lean)
                .hero(0, 0.4, course.anyShape(), 0.3, "step_height: 0.3");
        course.run(0.7).walk(1, 0).run(3, course::assertGrounded).assertStill();
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void wedgedInACleftItIsStillAndCanJumpOut(int seed) {
        Course course = new Course(seed);
        course.face(0, 0, -course.random.nextDouble(55, 80)).face(0, 0, course.random.nextDouble(55, 90));
        course.hero(-0.5, 5, course.anyShape(), 0.3, "step_height: 0.3")
                .walk(seed % 3 - 1, 0)
                .run(3.5)
                .assertStill();
        double stood = course.walk(0, 0).at("hero").y();
        assertEquals(49 / 2.0 / course.gravity, course.jump(true).peak() - stood, 0.05);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itIsStillInACorner(int seed) {
        Course course = new Course(2 * seed + 1).face(0, 0, seed % 3 * 12);
        double opening = course.random.nextDouble(15, 70);
        for (int side : new int[] {-1, 1}) {
            double lean = course.random.nextBoolean() ? 90 : course.random.nextDouble(65, 110);
            course.wall(5, side * (90 - opening), lean);
        }
        course.hero(0, 0.2, course.anyShape(), 0.3, "")
                .run(0.5)
                .walk(1, 0)
                .run(2.5, course::assertGrounded)
                .assertStill();
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itRidesAPlatformAlongAPath(int seed) {
        Course course = new Course(seed);
        String points = Stream.generate(() -> course.json(new Vec3(
                        course.random.nextDouble(-3, 3),
                        course.random.nextDouble(-3, 3),
                        course.random.nextDouble(-3, 3))))
                .limit(2)
                .toList()
                .toString();
        course.add(
                "lift",
                new Vec3(0, -0.2, 0),
                0,
                "Rigidbody#: {body_type: 'kinematic'}, " + course.box(3, 0.4, 3) + ", PathMover: {wait: 1, smooth: "
                        + course.random.nextBoolean() + ", speed: " + course.random.nextDouble(1, 5)
                        + ", points: [[0, 0], " + points.substring(1) + "}");
        Vec3 place = course.hero(0, 0, course.anyShape(), 0.3, "")
                .run(0.5)
                .at("hero")
                .minus(course.at("lift"));
        course.run(7, () -> {
            course.assertGrounded();
            assertEquals(0, course.at("hero").minus(course.at("lift")).distance(place), 0.03);
        });
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itKeepsItsPlaceOnATurntable(int seed) {
        Course course = new Course(2 * seed + 1);
        double spin = course.random.nextDouble(-180, 180);
        course.add(
                "table",
                new Vec3(0, -0.2, 0),
                0,
                "Rigidbody3D: {body_type: 'kinematic', angular_velocity: [0, " + spin + ", 0]}, "
                        + course.box(9, 0.4, 9));
        course.hero(3, 0, course.anyShape(), 0.3, "").run(0.5);
        Vec3 place = course.world().state("table").pose().toLocal(course.toWorld(course.at("hero")));
        course.run(4, course::assertGrounded);
        assertEquals(
                0,
                course.world()
                        .state("table")
                        .pose()
                        .toLocal(course.toWorld(course.at("hero")))
                        .distance(place),
                0.02);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itPushesALightPropAndStepsOntoAHeavyOne(int seed) {
        for (int mass : new int[] {5, 500}) {
            Course course = new Course(seed).floor();
            double height = mass < 70 && seed % 4 < 2 ? 0.8 : 0.28;
            course.add(
                    "prop",
                    new Vec3(2.5, height / 2, 0),
                    0,
                    "Rigidbody#: {body_type: 'dynamic', mass: " + mass + (course.deep ? "" : ", auto_mass: false")
                            + "}, " + course.box(2, height, 4));
            course.hero(0, 0, "move_speed: 3, step_height: 0.3")
                    .run(0.1)
                    .walk(1, 0)
                    .run(1, course::assertGrounded);
            assertEquals(mass < 70 ? 4.2 : 2.5, course.at("prop").x(), mass < 70 ? 0.4 : 0.05);
            assertEquals(mass < 70 ? 0 : height, course.at("hero").y(), 0.03);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itStaysOnRollingTerrainAndClimbsAMeshOfStairs(int seed) {
        Course hills = new Course(2 * seed + 1);
        String heights = IntStream.range(0, 17 * 17)
                .mapToObj(i -> hills.random.nextDouble(0.9))
                .toList()
                .toString();
        hills.add(
                "hills",
                Vec3.ZERO,
                0,
                "HeightfieldCollider: {rows: 17, cols: 17, extent: [32, 1, 32], heights: " + heights + "}");
        hills.hero(-12, 1, "move_speed: 7").run(1).walk(0.96, 0.28).run(3, hills::assertGrounded);
        assertThat(hills.at("hero").x()).isBetween(6.0, 8.2);

        Course stairs = new Course(2 * seed + 1);
        List<List<Double>> points = new ArrayList<>();
        List<List<Integer>> triangles = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            double x = i == 0 ? -9 : i == 11 ? 30 : 2 + (i - 2 + i % 2) * 0.175 + (i % 2 == 0 ? seed % 2 * 0.08 : 0);
            points.addAll(List.of(List.of(x, (i - i % 2) * 0.125, -30.0), List.of(x, (i - i % 2) * 0.125, 30.0)));
            triangles.addAll(
                    i == 0
                            ? List.of()
                            : List.of(List.of(2 * i - 2, 2 * i - 1, 2 * i + 1), List.of(2 * i - 2, 2 * i + 1, 2 * i)));
        }
        stairs.add(
                "stairs",
                Vec3.ZERO,
                0,
                "ModelCollider3D: {source: {shape: 'triangle_mesh', points: " + points + ", triangles: " + triangles
                        + "}}");
        stairs.hero(0, 0, stairs.anyShape(), 0.3, "").run(0.1).walk(1, 0).run(1.2, stairs::assertGrounded);
        assertEquals(1.25, stairs.at("hero").y(), 0.01);
        assertEquals(5.7, stairs.at("hero").x(), 0.4);
    }
}
