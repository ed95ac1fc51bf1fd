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
        "car, false, ad05c1040cbd3ecb",
        "compound-props-3d, false, 22dc307cb0ea7212",
        "joints-3d, false, bde07c0b1620fa25",
        "orbits, false, 9776688f723ff34b",
        "painted-terrain-3d, false, 1b619bc3292260c2",
        "pinball, false, 2eba27052136c284",
        "platformer, false, 0752b5a6dd6af3e7",
        "platformer, true, c959fee40a655c41",
        "playground, false, 2cfae90faef9858b",
        "ragdoll, false, 3c5d5f7d6b25acc2",
        "stack-3d, false, fc5c5321ea8bae19",
        "trapdoor-3d, false, 3306d333cd462a66",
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
