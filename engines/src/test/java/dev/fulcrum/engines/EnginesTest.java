package dev.fulcrum.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Children's lives, and finding engines. The fake engine gives its process id as its version. */
class EnginesTest {
    private static final FakeEngine FAKE = new FakeEngine();
    private static final FileAssets ASSETS = new FileAssets(Path.of("."));

    @TempDir
    Path settings;

    private Engines engines() {
        return new Engines(new Machine(settings, null, Map.of("PATH", ".")));
    }

    private static void assertEnds(String pid) {
        ProcessHandle.of(Long.parseLong(pid))
                .ifPresent(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(30)));
    }

    @Test
    void aChildIsKeptBetweenRunsAndNeverSharedOrLeftBehind() {
        String first;
        String second;
        try (Engines engines = engines()) {
            first = engines.version(FAKE);
            engines.start(FAKE, ForeignRunTest.scene(""), ASSETS).close();
            assertThat(engines.version(FAKE)).isEqualTo(first);
            Run busy = engines.start(FAKE, ForeignRunTest.scene(""), ASSETS);
            second = engines.version(FAKE);
            assertThat(second).isNotEqualTo(first);
            busy.step();
        }
        assertEnds(first);
        assertEnds(second);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crash|(?s)fake ended with status 3 when asked to step.*Assertion failed: area > 0",
                "garbage|(?s)fake gave a reply that is not JSON: .oops, and was stopped.*",
                "nan|(?s).*has .null,0. for \"position\", which takes 2 or 3 finite numbers, in the state of \"ball\".*",
                "stranger|(?s).*names \"ghost\", which is no entity.*",
                "objects|(?s).*has over 1000000 objects.*",
                "values|(?s).*has over 5000000 values.*",
                "keys|(?s).*has over 2000000 keys.*",
                "deep|(?s).*has over 100 levels of nesting.*",
                "flood|(?s).*is longer than 64 MB.*"
            })
    void aLostChildIsAMessageAndTheNextRunHasAnother(String fault, String message) {
        try (Engines engines = engines()) {
            String pid = engines.version(FAKE);
            try (Run run = engines.start(FAKE, ForeignRunTest.scene("name: '" + fault + "'"), ASSETS)) {
                run.step();
                assertThatThrownBy(run::step)
                        .isInstanceOf(RunFailedException.class)
                        .hasMessageMatching(message);
                assertThatThrownBy(run::step)
                        .isInstanceOf(RunFailedException.class)
                        .hasMessageMatching(message);
                assertThat(run.steps()).isEqualTo(1);
            }
            assertEnds(pid);
            assertThat(engines.version(FAKE)).isNotEqualTo(pid);
        }
    }

    @Test
    void aHungChildIsStopped() {
        Child child = new Child("fake", FAKE.locate(engines().machine()));
        try {
            child.greet();
            child.ask("load", Map.of("scene", SceneCodec.encode(ForeignRunTest.scene("name: 'hang'"))));
            child.ask("step", Map.of());
            child.setPatience(Duration.ofSeconds(1));
            assertThatThrownBy(() -> child.ask("step", Map.of()))
                    .isInstanceOf(RunFailedException.class)
                    .hasMessageStartingWith("fake did not step within 1 s");
            assertEnds(child.version());
        } finally {
            child.kill();
        }
    }

    @Test
    void theUsersOwnEngineIsFoundInTheirSettings() throws IOException {
        try (Engines engines = engines()) {
            Files.write(
                    engines.userFile(),
                    Json.bytes(Map.of(
                            "mine",
                                    Map.of(
                                            "command",
                                            FAKE.locate(engines.machine()).command(),
                                            "dimensions",
                                            List.of("3d")),
                            "lost", Map.of("command", List.of("no-such-program")))));
            assertThat(engines.version(engines.named("mine"))).containsOnlyDigits();
            assertThat(engines.named("mine").dimensions()).containsExactly(Dimension.THREE_D);
            assertThatThrownBy(() -> engines.version(engines.named("lost")))
                    .hasMessageContaining("cannot find its program \"no-such-program\"");
            assertThatThrownBy(() -> engines.named("mien"))
                    .hasMessageContaining("There is no engine \"mien\". Did you mean \"mine\"?");
            Files.writeString(engines.userFile(), "{\"mine\": {\"command\": \"python serve.py\"}}");
            assertThatThrownBy(() -> engines.named("mine"))
                    .hasMessageContaining("engines.json: \"mine\" has no command.");
        }
    }

    @Test
    void withNoNodeItsEnginesSayWhatToInstall() {
        NodeEngine engine = new NodeEngine("some", "Some", "@fulcrum/some", 22, Set.of(Dimension.TWO_D)) {
            @Override
            public void limits(Scene scene, Assets assets, Report report) {}
        };
        assertThatThrownBy(() -> engines().version(engine))
                .hasMessageContaining("some needs Node", "Node 22 or later", "fulcrum engines --install");
    }
}
