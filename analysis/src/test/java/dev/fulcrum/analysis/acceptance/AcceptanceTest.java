package dev.fulcrum.analysis.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Checks;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.simulation.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every scene under {@code acceptance/} passes its own checks, or is refused with the words that it expects. */
class AcceptanceTest {
    static List<Named<Path>> scenes() throws Exception {
        try (Stream<Path> files = Files.walk(
                Path.of(AcceptanceTest.class.getResource("/acceptance").toURI()))) {
            return files.filter(file -> file.toString().endsWith(SceneFiles.SUFFIX))
                    .sorted()
                    .map(file -> Named.of(file.getFileName().toString(), file))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void holds(Path file) throws Exception {
        if (((Map<?, ?>) JsonReader.read(file)).get("expect_error") instanceof List<?> words) {
            assertThatThrownBy(() -> start(SceneFiles.load(file)))
                    .hasMessageContainingAll(words.stream().map(String::valueOf).toArray(String[]::new));
            return;
        }
        LoadedScene loaded = SceneFiles.load(file);
        List<CheckResult> results = Checks.run(loaded.scene(), (scene, play) -> start(loaded));
        assertThat(results).isNotEmpty();
        assertThat(results.stream().filter(result -> !result.passed()).map(CheckResult::detail))
                .isEmpty();
    }

    private static World start(LoadedScene loaded) {
        return new World(loaded.scene(), loaded.assets());
    }
}
