package dev.fulcrum.viewport.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.Sketch;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Trail;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Raster;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What lies on the ground can be told from it, whatever the ground's colour. */
class GroundPicturesTest {
    /** From above, with 10 pixels to the metre. */
    private static final Camera3D ABOVE =
            new Camera3D(Vec3.ZERO, 0, 90, 6 / Math.tan(Math.toRadians(22.5)), true, 120, 120);

    private static PictureOptions showing(ViewOption... shown) {
        return PictureOptions.of(120, 120).withCamera(ABOVE).withShown(Set.of(shown));
    }

    private static Raster draw(PictureOptions options, Entity... entities) {
        return Pictures.still(Frame.of(Scene.of(entities)), Assets.NONE, options);
    }

    private static Entity ground(Component terrain) {
        return Entity.of("ground", Transform3D.at(0, 0, 0), terrain);
    }

    private static int apart(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 255) - (other >> shift & 255)))
                .max()
                .orElseThrow();
    }

    private static long differing(Raster one, Raster other) {
        return IntStream.range(0, 120 * 120)
                .filter(i -> apart(one.pixel(i % 120, i / 120), other.pixel(i % 120, i / 120)) > 50)
                .count();
    }

    @Test
    void contoursLieAtRoundHeights() {
        // It rises by 8 m, so they are 0.5 m of height apart: every metre along X, from 0.25.
        Entity ramp = ground(Sketch.terrain(3, 16, (x, z) -> (x - 0.25) / 2));
        Raster plain = draw(showing(ViewOption.FILLS), ramp);
        Raster lined = draw(showing(ViewOption.FILLS, ViewOption.CONTOURS), ramp);
        assertThat(IntStream.range(0, 120).filter(x -> apart(plain.pixel(x, 40), lined.pixel(x, 40)) > 15))
                .containsExactly(2, 12, 22, 32, 42, 52, 62, 72, 82, 92, 102, 112);
    }

    @Test
    void slopeGoesFromBlueToRed() {
        Raster picture = draw(
                showing(ViewOption.FILLS, ViewOption.SLOPE),
                ground(Sketch.terrain(13, 12, (x, z) -> Math.max(0, 2 * x))));
        assertThat(picture.pixel(20, 60) & 255).isGreaterThan(2 * (picture.pixel(20, 60) >> 16 & 255));
        assertThat(picture.pixel(100, 60) >> 16 & 255).isGreaterThan(2 * (picture.pixel(100, 60) & 255));
    }

    @Test
    void aHoleShowsWhatIsBehindIt() {
        Component holed =
                Sketch.terrain(65, 16, (x, z) -> 0).with(HeightfieldCollider.HOLES, List.of(List.of(32, 36, 1, 2)));
        Raster picture = draw(showing(ViewOption.FILLS), ground(holed));
        int sky = draw(showing(ViewOption.FILLS)).pixel(72, 61);
        assertThat(picture.pixel(72, 61)).isEqualTo(sky);
        assertThat(apart(picture.pixel(68, 61), sky)).isGreaterThan(50);
    }

    @Test
    void triggersPathsAndTinyBodiesStandOutOnEverySurfaceInBothThemes() {
        Entity trigger = Sketch.trigger(Sketch.block("goal", new Vec3(0, 0.5, 0), new Vec3(4, 1, 4)));
        Entity pea = Sketch.dynamic(Sketch.block("pea", new Vec3(0, 0.01, 0), Vec3.ONE.times(0.02)));
        List<Pose> way =
                List.of(Pose.IDENTITY.withPosition(new Vec3(-4, 1, 3)), Pose.IDENTITY.withPosition(new Vec3(4, 1, 3)));
        for (Palette palette : Palette.values()) {
            PictureOptions options =
                    showing(ViewOption.FILLS, ViewOption.OUTLINES).withPalette(palette);
            for (String surface : List.of("grass", "water", "snow", "road", "sand")) {
                Entity ground = ground(Sketch.terrain(2, 16, (x, z) -> 0).with(Collider.SURFACE, surface));
                Raster bare = draw(options, ground);
                Raster dotted = draw(options, ground, pea);
                Overlays trail = new Overlays(
                        List.of(), null, Set.of(), Set.of(), List.of(new Trail("pea", way, Trail.Style.SERIES, 0)));
                String where = surface + " in " + palette;
                assertThat(differing(bare, draw(options, ground, trigger)))
                        .as(where)
                        .isGreaterThan(80);
                assertThat(differing(bare, dotted)).as(where).isGreaterThan(12);
                assertThat(differing(dotted, draw(options.withOverlays(trail), ground, pea)))
                        .as(where)
                        .isGreaterThan(70);
            }
        }
    }

    @Test
    void aRampDiffersFromItsFloorWhicheverWayItFaces() {
        Entity floor = Sketch.block("floor", new Vec3(0, -1, 0), new Vec3(20, 1, 20));
        for (int yaw = 0; yaw < 360; yaw += 15) {
            Entity ramp = Sketch.block("ramp", Vec3.ZERO, new Vec3(4, 0.2, 4));
            Raster picture = draw(
                    showing(ViewOption.FILLS),
                    floor,
                    ramp.withLocalPose(Pose.IDENTITY.withRotation(Quat.fromEuler(new Vec3(5, yaw, 0)))));
            assertThat(apart(picture.pixel(60, 60), picture.pixel(5, 60))).isGreaterThan(15);
        }
    }
}
