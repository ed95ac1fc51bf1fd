package dev.fulcrum.simulation.core.motion;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.physics.JumpArc;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The controller's feel against closed forms, in both dimensions. */
class JumpFeelTest {
    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itGainsAndLosesSpeedAtItsRates(int seed) {
        Course course = new Course(seed);
        double top = course.random.nextDouble(2, 10);
        double gain = course.random.nextDouble(5, 60);
        double loss = course.random.nextDouble(5, 60);
        course.floor()
                .hero(0, 0, "move_speed: " + top + ", acceleration: " + gain + ", deceleration: " + loss)
                .run(0.1)
                .walk(1, 0);
        assertEquals(top / gain, course.until(() -> course.velocity("hero").x() > top - 1e-3), 1.01 / course.rate);
        assertEquals(
                top / loss,
                course.walk(0, 0).until(() -> course.velocity("hero").length() < 1e-2),
                1.01 / course.rate);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void airControlIsItsShareOfThem(int seed) {
        Course course = new Course(seed);
        double share = seed < 2 ? 0 : course.random.nextDouble(0.1, 1);
        course.hero(0, 0, "acceleration: 10, deceleration: 4, air_control: " + share)
                .walk(1, 0)
                .run(0.4);
        assertEquals(4 * share, course.velocity("hero").x(), 1e-3);
        assertEquals(2 * share, course.walk(0, 0).run(0.5).velocity("hero").x(), 1e-3);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void lettingGoCutsTheRiseOnce(int seed) {
        Course course = new Course(seed);
        double cut = course.random.nextDouble(0.1, 0.9);
        course.floor()
                .hero(0, 0, "jump_force: 9, jump_cut: " + cut)
                .run(0.1)
                .jump(true)
                .run(0.1)
                .jump(false)
                .run(1.0 / course.rate)
                .jump(false);
        double speed = (9 - 0.1 * course.gravity) * cut;
        assertEquals(0.9 - 0.005 * course.gravity + speed * speed / 2 / course.gravity, course.peak(), 0.045);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void lettingGoDoesNotCutWhatThrewItHigher(int seed) {
        Course course = new Course(seed)
                .floor()
                .hero(0, 0, "jump_cut: 0.2")
                .run(0.1)
                .jump(true)
                .run(0.1);
        course.apply(new Cue.Impulse("hero", new Vec3(0, 700, 0))).jump(false).run(0.1);
        assertEquals(17 - 0.2 * course.gravity, course.velocity("hero").y(), 0.01);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void itFallsFasterUpToItsLimit(int seed) {
        Course course = new Course(seed);
        double scale = course.random.nextDouble(0.5, 3);
        double limit = 0.5 * scale * course.gravity;
        course.hero(0, 0, "fall_gravity_scale: " + scale + ", max_fall_speed: " + limit);
        assertEquals(-0.6 * limit, course.run(0.3).velocity("hero").y(), 0.01);
        course.run(0.5, () -> assertTrue(course.velocity("hero").y() > -limit - 1e-3));
        assertEquals(-limit, course.velocity("hero").y(), 1e-3);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void coyoteTimeIsAWindowAfterTheLedge(int seed) {
        for (int late : new int[] {-1, 1}) {
            Course course = new Course(seed);
            double window = course.random.nextDouble(0.08, 0.4);
            course.block(-5, 0, 0)
                    .hero(-1, 0, "coyote_time: " + window)
                    .run(0.1)
                    .walk(1, 0);
            Course dry =
                    new Course(seed).block(-5, 0, 0).hero(-1, 0, "").run(0.1).walk(1, 0);
            int[] lastGrounded = {0};
            dry.run(1, () -> lastGrounded[0] = dry.isGrounded() ? dry.world().steps() : lastGrounded[0]);
            course.run((double) (lastGrounded[0] + late) / course.rate - 0.1 + window)
                    .jump(true)
                    .run(1.0 / course.rate);
            assertEquals(late < 0, course.velocity("hero").y() > 5);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void aJumpUsesUpItsCoyoteTime(int seed) {
        Course course = new Course(seed)
                .floor()
                .hero(0, 0, "coyote_time: 0.5")
                .run(0.1)
                .jump(true)
                .run(0.1)
                .jump(true);
        assertEquals(49 / 2.0 / course.gravity, course.peak(), 0.045);
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void theBufferIsAWindowBeforeTheLanding(int seed) {
        double window = new Course(seed).random.nextDouble(0.08, 0.3);
        Course dry = new Course(seed).floor().hero(0, 3, "");
        double landing = dry.until(dry::isGrounded);
        for (int early : new int[] {-2, 1}) {
            Course course = new Course(seed).floor().hero(0, 3, "jump_buffer_time: " + window);
            course.run(landing - window - (double) early / course.rate)
                    .jump(true)
                    .run(window + 4.0 / course.rate);
            assertEquals(early < 0, course.velocity("hero").y() > 1);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void airJumpsAreCountedAndComeBackOnTheGround(int seed) {
        int more = seed % 3;
        Course course = new Course(seed)
                .floor()
                .hero(0, 0, "jump_force: 4, air_jumps: " + more)
                .run(0.1);
        for (int round = 0; round < 2; round++) {
            double highest = 0;
            for (int press = 0; press <= more + 1; press++) {
                highest = Math.max(highest, course.jump(true).peak());
            }
            assertEquals((more + 1) * 8 / course.gravity, highest, 0.03 * (more + 1));
            course.until(course::isGrounded);
            course.run(0.3);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fulcrum.simulation.core.motion.Course#seeds")
    void theDrawnArcIsWhatItDoes(int seed) {
        for (int kind = 0; kind < 3; kind++) {
            Course course = new Course(seed);
            course.floor()
                    .hero(
                            -50,
                            0,
                            "air_jumps: 1, air_control: 0.5, jump_cut: 0.6, max_fall_speed: 8, move_speed: "
                                    + course.random.nextDouble(2, 7) + ", fall_gravity_scale: "
                                    + course.random.nextDouble(1, 2.5));
            String prefix = "hero/CharacterController" + (course.deep ? "3D" : "2D");
            course.apply(Cue.set("hero/Rigidbody" + (course.deep ? "3D" : "2D") + "/linear_damping", seed % 3 * 0.3));
            double height = course.random.nextDouble(1, 3);
            double seconds = course.random.nextDouble(0.35, 0.7);
            course.apply(Cue.set(prefix, arcOf(course).reaching(height, seconds).encode()));
            JumpArc arc = arcOf(course);
            assertEquals(height, arc.height(), 1e-3);
            assertEquals(seconds, arc.secondsToPeak(), 1e-3);
            List<Vec2> drawn = kind == 2 ? arc.tapped() : arc.held(kind);

            Vec3 start = course.walk(1, 0).run(0.5).at("hero");
            course.jump(true).jump(kind != 2);
            if (kind == 1) {
                course.run(seconds).jump(true);
            }
            double slack = 0.02 + (kind == 1 ? 7.0 : 3.0) / course.rate;
            course.until(() -> {
                Vec2 feet = course.at("hero").minus(start).xy();
                assertEquals(0, distance(drawn, feet), slack, () -> "at " + feet);
                return feet.y() < 0.3 && course.velocity("hero").y() < 0;
            });
        }
    }

    private static JumpArc arcOf(Course course) {
        Entity hero = course.world().scene().entity("hero");
        return JumpArc.of(course.world().scene().settings(), hero, requireNonNull(CharacterController.of(hero)));
    }

    private static double distance(List<Vec2> line, Vec2 point) {
        return IntStream.range(1, line.size())
                .mapToDouble(i -> {
                    Vec2 leg = line.get(i).minus(line.get(i - 1));
                    Vec2 offset = point.minus(line.get(i - 1));
                    return offset.distance(leg.times(
                            Math.max(0, Math.min(1, offset.dot(leg) / (leg.dot(leg) + 1e-30)))));
                })
                .min()
                .orElseThrow();
    }
}
