package dev.fulcrum.app.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Aabb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CuttingTest extends EditorFixture {
    /** Three cells of 16 pixels: a square, a slope and a blank. */
    private Path strip() throws IOException {
        java.awt.image.BufferedImage image =
                new java.awt.image.BufferedImage(48, 16, java.awt.image.BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 32 * 16)
                .filter(i -> i % 32 < 16 || i % 32 + i / 32 >= 31)
                .forEach(i -> image.setRGB(i % 32, i / 32, -1));
        Path file = folder.resolve("strip.png");
        javax.imageio.ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private double paintedArea(int x, int y) {
        Component tilemap = scene().entity("tilemap").find(Tilemap2D.TYPE);
        return new TileLookup(tilemap)
                .shapes(new TileGrid(tilemap).at(x, y)).stream()
                        .mapToDouble(piece -> Polygons.signedArea(((Piece2D.Solid) piece).points()))
                        .sum();
    }

    @Test
    void aSheetIsCutTracedPaintedAndReshaped() throws IOException {
        click("#tool-tiles");
        click("#tile-chooser");
        click("#tile-3");
        click(onScreen(0.5, 0.5, 0));
        assertThat(paintedArea(0, 0)).as("a low slope").isEqualTo(0.25);

        chosenFiles.add(strip());
        click("#tileset-menu");
        click("Add Tile Sheet…");
        find("3 × 1 tiles");
        click("Add Tiles");
        click("#tile-chooser");
        click("#tile-8");
        click(onScreen(1.5, 0.5, 0));
        assertThat(List.of(paintedArea(0, 0), paintedArea(1, 0))).containsExactly(0.25, 0.5);

        click("#tileset-menu");
        click("#tile-form-high-slope");
        assertThat(paintedArea(1, 0)).isEqualTo(0.75);
        act("undo");
        assertThat(paintedArea(1, 0)).isEqualTo(0.5);
    }

    @Test
    void aSpriteIsCutIntoFramesWithoutTheBlankOnes() throws IOException {
        open(Scene.of(Entity.of(
                "hero",
                Sprite2D.TYPE
                        .create()
                        .with(Sprite2D.IMAGE, References.inline("image/png", Files.readAllBytes(strip()))))));
        select("hero");
        click("Cut into Frames…");
        find("2 frames");
        click("#cut-width .text-field");
        shortcut(KeyCode.A);
        write("1");
        settle();
        write("2");
        find("3 frames");
        shortcut(KeyCode.A);
        write("8");
        find("4 frames");
        click("Use Frames");
        assertThat(scene().entity("hero").find(Sprite2D.TYPE).get(Sprite2D.FRAMES))
                .hasSize(4)
                .endsWith(List.of(24.0, 0.0, 8.0, 16.0));
    }

    @Test
    void aFittedStripIsCutEvenlyAndStaysFitted() throws IOException {
        java.awt.image.BufferedImage image =
                new java.awt.image.BufferedImage(24, 16, java.awt.image.BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 24 * 16)
                .filter(i -> i % 12 >= 3 && i % 12 < 9)
                .forEach(i -> image.setRGB(i % 24, i / 24, -1));
        Path file = folder.resolve("walk.png");
        javax.imageio.ImageIO.write(image, "png", file.toFile());
        open(Scene.of(Entity.of(
                "hero",
                BoxCollider2D.TYPE.create(),
                Sprite2D.TYPE
                        .create()
                        .with(Sprite2D.IMAGE, References.inline("image/png", Files.readAllBytes(file)))
                        .with(Sprite2D.SIZE, new Vec2(24.0 / 18, 1)))));
        select("hero");
        act("cut-frames");
        ViewportPane preview = (ViewportPane) find("2 frames")
                .getParent()
                .getParent()
                .getChildrenUnmodifiable()
                .get(0);
        Aabb frames = fx(() -> preview.view()
                .bounds(preview.session().scene().entities().stream()
                        .map(Entity::id)
                        .toList()));
        assertThat(frames.size().y()).as("a frame 1 m wide keeps its shape").isCloseTo(16.0 / 12, within(1e-9));
        assertThat(fx(preview::camera)).isEqualTo(fx(() -> preview.camera().framing(frames)));
        click("Use Frames");
        Component sprite = scene().entity("hero").find(Sprite2D.TYPE);
        assertThat(sprite.get(Sprite2D.FRAMES)).endsWith(List.of(12.0, 0.0, 12.0, 16.0));
        assertThat(sprite.get(Sprite2D.SIZE))
                .as("the opaque half spans the box")
                .isEqualTo(new Vec2(2, 1));
    }
}
