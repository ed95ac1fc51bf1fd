package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.cli.Cli;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example is sound, does what its checks say, and survives export. */
class ExamplesTest {
    private static final int STEPS_COMPARED = 30;

    @TempDir
    Path folder;

    static Stream<String> ids() {
        return Examples.all().stream().map(Examples.Example::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void passesItsChecksWithNoWarning(String id) throws IOException {
        Scene scene = Examples.find(id).orElseThrow().load();
        Path file = folder.resolve(id + SceneFiles.SUFFIX);
        SceneFiles.save(scene, file);
        assertThat(scene.name()).isNotBlank();
        assertThat(scene.checks()).isNotEmpty();
        assertThat(SceneFiles.load(file).problems()).isEmpty();
        StringWriter output = new StringWriter();
        assertThat(Cli.execute(new PrintWriter(output), new PrintWriter(output), "check", file.toString()))
                .as(output::toString)
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void runsTheSameExportedAndBaked(String id) throws IOException {
        Scene scene = Examples.find(id).orElseThrow().load();
        FileAssets assets = new FileAssets(folder);
        Path baked = folder.resolve("baked.scene.json");
        Formats.write(Formats.exporter("baked"), scene, assets, baked, Options.DEFAULT);
        String expected = hash(scene, assets);
        assertThat(hash(SceneFiles.selfContained(scene, assets), assets)).isEqualTo(expected);
        assertThat(hash(SceneFiles.load(baked).scene(), assets)).isEqualTo(expected);
    }

    private static String hash(Scene scene, Assets assets) {
        try (World world = new World(scene, assets)) {
            IntStream.range(0, STEPS_COMPARED).forEach(step -> world.step());
            return world.hash();
        }
    }
}
