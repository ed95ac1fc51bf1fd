package dev.fulcrum.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CueBatchTest {
    /** A parent's number is below its child's, so there is no cycle. */
    private static Cue randomCue(Random random) {
        int number = random.nextInt(8);
        String id = "e" + number;
        String parent = number == 0 || random.nextBoolean() ? null : "e" + random.nextInt(number);
        return switch (random.nextInt(7)) {
            case 0 -> new Cue.Destroy(id);
            case 1 -> Cue.set(id + "/parent", parent);
            case 2 -> Cue.set(id + "/Transform2D/position", List.of(random.nextInt(9), 0));
            case 3 -> Cue.set("settings/sub_steps", 1 + number);
            case 4 -> new Cue.Jump(id);
            default -> new Cue.Spawn(Entity.of(id).with(Entity.PARENT, parent));
        };
    }

    @Test
    void givesWhatTheCuesGiveOneByOne() {
        Random random = new Random(1);
        Scene scene = Scene.EMPTY;
        for (int round = 0; round < 300; round++) {
            CueBatch batch = new CueBatch(scene);
            for (int i = 0; i < 12; i++) {
                Cue cue = randomCue(random);
                try {
                    scene = Cues.apply(scene, cue);
                } catch (BadValueException refused) {
                    assertThatThrownBy(() -> batch.apply(cue)).isInstanceOf(BadValueException.class);
                    continue;
                }
                batch.apply(cue);
            }
            assertThat(batch.scene()).isEqualTo(scene);
            scene = scene.without(scene.roots().stream()
                    .filter(root -> root.parent() != null)
                    .map(Entity::id)
                    .toList());
        }
    }

    @Test
    void anEntityIsValidatedAmongItsKinAlone() {
        CueBatch batch = new CueBatch(Scene.EMPTY);
        for (int i = 1; i < 1000; i++) {
            batch.apply(new Cue.Spawn(Entity.of("e" + i).with(Entity.PARENT, i < 10 ? null : "e" + i / 10)));
        }
        batch.apply(Cue.set("e420/Joint2D", Map.of("other", "e77")));
        assertThat(batch.around("e420").entities())
                .extracting(Entity::id)
                .containsExactlyInAnyOrder("e4", "e42", "e420", "e7", "e77");
        assertThat(batch.around("e55").entities()).hasSize(12);
    }

    @Test
    void inputLeavesTheVeryScene() {
        Scene scene = Scene.of(Entity.of("hero"));
        CueBatch batch = new CueBatch(scene);
        batch.apply(new Cue.Jump("hero"));
        assertThat(batch.scene()).isSameAs(scene);
    }
}
