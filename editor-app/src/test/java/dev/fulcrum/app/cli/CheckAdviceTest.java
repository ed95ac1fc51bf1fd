package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckAdviceTest extends CommandFixture {
    @ParameterizedTest
    @CsvSource({"0.5, 0, 0", "0.5, 9, 1", "-1, 0, 2"})
    void adviceGoesToStandardErrorAndLeavesTheStatusAlone(double postFriction, double leastHeight, int status)
            throws IOException {
        Path scene = write("sunk.scene.json", """
                {"entities": [
                  {"id": "floor", "components": {"Transform2D": {}, "BoxCollider2D": {"size": [9, 1]}}},
                  {"id": "post", "components": {"Transform2D": {"position": [8, 3]}, "BoxCollider2D": {"friction": %s}}},
                  {"id": "crate", "components": {"Transform2D": {"position": [0, 0.7]},
                    "Rigidbody2D": {"body_type": "dynamic"}, "BoxCollider2D": {}}}],
                 "checks": [{"entity": "crate", "value": "position.y", "step": 1, "min": %s}]}
                """.formatted(postFriction, leastHeight));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        assertThat(Cli.execute(new PrintWriter(out), new PrintWriter(err), "check", scene.toString()))
                .isEqualTo(status);
        assertThat(err.toString().lines())
                .filteredOn(line -> line.startsWith(scene + ": warning: "))
                .singleElement()
                .asString()
                .contains("crate", "It starts 0.3 m inside \"floor\"");
        assertThat(out.toString()).doesNotContain("warning");
    }

    @Test
    void aWarningIsGivenOnceForSeveralEngines() throws IOException {
        write("a.scene.json", """
                {entities: [{id: 'floor', components: {BoxCollider2D: {}}},
                  {id: 'goal', components: {CircleCollider2D: {is_trigger: true}}}]}""");
        succeeds("check @a.scene.json --engine fulcrum,gdx-box2d");
        assertThat(said).containsOnlyOnce("can never fire");
    }
}
