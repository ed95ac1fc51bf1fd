package dev.fulcrum.analysis;

import static dev.fulcrum.analysis.Stages.WORLDS;
import static dev.fulcrum.analysis.Stages.check;
import static dev.fulcrum.analysis.Stages.checked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private final Stages flat = new Stages(Dimension.TWO_D);

    private CheckResult judge(Object... fields) {
        return Checks.run(checked(flat.drop(5, 0), check(fields)), WORLDS).get(0);
    }

    @Test
    void aRangeFailsAtItsFirstBadStepAndMissesByItsWorst() {
        CheckResult result = judge("entity", "ball", "value", "speed", "steps", List.of(0, 50), "max", 5);
        assertThat(result.passed()).isFalse();
        assertThat(result.step()).isEqualTo(31); // 9.81 t first exceeds 5 at 0.51 s
        assertThat(result.miss()).isCloseTo(9.81 * 50 / 60 - 5, within(1e-3));
        assertThat(result.detail()).contains("step 31", "at most 5");
    }

    @Test
    void takeJudgesOnlyTheExtreme() {
        assertThat(judge("entity", "ball", "value", "position.y", "steps", List.of(0, 50), "take", "max", "min", 5.5)
                        .passed())
                .isTrue();
        assertThat(judge("entity", "ball", "value", "position.y", "steps", List.of(0, 50), "take", "min", "min", 5.5)
                        .step())
                .isEqualTo(50);
    }

    @Test
    void eventsAreCountedWithThePairInEitherOrder() {
        CheckResult result = judge(
                "event",
                "physics_collision_enter",
                "entity",
                "floor",
                "other",
                "ball",
                "steps",
                List.of(0, 120),
                "equals",
                1);
        assertThat(result.passed()).isTrue();
        assertThat(result.step()).isBetween(60, 62);
        assertThat(Words.title(result.check())).isEqualTo("floor touches ball once by step 120");
    }

    @Test
    void aBoundOnAnEventsValueNeedsAnEvent() {
        assertThat(judge("event", "physics_hit", "value", "speed", "steps", List.of(0, 120), "min", 9.6, "max", 10.1)
                        .passed())
                .isTrue();
        assertThat(judge("event", "physics_hit", "value", "speed", "steps", List.of(0, 30), "min", 0)
                        .detail())
                .contains("no such event");
    }

    @Test
    void aMisspeltNameFailsWithASuggestion() {
        assertThat(judge("event", "physics_colision_enter", "step", 5, "max", 0).detail())
                .contains("Did you mean \"physics_collision_enter\"");
        assertThat(judge("entity", "ball", "value", "postion.y", "step", 5, "max", 9)
                        .detail())
                .contains("Did you mean \"position\"");
        assertThat(judge("entity", "ball", "value", "position.z", "step", 5, "max", 9)
                        .passed())
                .isFalse();
        assertThat(judge("entity", "floor", "value", "position.y", "step", 5, "max", 9)
                        .detail())
                .contains("not traced");
    }

    @Test
    void checksForPlayGetARunOfTheirOwn() {
        List<Boolean> runs = new ArrayList<>();
        Component falls = check("entity", "ball", "value", "speed", "step", 10, "min", 1);
        List<CheckResult> results =
                Checks.run(checked(flat.drop(5, 0), falls, falls.with(Check.PLAY, true)), (scene, play) -> {
                    runs.add(play);
                    return new World(play ? scene.withSetting(Settings.GRAVITY, Vec3.ZERO) : scene, Assets.NONE);
                });
        assertThat(runs).containsExactlyInAnyOrder(true, false);
        assertThat(results).extracting(CheckResult::passed).containsExactly(true, false);
    }

    @Test
    void aChecksInputReachesItAlone() {
        Component still = check("entity", "ball", "value", "velocity.x", "step", 10, "equals", 0);
        Cue.Timed push = new Cue.Timed(3, new Cue.Impulse("ball", new Vec3(Math.PI / 4, 0, 0))); // the ball's mass
        List<CheckResult> results = Checks.run(
                checked(flat.drop(5, 0), still, new Conditions(false, List.of(push)).imposeOn(still)), WORLDS);
        assertThat(results.get(0).passed()).isTrue();
        assertThat(results.get(1).miss()).isCloseTo(1, within(1e-4));
    }

    @Test
    void aChecksInputMayNeitherEditNorNameAStranger() {
        Component check = check("entity", "ball", "value", "speed", "step", 10, "min", 0);
        Conditions bad = new Conditions(
                false,
                List.of(
                        new Cue.Timed(1, new Cue.Destroy("floor")),
                        new Cue.Timed(2, new Cue.Impulse("bal", Vec3.ONE))));
        assertThat(Validator.validate(checked(flat.drop(5, 0), bad.imposeOn(check)), Assets.NONE))
                .map(Problem::message)
                .satisfiesExactly(
                        edit -> assertThat(edit).contains("input[0]", "cannot edit"),
                        stranger -> assertThat(stranger).contains("input[1]", "Did you mean \"ball\""));
    }

    @Test
    void namesStayTextInCsv() {
        assertThat(Csv.row(Arrays.asList("=1+1", "a,\"b\"", -2.5, null, Double.NaN, true)))
                .isEqualTo("'=1+1,\"a,\"\"b\"\"\",-2.5,,,true\r\n");
    }
}
