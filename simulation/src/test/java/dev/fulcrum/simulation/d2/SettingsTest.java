package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.TestScenes.FLOOR;
import static dev.fulcrum.simulation.TestScenes.body;
import static dev.fulcrum.simulation.TestScenes.count;
import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.TestScenes.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings whose effect no acceptance scene shows against a formula. */
class SettingsTest {
    private static final String BOX = "'BoxCollider2D': {}";

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 16})
    void subStepsShrinkTheErrorOfAFall(int subSteps) {
        World world = world("'gravity': [0, -10], 'sub_steps': " + subSteps, body("box", 0, 0, "", BOX));
        run(world, 60);
        assertThat(position(world, "box").y()).isCloseTo(-5 * (1 + 1.0 / (60 * subSteps)), within(1e-4));
    }

    @Test
    void moreContactDampingUndoesAnOverlapMoreSlowly() {
        assertThat(depthAfterThreeSteps(20)).isGreaterThan(1.5 * depthAfterThreeSteps(5));
    }

    /** Hertz and damping are halved together, so the spring is a quarter as stiff. */
    @Test
    void softeningLetsAHeavyBoxSinkFourTimesAsFarIntoALightOne() {
        assertThat(sinking(true) / sinking(false)).isCloseTo(4, withinPercentage(5));
    }

    @ParameterizedTest
    @CsvSource({"2.5, 1", "3.5, 0"})
    void onlyImpactsAboveTheThresholdAreHits(double threshold, int hits) {
        World world = world(
                "'gravity': [0, 0], 'hit_event_threshold': " + threshold,
                FLOOR,
                body("box", 0, 1, "'velocity': [0, -3]", BOX));
        assertThat(count(run(world, 30), Event.Type.HIT)).isEqualTo(hits);
    }

    @Test
    void turningSleepOffWakesSleepers() {
        World world = world("", FLOOR, body("box", 0, 0.5, "", BOX));
        run(world, 60);
        assertThat(world.state("box").awake()).isFalse();
        world.apply(Cue.set("settings/enable_sleep", false));
        run(world, 120);
        assertThat(world.state("box").awake()).isTrue();
    }

    @Test
    void theSeedDecidesTheRandomNumbers() {
        assertThat(world("'random_seed': 7").random())
                .isEqualTo(world("'random_seed': 7").random())
                .isNotEqualTo(world("'random_seed': 8").random());
    }

    @Test
    void aNewRateWaitsForTheNextRun() {
        World world = world("");
        world.apply(Cue.set("settings/physics_rate", 120.0));
        assertThat(world.timeStep()).isEqualTo(1.0 / 60);
        assertThat(new World(world.scene(), Assets.NONE).timeStep()).isEqualTo(1.0 / 120);
    }

    @Test
    void subGroupsMustBeBelowTheirCount() {
        assertThatThrownBy(() -> world("'sub_group_count': 4", body("box", 0, 0, "'sub_group': 4", BOX)))
                .hasMessageContaining("from 0 to 3");
    }

    private static double depthAfterThreeSteps(double damping) {
        World world = world("'gravity': [0, 0], 'contact_damping': " + damping, FLOOR, body("box", 0, 0.45, "", BOX));
        run(world, 3);
        return 0.5 - position(world, "box").y();
    }

    private static double sinking(boolean softening) {
        World world = world(
                "'enable_sleep': false, 'contact_softening': " + softening,
                FLOOR,
                body("light", 0, 0.5, "", BOX),
                body("heavy", 0, 1.5, "", "'BoxCollider2D': {'density': 10}"));
        run(world, 240);
        return 1 - position(world, "heavy").y() + position(world, "light").y();
    }
}
