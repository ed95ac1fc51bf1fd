package dev.fulcrum.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.cli.Cli;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the examples' traces to the bit. A commit that moves one of these hashes says why. */
class PinnedTracesTest {
    private static final int STEPS = 300;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "car, false, 1afe0c33af3da1ef",
        "compound-props-3d, false, 0e40fa8cb6118fbd",
        "joints-3d, false, 18209d0118fda007",
        "orbits, false, 9776688f723ff34b",
        "painted-terrain-3d, false, 463193c488b4f155",
        "pinball, false, 9ba48c7666e24757",
        "platformer, false, 599d7bda3ec53da9",
        "platformer, true, 4fca9a9166f44784",
        "playground, false, 72e85e4d2fc984a2",
        "ragdoll, false, 23a07fc1e59480f6",
        "stack-3d, false, c42702376d652a16",
        "trapdoor-3d, false, 3449076279cc6e1a",
    })
    void theTraceIsUnchanged(String example, boolean play, String hash) throws Exception {
        String scene = folder.resolve("example.scene.json").toString();
        fulcrum("example", example, "-o", scene);
        String trace = fulcrum("run", scene, "--steps=" + STEPS, "--trace=-", "--play=" + play)
                .lines()
                .limit(STEPS + 1)
                .collect(Collectors.joining("\n"));
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(trace.getBytes(UTF_8));
        assertThat(HexFormat.of().formatHex(digest, 0, 8)).isEqualTo(hash);
    }

    private static String fulcrum(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        assertThat(Cli.execute(new PrintWriter(out), new PrintWriter(err), args))
                .as(err.toString())
                .isZero();
        return out.toString();
    }
}
