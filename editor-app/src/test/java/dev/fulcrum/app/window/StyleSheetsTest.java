package dev.fulcrum.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JavaFX silently drops the rest of a rule that holds another, and the window only looks wrong. */
class StyleSheetsTest {
    @ParameterizedTest
    @ValueSource(strings = {"editor-app", "inspector", "project-settings"})
    void everyRuleEndsBeforeTheNextBegins(String module) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/resources"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".css")))
                    .isNotEmpty()
                    .allSatisfy(sheet -> assertThat(Files.readString(sheet)
                                    .replaceAll("[^{}]", "")
                                    .replace("{}", ""))
                            .as("stray braces in " + sheet)
                            .isEmpty());
        }
    }
}
