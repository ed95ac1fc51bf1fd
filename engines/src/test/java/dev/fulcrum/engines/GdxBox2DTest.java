package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxBox2DTest {
    private static final Engines ENGINES = new Engines(Machine.current(Path.of("target/no-settings")));
    private static final ForeignEngine GDX = ENGINES.named("gdx-box2d");

    @TempDir
    Path folder;

    @AfterAll
    static void endChildren() {
        ENGINES.close();
    }

    private ForeignRun start(String text) throws IOException {
        return ENGINES.start(GDX, SceneFiles.read(text.getBytes(UTF_8), "test"), new FileAssets(folder));
    }

    private static List<String> eventsUntil(ForeignRun run, int steps) {
        List<String> events = new ArrayList<>();
        while (run.steps() < steps) {
            run.step();
            run.events().forEach(event -> events.add(event.type() + " " + event.other()));
        }
        return events;
    }

    @Test
    void aFallRaisesEventsAndRestitutionIsEditedLive() throws IOException {
        Scene scene = ForeignRunTest.scene("cues: [{step: 5, set: 'floor/BoxCollider2D/restitution', value: 0.5}]");
        try (ForeignRun run = ENGINES.start(GDX, scene, new FileAssets(folder))) {
            assertThat(eventsUntil(run, 64))
                    .containsSubsequence("TRIGGER_ENTER zone", "TRIGGER_EXIT zone", "COLLISION_ENTER floor");
            assertThat(run.state("ball").pose().position().y()).isCloseTo(0.5 + 2.5 / 4, within(0.03));
        }
    }

    @Test
    void passingUpThroughALedgeIsNoCollision() throws IOException {
        try (ForeignRun run = start("""
                {entities: [{id: 'ledge', components: {BoxCollider2D: {size: [4, 0.2], one_way: [0, 1]}}},
                  {id: 'ball', components: {Transform2D: {position: [0, -1]}, BoxCollider2D: {},
                    Rigidbody2D: {body_type: 'dynamic', velocity: [0, 6.5]}}}]}""")) {
            assertThat(eventsUntil(run, 40)).isEmpty();
            assertThat(eventsUntil(run, 90)).containsOnlyOnce("COLLISION_ENTER ledge");
        }
    }

    @Test
    void aWeldHoldsWhenTheWorldIsRebuiltWithItsBodiesEitherSideOfAHalfTurn() throws IOException {
        try (ForeignRun run = start("""
                {settings: {gravity: [0, 0, 0]}, entities: [
                  {id: 'a', components: {CircleCollider2D: {}, Rigidbody2D: {body_type: 'dynamic', angular_velocity: 170}}},
                  {id: 'b', components: {Transform2D: {rotation: 20}, CircleCollider2D: {}, Joint2D: {type: 'weld', other: 'a'},
                    Rigidbody2D: {body_type: 'dynamic', angular_velocity: 170}}}],
                 cues: [{step: 66, spawn: {id: 'far', components: {Transform2D: {position: [9, 9]}, BoxCollider2D: {}}}},
                   {step: 180, destroy: 'far'}]}""")) {
            eventsUntil(run, 240);
            assertThat(run.state("a").pose().rotation().angleZ()).isCloseTo(4 * 170 - 720, within(0.1));
        }
    }

    @Test
    void noSpeckOrSliverAbortsBox2D() throws IOException {
        Random random = new Random(1);
        StringJoiner entities = new StringJoiner(",", "{entities: [", "]}");
        entities.add(
                "{id: 'floor', components: {EdgeCollider2D: {points: [[-9, -1], [0, -1], [0.001, -1], [200, -1]]}}}");
        List<String> shapes = List.of(
                "BoxCollider2D: {size: [%1$s, %2$s], offset: [0.3, 0]}",
                "CapsuleCollider2D: {size: [%1$s, %2$s]}",
                "PolygonCollider2D: {points: [[0, 0], [%1$s, 0], [%1$s, 0.002], [0, %2$s]]}");
        for (int i = 0; i < 90; i++) {
            entities.add(
                    "{id: 'b%d', components: {Transform2D: {position: [%d, 0]}, Rigidbody2D: {body_type: 'dynamic'}, %s}}"
                            .formatted(
                                    i,
                                    2 * i,
                                    shapes.get(i % 3)
                                            .formatted(
                                                    Math.pow(10, -3 * random.nextDouble()),
                                                    Math.pow(10, -3 * random.nextDouble()))));
        }
        try (ForeignRun run = start(entities.toString())) {
            eventsUntil(run, 60);
            for (int i = 0; i < 90; i++) {
                assertThat(run.state("b" + i).pose().position().y()).as("b" + i).isBetween(-1.5, 0.0);
            }
        }
    }

    @Test
    void theExportAndTheRunListTheSameLimits() throws IOException {
        try (ForeignRun run = start("""
                {settings: {contact_hertz: 5}, entities: [
                  {id: 'gate', components: {BoxCollider2D: {is_trigger: true}}},
                  {id: 'lift', components: {BoxCollider2D: {restitution: 1}, Rigidbody2D: {body_type: 'kinematic'}}}]}""")) {
            Report report = Formats.write(
                    Engines.exporterFor(GDX),
                    run.scene(),
                    new FileAssets(folder),
                    folder.resolve("a.json"),
                    Options.DEFAULT);
            assertThat(report.notes()).extracting(Report.Note::entity).containsExactlyInAnyOrder("", "lift", "lift");
            assertThat(run.unsupported().notes().stream().map(Report.Note::text))
                    .containsExactlyInAnyOrderElementsOf(
                            report.notes().stream().map(Report.Note::text).toList());
        }
    }

    @Test
    void theManualsProgramRunsHeadless() throws Exception {
        String program = Pattern.compile("(?s)## libGDX.*?```java\\R(.*?)```")
                .matcher(Files.readString(Path.of("../docs/engines.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Path level = folder.resolve("level.json");
        Formats.write(
                Engines.exporterFor(GDX), ForeignRunTest.scene(""), new FileAssets(folder), level, Options.DEFAULT);
        Path source = Files.writeString(folder.resolve("Drop.java"), program);
        Process java = new ProcessBuilder(ENGINES.machine()
                        .java(source.toString(), level.toString())
                        .command())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .contains("zone touches ball", "floor touches ball", "ball is 0.5 m up");
        assertThat(java.waitFor()).isZero();
    }
}
