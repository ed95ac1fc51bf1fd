package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.TestScenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A crowded world is solved in regions, which must change no bit of any island's motion. */
class CrowdedWorldsTest {
    private static final int HEIGHT = 4;
    private static final int STEPS = 50;

    @ParameterizedTest
    @CsvSource({"2, 400, 3", "3, 200, 2"})
    void aTowerMovesInACrowdAsItDoesAlone(int dimensions, int towers, int threads) {
        List<Integer> sample = List.of(0, 1, towers / 2, towers - 1);
        try (World crowd = towers(dimensions, IntStream.range(0, towers).boxed().toList());
                World few = towers(dimensions, sample)) {
            crowd.setThreads(threads);
            run(crowd, STEPS);
            run(few, STEPS);
            for (int tower : sample) {
                for (int level = 0; level < HEIGHT; level++) {
                    String id = tower + "-" + level;
                    assertThat(crowd.state(id)).isEqualTo(few.state(id));
                }
                assertThat(crowd.state(tower + "-3").pose().position().y())
                        .as("the top has landed")
                        .isBetween(2.95, 3.15);
            }
        }
    }

    /**
     * Each has a moving base, two welded boxes, and one that drops and bounces. They are listed level by level, so that an
     * island's bodies start far apart in the solver.
     */
    private static World towers(int dimensions, List<Integer> towers) {
        List<String> entities = new ArrayList<>();
        for (int level = 0; level < HEIGHT; level++) {
            for (int tower : towers) {
                String depth = dimensions == 3 ? ", 0" : "";
                String body = level == 0 ? "'kinematic', 'velocity': [0.1, 0" + depth + "]" : "'dynamic'";
                String joint = dimensions == 3 ? "'Joint3D': {'type': 'ball'" : "'Joint2D': {'type': 'weld'";
                entities.add(("{'id': '" + tower + "-" + level + "', 'components': {'Transform#D': {'position': ["
                                + (3 * tower + 0.05 * level) + ", " + (level == 3 ? 3.5 + 0.001 * tower : level) + depth
                                + "]}, 'Rigidbody#D': {'body_type': " + body
                                + "}, 'BoxCollider#D': {'restitution': 0.3}"
                                + (level == 2 ? ", " + joint + ", 'other': '" + tower + "-1'}" : "") + "}}")
                        .replace("#", Integer.toString(dimensions)));
            }
        }
        return new World(scene("", entities.toArray(String[]::new)), Assets.NONE);
    }
}
