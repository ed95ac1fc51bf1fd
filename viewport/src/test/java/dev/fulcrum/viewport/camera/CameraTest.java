package dev.fulcrum.viewport.camera;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CameraTest {
    static Stream<Camera> cameras() {
        Camera3D deep = new Camera3D(new Vec3(3, 1, -2), 140, 35, 12, false, 640, 400);
        return Stream.of(
                new Camera2D(new Vec2(3, -1), 37, 640, 400),
                deep,
                deep.withOrthographic(true),
                deep.from(Side.TOP),
                deep.from(Side.LEFT));
    }

    @ParameterizedTest
    @MethodSource("cameras")
    void aRayRunsThroughWhatShowsAtItsPixel(Camera camera) {
        Vec2 pixel = new Vec2(101, 333);
        Vec3 point = requireNonNull(camera.ray(pixel).meetPlane(camera.focus(), camera.forward()));
        assertThat(requireNonNull(camera.toScreen(point)).distance(pixel)).isLessThan(1e-6);
        assertThat(point.distance(camera.focus()))
                .isCloseTo(pixel.distance(camera.middle()) * camera.metresPerPixel(point), within(1e-6));
    }

    @ParameterizedTest
    @MethodSource("cameras")
    void zoomKeepsWhatIsUnderThePointerAndPanFollowsIt(Camera camera) {
        Vec2 pixel = new Vec2(500, 80);
        Vec3 point = requireNonNull(camera.ray(pixel).meetPlane(camera.focus(), camera.forward()));
        Camera zoomed = camera.zoomed(2.5, pixel);
        assertThat(requireNonNull(zoomed.toScreen(point)).distance(pixel)).isLessThan(1e-6);
        assertThat(camera.metresPerPixel(point) / zoomed.metresPerPixel(point)).isCloseTo(2.5, within(1e-6));
        assertThat(requireNonNull(camera.panned(new Vec2(-30, 20)).toScreen(point))
                        .distance(new Vec2(470, 100)))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @MethodSource("cameras")
    void framingFillsThePictureWithoutLeavingIt(Camera camera) {
        Aabb box = new Aabb(new Vec3(100, -3, 7), new Vec3(130, 2, 19));
        Camera framed = camera.framing(box);
        double farthest = IntStream.range(0, 8)
                .mapToObj(i -> requireNonNull(framed.toScreen(box.corner(i))))
                .mapToDouble(at -> Math.max(Math.abs(at.x() / 320 - 1), Math.abs(at.y() / 200 - 1)))
                .max()
                .orElseThrow();
        assertThat(farthest).isBetween(0.8, 1.0);
    }

    @ParameterizedTest
    @MethodSource("cameras")
    void endlessZoomingStaysUsable(Camera camera) {
        for (double factor : new double[] {1e30, 1e-30}) {
            assertThat(camera.zoomed(factor, Vec2.ZERO).gridStep()).isBetween(1e-9, 1e9);
        }
    }

    @Test
    void aLineThatPassesTheEyeIsCutAtTheNearPlane() {
        Camera3D camera = new Camera3D(Vec3.ZERO, 0, 0, 10, false, 640, 400);
        Vec3 behind = new Vec3(1, 0, 20);
        assertThat(camera.toScreen(behind)).isNull();
        assertThat(camera.segment(behind, new Vec3(2, 0, 30))).isEmpty();
        List<Vec2> seen = camera.segment(new Vec3(1, 0, 0), behind);
        assertThat(seen.get(1).x()).isGreaterThan(640);
        assertThat(seen.get(1).y()).isCloseTo(200, within(1e-6));
    }
}
