package dev.fulcrum.analysis;

import static dev.fulcrum.analysis.Stages.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many checks cost work in proportion. */
class JuryTest {
    @Test
    void anEventReachesOnlyTheJudgesOfItsEntitiesAndItsStep() {
        List<Judge> judges = IntStream.range(0, 1000)
                .mapToObj(i -> new Judge(check(
                        "event", "physics_hit", "entity", "floor", "other", "b" + i / 2, "step", 1 + i % 2, "max", 0)))
                .toList();
        Jury jury = new Jury(judges);
        IntStream.rangeClosed(0, 2).forEach(jury::advanceTo);
        List<Judge> reached = new ArrayList<>();
        jury.forEachOf(
                new Event(Event.Type.HIT, Dimension.TWO_D, "b7", "floor", Vec3.ZERO, Vec3.ZERO, 0, 0, "", Vec2.ZERO),
                new Census(Scene.EMPTY),
                reached::add);
        assertThat(reached).containsExactly(judges.get(15));
    }

    @Test
    void aStepReachesOnlyTheJudgesOfThatStep() {
        Jury jury = new Jury(IntStream.range(0, 1000)
                .mapToObj(i -> new Judge(check("entity", "ball", "value", "speed", "step", i, "max", 0)))
                .toList());
        for (int step = 0; step < 1000; step++) {
            jury.advanceTo(step);
            assertThat(jury.ofValues()).extracting(Judge::firstStep).containsExactly(step);
        }
    }

    @Test
    void checksWithRunsOfTheirOwnAreValidatedOnce() {
        Component moves = check("entity", "ball", "value", "speed", "step", 30, "min", 1);
        Component[] checks = IntStream.range(0, 20)
                .mapToObj(i -> new Conditions(false, List.of(new Cue.Timed(i, new Cue.Impulse("ball", Vec3.ONE))))
                        .imposeOn(moves))
                .toArray(Component[]::new);
        List<Component> validated = new ArrayList<>();
        List<CheckResult> results =
                Checks.run(Stages.checked(new Stages(Dimension.TWO_D).drop(5, 0), checks), (scene, play) -> {
                    validated.addAll(scene.checks());
                    return new World(scene, Assets.NONE);
                });
        assertThat(results).allMatch(CheckResult::passed);
        assertThat(validated).hasSize(20);
    }
}
