package dev.fulcrum.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExampleRewindTest {
    private static final int STEPS = 150;

    static Stream<String> examples() {
        return Examples.all().stream().map(Examples.Example::id);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aRestoredStepGivesTheSameBytesAtEveryLaterStep(String example) {
        Scene scene = Examples.find(example).orElseThrow().load();
        RunSource source = Engine.FULCRUM.silent(new FileAssets(Path.of("")));
        for (int seed = 0; seed < Integer.getInteger("fulcrum.seeds", 2); seed++) {
            Random random = new Random(31L * example.hashCode() + seed);
            RandomEdits edits = new RandomEdits(random.nextLong());
            int restored = 1 + random.nextInt(STEPS - 30);
            try (Recording recording = new Recording(scene, true, source, Recording.DEFAULT_BUDGET)) {
                List<byte[]> original = new ArrayList<>();
                for (int step = 0; step <= STEPS; step++) {
                    recording.seek(step);
                    assertThat(world(recording).eventsWithoutStays())
                            .isEqualTo(world(recording).events().stream()
                                    .filter(event -> !event.name().endsWith("_stay"))
                                    .toList());
                    if (random.nextInt(6) == 0) {
                        applyIfValid(recording, edits.next(world(recording).scene()));
                    }
                    original.add(world(recording).snapshot().bytes());
                }
                assertThat(recording.cues()).isNotEmpty();
                recording.seek(restored);
                List<byte[]> replayed = new ArrayList<>();
                recording
                        .replayFromHere()
                        .watch(
                                restored,
                                STEPS - restored,
                                fresh -> replayed.add(((World) fresh).snapshot().bytes()));
                for (int step = restored; step <= STEPS; step++) {
                    assertThat(Arrays.mismatch(replayed.get(step - restored), original.get(step)))
                            .as("seed %d, restored at %d, first different byte at step %d", seed, restored, step)
                            .isEqualTo(-1);
                }
            }
        }
    }

    private static void applyIfValid(Recording recording, Cue cue) {
        String before = world(recording).hash();
        try {
            recording.apply(List.of(cue));
        } catch (BadValueException | InvalidSceneException refused) {
            assertThat(world(recording).hash()).isEqualTo(before);
        }
    }

    private static World world(Recording recording) {
        return (World) recording.run();
    }
}
