package dev.fulcrum.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class FileQuestionsTest extends EditorFixture {
    private static final String INCLUDE = "Include files from outside the project?";

    private void openSceneWithOutsideArt() throws IOException {
        Path art = Files.createDirectory(folder.resolve("art")).resolve("hero.png");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", art.toFile());
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("game")).resolve("a.scene.json"),
                "{entities: [{id: 'hero', components: {Sprite2D: {image: '../art/hero.png'}}}]}");
        onFx(() -> FileActions.open(window, file));
        await(() -> window.current().session().scene().contains("hero"));
    }

    private String listed() {
        TextArea files = (TextArea) find("#question-files");
        return fx(files::getText);
    }

    @Test
    void imagesCanBeKeptAsFiles() throws IOException {
        openSceneWithOutsideArt();
        chosenFiles.add(folder.resolve("level.scene.json"));
        act("export-link-art");
        act("export-baked");
        click("Include");
        find("Exported level.scene.json");
        assertThat(folder.resolve("level_images/hero.png")).hasSameBinaryContentAs(folder.resolve("art/hero.png"));
    }

    @Test
    void anExportAsksAboutOutsideFilesAndThenAboutSideFiles() throws IOException {
        openSceneWithOutsideArt();
        Path file = folder.resolve("level.tscn");
        Path theirs = Files.writeString(
                Files.createDirectory(folder.resolve("level_images")).resolve("image_1.png"), "theirs");
        chosenFiles.addAll(List.of(file, file));
        act("export-godot");
        click(".sheet-layer .accent");
        find(INCLUDE);
        assertThat(listed()).isEqualTo("../art/hero.png");
        push(KeyCode.ENTER);
        assertThat(isShown(INCLUDE)).isFalse();
        assertThat(file).doesNotExist();

        act("export-godot");
        click(".sheet-layer .accent");
        click("Include");
        find("Replace existing files?");
        assertThat(listed()).contains("image_1.png");
        assertThat(theirs).hasContent("theirs");
        assertThat(file).doesNotExist();
        click("Replace");
        find("Exported level.tscn");
        assertThat(theirs).hasSameBinaryContentAs(folder.resolve("art/hero.png"));
    }

    @Test
    void aSavedRunAsksAboutOutsideFiles() throws IOException {
        openSceneWithOutsideArt();
        act("step");
        Path file = folder.resolve("run.scene.json");
        chosenFiles.add(file);
        act("run-save-cues");
        find(INCLUDE);
        assertThat(file).doesNotExist();
        click("Include");
        await(() -> Files.exists(file));
        assertThat(file).content().contains("data:image/png");
    }

    @Test
    void anImportAsksAboutOutsideFiles() throws IOException {
        Files.writeString(folder.resolve("s.json"), "{id: 'scene://s', entities: [{id: 'far'}]}");
        chosenFiles.add(Files.writeString(
                Files.createDirectory(folder.resolve("game")).resolve("demi.project.json"),
                "{main_scene: 's', scenes: [{id: 's', path: '../s.json'}]}"));
        shortcut(KeyCode.I);
        assertThat(listed()).isEqualTo("../s.json");
        click("Include");
        await(() -> window.current().session().scene().contains("demi:far"));
    }
}
