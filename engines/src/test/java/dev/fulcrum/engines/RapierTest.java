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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RapierTest {
    @TempDir
    Path folder;

    private void running(String text, BiConsumer<Scene, ForeignRun> test) throws IOException {
        Scene scene = SceneFiles.read(text.getBytes(UTF_8), "test");
        running(folder, scene, run -> test.accept(scene, run));
    }

    static void running(Path folder, Scene scene, Consumer<ForeignRun> test) {
        try (Engines engines = new Engines(Machine.current(folder))) {
            ForeignEngine rapier = engines.named("rapier");
            try {
                rapier.locate(engines.machine());
            } catch (RunFailedException missing) {
                abort(missing.getMessage());
            }
            try (ForeignRun run = engines.start(rapier, scene, new FileAssets(folder))) {
                test.accept(run);
            }
        }
    }

    @Test
    void bothDimensionsRunTogetherAndTakeLiveEdits() throws IOException {
        running("""
                {entities: [
                  {id: 'ice', components: {Transform3D: {position: [0, -0.5, 0]}, BoxCollider3D: {size: [50, 1, 50], friction: 0}}},
                  {id: 'puck', components: {Transform3D: {position: [0, 0.5, 0]}, BoxCollider3D: {},
                    Rigidbody3D: {body_type: 'dynamic', velocity: [0, 0, 2]}}},
                  {id: 'balloon', components: {CircleCollider2D: {}, Rigidbody2D: {body_type: 'dynamic', gravity_scale: 0}}}],
                 cues: [{step: 30, set: 'ice/BoxCollider3D/friction', value: 0.5},
                        {step: 30, set: 'balloon/Rigidbody2D/velocity', value: [1, 0]}]}""", (scene, run) -> {
            List<Event.Type> types = new ArrayList<>();
            for (int step = 0; step < 90; step++) {
                run.step();
                run.events().forEach(event -> types.add(event.type()));
            }
            assertThat(run.state("puck").pose().position().z()).isCloseTo(1 + 4 / 9.81, within(0.02));
            assertThat(run.state("balloon").pose().position().x()).isCloseTo(1, within(0.001));
            assertThat(types).containsOnlyOnce(Event.Type.COLLISION_ENTER);
        });
    }

    @Test
    void theReportAndTheLoaderNameTheSameLimits() throws IOException {
        running("""
                {settings: {contact_softening: true, contact_hertz: 9, contact_damping: 1, contact_speed: 1, max_linear_speed: 900},
                 entities: [
                  {id: 'a', components: {Rigidbody2D: {body_type: 'dynamic', angular_velocity: 3000}, Script: {code: ''},
                    BoxCollider2D: {friction_combine: 'minimum', surface_velocity: [1, 0]},
                    Joint2D: [{limits: [-200, 200], break_force: 9}, {type: 'distance', other_anchor: [2, 0], limits: [1, 3]}]}},
                  {id: 'b', components: {CapsuleCollider3D: {}}},
                  {id: 'c', components: {CapsuleCollider3D: {}, Rigidbody3D: {body_type: 'dynamic'}}}]}""", (scene, run) -> {
            Report report = new Report();
            new Rapier().limits(scene, new FileAssets(folder), report);
            assertThat(run.unsupported().notes())
                    .hasSize(13)
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("outcome")
                    .containsExactlyInAnyOrderElementsOf(report.notes());
        });
    }
}
