package dev.fulcrum.analysis;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.text.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the first cue of a run that nothing took, since a check would then judge a run without it. */
final class IgnoredInput {
    /** The cue at {@code step} came to nothing. {@code reason} follows a colon. */
    record Finding(int step, String reason) {}

    private record Target(String id, Trait needs) {}

    private final Scene scene;
    private final Conditions conditions;
    private final RunSource source;
    /** Those that took at least one of the check's own cues. A drag may well outlast its body. */
    private final Set<Target> reached = new HashSet<>();

    private @Nullable Predicate<String> heard;

    IgnoredInput(Scene scene, Conditions conditions, RunSource source) {
        this.scene = scene;
        this.conditions = conditions;
        this.source = source;
    }

    /** Looks at the live scene as the input of a step finds it. */
    void see(Scene live, int step) {
        for (Cue cue : Timeline.cuesAt(conditions.input(), step)) {
            String id = Cues.subject(cue);
            if (id != null && Trait.neededBy(cue).isHadBy(live, live.find(id))) {
                reached.add(new Target(id, Trait.neededBy(cue)));
            }
        }
    }

    /** Among the cues that come before a step. */
    Optional<Finding> first(Census census, int last) {
        return Stream.of(
                        first(
                                conditions.input(),
                                last,
                                "its input",
                                census,
                                target -> target.needs == Trait.EXISTS || reached.contains(target)),
                        first(
                                CueCodec.schedule(scene),
                                last,
                                "the scene's cue",
                                census,
                                target -> census.has(target.id, target.needs)))
                .flatMap(Optional::stream)
                .reduce((a, b) -> b.step < a.step ? b : a);
    }

    private Optional<Finding> first(
            List<Cue.Timed> cues, int last, String owner, Census census, Predicate<Target> taken) {
        return cues.stream()
                .filter(timed -> timed.step() < last)
                .flatMap(timed -> Stream.ofNullable(whyIgnored(timed.cue(), census, taken))
                        .map(why ->
                                new Finding(timed.step(), owner + " at step " + timed.step() + " is ignored: " + why)))
                .findFirst();
    }

    private @Nullable String whyIgnored(Cue cue, Census census, Predicate<Target> taken) {
        if (cue instanceof Cue.Key key) {
            return whyUnheard(key.name());
        }
        String id = Cues.subject(cue);
        if (id == null) {
            return null;
        }
        if (!census.has(id, Trait.EXISTS)) {
            return census.neverExisted(id);
        }
        Trait needs = Trait.neededBy(cue);
        if (taken.test(new Target(id, needs))) {
            return null;
        }
        return census.has(id, needs)
                ? "\"" + id + "\" cannot take it at that step. Give it while the entity is there and enabled."
                : "\"" + id + "\" " + needs.lack + ". Aim it at an entity that has one.";
    }

    private @Nullable String whyUnheard(String key) {
        heard = heard != null ? heard : source.keysHeard(scene, conditions.play());
        if (heard.test(key)) {
            return null;
        }
        if (source.keysHeard(scene, true).test(key)) {
            return "keys are heard only in Play. Add \"play\": true to the check.";
        }
        return CueRecord.isKey(key)
                ? "no character or script listens for the key \"" + key + "\". Press one that is used, or remove it."
                : "there is no key \"" + key + "\". " + Wording.suggestion(key, CueRecord.NAMED_KEYS)
                        + "Use a letter, a digit, or one of " + String.join(", ", CueRecord.NAMED_KEYS) + ".";
    }
}
