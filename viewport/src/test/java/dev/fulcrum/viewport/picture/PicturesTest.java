package dev.fulcrum.viewport.picture;

import static dev.fulcrum.viewport.Sketch.block;
import static dev.fulcrum.viewport.Sketch.box;
import static dev.fulcrum.viewport.Sketch.disc;
import static dev.fulcrum.viewport.Sketch.dynamic;
import static dev.fulcrum.viewport.Sketch.trigger;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.Sketch;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.SurfaceColours;
import dev.fulcrum.viewport.paint.Trail;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Raster;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    private static final Camera2D FLAT = new Camera2D(Vec2.ZERO, 20, 200, 120);
    private static final Camera3D DEEP = new Camera3D(Vec3.ZERO, 0, 50, 12, false, 200, 120);
    private static final int BACKGROUND = Palette.DARK.of(Palette.Ink.BACKGROUND);

    private static PictureOptions through(Camera camera, ViewOption... shown) {
        return PictureOptions.of(200, 120).withCamera(camera).withShown(Set.of(shown));
    }

    private static Raster draw(PictureOptions options, Entity... entities) {
        return Pictures.still(Frame.of(Scene.of(entities)), Assets.NONE, options);
    }

    private static int at(Raster picture, Camera camera, double x, double y, double z) {
        Vec2 pixel = requireNonNull(camera.toScreen(new Vec3(x, y, z)));
        return picture.pixel((int) pixel.x(), (int) pixel.y());
    }

    private static long count(Raster picture, Palette.Ink ink) {
        return Arrays.stream(picture.pixels())
                .filter(pixel -> apart(pixel, Palette.DARK.of(ink)) < 12)
                .count();
    }

    private static int apart(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)))
                .max()
                .orElseThrow();
    }

    @Test
    void colourTellsBodiesApartAndTriggersAreDashed() {
        PictureOptions options = through(FLAT, ViewOption.OUTLINES).withScale(2);
        Entity plain = box("a", 0, 0, 6, 4);
        long solid = count(draw(options, plain), Palette.Ink.STATIC);
        assertThat(solid).isBetween(1400L, 1800L);
        assertThat(count(draw(options, dynamic(plain)), Palette.Ink.DYNAMIC)).isEqualTo(solid);
        assertThat(count(draw(options, plain.plus(Rigidbody2D.of(BodyType.KINEMATIC))), Palette.Ink.KINEMATIC))
                .isEqualTo(solid);
        assertThat((double) count(draw(options, trigger(plain)), Palette.Ink.TRIGGER) / solid)
                .isBetween(0.5, 0.75);
    }

    @Test
    void aSleepingBodyChangesColour() {
        try (World world =
                new World(Scene.of(box("floor", 0, -1.5, 9, 1), dynamic(box("crate", 0, 0, 2, 2))), Assets.NONE)) {
            IntStream.range(0, 150).forEach(step -> world.step());
            Raster picture = Pictures.still(
                    world.frame(true),
                    Assets.NONE,
                    through(FLAT, ViewOption.OUTLINES, ViewOption.CONTACTS).withScale(2));
            assertThat(count(picture, Palette.Ink.ASLEEP)).isGreaterThan(300);
            assertThat(count(picture, Palette.Ink.DYNAMIC)).isZero();
            assertThat(apart(picture.pixel(240, 160), Palette.DARK.of(Palette.Ink.CONTACT)))
                    .isLessThan(12);
        }
    }

    @Test
    void everyViewOptionChangesThePicture() {
        Entity thrown = disc("ball", 0, 0, 1)
                .plus(Rigidbody2D.of(BodyType.DYNAMIC).with(Rigidbody2D.VELOCITY, new Vec2(9, 0)))
                .plus(Joint2D.TYPE.create());
        Entity tiles = Entity.of(
                "tiles",
                Transform2D.at(2, 0),
                Tilemap2D.TYPE.create().with(Tilemap2D.TILES, List.of(Numbers.copyOf(1))));
        for (ViewOption option : EnumSet.complementOf(EnumSet.of(
                ViewOption.CONTACTS,
                ViewOption.SHADOWS,
                ViewOption.CONTOURS,
                ViewOption.SLOPE,
                ViewOption.MODELS,
                ViewOption.COLLIDERS))) {
            Set<ViewOption> rest = EnumSet.complementOf(EnumSet.of(option));
            assertThat(draw(through(FLAT).withShown(rest), thrown, tiles).pixels())
                    .as(option.label())
                    .isNotEqualTo(draw(through(FLAT, ViewOption.values()), thrown, tiles)
                            .pixels());
        }
    }

    @Test
    void overlaysMarkTheirOwnEntities() {
        Entity[] scene = {box("a", -3, 0, 2, 2), box("b", 3, 0, 2, 2)};
        Raster plain = draw(through(FLAT, ViewOption.OUTLINES), scene);
        for (Overlays overlays : List.of(
                new Overlays(List.of("a"), null, Set.of(), Set.of(), List.of()),
                new Overlays(List.of(), "a", Set.of(), Set.of(), List.of()),
                new Overlays(List.of(), null, Set.of("a", "gone"), Set.of(), List.of()),
                new Overlays(List.of(), null, Set.of(), Set.of("a"), List.of()))) {
            Raster marked = draw(through(FLAT, ViewOption.OUTLINES).withOverlays(overlays), scene);
            assertThat(at(marked, FLAT, -3, 1, 0)).isNotEqualTo(at(plain, FLAT, -3, 1, 0));
            assertThat(at(marked, FLAT, 3, 1, 0)).isEqualTo(at(plain, FLAT, 3, 1, 0));
        }
    }

    @Test
    void aCylinderIsRoundAtAnyScale() {
        Camera3D above = new Camera3D(Vec3.ZERO, 0, 89, 12, true, 200, 120);
        Entity drum = Entity.of("drum", Transform3D.at(0, 0, 0), CylinderCollider3D.TYPE.create());
        Raster picture = draw(
                through(above, ViewOption.FILLS), drum.withLocalPose(Pose.IDENTITY.withScale(new Vec3(8, 0.1, 8))));
        for (int i = 0; i < 16; i++) {
            Vec2 inside = new Vec2(3.88, 0).rotated(22.5 * i);
            assertThat(at(picture, above, inside.x(), 0, inside.y())).isEqualTo(at(picture, above, 0, 0, 0));
        }
    }

    @Test
    void hiddenEdgesShowOnlyOnASimpleShapeThatIsSelected() {
        Entity wall = Sketch.block("wall", new Vec3(0, 3, 0), new Vec3(40, 0.2, 40));
        Entity crate = Sketch.block("thing", Vec3.ZERO, Vec3.ONE);
        Component shards = ColliderSource.TYPE
                .create()
                .with(ColliderSource.SHAPE, ColliderSource.Shape.TRIANGLE_MESH)
                .with(
                        ColliderSource.POINTS,
                        IntStream.range(0, 300)
                                .mapToObj(i -> new Vec3(i / 150.0, i % 2, i % 3))
                                .toList())
                .withPlain(
                        ColliderSource.TRIANGLES,
                        IntStream.range(0, 100)
                                .mapToObj(i -> List.of(3 * i, 3 * i + 1, 3 * i + 2))
                                .toList());
        Entity level = Entity.of("thing", ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, shards));
        PictureOptions plain = through(DEEP, ViewOption.FILLS);
        PictureOptions hovered = plain.withOverlays(new Overlays(List.of(), "thing", Set.of(), Set.of(), List.of()));
        PictureOptions selected =
                plain.withOverlays(new Overlays(List.of("thing"), null, Set.of(), Set.of(), List.of()));
        int[] bare = draw(plain, wall).pixels();
        assertThat(draw(hovered, wall, level).pixels()).isEqualTo(bare);
        assertThat(draw(hovered, wall, crate).pixels()).isEqualTo(bare);
        assertThat(draw(selected, wall, level).pixels()).isEqualTo(bare);
        assertThat(draw(selected, wall, crate).pixels()).isNotEqualTo(bare);
    }

    @Test
    void aPredictionEndsInAGhostOfTheBody() {
        Trail trail = new Trail(
                "a", List.of(Pose.IDENTITY, Pose.IDENTITY.withPosition(new Vec3(3, 0, 0))), Trail.Style.PREDICTED, 0);
        Raster picture = draw(
                through(FLAT).withOverlays(new Overlays(List.of(), null, Set.of(), Set.of(), List.of(trail))),
                box("a", 0, 0, 2, 2));
        assertThat(at(picture, FLAT, 3.5, 0.5, 0)).isNotEqualTo(BACKGROUND);
        assertThat(at(picture, FLAT, 1.5, 0, 0)).isNotEqualTo(BACKGROUND);
        assertThat(at(picture, FLAT, 1.5, 0.5, 0)).isEqualTo(BACKGROUND);
    }

    @Test
    void aSpriteIsUprightMirrorsAndFollowsItsFile(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0xFFFF0000);
        Path file = folder.resolve("art.png");
        ImageIO.write(image, "png", file.toFile());
        FileAssets assets = new FileAssets(folder);
        Pictures pictures = new Pictures(assets);
        Frame frame = Frame.of(Scene.of(Entity.of(
                "s",
                Transform2D.at(0, 0).with(Transform2D.SCALE, new Vec2(-1, 1)),
                Sprite2D.TYPE.create().with(Sprite2D.IMAGE, "art.png").with(Sprite2D.PIXELS_PER_UNIT, 1.0))));
        Raster picture = pictures.draw(frame, through(FLAT, ViewOption.SPRITES));
        assertThat(at(picture, FLAT, 0.5, 0.5, 0)).isEqualTo(0xFFFF0000);
        assertThat(at(picture, FLAT, -0.5, 0.5, 0)).isEqualTo(BACKGROUND);

        BufferedImage larger = new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(larger, "png", file.toFile());
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assets.refresh();
        assertThat(at(pictures.draw(frame, through(FLAT, ViewOption.SPRITES)), FLAT, 3.5, -1.5, 0))
                .isEqualTo(0xFF000000);
    }

    @Test
    void aBodyShadesTheGroundAwayFromTheLightAndNowhereElse() {
        Entity[] scene = {
            block("floor", new Vec3(0, -0.5, 0), new Vec3(30, 1, 30)),
            dynamic(block("lid", new Vec3(-2, 3, 1.4), new Vec3(2, 0.1, 2)))
        };
        Raster lit = draw(through(DEEP, ViewOption.FILLS), scene);
        Raster shaded = draw(through(DEEP, ViewOption.FILLS, ViewOption.SHADOWS), scene);
        assertThat(at(shaded, DEEP, -0.5, 0, 0.2) & 255).isLessThan((at(lit, DEEP, -0.5, 0, 0.2) & 255) - 20);
        for (double x = 1.5; x < 6; x += 0.1) {
            assertThat(at(shaded, DEEP, x, 0, 0)).isEqualTo(at(lit, DEEP, x, 0, 0));
        }
    }

    @Test
    void aFloorThatPassesBehindTheEyeFillsThePictureBelowTheHorizon() {
        Camera3D low = new Camera3D(new Vec3(0, 1, 0), 20, 0, 3, false, 200, 120);
        Raster empty = draw(through(low, ViewOption.FILLS));
        Raster picture =
                draw(through(low, ViewOption.FILLS), block("floor", new Vec3(0, -0.5, 0), new Vec3(2000, 1, 2000)));
        assertThat(Arrays.copyOfRange(picture.pixels(), 0, 59 * 200))
                .isEqualTo(Arrays.copyOfRange(empty.pixels(), 0, 59 * 200));
        assertThat(Arrays.stream(picture.pixels(), 61 * 200, 120 * 200)
                        .distinct()
                        .toArray())
                .hasSize(1)
                .doesNotContain(empty.pixel(0, 100));
    }

    @Test
    void aMirroredSolidLooksTheSame() {
        Entity cube = block("cube", Vec3.ZERO, Vec3.ONE.times(3));
        Entity mirrored = cube.update(
                Slot.first(Transform3D.TYPE), transform -> transform.with(Transform3D.SCALE, new Vec3(-1, 1, 1)));
        assertThat(draw(through(DEEP, ViewOption.FILLS), mirrored).pixels())
                .isEqualTo(draw(through(DEEP, ViewOption.FILLS), cube).pixels());
    }

    @Test
    void simplifiedTerrainHasNoCracks() {
        Random random = new Random(5);
        Entity ground = Entity.of(
                "ground",
                Transform3D.at(0, 0, 0),
                Sketch.terrain(300, 60, (x, z) -> random.nextDouble(0.15)).with(Collider.SURFACE, "grass"));
        Raster picture = draw(through(new Camera3D(Vec3.ZERO, 30, 42, 6, false, 200, 120), ViewOption.FILLS), ground);
        assertThat(Arrays.stream(picture.pixels())
                        .filter(pixel -> (pixel >> 8 & 255) < 1.85 * (pixel & 255))
                        .count())
                .isZero();
    }

    @Test
    void theNearestSampleColoursTheTerrain() {
        Component field = Sketch.terrain(2, 8, (x, z) -> 0)
                .with(Collider.SURFACE, "grass")
                .with(HeightfieldCollider.SURFACE_LAYERS, List.of("thin_ice"))
                .with(HeightfieldCollider.SURFACE_MAP, Numbers.copyOf(0, 1, 0, 0));
        Raster picture = draw(through(DEEP, ViewOption.FILLS), Entity.of("ground", Transform3D.at(0, 0, 0), field));
        assertThat(apart(at(picture, DEEP, 0.4, 0, -0.4), SurfaceColours.of("ice")))
                .isLessThan(16);
        assertThat(apart(at(picture, DEEP, -0.4, 0, -0.4), SurfaceColours.of("grass")))
                .isLessThan(16);
        assertThat(apart(at(picture, DEEP, 0.4, 0, 0.4), SurfaceColours.of("grass")))
                .isLessThan(16);
    }
}
