package dev.fulcrum.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A tab and the files around it: its project, the links that lead to it, and what people typed in them. */
class ProjectFilesTest extends EditorFixture {
    private static final String PROJECT = """
            {"format_version": 1, "settings": {
              "gravity": [0, -20], // snappy
              "layers": ["ground", "props", "ghosts"], "disabled_layer_pairs": [["props", "ghosts"]],
              "surfaces": {"ice": {"friction": 0.02}, "mud": {"friction": 2}}}}""";
    private static final String LEVEL = """
            {"format_version": 1, "entities": [
              // slides
              {"id": "crate", "layer": "props", "components": {"BoxCollider2D": {"surface": "ice"}}}]}""";

    private Path project;
    private Path level;

    @BeforeEach
    void writeGame() throws IOException {
        project = put("game/" + Project.FILE_NAME, PROJECT);
        level = put("game/levels/one.scene.json", LEVEL);
    }

    @Test
    void aLevelMadeByPastingFollowsItsProject() throws IOException {
        pasteIntoNewScene();
        Path two = saveAs("game/levels/two.scene.json");
        assertThat(two).content().doesNotContain("settings");
        assertThat(project).hasContent(PROJECT);
        assertThat(SceneFiles.load(two).problems()).isEmpty();
        Files.writeString(project, PROJECT.replace("0.02", "0.125"));
        await(() -> scene().settings().get(Settings.SURFACES).toString().contains("0.125"));
        shortcut(KeyCode.Z);
        assertThat(scene().entities()).isEmpty();
        assertThat(scene().ownSettings()).isEqualTo(Settings.TYPE.create());
    }

    @Test
    void namesThatAProjectLacksAreAddedToIt() throws IOException {
        String text = "{\"format_version\": 1, \"settings\": {\"layers\": [\"floor\" /* first */]}}";
        Path other = put("other/" + Project.FILE_NAME, text);
        pasteIntoNewScene();
        assertFollows(saveAs("other/a.scene.json"), other);

        Files.writeString(other, text);
        openFile(put("other/b.scene.json", "{\"entities\": []}"));
        shortcut(KeyCode.V);
        shortcut(KeyCode.S);
        assertFollows(folder.resolve("other/b.scene.json"), other);
    }

    private static void assertFollows(Path scene, Path project) throws IOException {
        LoadedScene loaded = SceneFiles.load(scene);
        assertThat(scene).content().contains("crate").doesNotContain("settings");
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.scene().settings().get(Settings.LAYERS)).containsExactly("floor", "props");
        assertThat(project).content().contains("/* first */", "ice").doesNotContain("mud");
    }

    @Test
    void outsideAProjectPastedNamesAreTheScenesOwnUntilItJoinsOne() throws IOException {
        pasteIntoNewScene();
        Path alone = saveAs("alone/a.scene.json");
        assertThat(alone).content().contains("layers", "surfaces");
        assertThat(SceneFiles.load(alone).problems()).isEmpty();
        assertThat(saveAs("game/a.scene.json")).content().doesNotContain("settings");

        Path saved = put("alone/b.scene.json", "{\"entities\": []}");
        openFile(saved);
        shortcut(KeyCode.V);
        shortcut(KeyCode.S);
        assertThat(SceneFiles.load(saved).scene().ownSettings().get(Settings.SURFACES))
                .containsOnlyKeys("ice");
        assertThat(fx(() -> workspace().session().isModified())).isFalse();
    }

    @Test
    void aTabNoticesProjectFilesThatComeAndGo() throws IOException {
        Files.delete(project);
        openFile(level);
        Files.writeString(project, PROJECT);
        await(() -> gravity() == -20);
        assertThat(fx(() -> workspace().openFile().assets().root())).isEqualTo(project.getParent());
        Path nearer = put("game/levels/" + Project.FILE_NAME, PROJECT.replace("-20", "-5"));
        await(() -> gravity() == -5);
        Files.delete(nearer);
        await(() -> gravity() == -20);
        Files.delete(project);
        await(() -> gravity() == -9.81);
        assertThat(fx(() -> workspace().session().isModified())).isFalse();
        click("Save It Again");
        await(() -> gravity() == -20);
    }

    @Test
    void editsToAProjectAreNotDroppedUnasked() throws IOException {
        openFile(level);
        edit(scene -> scene.withProjectSettings(scene.projectSettings().with(Settings.SUB_STEPS, 7)));
        put("game/levels/" + Project.FILE_NAME, PROJECT.replace("-20", "-5"));
        await(() -> isShown("Drop My Edits"));
        assertThat(scene().settings().get(Settings.SUB_STEPS)).isEqualTo(7);
        click("Drop My Edits");
        assertThat(gravity()).isEqualTo(-5);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
    void savingThroughALinkKeepsItAndEveryComment() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.scene.json"), level);
        openFile(link);
        String annotated = LEVEL + " // typed while it was open";
        Files.writeString(level, annotated);
        await(() -> SceneFiles.text(scene()).equals(annotated));
        edit(scene -> scene.with(Scene.NAME, "One")
                .withProjectSettings(scene.projectSettings().with(Settings.PHYSICS_RATE, 90.0)));
        shortcut(KeyCode.S);
        assertThat(link).isSymbolicLink();
        assertThat(level).hasContent(annotated.replace("\"entities\"", "\"name\": \"One\", \"entities\""));
        assertThat(project).hasContent(PROJECT.replace("snappy", "snappy\n  \"physics_rate\": 90,"));
    }

    @Test
    void recoveredWorkKeepsItsCommentsAndLeavesANewerProjectAlone() throws IOException {
        openFile(level);
        edit(scene -> scene.with(Scene.NAME, "One"));
        fx(() -> Draft.of(workspace()))
                .write(Files.createDirectories(folder.resolve("home/recovery/crashed"))
                        .resolve("left.json"));
        Files.writeString(project, PROJECT.replace("-20", "-7"));
        onFx(() -> {
            window.discard(window.current());
            editor.autosave().offerRecovery();
        });
        click("Recover");
        shortcut(KeyCode.S);
        assertThat(level).hasContent(LEVEL.replace("\"entities\"", "\"name\": \"One\", \"entities\""));
        assertThat(project).hasContent(PROJECT.replace("-20", "-7"));
        await(() -> gravity() == -7);
    }

    private void pasteIntoNewScene() {
        openFile(level);
        select("crate");
        shortcut(KeyCode.C);
        shortcut(KeyCode.N);
        shortcut(KeyCode.V);
        assertThat(Validator.validate(scene(), workspace().openFile().assets())).isEmpty();
    }

    private Path saveAs(String name) {
        chosenFiles.add(folder.resolve(name));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        return folder.resolve(name);
    }

    private double gravity() {
        return scene().settings().get(Settings.GRAVITY).y();
    }

    private Path put(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private void openFile(Path file) {
        chosenFiles.add(file);
        shortcut(KeyCode.O);
        await(() -> file.equals(workspace().openFile().file()));
    }
}
