package dev.fulcrum.simulation.d2.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Vec2;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A character that walks into something stands still there, says so, and can walk away. */
class BlockedCharacterTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("fulcrum.scenes", 16));
    }

    private static String hero(SplittableRandom random, double x, double y) {
        double width = random.nextDouble(0.3, 1);
        String size = "size: [" + width + ", " + width * random.nextDouble(1.2, 3) + "]";
        String[] shapes = {
            "CapsuleCollider2D: {" + size, "BoxCollider2D: {" + size, "CircleCollider2D: {radius: " + width / 2
        };
        return Rig.entity(
                "hero",
                x,
                y,
                "Rigidbody2D: {body_type: 'dynamic', fixed_rotation: true}, " + shapes[random.nextInt(3)]
                        + "}, CharacterController2D: {move_speed: " + random.nextDouble(2, 14) + "}");
    }

    /** What lies to the right of a line through a point, at some degrees from X. */
    private static String face(String id, double x, double y, double degrees) {
        Vec2 centre = new Vec2(x, y).plus(new Vec2(0, -0.5).rotated(degrees));
        return "{id: '" + id + "', components: {Transform2D: {position: [" + centre.x() + ", " + centre.y()
                + "], rotation: " + degrees + "}, BoxCollider2D: {size: [200, 1]}}}";
    }

    private static void assertStill(Rig rig, boolean grounded) {
        Vec2 stood = rig.at("hero");
        rig.run(60, () -> {
            assertThat(rig.at("hero").distance(stood)).as("drift").isLessThan(0.005);
            assertThat(rig.velocity("hero").length()).as("speed").isLessThan(0.02);
            assertThat(rig.isGrounded("hero")).as("grounded").isEqualTo(grounded);
        });
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void againstAWallOrACeilingOnASlope(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double slope = seed % 4 == 0 ? 0 : random.nextDouble(-44, 44);
        int way = random.nextBoolean() ? 1 : -1;
        double lean = seed % 2 == 1 ? 90 : slope + random.nextDouble(95, 168);
        double reach = seed % 2 == 1 ? 3 : 4 + 3.5 / Math.tan(Math.toRadians((180 - lean + slope) / 2));
        Vec2 corner = new Vec2(reach, 0).rotated(slope);
        Rig rig = new Rig(
                face("ground", 0, 0, way * slope),
                face("wall", way * corner.x(), corner.y(), way * lean),
                hero(random, 0, 2.1));
        rig.run(60).apply(new Cue.Walk("hero", way));
        int[] airborne = {0};
        rig.run(120 + (int) (35 * reach), () -> airborne[0] += rig.isGrounded("hero") ? 0 : 1);
        assertThat(airborne[0]).as("steps off the ground").isZero();
        assertStill(rig, true);
        double x = rig.at("hero").x();
        assertThat(way
                        * (x
                                - rig.apply(new Cue.Walk("hero", -way))
                                        .run(40)
                                        .at("hero")
                                        .x()))
                .isGreaterThan(0.5);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void wedgedInACleft(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rig rig = new Rig(
                face("left", 0, 0, -random.nextDouble(55, 80)),
                face("right", 0, 0, random.nextDouble(55, 90)),
                hero(random, -0.6, 9));
        rig.apply(new Cue.Walk("hero", seed % 3 - 1)).run(240);
        assertStill(rig, false);
    }
}
