package dev.fulcrum.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformChoosersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "cave, cave.scene.json",
        "cave.json, cave.scene.json",
        "cave.scene, cave.scene.json",
        "level 1.2, level 1.2.scene.json",
        "cave.Scene.JSON, cave.Scene.JSON",
        "cave.txt, cave.txt"
    })
    void aTypedNameGetsTheWholeExtension(String typed, String saved) {
        assertThat(PlatformChoosers.withExtension(folder.resolve(typed), "scene.json"))
                .hasFileName(saved);
    }

    @Test
    void noFileIsReplacedThatTheChooserDidNotAskAbout() throws IOException {
        Files.createFile(folder.resolve("cave.scene.json"));
        assertThat(PlatformChoosers.withExtension(folder.resolve("cave.json"), "scene.json"))
                .hasFileName("cave.json");
        assertThat(PlatformChoosers.withExtension(Files.createFile(folder.resolve("old.json")), "scene.json"))
                .hasFileName("old.json");
    }
}
