package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.fulcrum.analysis.Trace;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.ForeignEngine;
import dev.fulcrum.engines.Machine;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import dev.fulcrum.simulation.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Our engine in WebAssembly gives the JVM's trace, bit for bit. {@code fulcrum.web.steps} lengthens the runs. */
class WebBuildTest {
    private static final int STEPS = Integer.getInteger("fulcrum.web.steps", 70);
    private static final Engines ENGINES = new Engines(Machine.current(Path.of("target/no-settings")));
    private static final ForeignEngine WEB = ENGINES.named("fulcrum-web");

    @TempDir
    private Path folder;

    @BeforeEach
    void needsARecentNode() {
        try {
            ENGINES.version(WEB);
        } catch (RunFailedException missing) {
            abort(missing.getMessage());
        }
    }

    @AfterAll
    static void endChildren() {
        ENGINES.close();
    }

    static List<Path> scenes() throws IOException {
        List<Path> scenes = new ArrayList<>();
        for (String place : System.getProperty(
                        "fulcrum.web.scenes",
                        "../analysis/src/test/resources/acceptance,../resources/src/main/resources")
                .split(",")) {
            try (Stream<Path> files = Files.walk(Path.of(place))) {
                files.filter(file -> file.toString().endsWith(SceneFiles.SUFFIX)
                                && !file.toString().contains("invalid"))
                        .sorted()
                        .forEach(scenes::add);
            }
        }
        return scenes;
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void theTraceIsTheSame(Path file) throws IOException {
        assertSameTrace(SceneFiles.load(file));
    }

    @Test
    void filesReachItDecodedFromAnExportAndFromACue() throws IOException {
        BufferedImage hill = new BufferedImage(3, 3, BufferedImage.TYPE_INT_RGB);
        hill.setRGB(1, 1, 0x707070);
        ImageIO.write(hill, "png", folder.resolve("hill.png").toFile());
        Files.writeString(
                folder.resolve("rock.collider.json"),
                "{shape: 'convex_hull', points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}");
        LoadedScene loaded = SceneFiles.load(Files.writeString(folder.resolve("a.scene.json"), """
                {entities: [{id: 'hill', components: {HeightfieldCollider: {heightmap: 'hill.png', extent: [9, 1, 9]}, Script: {code: ''}}}],
                 cues: [{step: 3, spawn: {id: 'rock', components: {Transform3D: {position: [0, 1, 0]},
                   Rigidbody3D: {body_type: 'dynamic'}, ModelCollider3D: {asset: 'rock.collider.json'}}}}]}"""));
        assertSameTrace(loaded);

        Path export = folder.resolve("level.scene.json");
        assertThat(Formats.write(Engines.exporterFor(WEB), loaded.scene(), loaded.assets(), export, Options.DEFAULT)
                        .notes())
                .anyMatch(note -> note.entity().equals("hill") && note.text().contains("script"));
        assertThat(Files.readString(export)).contains("\"heights\"", "\"points\"");
        assertThat(SceneFiles.load(export).problems()).isEmpty();
    }

    private static void assertSameTrace(LoadedScene loaded) {
        try (World ours = new World(loaded.scene(), loaded.assets());
                Run web = ENGINES.start(WEB, loaded.scene(), loaded.assets())) {
            assertThat(Trace.line(web)).isEqualTo(Trace.line(ours));
            while (ours.steps() < STEPS) {
                ours.step();
                web.step();
                assertThat(Trace.line(web)).isEqualTo(Trace.line(ours));
            }
        }
    }
}
