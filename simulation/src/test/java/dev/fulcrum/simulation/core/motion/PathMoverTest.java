package dev.fulcrum.simulation.core.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.edit.Mirror;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.SettledPoses;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.simulation.TestScenes;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Where a path mover is at each moment, in both dimensions. */
class PathMoverTest {
    private static List<Vec3> points(Course course) {
        List<Vec3> points = new ArrayList<>(List.of(Vec3.ZERO));
        for (int i = course.random.nextInt(2, 5); i > 0; i--) {
            points.add(points.get(points.size() - 1)
                    .plus(new Vec3(
                            course.random.nextDouble(0.5, 2),
                            course.random.nextDouble(-2, 2),
                            course.deep ? course.random.nextDouble(-2, 2) : 0)));
        }
        return points;
    }

    private static Course lift(Course course, List<Vec3> points, String fields) {
        return course.add(
                "lift",
                new Vec3(2, 1, 0),
                20,
                "Rigidbody#: {body_type: 'kinematic'}, " + course.box(1, 1, 1) + ", PathMover: {points: "
                        + points.stream()
                                .map(point -> course.json(course.toWorld(point)))
                                .toList() + ", " + fields + "}");
    }

    private static Vec3 offset(Course course) {
        return course.at("lift").minus(new Vec3(2, 1, 0));
    }

    private static Vec3 along(List<Vec3> points, double distance) {
        double leg = points.size() > 1 ? points.get(0).distance(points.get(1)) : 0;
        return leg == 0
                ? points.get(0)
                : distance <= leg
                        ? points.get(0).lerp(points.get(1), distance / leg)
                        : along(points.subList(1, points.size()), distance - leg);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itKeepsTimeInEveryMode(int seed) {
        Course course = new Course(seed);
        String mode = List.of("ping_pong", "loop", "once").get(seed % 3);
        List<Vec3> points = points(course);
        double speed = course.random.nextDouble(2, 9);
        double wait = seed % 4 == 0 ? 0 : course.random.nextDouble(1.5);
        lift(course, points, "speed: " + speed + ", wait: " + wait + ", mode: '" + mode + "'");
        if (mode.equals("loop")) {
            points.add(Vec3.ZERO);
        }
        double length = IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i).distance(points.get(i - 1)))
                .sum();
        course.run(10, () -> {
            double time = (double) course.world().steps() / course.rate;
            int legs = mode.equals("once") ? 0 : (int) (time / (length / speed + wait));
            double gone = Math.min(length, speed * (time - legs * (length / speed + wait)));
            assertEquals(
                    0,
                    offset(course)
                            .distance(along(points, mode.equals("ping_pong") && legs % 2 == 1 ? length - gone : gone)),
                    1e-3);
        });
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void aSmoothPathPassesEveryPointAtOneSpeedWithNoCorner(int seed) {
        Course course = new Course(seed);
        List<Vec3> points = points(course);
        lift(course, points, "speed: 1, smooth: true, mode: 'once'").run(1.0 / course.rate);
        Vec3[] last = {course.velocity("lift")};
        for (Vec3 point : points.subList(1, points.size())) {
            course.until(() -> {
                assertEquals(1, course.velocity("lift").length(), 0.01);
                assertEquals(0, course.velocity("lift").distance(last[0]), 0.15 + 12.0 / course.rate);
                last[0] = course.velocity("lift");
                return offset(course).distance(point) < 1.01 / course.rate;
            });
        }
        assertFalse(course.run(1).world().state("lift").awake());
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void editsNeverMakeItJump(int seed) {
        Course course = new Course(seed);
        lift(course, List.of(Vec3.ZERO, new Vec3(10, 0, 0)), "speed: 2")
                .run(1)
                .apply(Cue.set("lift/PathMover/speed", 4));
        assertEquals(6, offset(course.run(1)).x(), 1e-3);
        Vec3 end = course.toWorld(new Vec3(10, 2, 0));
        course.apply(Cue.set("lift/PathMover/points", List.of(List.of(0, 2, 0), List.of(end.x(), end.y(), end.z()))));
        course.run(1, () -> assertEquals(4, course.velocity("lift").length(), 1.2));
        assertEquals(0, offset(course).distance(new Vec3(8, 2, 0)), 1e-3);
        assertEquals(
                8,
                offset(course.apply(Cue.set("lift/PathMover/enabled", false)).run(1))
                        .x(),
                1e-3);
        assertEquals(
                0,
                offset(course.apply(Cue.set("lift/PathMover/enabled", true)).run(0.5))
                        .distance(new Vec3(10, 2, 0)),
                1e-3);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itTravelsToAFirstPointThatIsElsewhere(int seed) {
        Course course = new Course(seed);
        lift(course, List.of(new Vec3(0, 2, 0), new Vec3(4, 2, 0)), "speed: 2");
        assertEquals(0, offset(course.run(0.5)).distance(new Vec3(0, 1, 0)), 1e-3);
        assertEquals(0, offset(course.run(4.5)).distance(new Vec3(0, 2, 0)), 1e-3);
    }

    @Test
    void thePathIsInItsParentsFrameAndGoesWithIt() {
        for (int speed : new int[] {0, 3}) {
            World world = TestScenes.world(
                    "",
                    "{id: 'ship', components: {Transform2D: {rotation: 90, scale: [2, 2]}"
                            + (speed > 0 ? ", Rigidbody2D: {body_type: 'kinematic', velocity: [3, 0]}" : "") + "}}",
                    "{id: 'lift', parent: 'ship', components: {Transform2D: {position: [1, 0]}, Rigidbody2D: {body_type: 'kinematic'}, BoxCollider2D: {}, PathMover: {points: [[0, 0], [2, 0]]}}}");
            TestScenes.run(world, 180);
            assertEquals(0, TestScenes.position(world, "lift").distance(new Vec3(3 * speed, 4, 0)), 1e-3);
        }
    }

    @Test
    void keepingPosesLeavesThePathWhereItIsAndMirroringTurnsItRound() {
        Scene scene = Scene.of(Template.PLATFORM_2D.at(new Vec3(2, 0, 0)))
                .update("moving-platform", lift -> lift.with(Slot.first(PathMover.TYPE), PathMover.TYPE.create()));
        Pose pose = scene.worldPose("moving-platform");
        assertEquals(scene, SettledPoses.keep(scene, Map.of("moving-platform", pose.withPosition(Vec3.ONE))));

        Scene flipped = Placement.withWorldPoses(
                scene, Map.of("moving-platform", Mirror.across(pose, Vec3.ZERO, new Vec3(1, 0, 0))));
        World world = new World(Mirror.complete(scene, flipped, List.of("moving-platform")), Assets.NONE);
        TestScenes.run(world, 60);
        assertEquals(-4, TestScenes.position(world, "moving-platform").x(), 1e-4);
    }
}
