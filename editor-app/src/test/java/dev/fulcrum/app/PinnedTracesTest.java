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
        "car, false, 88ce8f74440139c0",
        "compound-props-3d, false, 023fe2ea331c5e1a",
        "joints-3d, false, d408e952df57510d",
        "orbits, false, 9776688f723ff34b",
        "painted-terrain-3d, false, 442663cb829b4344",
        "pinball, false, 654cab3f913197a1",
        "platformer, false, 0752b5a6dd6af3e7",
        "platformer, true, c959fee40a655c41",
        "playground, false, 80510a7c9892b0fc",
        "ragdoll, false, 6102261d0501a55a",
        "stack-3d, false, 91397c46ee4eb49b",
        "trapdoor-3d, false, 471895f64eb37fee",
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
