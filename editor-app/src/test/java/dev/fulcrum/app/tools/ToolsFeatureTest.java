package dev.fulcrum.app.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.viewport.ViewportPane;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The tools' controls, menus and keys in the real window. */
class ToolsFeatureTest extends EditorFixture {
    private static Entity crate(String id, double x) {
        return Template.BOX_2D.at(new Vec3(x, 1, 0)).with(Entity.ID, id);
    }

    private List<String> ids() {
        return scene().entities().stream().map(Entity::id).toList();
    }

    private void rightClick(Point2D at) {
        ViewportPane pane = viewport();
        onFx(() -> {
            Point2D local = pane.screenToLocal(at);
            Point2D inScene = pane.localToScene(local);
            pane.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                    inScene.getX(),
                    inScene.getY(),
                    at.getX(),
                    at.getY(),
                    false,
                    null));
        });
    }

    @Test
    void afterAClickTheViewportKeepsTheKeys() {
        click("#tool-polygon");
        click("#draw-dynamic");
        Stream.of(onScreen(0, 0, 0), onScreen(2, 0, 0), onScreen(2, 2, 0), onScreen(3, 3, 0))
                .forEach(this::click);
        shortcut(KeyCode.Z);
        type(KeyCode.ENTER, KeyCode.Q, KeyCode.RIGHT);
        assertEquals(
                3,
                scene().entity("polygon")
                        .find(PolygonCollider2D.TYPE)
                        .get(PolygonCollider2D.POINTS)
                        .size());
        assertNotNull(scene().entity("polygon").rigidbody());
        assertEquals(new Vec3(1.25, 1, 0), scene().worldPose("polygon").position());

        rightClick(onScreen(0.25, 0, 0));
        click("#item-remove-handle");
        assertEquals(Optional.of("Nudge"), fx(() -> window.current().session().undoLabel()));
        type(KeyCode.DELETE);
        assertEquals(List.of(), ids());
        shortcut(KeyCode.Z);
        assertEquals(List.of("polygon"), selection());
    }

    @Test
    void copiedEntitiesPasteIntoAnotherSceneAsJson() {
        open(Scene.of(crate("a", 0), crate("b", 2).plus(Joint2D.TYPE.create().with(Joint.OTHER, "a"))));
        act("select-all");
        shortcut(KeyCode.X);
        assertEquals(List.of(), ids());
        assertTrue(fx(() -> Clipboard.getSystemClipboard().getString()).contains("\"other\": \"a\""));
        open(Scene.of(crate("a", 0)));
        shortcut(KeyCode.V);
        assertEquals(List.of("a-2", "b"), selection());
        assertEquals("a-2", scene().entity("b").find(Joint2D.TYPE).get(Joint.OTHER));
        rightClick(onScreen(0, 1, 0));
        click("#item-paste-here");
        assertEquals(new Vec3(1, 1, 0), scene().worldPose("b-2").position());

        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "{ not a scene")));
        act("paste");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertEquals(List.of("a"), ids());
    }

    @Test
    void endDropsTheSelectionAndArrowsInAMenuMoveNothing() {
        open(Scene.of(Template.GROUND_2D.at(new Vec3(0, -3, 0)), crate("a", 0)));
        click(onScreen(0, 1, 0));
        for (int time = 0; time < 2; time++) {
            rightClick(onScreen(0, 1, 0));
            type(KeyCode.DOWN, KeyCode.RIGHT);
            closeMenus();
        }
        push(KeyCode.END);
        assertEquals(0, scene().worldPose("a").position().distance(new Vec3(0, -2, 0)), 0.01);
    }

    @Test
    void theRepeatCardPreviewsAsItIsTypedAndMakesOneEdit() {
        open(Scene.of(crate("a", 0)));
        select("a");
        act("repeat");
        assertEquals(5, ids().size());
        type(KeyCode.ESCAPE);
        assertEquals(List.of("a"), ids());
        act("repeat");
        click("#repeat-grid");
        click("#repeat-count");
        type(KeyCode.DIGIT0, KeyCode.ENTER);
        assertTrue(isShown("#repeat-card"));
        type(KeyCode.BACK_SPACE, KeyCode.DIGIT2);
        assertEquals(6, ids().size());
        type(KeyCode.ENTER);
        assertFalse(isShown("#repeat-card"));
        assertEquals(6, selection().size());
        shortcut(KeyCode.Z);
        assertEquals(List.of("a"), ids());
    }

    @Test
    void whatIsAddedWhilePaintingCanBeDraggedAtOnce() {
        act("create-tilemap-2d");
        assertTrue(((ToggleButton) find("#tool-tiles")).isSelected());
        act("create-character-2d");
        Vec3 at = scene().worldPose("character").position();
        dragBetween(onScreen(at.x(), at.y(), 0), onScreen(at.x() + 2, at.y(), 0));
        assertEquals(at.x() + 2, scene().worldPose("character").position().x(), 0.2);
    }

    @Test
    void aPresetIsDefinedByTheStrokeThatFirstPaintsIt() {
        act("create-terrain-3d");
        click("#tool-paint");
        dragBetween(onScreen(-1, 0, 0), onScreen(1, 0, 0));
        assertEquals(Set.of("ice"), scene().settings().get(Settings.SURFACES).keySet());
        act("undo");
        assertEquals(Set.of(), scene().settings().get(Settings.SURFACES).keySet());
    }

    @Test
    void imagesBecomeSpritesAndTerrainAndOtherFilesAreRefused() throws IOException {
        Path image = folder.resolve("hill top.png");
        ImageIO.write(new BufferedImage(9, 5, BufferedImage.TYPE_USHORT_GRAY), "png", image.toFile());
        chosenFiles.addAll(List.of(Files.writeString(folder.resolve("note.png"), "text"), image, image));
        act("create-sprite");
        act("create-sprite");
        act("create-heightmap");
        assertEquals(List.of("hill top", "hill top-2"), ids());
        assertEquals(
                new Vec3(32, 4, 16),
                scene().entity("hill top-2").find(HeightfieldCollider.TYPE).get(HeightfieldCollider.EXTENT));
        assertEquals(
                List.of(), Validator.validate(scene(), workspace().openFile().assets()));
    }

    @Test
    void theChosenTileIsPaintedWithItsFlips() {
        Component tileset = Tileset.TYPE
                .create()
                .with(
                        Tileset.TILES,
                        List.of(
                                Tile.TYPE.create().with(Tile.ID, 1),
                                Tile.TYPE.create().with(Tile.ID, 7)));
        open(Scene.of(Template.TILEMAP_2D
                .at(Vec3.ZERO)
                .update(Slot.first(Tilemap2D.TYPE), tilemap -> tilemap.with(Tilemap2D.TILESET, tileset))));
        click("#tool-tiles");
        click("#tile-chooser");
        click("#tile-7");
        click("#tile-flip-x");
        click(onScreen(1.5, 0.5, 0));
        assertEquals(
                7 | Tilemap2D.FLIP_X, new TileGrid(scene().entity("tilemap").find(Tilemap2D.TYPE)).at(1, 0));
    }

    @Test
    void aRunningBodyIsGrabbedAndLifted() {
        open(Scene.of(Template.GROUND_2D.at(Vec3.ZERO), crate("a", 0)));
        RunController run = workspace().run();
        onFx(() -> run.start(RunController.Mode.SIMULATE));
        await(() -> run.frame().step() > 0);
        pointAt(onScreen(0, 1, 0));
        press(MouseButton.PRIMARY);
        pointAt(onScreen(0.5, 1.3, 0));
        pointAt(onScreen(1, 1.6, 0));
        await(() -> run.frame().state("a").pose().position().distance(new Vec3(1, 1.6, 0)) < 0.2);
        release(MouseButton.PRIMARY);
        await(() -> run.frame().state("a").pose().position().y() < 1.1);
        assertEquals(new Vec3(0, 1, 0), fx(run::stop).worldPose("a").position());
    }
}
