package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.RunFailedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class Box2D3Test {
    private static final Engines ENGINES = new Engines(Machine.current(Path.of("target/no-settings")));
    private static final ForeignEngine BOX2D = ENGINES.named("box2d3");
    private static final FileAssets ASSETS = new FileAssets(Path.of("target"));

    @BeforeEach
    void needsTheLoader() {
        try {
            BOX2D.locate(ENGINES.machine());
        } catch (RunFailedException missing) {
            abort(missing.getMessage());
        }
    }

    @AfterAll
    static void endChildren() {
        ENGINES.close();
    }

    private static Scene scene(String text) throws IOException {
        return SceneFiles.read(text.getBytes(UTF_8), "test");
    }

    private static List<String> texts(Report report) {
        return report.notes().stream()
                .map(note -> note.entity() + ": " + note.text())
                .toList();
    }

    @Test
    void frictionIsEditedLiveAndContactsRaiseEvents() throws IOException {
        Scene scene = scene("""
                {entities: [
                  {id: 'floor', components: {Transform2D: {position: [0, -0.5]}, BoxCollider2D: {size: [50, 1], friction: 0}}},
                  {id: 'crate', components: {Transform2D: {position: [0, 0.5]}, BoxCollider2D: {},
                    Rigidbody2D: {body_type: 'dynamic', velocity: [3, 0]}}}],
                 cues: [{step: 60, set: 'floor/BoxCollider2D/friction', value: 0.5}]}""");
        List<Event> events = new ArrayList<>();
        try (ForeignRun run = ENGINES.start(BOX2D, scene, ASSETS)) {
            while (run.steps() < 120) {
                run.step();
                events.addAll(run.events());
            }
            assertThat(run.state("crate").pose().position().x()).isCloseTo(3 + 9 / 9.81, within(0.02));
        }
        assertThat(events.stream().map(Event::type)).containsOnlyOnce(Event.Type.COLLISION_ENTER);
    }

    @Test
    void theLoaderListsWhatTheExportReports() throws IOException {
        Scene scene = scene("""
                {settings: {contact_softening: true}, entities: [
                  {id: 'a', components: {Rigidbody2D: {body_type: 'dynamic'}, SegmentCollider2D: {}, Script: {code: ''},
                    Joint2D: {limits: [-200, 200], spring_hertz: 1}}},
                  {id: 'b', components: {BoundsCollider2D: {}, Mover2D: {}}}]}""");
        Report report = new Report();
        BOX2D.limits(scene, ASSETS, report);
        try (ForeignRun run = ENGINES.start(BOX2D, scene, ASSETS)) {
            assertThat(texts(run.unsupported())).hasSize(6).containsExactlyInAnyOrderElementsOf(texts(report));
        }
    }
}
