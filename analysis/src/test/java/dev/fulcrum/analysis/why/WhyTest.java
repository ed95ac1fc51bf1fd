package dev.fulcrum.analysis.why;

import static dev.fulcrum.analysis.Stages.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Stages;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Verdict;
import dev.fulcrum.simulation.World;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WhyTest {
    private static final int SET_UPS = 500;

    private static Explanation explain(Scene scene, String first, String second) {
        try (World world = new World(scene, Assets.NONE)) {
            return Explanation.of(world, first, second);
        }
    }

    private static List<Verdict.Rule> objections(Explanation answer) {
        return answer.verdict().findings().stream()
                .filter(finding -> !finding.passes())
                .map(Verdict.Finding::rule)
                .toList();
    }

    private static List<Note> watch(Scene scene, String first, String second, int steps) {
        return Encounters.watch(Replay.of(scene, false, WORLDS), first, second, 0, steps);
    }

    private static Verdict.Result whatHappens(Scene scene) {
        try (World world = new World(scene, Assets.NONE)) {
            world.step();
            List<Event.Type> types = world.events().stream()
                    .filter(event -> event.involves("a") && event.involves("b"))
                    .map(Event::type)
                    .toList();
            return types.contains(Event.Type.COLLISION_ENTER)
                    ? Verdict.Result.SOLID
                    : types.contains(Event.Type.TRIGGER_ENTER) ? Verdict.Result.TRIGGER : Verdict.Result.NONE;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void agreesWithTheWorldAndItsFixesMakeThePairMeet(Dimension dimension) {
        Set<Verdict.Rule> seen = EnumSet.noneOf(Verdict.Rule.class);
        for (int seed = 0; seed < SET_UPS; seed++) {
            Scene scene = new FilterSetUps(dimension, seed).next();
            for (int fixes = 0; Validator.validate(scene, Assets.NONE).stream().noneMatch(Problem::isError); fixes++) {
                Explanation answer = explain(scene, "a", "b");
                assertThat(answer.verdict().result())
                        .as("seed %d after %d fixes", seed, fixes)
                        .isEqualTo(whatHappens(scene))
                        .isEqualTo(explain(scene, "b", "a").verdict().result());
                if (answer.verdict().result() != Verdict.Result.NONE) {
                    break;
                }
                seen.add(answer.verdict().rule());
                assertThat(objections(answer)).startsWith(answer.verdict().rule());
                assertThat(answer.fix())
                        .as("seed %d: %s", seed, answer.reason())
                        .isNotNull();
                assertThat(fixes).as("seed %d: %s", seed, answer.reason()).isLessThan(Verdict.Rule.values().length);
                scene = answer.fix().edit().apply(scene);
            }
        }
        assertThat(seen).hasSize(Verdict.Rule.values().length - (dimension == Dimension.TWO_D ? 1 : 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void explainsAOneWayPass(Dimension dimension) {
        Stages stages = new Stages(dimension);
        Scene scene = Scene.of(
                stages.box("ledge", 0, 2, 4, 0.2, "one_way", stages.vector(0, 1)),
                stages.dynamic(stages.ball("ball", 0, 0, 0.3), "velocity", stages.vector(0, 9)));
        List<Note> notes = watch(scene, "ledge", "ball", 150);
        assertThat(notes)
                .singleElement()
                .extracting(Note::text)
                .asString()
                .contains("\"ball\" went through the one-way \"ledge\"", "from behind");
        assertThat(notes.get(0).step()).isBetween(11, 15);
        assertThat(watch(notes.get(0).fix().edit().apply(scene), "ledge", "ball", 150))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void onlyWhatIsForcedGoesThrough(Dimension dimension) {
        Stages stages = new Stages(dimension);
        Scene shot = Scene.of(
                        stages.dynamic(stages.box("plate", 10.5, 0, 0.05, 4)),
                        stages.dynamic(stages.ball("shot", 0, 0.3, 0.05), "velocity", stages.vector(120, 0)))
                .withSetting(Settings.GRAVITY, Vec3.ZERO);
        assertThat(watch(shot, "plate", "shot", 30)).isEmpty();
        Scene crushed = Scene.of(
                        stages.box("wall", 10.5, 0, 1, 4),
                        stages.dynamic(stages.ball("ball", 9.9, 0, 0.05)),
                        stages.dynamic(
                                stages.box("press", 0.5, 0, 0.05, 4),
                                "body_type",
                                "kinematic",
                                "velocity",
                                stages.vector(120, 0)))
                .withSetting(Settings.GRAVITY, Vec3.ZERO);
        assertThat(watch(crushed, "press", "ball", 30))
                .singleElement()
                .extracting(Note::text)
                .asString()
                .contains("step 5", "went through \"ball\"", "forced");
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void explainsAnImpactUnderTheThreshold(Dimension dimension) {
        Scene scene = new Stages(dimension).drop(0.5, 0.9).withSetting(Settings.RESTITUTION_THRESHOLD, 5.0);
        List<Note> notes = watch(scene, "floor", "ball", 40);
        assertThat(notes)
                .singleElement()
                .extracting(Note::text)
                .asString()
                .containsPattern("met at (2\\.9|3\\.[012])")
                .contains("restitution_threshold of 5");
        assertThat(watch(notes.get(0).fix().edit().apply(scene), "floor", "ball", 40))
                .isEmpty();
    }

    @Test
    void everyRuleThatObjectsIsListedAtOnce() {
        Stages stages = new Stages(Dimension.TWO_D);
        Scene scene = Scene.of(stages.floor(), stages.ball("ball", 0, 1, 0.5))
                .withSetting(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("default", "default")));
        assertThat(objections(explain(scene, "ball", "floor")))
                .containsExactly(Verdict.Rule.BODY_TYPE, Verdict.Rule.LAYER_MATRIX);
        Scene masked = scene.with("ball", Slot.first(CircleCollider2D.TYPE), Collider.MASK_BITS, 2);
        assertThat(objections(explain(masked, "ball", "floor")))
                .containsExactly(Verdict.Rule.BODY_TYPE, Verdict.Rule.LAYER_MATRIX, Verdict.Rule.MASK_BITS);
    }

    @Test
    void explainsABounceLostToTheCombineMode() {
        Scene scene = new Stages(Dimension.TWO_D)
                .drop(1, 0.9)
                .with("floor", Slot.first(BoxCollider2D.TYPE), Collider.RESTITUTION_COMBINE, Combine.MINIMUM);
        Note note = explain(scene, "ball", "floor").notes().get(0);
        assertThat(note.text()).contains("do not bounce", "minimum of 0.9 (\"ball\") and 0 (\"floor\")");
        assertThat(explain(note.fix().edit().apply(scene), "ball", "floor")
                        .notes()
                        .get(0)
                        .text())
                .contains("restitution is 0.9");
    }

    @Test
    void slidingOverTheOriginOfTheGroundIsNoTunnelling() {
        Stages stages = new Stages(Dimension.TWO_D);
        Entity ground = Entity.of(
                "ground",
                stages.component("EdgeCollider", "points", List.of(List.of(-20, 0), List.of(20, 0)), "friction", 0));
        Scene scene =
                Scene.of(ground, stages.dynamic(stages.box("sled", -2, 0.498, 1, 1), "velocity", stages.vector(20, 0)));
        assertThat(watch(scene, "sled", "ground", 20)).isEmpty();
    }

    @Test
    void aTeleportIsNoTunnelling() {
        Stages stages = new Stages(Dimension.TWO_D);
        Scene scene = stages.drop(1, 0)
                .with(
                        Scene.CUES,
                        List.of(CueCodec.encode(
                                new Cue.Timed(5, Cue.set("ball/Transform2D/position", List.of(0, -5))))));
        assertThat(watch(scene, "ball", "floor", 20)).isEmpty();
    }

    @Test
    void aFixGoesToTheProjectIfThatHoldsTheSetting() {
        Scene scene = new Stages(Dimension.TWO_D)
                .drop(1, 0)
                .withProjectSettings(Settings.TYPE
                        .create()
                        .with(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("default", "default"))));
        Scene fixed = explain(scene, "ball", "floor").fix().edit().apply(scene);
        assertThat(fixed.projectSettings().get(Settings.DISABLED_LAYER_PAIRS)).isEmpty();
        assertThat(fixed.ownSettings()).isEqualTo(scene.ownSettings());
    }
}
