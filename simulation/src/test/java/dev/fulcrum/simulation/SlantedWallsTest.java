package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What lies in the empty part of a flat shape's bounds is dismissed early; what lies against either side must not be. */
class SlantedWallsTest {
    private static final double RADIUS = 0.03;

    /** The wall is wider on top, so its middle is not half way between its sides, which are 1 and 1.4 m above its origin. */
    private static final String FLAT =
            "'Transform2D': {'position': [%s, 0], 'rotation': %s}, 'PolygonCollider2D': {'points': [[-1, 1], [1, 1], [5, 1.4], [-5, 1.4]]}";

    private static final String SOLID =
            "'Transform3D': {'position': [%s, 0, 0], 'rotation': [0, 0, %s]}, 'ConvexCollider3D': {'points': [[-1, 1, -1], [1, 1, -1], [-1, 1, 1], [1, 1, 1], [-5, 1.4, -5], [5, 1.4, -5], [-5, 1.4, 5], [5, 1.4, 5]]}";

    @ParameterizedTest
    @CsvSource({"0, 30, 0", "0, 135, 60", "0, -100, 5", "5000, 45, 60"})
    void aBallComesToRestOnEitherSide(double x, double degrees, double speed) {
        Vec3 origin = new Vec3(x, 0, 0);
        Vec3 up = new Vec3(-Math.sin(Math.toRadians(degrees)), Math.cos(Math.toRadians(degrees)), 0);
        for (int side : new int[] {1, -1}) {
            Vec3 start = origin.plus(up.times(1.2 + side * 0.9));
            Vec3 down = up.times(-side);
            String flatBall =
                    "'Transform2D': {'position': [%s, %s]}, 'CircleCollider2D': {'radius': %s}, 'Rigidbody2D': {'body_type': 'dynamic', 'velocity': [%s, %s]}";
            String solidBall =
                    "'Transform3D': {'position': [%s, %s, 0]}, 'SphereCollider3D': {'radius': %s}, 'Rigidbody3D': {'body_type': 'dynamic', 'velocity': [%s, %s, 0]}";
            for (String[] pair : new String[][] {{FLAT, flatBall}, {SOLID, solidBall}}) {
                try (World world = TestScenes.world(
                        "'gravity': [%s, %s, 0]".formatted(10 * down.x(), 10 * down.y()),
                        entity("wall", pair[0].formatted(x, degrees)),
                        entity(
                                "ball",
                                pair[1].formatted(start.x(), start.y(), RADIUS, speed * down.x(), speed * down.y())))) {
                    TestScenes.run(world, 60);
                    assertThat(TestScenes.position(world, "ball").minus(origin).dot(up))
                            .as(pair[0])
                            .isCloseTo(1.2 + side * (0.2 + RADIUS), within(0.002));
                }
            }
        }
    }

    private static String entity(String id, String components) {
        return "{'id': '" + id + "', 'components': {" + components + "}}";
    }
}
