package dev.fulcrum.viewport.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Picker;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Raster;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The image is a metre square: red and green above, and blue and clear below. */
class ArtPicturesTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final Component SPRITE =
            Sprite2D.TYPE.create().with(Sprite2D.IMAGE, "art.png").with(Sprite2D.PIXELS_PER_UNIT, 2.0);
    private static final Camera2D CAMERA = new Camera2D(Vec2.ZERO, 20, 80, 80);

    private FileAssets assets;

    @BeforeEach
    void writeImage(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 2, new int[] {RED, GREEN, BLUE, 0}, 0, 2);
        ImageIO.write(image, "png", folder.resolve("art.png").toFile());
        assets = new FileAssets(folder);
    }

    private int colourAt(double x, double y, Entity... entities) {
        Raster picture = Pictures.still(
                Frame.of(Scene.of(entities)),
                assets,
                PictureOptions.of(80, 80).withCamera(CAMERA).withShown(Set.of(ViewOption.SPRITES)));
        return picture.pixels()[80 * (int) (40 - 20 * y) + (int) (40 + 20 * x)];
    }

    private List<String> pickedAt(double x, double y, Entity... entities) {
        return new Picker(Scenery.of(Frame.of(Scene.of(entities)), assets), CAMERA)
                .at(CAMERA.toScreen(new Vec3(x, y, 0))).stream()
                        .map(Pick::entity)
                        .toList();
    }

    @Test
    void aSpriteIsTintedFlippedAndRepeatedFromItsTopLeft() {
        assertThat(colourAt(-0.25, 0.25, Entity.of("a", SPRITE.with(Sprite2D.TINT, new Colour(0xFF804020)))))
                .isEqualTo(0xFF800000);
        assertThat(colourAt(-0.25, 0.25, Entity.of("a", SPRITE.with(Sprite2D.TINT, new Colour(0x00FFFFFF)))))
                .isEqualTo(colourAt(-0.25, 0.25));
        assertThat(colourAt(-0.25, 0.25, Entity.of("a", SPRITE.with(Sprite2D.FLIP_X, true))))
                .isEqualTo(GREEN);
        assertThat(colourAt(-0.25, 0.25, Entity.of("a", SPRITE.with(Sprite2D.FLIP_Y, true))))
                .isEqualTo(BLUE);

        Component wide = SPRITE.with(Sprite2D.SIZE, new Vec2(2.5, 1));
        Entity tiled = Entity.of("a", wide.with(Sprite2D.TILED, true));
        assertThat(colourAt(-0.5, 0.25, Entity.of("a", wide))).isEqualTo(RED);
        assertThat(Stream.of(-1.0, -0.5, 0.0, 0.5, 1.0, 1.5).map(x -> colourAt(x, 0.25, tiled)))
                .containsExactly(RED, GREEN, RED, GREEN, RED, colourAt(1.5, 0.25));
    }

    @Test
    void aClippedSpriteShowsAndIsPickedOnlyInsideItsCollider() {
        Entity wedge = Entity.of(
                "a",
                SPRITE.with(Sprite2D.SIZE, new Vec2(4, 4))
                        .with(Sprite2D.TILED, true)
                        .with(Sprite2D.CLIPPED, true),
                PolygonCollider2D.TYPE
                        .create()
                        .with(PolygonCollider2D.POINTS, List.of(new Vec2(-2, -2), new Vec2(2, -2), new Vec2(2, 2))));
        Entity after = Entity.of("b", Transform2D.at(-1, 1), SPRITE);

        assertThat(colourAt(1.25, -0.25, wedge)).isEqualTo(RED);
        assertThat(colourAt(0.25, 1.75, wedge)).isEqualTo(colourAt(0.25, 1.75));
        assertThat(colourAt(-1.25, 1.25, wedge, after)).isEqualTo(RED);
        assertThat(pickedAt(0.25, 1.75, wedge)).isEmpty();
    }

    @Test
    void drawingAndPickingFollowTheDrawOrderButPickingGoesThroughClearPixels() {
        Entity large = Entity.of("large", SPRITE.with(Sprite2D.SIZE, new Vec2(3, 3)));
        Entity raised = large.update(Slot.first(Sprite2D.TYPE), sprite -> sprite.with(Sprite2D.DRAW_ORDER, 1));
        Entity small = Entity.of("small", SPRITE.with(Sprite2D.FLIP_X, true));

        assertThat(colourAt(-0.25, 0.25, large, small)).isEqualTo(GREEN);
        assertThat(colourAt(-0.25, 0.25, raised, small)).isEqualTo(RED);
        assertThat(pickedAt(-0.25, 0.25, large, small)).containsExactly("small", "large");
        assertThat(pickedAt(-0.25, 0.25, raised, small)).containsExactly("large", "small");
        assertThat(pickedAt(0.25, -0.25, raised, small)).containsExactly("small", "large");
    }
}
