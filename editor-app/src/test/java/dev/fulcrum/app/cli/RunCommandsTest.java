package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fulcrum.app.answers.TestRange;
import dev.fulcrum.resources.SceneFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandsTest {
    @TempDir
    private Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("range.scene.json"), TestRange.JSON);
    }

    private int fulcrum(Object... args) {
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return Cli.execute(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    private static JsonNode json(Object text) throws IOException {
        return new ObjectMapper().readTree(text.toString());
    }

    @Test
    void runTracesEveryStepAndItsHashDependsOnNeitherTracingNorThreads() throws IOException {
        Path trace = folder.resolve("trace.jsonl");
        assertThat(fulcrum("run", scene, "--steps", 30, "--trace", trace, "--threads", 1))
                .isZero();
        var last = json(out);
        List<String> lines = Files.readAllLines(trace);
        assertThat(lines).hasSize(31);
        assertThat(json(lines.get(0)).at("/entities/ball/position").toString()).isEqualTo("[-9,5]");
        assertThat(json(lines.get(1)).at("/events/0/type").asText()).isEqualTo("physics_collision_enter");
        assertThat(json(lines.get(30)).get("entities")).isEqualTo(last.get("entities"));
        assertThat(last.at("/entities/ball/velocity/1").asDouble()).isCloseTo(-9.81 / 2, within(1e-3));
        assertThat(last.get("ms_per_step").asDouble()).isPositive();
        fulcrum("run", scene, "--steps", 30, "--threads", 3);
        assertThat(json(out).get("hash")).isEqualTo(last.get("hash"));
        fulcrum("run", scene, "--steps", 30, "--trace", "-");
        assertThat(out.toString().lines().limit(31)).containsExactlyElementsOf(lines);
    }

    @Test
    void aScriptRunsOnlyWithPlayAndItsErrorIsBadInput() throws IOException {
        SceneFiles.save(TestRange.scripted("function onFixedUpdate() {\n nothing(); }"), scene);
        assertThat(fulcrum("run", scene, "--steps", 3)).isZero();
        assertThat(fulcrum("run", scene, "--steps", 3, "--play")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString())
                .contains("range.scene.json: step 1", "ball/Script:2", "nothing")
                .doesNotContain("\tat ");
    }

    @Test
    void checkSearchesFoldersGoesOnPastABadSceneAndWritesJunit() throws Exception {
        Path report = folder.resolve("report.xml");
        assertThat(fulcrum("check", scene)).isEqualTo(Cli.CHECK_FAILED);
        assertThat(out.toString()).contains("The crate <stops> at 7 m", "step 150", "from 6.9 to 7.1");
        Files.writeString(
                Files.createDirectory(folder.resolve("deeper")).resolve("broken.scene.json"),
                TestRange.JSON.replace("0.4, \"rest", "-1, \"rest"));
        assertThat(fulcrum("check", folder, "--junit", report)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains("broken.scene.json", "radius");
        var xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(Stream.of("tests", "failures", "errors").map(xml.getDocumentElement()::getAttribute))
                .containsExactly("3", "1", "1");
        assertThat(xml.getElementsByTagName("failure")
                        .item(0)
                        .getParentNode()
                        .getAttributes()
                        .getNamedItem("name")
                        .getNodeValue())
                .isEqualTo("The crate <stops> at 7 m");
    }

    @Test
    void whyAnswersInJson() throws IOException {
        assertThat(fulcrum("why", scene, "ball", "wall", "--json")).isZero();
        assertThat(Stream.of("result", "rule", "fix").map(json(out)::get).map(node -> node.asText()))
                .containsExactly("none", "layer_matrix", "Tick default × ghost in the collision matrix.");
        fulcrum("why", scene, "ball", "goal", "--json");
        assertThat(json(out).get("result").asText()).isEqualTo("trigger");
    }

    @Test
    void tuneWritesASceneThatPassesOrExitsWithOne() throws IOException {
        Path tuned = folder.resolve("tuned.scene.json");
        assertThat(fulcrum("tune", scene, "--vary", "crate/BoxCollider2D/friction=0.5:1", "-o", tuned))
                .isEqualTo(Cli.CHECK_FAILED);
        assertThat(out.toString()).contains("The nearest", "friction = 0.5");
        assertThat(tuned).doesNotExist();
        assertThat(fulcrum("tune", scene, "--vary", "crate/BoxCollider2D/friction=0:1", "-o", tuned))
                .isZero();
        assertThat(fulcrum("check", tuned)).isZero();
    }

    @Test
    void sweepWritesARowForEachValue() throws IOException {
        Path csv = folder.resolve("out.csv");
        assertThat(fulcrum("sweep", scene, "--vary", "crate/BoxCollider2D/friction=0:0.3:3", "-o", csv))
                .isZero();
        assertThat(Files.readAllLines(csv))
                .map(row -> List.of(row.split(",")).subList(0, 2).toString())
                .containsExactly(
                        "[crate/BoxCollider2D/friction, passed]", "[0, false]", "[0.15, true]", "[0.3, false]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run SCENE --steps -1 | 0 or more",
                "run SCENE --steps 1 --threads 0 | from 1 to",
                "run SCENE --steps 1 --trace SCENE | would replace its own source",
                "run SCENE --steps 1 --trace SCENE/deeper/trace | no folder",
                "why SCENE bal wall | Did you mean \"ball\"",
                "sweep SCENE --vary ball/Rigidbody2D/mass=1:2:1000000 | at most 100000",
                "tune SCENE --vary ball/Rigidbody2D/mass=1:2 --vary ball/Rigidbody2D/mass=1:3 | varied twice"
            })
    void badInputIsExplained(String command, String words) throws IOException {
        assertThat(fulcrum(Stream.of(command.split(" "))
                        .map(word -> word.replace("SCENE", scene.toString()))
                        .toArray()))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains(words);
        assertThat(scene).hasContent(TestRange.JSON);
    }
}
