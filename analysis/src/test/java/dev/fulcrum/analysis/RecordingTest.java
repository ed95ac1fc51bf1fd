package dev.fulcrum.analysis;

import static dev.fulcrum.analysis.Stages.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Snapshot;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordingTest {
    private static final String BOUNCE = "ball/CircleCollider2D/restitution";

    private final Stages flat = new Stages(Dimension.TWO_D);

    private static Recording record(Scene scene, long budget) {
        return new Recording(scene, false, WORLDS, budget);
    }

    private Recording drop() {
        return record(flat.drop(2, 0.8), Recording.DEFAULT_BUDGET);
    }

    @Test
    void aRestoredWorldFollowsTheCuesOfTheSnapshotsScene() {
        Scene plain = flat.drop(2, 0.8);
        Scene kicked = Timeline.withCues(plain, List.of(new Cue.Timed(5, new Cue.Impulse("ball", new Vec3(1, 0, 0)))));
        try (World first = new World(plain, Assets.NONE);
                World second = new World(kicked, Assets.NONE)) {
            Snapshot start = first.snapshot();
            first.restore(second.snapshot());
            second.restore(start);
            for (int step = 0; step < 10; step++) {
                first.step();
                second.step();
            }
            assertThat(first.hash()).isEqualTo(hashAt(kicked, 10));
            assertThat(second.hash()).isEqualTo(hashAt(plain, 10)).isNotEqualTo(first.hash());
        }
    }

    @Test
    void keyframesAreCloseAgainAfterABranch() {
        try (World world = new World(flat.drop(2, 0.8), Assets.NONE)) {
            Snapshot snapshot = world.snapshot();
            Keyframes keyframes = new Keyframes(4 * snapshot.size());
            IntStream.range(0, 4096).filter(keyframes::isDue).forEach(step -> keyframes.put(step, snapshot));
            assertThat(keyframes.isDue(128)).isFalse();
            keyframes.dropAfter(100);
            assertThat(keyframes.isDue(128)).isTrue();
        }
    }

    private static String hashAt(Scene scene, int step) {
        try (World world = new World(scene, Assets.NONE)) {
            while (world.steps() < step) {
                world.step();
            }
            return world.hash();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void everyStepComesBackWithTheSameBitsUnderATightBudget(Dimension dimension) {
        Stages stages = new Stages(dimension);
        Scene pile = Scene.of(stages.floor())
                .plus(IntStream.range(0, 6)
                        .mapToObj(i -> stages.dynamic(stages.ball("b" + i, 0.1 * i, 1 + i, 0.45, "restitution", 0.5)))
                        .toList());
        long budget;
        try (World world = new World(pile, Assets.NONE)) {
            budget = 6 * world.snapshot().size();
        }
        try (Recording recording = record(pile, budget)) {
            List<String> hashes = new ArrayList<>();
            for (int step = 0; step <= 900; step++) {
                recording.seek(step);
                if (step % 128 == 0) {
                    recording.apply(List.of(new Cue.Impulse("b2", new Vec3(0.3, 3, 0))));
                }
                hashes.add(world(recording).hash());
                assertThat(recording.bytes()).isLessThanOrEqualTo(budget);
            }
            new Random(1).ints(12, 0, 900).forEach(step -> {
                recording.seek(step);
                assertThat(world(recording).hash()).isEqualTo(hashes.get(step));
                recording.advance();
                assertThat(world(recording).hash()).isEqualTo(hashes.get(step + 1));
            });
            assertThat(recording.end()).isEqualTo(900);
        }
    }

    @Test
    void aChangeInThePastBranchesAndLeavesTheOldFutureToReplay() {
        try (Recording recording = drop()) {
            recording.seek(200);
            String old = world(recording).hash();
            recording.seek(20);
            Recording.Branch branch =
                    recording.apply(List.of(Cue.set(BOUNCE, 0))).orElseThrow();
            assertThat(List.of(branch.step(), branch.end(), recording.end())).containsExactly(20, 200, 20);
            assertThat(recording.events()).isEmpty();
            recording.seek(200);
            assertThat(world(recording).state("ball").pose().position().y()).isCloseTo(0.5, within(0.01));
            List<String> ghost = new ArrayList<>();
            branch.old().watch(20, 180, run -> ghost.add(((World) run).hash()));
            assertThat(ghost).hasSize(181).endsWith(old);
        }
    }

    @Test
    void laterInputSurvivesAnEditButNotNewInput() {
        Cue push = new Cue.Impulse("ball", new Vec3(1, 0, 0));
        try (Recording recording = drop()) {
            recording.seek(50);
            recording.apply(List.of(push, Cue.set(BOUNCE, 0.1)));
            recording.seek(10);
            recording.apply(List.of(Cue.set(BOUNCE, 0.3)));
            assertThat(recording.cues())
                    .containsExactly(new Cue.Timed(10, Cue.set(BOUNCE, 0.3)), new Cue.Timed(50, push));
            recording.seek(20);
            recording.apply(List.of(push));
            assertThat(recording.cues()).extracting(Cue.Timed::step).containsExactly(10, 20);
        }
    }

    @Test
    void aDragWhilePausedLeavesOneCueAndTheSavedSceneRepeatsTheRun() {
        try (Recording recording = drop()) {
            recording.seek(70);
            for (double value : new double[] {0.7, 0.6, 0.5}) {
                recording.apply(List.of(Cue.set(BOUNCE, value)));
            }
            recording.apply(List.of(new Cue.Spawn(flat.dynamic(flat.ball("late", 0.2, 4, 0.3)))));
            recording.seek(150);
            assertThat(recording.cues()).hasSize(2);
            assertThat(hashAt(recording.asScene(), 150))
                    .isEqualTo(world(recording).hash());
        }
    }

    @Test
    void theSavedSceneRepeatsAnEditMadeAtTheStepOfOneOfItsOwnCues() {
        Scene scene = flat.drop(2, 0.8)
                .with(
                        Scene.CUES,
                        List.of(CueCodec.encode(new Cue.Timed(60, Cue.set("ball/CircleCollider2D/radius", 0.6)))));
        try (Recording recording = record(scene, Recording.DEFAULT_BUDGET)) {
            recording.seek(60);
            recording.apply(List.of(Cue.set("floor/BoxCollider2D/friction", 0.2), Cue.set(BOUNCE, 0.4)));
            recording.seek(150);
            assertThat(hashAt(recording.asScene(), 150))
                    .isEqualTo(world(recording).hash());
        }
    }

    @Test
    void aMoveThatIsTakenBackWhilePausedLeavesTheBodyWhereItWas() {
        try (Recording recording = drop()) {
            recording.seek(30);
            String before = world(recording).hash();
            recording.apply(List.of(Cue.set("ball/Transform2D/position", List.of(3, 3))));
            recording.apply(List.of(Cue.set("ball/Transform2D/position", List.of(0, 2.5))));
            assertThat(world(recording).hash()).isEqualTo(before);
            assertThat(recording.cues()).isEmpty();
        }
    }

    @Test
    void takingOverInThePastLetsGoOfTheKeysThatWereHeldThen() {
        try (Recording recording = drop()) {
            recording.apply(List.of(new Cue.Key("left", true)));
            recording.seek(50);
            recording.apply(List.of(new Cue.Key("left", false)));
            recording.seek(20);
            recording.apply(List.of(new Cue.Key("right", true)));
            recording.seek(60);
            assertThat(world(recording).isKeyDown("left")).isFalse();
            assertThat(world(recording).isKeyDown("right")).isTrue();
        }
    }

    @Test
    void aRefusedEditChangesNothing() {
        try (Recording recording = drop()) {
            recording.seek(100);
            recording.seek(30);
            recording.apply(List.of(Cue.set(BOUNCE, 0.5)));
            recording.seek(60);
            recording.seek(30);
            String before = world(recording).hash();
            assertThatThrownBy(() -> recording.apply(List.of(Cue.set("ball/CircleCollider2D/radius", -1))))
                    .isInstanceOf(InvalidSceneException.class);
            assertThat(world(recording).hash()).isEqualTo(before);
            assertThat(recording.end()).isEqualTo(60);
        }
    }

    @Test
    void aLaterCueWhoseEntityWasDestroyedInThePastIsDropped() {
        try (Recording recording = drop()) {
            recording.seek(40);
            recording.apply(List.of(Cue.set(BOUNCE, 0.5)));
            recording.seek(10);
            recording.apply(List.of(new Cue.Destroy("ball")));
            recording.seek(60);
            assertThat(recording.cues()).extracting(Cue.Timed::step).containsExactly(10);
        }
    }

    @Test
    void eventsAreLoggedOnceHoweverOftenTheyAreReplayed() {
        try (Recording recording = drop()) {
            recording.seek(60);
            recording.seek(0);
            recording.seek(60);
            assertThat(recording.events())
                    .extracting(entry -> entry.event().type())
                    .containsExactlyInAnyOrder(Event.Type.COLLISION_ENTER, Event.Type.HIT, Event.Type.COLLISION_EXIT);
        }
    }

    @Test
    void aTrackHoldsEnergyAndTheImpulseThatCarriesAWeight() {
        Track track = new Track("ball");
        Replay.of(flat.drop(2, 0).withSetting(Settings.ENABLE_SLEEP, false), false, WORLDS)
                .watch(0, 120, track);
        double weight = Math.PI / 4 * Stages.GRAVITY;
        assertThat((double) track.of(Quantity.TOTAL_ENERGY).get(30)).isCloseTo(weight * 2.5, withinPercentage(1));
        assertThat((double) track.of(Quantity.CONTACT_IMPULSE).get(120)).isCloseTo(weight / 60, withinPercentage(2));
        assertThat(track.of(Quantity.SPEED).get(121)).isNaN();
    }

    private static World world(Recording recording) {
        return (World) recording.run();
    }
}
