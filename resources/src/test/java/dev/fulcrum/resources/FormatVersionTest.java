package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file says the oldest version that has all that it uses. */
class FormatVersionTest {
    @TempDir
    Path folder;

    @Test
    void onlyTheFileThatNamesAnEngineSaysVersion2() throws IOException {
        Path file = folder.resolve("a.scene.json");
        Files.writeString(file, "{\n  // mine\n  \"format_version\": 1,\n  \"entities\": []\n}\n");
        Project project = Project.create(folder);
        project.withSettings(project.settings().with(Settings.ENGINE, "rapier")).save();
        assertThat(project.file()).content().contains("\"format_version\": 2");

        Scene scene = SceneFiles.load(file).scene();
        assertThat(scene.settings().get(Settings.ENGINE)).isEqualTo("rapier");
        assertThat(SceneFiles.text(scene)).contains("\"format_version\": 1");

        SceneFiles.save(scene.withSetting(Settings.ENGINE, "box2d3"), file);
        assertThat(file).content().contains("\"format_version\": 2", "// mine");
        SceneFiles.save(SceneFiles.load(file).scene().with(Scene.SETTINGS, null), file);
        assertThat(file).content().contains("\"format_version\": 1");
    }
}
