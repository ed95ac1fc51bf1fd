package dev.fulcrum.app.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.window.Fingerprint;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.viewport.camera.Aabb;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ProjectFilesPanelTest extends EditorFixture {
    private Path game;

    private void openLevel(String entities) throws IOException {
        game = folder.resolve("game");
        Files.createDirectories(game.resolve("props"));
        Files.createDirectories(game.resolve("art"));
        Files.writeString(game.resolve("fulcrum.project.json"), "{\"format_version\": 1}");
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                game.resolve("coin.png").toFile());
        Files.writeString(game.resolve("props/crate.scene.json"), """
                {"entities": [{"id": "box", "components": {"Transform2D": {}, "Sprite2D": {"image": "../coin.png"}}}]}""");
        Files.writeString(game.resolve("props/drum.scene.json"), """
                {"entities": [{"id": "drum", "components": {"Transform3D": {}, "BoxCollider3D": {}}}]}""");
        Files.writeString(
                game.resolve("pawn.obj"),
                "v -1 0 -1\nv 1 0 -1\nv 0 0 1\nv 0 4 0\nf 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n");
        OpenFile level = OpenFile.read(
                Files.writeString(game.resolve("level.scene.json"), "{\"entities\": [" + entities + "]}"));
        onFx(() -> window.open(level));
        click("#tab-assets");
        await(() -> row("coin.png").lookup(".image-view") instanceof ImageView picture && picture.getImage() != null);
    }

    private Node row(String name) {
        return fx(() -> lookup("#assets .tree-cell")
                .match(node -> node instanceof FileCell cell
                        && cell.isVisible()
                        && !cell.isEmpty()
                        && cell.getItem().name().equals(name))
                .tryQuery()
                .orElseGet(Region::new));
    }

    private Point2D at(String name) {
        await(() -> row(name).getScene() != null);
        settle();
        return centreOf(row(name));
    }

    @Test
    void aPrefabDragsInAsOneEditAndOpensInItsTab() throws IOException {
        openLevel("");
        dragBetween(at("crate.scene.json"), onScreen(2, 1, 0));
        await(() -> scene().contains("crate:box"));
        assertThat(scene().entity("crate").header().get(Entity.INSTANCE)).isEqualTo("props/crate.scene.json");
        assertThat(scene().worldPose("crate").position().distance(new Vec3(2, 1, 0)))
                .isLessThan(0.05);
        act("undo");
        assertThat(scene().entities()).isEmpty();

        dragBetween(at("level.scene.json"), onScreen(0, 0, 0));
        find("#notice-file");
        assertThat(scene().entities()).isEmpty();

        click(at("crate.scene.json"));
        push(KeyCode.ENTER);
        await(() -> game.resolve("props/crate.scene.json")
                .equals(workspace().openFile().file()));
    }

    @Test
    void in3DItStandsOnTheSurfaceUnderThePointer() throws IOException {
        openLevel(
                "{\"id\": \"table\", \"components\": {\"Transform3D\": {}, \"BoxCollider3D\": {\"size\": [6, 4, 6]}}}");
        act("view-3d");
        onFx(() -> viewport().setCamera(viewport().camera().framing(Aabb.around(Vec3.ZERO, Vec3.ONE.times(4)))));
        dragBetween(at("drum.scene.json"), onScreen(1, 2, 1));
        await(() -> scene().contains("drum:drum"));
        assertThat(scene().worldPose("drum:drum").position().distance(new Vec3(1, 2.5, 1)))
                .isLessThan(0.1);
    }

    @Test
    void tabsFollowAMoveAndARenameWithTheirUnsavedWorkAndHistory() throws IOException {
        openLevel("{\"id\": \"a\", \"instance\": \"props/crate.scene.json\"}");
        dragBetween(at("coin.png"), onScreen(0, 0, 0));
        await(() -> scene().contains("coin"));

        dragBetween(at("coin.png"), at("art"));
        await(() -> Files.exists(game.resolve("art/coin.png")));
        dragBetween(at("level.scene.json"), at("art"));
        await(() -> game.resolve("art/level.scene.json")
                .equals(workspace().openFile().file()));
        await(() -> row("level.scene.json") instanceof FileCell cell
                && cell.isSelected()
                && cell.getItem().file().startsWith(game.resolve("art")));
        click(at("crate.scene.json"));
        push(KeyCode.F2);
        await(find("#asset-name")::isFocused);
        write("chest").push(KeyCode.ENTER);
        await(() -> scene().entity("a").header().get(Entity.INSTANCE).equals("../props/chest.scene.json"));

        assertThat(Stream.of("coin", "a:box")
                        .map(id -> scene().entity(id).find(Sprite2D.TYPE).get(Sprite2D.IMAGE)))
                .containsOnly("coin.png");
        assertThat(fx(() -> workspace().session().isModified())).isTrue();
        act("undo");
        assertThat(scene())
                .isEqualTo(SceneFiles.load(game.resolve("art/level.scene.json")).scene());
        assertThat(fx(() -> workspace().session().isModified())).isFalse();
        assertThat(fx(() -> workspace().openFile().fingerprint()))
                .isEqualTo(Fingerprint.of(game.resolve("art/level.scene.json")));
    }

    @Test
    void aModelBecomesTheArtOfASelectedShapeLikeItAndStandsOnAnyOther() throws IOException {
        openLevel("""
                {"id": "floor", "components": {"Transform3D": {"position": [0, -0.5, 0]}, "BoxCollider3D": {"size": [12, 1, 12]}}},
                {"id": "hero", "components": {"Transform3D": {"position": [0, 1, 0]}, "CapsuleCollider3D": {"radius": 0.4, "height": 2}}}""");
        select("hero");
        dragBetween(at("pawn.obj"), onScreen(0, 1, 0));
        await(() -> scene().contains("pawn"));
        assertThat(scene().children("hero")).containsExactly(scene().entity("pawn"));
        assertThat(scene().worldPose("pawn")).isEqualTo(Pose.IDENTITY.withScale(Vec3.ONE.times(0.5)));

        select("floor");
        dragBetween(at("pawn.obj"), onScreen(3, 0, 0));
        await(() -> scene().contains("pawn-2"));
        assertThat(scene().roots()).contains(scene().entity("pawn-2"));
    }

    @Test
    void aNewSpriteIsAtTheScaleThatStretchedArtIsDrawnAt() throws IOException {
        openLevel("""
                {"id": "old", "components": {"Transform2D": {}, "Sprite2D": {"image": "coin.png", "size": [0.5, 0.5]}}}""");
        dragBetween(at("coin.png"), onScreen(0.4, 0, 0));
        await(() -> scene().contains("coin"));
        assertThat(scene().entity("coin").find(Sprite2D.TYPE).get(Sprite2D.PIXELS_PER_UNIT))
                .isEqualTo(16);
    }

    @Test
    void anOpenFolderStaysOpenAsFilesArriveBesideIt() throws IOException {
        openLevel("");
        for (int i = 0; i < 20; i++) {
            Files.writeString(game.resolve("a" + i + ".js"), "");
        }
        click(at("coin.png"));
        await(() -> row("a0.js").getScene() != null);
        assertThat(row("crate.scene.json").getScene()).isNotNull();
    }
}
