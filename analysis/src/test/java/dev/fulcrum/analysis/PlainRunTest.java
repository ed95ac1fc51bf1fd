package dev.fulcrum.analysis;

import static dev.fulcrum.analysis.Stages.WORLDS;
import static dev.fulcrum.analysis.Stages.check;
import static dev.fulcrum.analysis.Stages.checked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Sweep;
import dev.fulcrum.analysis.tune.Trial;
import dev.fulcrum.analysis.tune.Tuner;
import dev.fulcrum.analysis.why.Explanation;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** All analysis works on a run with no snapshots and no other capability, and outlives one that fails. */
class PlainRunTest {
    private static final String BOUNCE = "ball/CircleCollider2D/restitution";
    private static final List<Axis> AXES = List.of(Axis.parse(BOUNCE + "=0:1"));

    private final PlainRuns plain = new PlainRuns();
    private final Scene scene = checked(
            new Stages(Dimension.TWO_D).drop(5, 0.8),
            Stages.BOUNCES_TWO_METRES,
            check("event", "physics_collision_enter", "entity", "ball", "steps", List.of(1, 70), "min", 1));

    @AfterEach
    void everyRunIsClosed() {
        assertThat(plain.open).hasValue(0);
    }

    private Recording record(RunSource source) {
        return new Recording(scene, false, source, Recording.DEFAULT_BUDGET);
    }

    private static List<Object> lines(Replay replay, int first, int steps) {
        List<Object> lines = new ArrayList<>();
        replay.watch(first, steps, run -> lines.add(Trace.line(run)));
        return lines;
    }

    private Sweep sweep(RunSource source) {
        return Sweep.run(scene, AXES, Conditions.likeliest(scene), 140, source, done -> {});
    }

    @Test
    void checksJudgeIt() {
        assertThat(Checks.run(scene, plain))
                .isEqualTo(Checks.run(scene, WORLDS))
                .extracting(CheckResult::passed)
                .containsExactly(false, true);
    }

    @Test
    void seeksEditsAndBranchesGoAsTheyDoWithSnapshots() {
        Random random = new Random(1);
        int branches = 0;
        try (Recording restarted = record(plain);
                Recording rewound = record(WORLDS)) {
            for (int move = 0; move < 150; move++) {
                if (random.nextBoolean()) {
                    int step = random.nextInt(300);
                    restarted.seek(step);
                    rewound.seek(step);
                } else {
                    List<Cue> batch = List.of(
                            switch (random.nextInt(3)) {
                                case 0 -> Cue.set(BOUNCE, random.nextDouble());
                                case 1 -> new Cue.Impulse("ball", new Vec3(0, random.nextDouble(5), 0));
                                default -> new Cue.Key("left", random.nextBoolean());
                            });
                    Recording.Branch branch = restarted.apply(batch).orElse(null);
                    Recording.Branch wanted = rewound.apply(batch).orElse(null);
                    assertThat(branch == null).isEqualTo(wanted == null);
                    if (branch != null) {
                        branches++;
                        assertThat(lines(branch.old(), branch.step() + 1, 20))
                                .isEqualTo(lines(wanted.old(), wanted.step() + 1, 20));
                    }
                }
                assertThat(restarted.run().frame(false).states())
                        .isEqualTo(rewound.run().frame(false).states());
                assertThat(restarted.cues()).isEqualTo(rewound.cues());
                assertThat(restarted.events()).isEqualTo(rewound.events());
                assertThat(restarted.end()).isEqualTo(rewound.end());
                assertThat(lines(restarted.replayFromHere(), 0, 10).subList(1, 11))
                        .isEqualTo(lines(rewound.replayFromHere(), 0, 10).subList(1, 11));
            }
        }
        assertThat(branches).isGreaterThan(10);
    }

    @Test
    void itsSeriesHoldAllButContacts() {
        Track track = new Track("ball");
        Track full = new Track("ball");
        Replay.of(scene, false, plain).watch(0, 100, track);
        Replay.of(scene, false, WORLDS).watch(0, 100, full);
        for (Quantity quantity : Quantity.values()) {
            boolean lacking = quantity == Quantity.CONTACT_IMPULSE;
            assertThat(track.lacks(quantity)).isEqualTo(lacking);
            assertThat(full.lacks(quantity)).isFalse();
            assertThat(full.of(quantity).get(90)).isNotNaN();
            assertThat((Object) track.of(quantity).get(90))
                    .isEqualTo(lacking ? Float.NaN : full.of(quantity).get(90));
        }
    }

    @Test
    void sweepAndTuneRunOnIt() {
        assertThat(sweep(plain).trials())
                .hasSize(Axis.DEFAULT_COUNT)
                .isEqualTo(sweep(WORLDS).trials());
        assertThat(Tuner.tune(scene, AXES, plain, runs -> {}).best().values().get(0))
                .isCloseTo(Math.sqrt(2.0 / 5), withinPercentage(2));
    }

    @Test
    void whySaysThatTheEngineCannot() {
        try (Run run = plain.create(scene, false)) {
            assertThatThrownBy(() -> Explanation.of(run, "ball", "floor"))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContaining("This engine cannot say why");
        }
    }

    @Test
    void aFailureWhileCuesAreReplayedLosesNoneOfThem() {
        try (Recording recording = record(plain)) {
            recording.seek(30);
            recording.apply(List.of(Cue.set(BOUNCE, 0.3)));
            recording.seek(100);
            Object before = Trace.line(recording.run());
            recording.seek(0);
            plain.diesWhen = world -> world.steps() == 30;
            assertThatThrownBy(() -> recording.seek(100)).hasMessage(PlainRuns.DEATH);

            plain.diesWhen = world -> false;
            recording.restart();
            recording.seek(100);
            assertThat(recording.cues()).hasSize(1);
            assertThat(Trace.line(recording.run())).isEqualTo(before);
        }
    }

    @Test
    void theEventsOfTheStepThatFailedAreLoggedWhenItIsRunAgain() {
        try (Recording recording = record(plain);
                Recording whole = record(WORLDS)) {
            whole.seek(100);
            plain.diesWhen = world -> !world.events().isEmpty();
            assertThatThrownBy(() -> recording.seek(100)).hasMessage(PlainRuns.DEATH);
            plain.diesWhen = world -> false;
            recording.restart();
            recording.seek(100);
            assertThat(recording.events()).isNotEmpty().isEqualTo(whole.events());
        }
    }

    @Test
    void aFailureIsNoVerdictOnACheckNorTheEndOfAReplay() {
        plain.diesWhen = world -> world.steps() == 30;
        assertThatThrownBy(() -> Checks.run(scene, plain)).hasMessage(PlainRuns.DEATH);
        assertThatThrownBy(() -> Replay.of(scene, false, plain).watch(0, 60, run -> {}))
                .hasMessage(PlainRuns.DEATH);
        assertThatThrownBy(new Replay(scene, false, plain, null, 60, List.of())::open)
                .hasMessage(PlainRuns.DEATH);
    }

    @Test
    void aSweepKeepsTheTrialsThatDidNotFail() {
        plain.diesWhen = world ->
                world.steps() > 70 && world.state("ball").pose().position().y() > 5;
        List<Trial> trials = sweep(plain).trials();
        assertThat(trials.get(10).refusal()).isEqualTo(PlainRuns.DEATH);
        assertThat(trials.subList(0, 10)).isEqualTo(sweep(WORLDS).trials().subList(0, 10));
    }
}
