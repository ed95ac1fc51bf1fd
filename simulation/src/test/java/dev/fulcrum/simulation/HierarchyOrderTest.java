package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The hierarchy is how people order their art, so its order must not reach a run. */
class HierarchyOrderTest {
    private static final int SCENES = Integer.getInteger("fulcrum.scenes", 12);

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aShuffledSceneRunsTheSameUnderLiveEdits(Dimension dimension) {
        for (int seed = 0; seed < SCENES; seed++) {
            RandomScenes source = new RandomScenes(seed, dimension, false);
            Scene scene = source.scene(20);
            List<Entity> entities = new ArrayList<>(scene.entities());
            Collections.shuffle(entities, new Random(seed));
            World original = new World(scene, Assets.NONE);
            World shuffled = new World(scene.withEntities(entities), Assets.NONE);
            for (int step = 0; step < 90; step++) {
                if (step % 4 == 0) {
                    Cue cue = source.cue(original.scene());
                    assertThat(RandomScenes.offer(shuffled, cue)).isEqualTo(RandomScenes.offer(original, cue));
                }
                original.step();
                shuffled.step();
                assertThat(shuffled.hash()).as("seed %d, step %d", seed, step).isEqualTo(original.hash());
                assertThat(shuffled.events()).isEqualTo(original.events());
            }
            Frame frame = shuffled.frame(false);
            for (Entity entity : original.scene().entities()) {
                assertThat(frame.state(entity.id())).isEqualTo(original.state(entity.id()));
            }
        }
    }
}
