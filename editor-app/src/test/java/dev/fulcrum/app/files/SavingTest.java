package dev.fulcrum.app.files;

import static dev.fulcrum.app.SampleScenes.friction;
import static dev.fulcrum.app.SampleScenes.withFriction;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.SampleScenes;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Script;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SavingTest extends EditorFixture {
    private final Scene yard = SampleScenes.yard();
    private Path file;

    @BeforeEach
    void writeYard() throws IOException {
        file = folder.resolve("levels/yard.scene.json");
        SceneFiles.save(yard, file);
    }

    @Test
    void closingAsksBeforeWorkIsDropped() throws IOException {
        openFile();
        edit(scene -> withFriction(scene, 0.1));
        assertThat(window.stage().getTitle()).startsWith("yard •");
        shortcut(KeyCode.W);
        click("Cancel");
        shortcut(KeyCode.Q);
        push(KeyCode.ESCAPE);
        assertThat(friction(scene())).isEqualTo(0.1);
        shortcut(KeyCode.W);
        click("Don't Save");
        assertThat(scene()).isEqualTo(Scene.EMPTY);
        assertThat(saved()).isEqualTo(yard);
        act("recent-0");
        await(() -> scene().equals(yard));
        edit(scene -> withFriction(scene, 0.2));
        shortcut(KeyCode.W);
        push(KeyCode.ENTER);
        assertThat(friction(saved())).isEqualTo(0.2);
        assertThat(scene()).isEqualTo(Scene.EMPTY);
    }

    @Test
    void aChangeOnDiskIsLoadedOrAskedAboutButNeverOverwritten() throws IOException {
        openFile();
        SceneFiles.save(withFriction(yard, 0.3), file);
        await(() -> friction(scene()) == 0.3);
        edit(scene -> withFriction(scene, 0.9));
        SceneFiles.save(withFriction(yard, 0.45), file);
        click("Keep Mine");

        shortcut(KeyCode.S);
        click("Cancel");
        assertThat(friction(saved())).isEqualTo(0.45);
        shortcut(KeyCode.S);
        click("Overwrite");
        assertThat(friction(saved())).isEqualTo(0.9);

        java.nio.file.attribute.FileTime time = Files.getLastModifiedTime(file);
        edit(scene -> withFriction(scene, 0.6));
        SceneFiles.save(withFriction(yard, 0.8), file);
        Files.setLastModifiedTime(file, time);
        shortcut(KeyCode.S);
        find("Overwrite");
        assertThat(friction(saved())).as("a change of the same size and time").isEqualTo(0.8);
    }

    @Test
    void aFailedSaveSaysWhyAndKeepsTheTab() throws IOException {
        open(yard);
        edit(scene -> withFriction(scene, 0.1));
        chosenFiles.add(file.resolve("beneath-a-file.scene.json"));
        shortcut(KeyCode.W);
        click("Save");
        assertThat(((Labeled) find("#notice-save").lookup(".label")).getText())
                .contains("Not saved", "is a file, not a folder");
        assertThat(friction(scene())).isEqualTo(0.1);
        assertThat(saved()).isEqualTo(yard);
    }

    @Test
    void savingElsewhereMovesPathsInTheHistoryToo() throws IOException {
        Files.writeString(file.resolveSibling("spin.js"), "");
        SceneFiles.save(
                yard.update("ball", ball -> ball.plus(Script.TYPE.create().with(Script.SOURCE, "spin.js"))), file);
        openFile();
        edit(scene -> withFriction(scene, 0.1));
        chosenFiles.add(folder.resolve("copy.scene.json"));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        assertThat(scene())
                .isEqualTo(SceneFiles.load(folder.resolve("copy.scene.json")).scene());
        act("undo");
        assertThat(friction(scene())).isEqualTo(0.5);
        assertThat(scene().entity("ball").find(Script.TYPE).get(Script.SOURCE)).isEqualTo("levels/spin.js");
    }

    @Test
    void projectSettingsAreSavedAndFollowed() throws IOException {
        Project.create(folder).save();
        openFile();
        edit(scene -> scene.withProjectSettings(scene.projectSettings().with(Settings.SUB_STEPS, 8)));
        shortcut(KeyCode.S);
        Project project = Project.find(folder).orElseThrow();
        assertThat(project.settings().get(Settings.SUB_STEPS)).isEqualTo(8);
        project.withSettings(project.settings().with(Settings.SUB_STEPS, 12)).save();
        await(() -> scene().settings().get(Settings.SUB_STEPS) == 12);
        assertThat(fx(() -> workspace().session().isModified())).isFalse();
    }

    @Test
    void makingAProjectMovesTheSettingsToIt() throws IOException {
        openFile();
        act("create-project");
        assertThat(Project.find(file.getParent()).orElseThrow().settings()).isEqualTo(yard.ownSettings());
        assertThat(saved().settings()).isEqualTo(yard.settings());
        assertThat(saved().ownSettings().isSet(Settings.LAYERS)).isFalse();
        assertThat(scene()).isEqualTo(saved());
    }

    @Test
    void closingAsksAboutWhatARunChanged() {
        open(yard);
        act("step");
        edit(scene -> withFriction(scene, 0.1));
        shortcut(KeyCode.W);
        click("Review");
        shortcut(KeyCode.W);
        click("Drop It");
        assertThat(scene()).isEqualTo(Scene.EMPTY);
    }

    @Test
    void theOpenFilesAreRememberedWithoutWaitingForTheWindowToClose() {
        openFile();
        onFx(window::remember);
        assertThat(new Preferences(folder.resolve("home")).paths("open")).containsExactly(file);
    }

    @Test
    void aBrokenFileIsExplained() throws IOException {
        Files.writeString(file, "{\"entities\": [\n{\"id\" 3}");
        chosenFiles.add(file);
        shortcut(KeyCode.O);
        assertThat(((Labeled) find("#notice-file").lookup(".label")).getText()).contains("yard.scene.json", "2");
    }

    @Test
    void recoversEditsAndTuningThatACrashLeft() throws IOException {
        openFile();
        edit(scene -> withFriction(scene, 0.1));
        act("step");
        edit(scene -> scene.withSetting(Settings.SUB_STEPS, 7));
        onFx(editor.autosave()::saveNow);
        Path recovery = folder.resolve("home/recovery");
        await(() -> !drafts(recovery).isEmpty());
        onFx(editor.autosave()::offerRecovery);
        assertThat(isShown("Recover")).as("a live window's own copies").isFalse();
        Files.copy(
                drafts(recovery).get(0),
                Files.createDirectory(recovery.resolve("crashed")).resolve("left.json"));
        onFx(() -> {
            window.discard(window.current());
            editor.autosave().offerRecovery();
        });
        click("Recover");
        click("Keep Ticked");
        shortcut(KeyCode.S);
        assertThat(saved()).isEqualTo(withFriction(yard, 0.1).withSetting(Settings.SUB_STEPS, 7));
        await(() -> {
            editor.autosave().saveNow();
            return drafts(recovery).isEmpty();
        });
    }

    private static List<Path> drafts(Path recovery) {
        return Stream.of(requireNonNullElse(recovery.toFile().listFiles(), new File[0]))
                .flatMap(each -> Stream.of(each.listFiles()))
                .map(File::toPath)
                .filter(each -> each.toString().endsWith(".json"))
                .toList();
    }

    private Scene saved() throws IOException {
        return SceneFiles.load(file).scene();
    }

    private void openFile() {
        chosenFiles.add(file);
        shortcut(KeyCode.O);
        await(() -> file.equals(workspace().openFile().file()));
    }
}
