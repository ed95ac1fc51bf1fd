package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.FLOOR;
import static dev.fulcrum.simulation.TestScenes.body;
import static dev.fulcrum.simulation.TestScenes.fixed;
import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.TestScenes.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatesTest {
    private final World world = world(
            "",
            fixed("first", -20, 5, "'BoxCollider2D': {}"),
            FLOOR,
            body("crate", 0, 0.5, "", "'BoxCollider2D': {}"),
            body("faller", 300, 0, "", "'BoxCollider2D': {}"),
            fixed("probe", 0, 5, "'RayProbe': {}"));

    @Test
    void whatRestsKeepsItsStateThroughStepsAndOthersGoing() {
        run(world, 60);
        Frame before = world.frame(false);
        world.step();
        assertThat(world.state("probe")).isSameAs(before.state("probe"));
        world.apply(new Cue.Destroy("first"));
        world.step();

        Frame after = world.frame(false);
        for (String id : List.of("floor", "crate")) {
            assertThat(after.state(id)).isSameAs(before.state(id));
        }
        assertThat(after.state("faller")).isNotEqualTo(before.state("faller"));
    }

    @Test
    void aProbeShowsTheEndOfTheLastStepThoughItIsReadAfterATeleport() {
        world.step();
        world.teleport("crate", new Vec3(9, 0.5, 0), Quat.IDENTITY);
        assertThat(world.state("probe").hit().entity()).isEqualTo("crate");

        world.step();
        assertThat(world.state("probe").hit().entity()).isEqualTo("floor");
        assertThat(world.state("probe").hit().distance()).isCloseTo(5, within(1e-9));
    }
}
