package dev.fulcrum.analysis;

import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.Cues;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * How a scene is run: with scripts or without, and with what a player does to it.
 *
 * @param input in order of step; it comes on top of the scene's own cues
 */
public record Conditions(boolean play, List<Cue.Timed> input) {
    /** Those under which a check is judged. */
    public static Conditions of(Component check) {
        return new Conditions(
                check.get(Check.PLAY),
                check.get(Check.INPUT).stream()
                        .map(CueCodec::decode)
                        .sorted(Comparator.comparingInt(Cue.Timed::step))
                        .toList());
    }

    /** Those of a run, whose edits are left out. */
    public static Conditions of(boolean play, List<Cue.Timed> cues) {
        return new Conditions(
                play, cues.stream().filter(cue -> !Timeline.isEdit(cue.cue())).toList());
    }

    /** Those of the scene's last check with input, or else Play if any check asks for it. */
    public static Conditions likeliest(Scene scene) {
        List<Conditions> all = scene.checks().stream().map(Conditions::of).toList();
        return all.stream()
                .filter(each -> !each.input().isEmpty())
                .reduce((earlier, later) -> later)
                .orElse(new Conditions(all.stream().anyMatch(Conditions::play), List.of()));
    }

    /** Without the input that comes too late to matter at a step. */
    public Conditions until(int step) {
        return new Conditions(play, List.copyOf(input.subList(0, Timeline.countBefore(input, Cue.Timed::step, step))));
    }

    /** Without the input that nothing takes, such as a stray key press, which would fail a check. */
    public Conditions heededBy(Scene scene, RunSource source) {
        Predicate<String> heard = source.keysHeard(scene, play);
        return new Conditions(
                play,
                input.stream()
                        .filter(timed -> timed.cue() instanceof Cue.Key key
                                ? heard.test(key.name())
                                : mayAct(timed.cue(), scene))
                        .toList());
    }

    /** An entity that the scene lacks was spawned in the run. */
    private static boolean mayAct(Cue cue, Scene scene) {
        String id = Cues.subject(cue);
        Entity entity = id == null ? null : scene.find(id);
        return entity == null || Trait.of(scene, entity).contains(Trait.neededBy(cue));
    }

    /** The check, to be judged under these conditions. */
    public Component imposeOn(Component check) {
        return check.with(Check.PLAY, play ? true : null)
                .with(
                        Check.INPUT,
                        input.isEmpty()
                                ? null
                                : input.stream().map(CueCodec::encode).toList());
    }

    /** A run of a scene from its beginning. */
    public Replay replay(Scene scene, RunSource source) {
        return Replay.of(withInput(scene), play, source);
    }

    private Scene withInput(Scene scene) {
        return input.isEmpty() ? scene : Timeline.withCues(scene, input);
    }
}
