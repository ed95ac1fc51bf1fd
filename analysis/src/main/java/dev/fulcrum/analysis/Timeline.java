package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.Renumbering;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.simulation.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Look-ups in lists that are in order of step. */
public final class Timeline {
    private Timeline() {}

    /** How many of the items come before a step. */
    public static <T> int countBefore(List<T> items, ToIntFunction<T> stepOf, int step) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (stepOf.applyAsInt(items.get(middle)) < step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The cues of one step. */
    static List<Cue> cuesAt(List<Cue.Timed> cues, int step) {
        int first = countBefore(cues, Cue.Timed::step, step);
        int end = countBefore(cues, Cue.Timed::step, step + 1);
        return first == end
                ? List.of()
                : cues.subList(first, end).stream().map(Cue.Timed::cue).toList();
    }

    /** Whether a cue changes the document or a script, as opposed to being input. */
    public static boolean isEdit(Cue cue) {
        return cue instanceof Cue.SetValue
                || cue instanceof Cue.Spawn
                || cue instanceof Cue.Destroy
                || cue instanceof Cue.Reload;
    }

    /** The scene that gives itself some cues. A run plays a step's own cues last, as it starts to step. */
    static Scene withCues(Scene scene, List<Cue.Timed> cues) {
        return scene.with(
                Scene.CUES,
                Stream.concat(
                                cues.stream().flatMap(Timeline::detached).map(CueCodec::encode),
                                Renumbering.among(cues, scene).stream())
                        .sorted(Comparator.comparingInt(cue -> cue.get(CueRecord.STEP)))
                        .toList());
    }

    /** A run gets an instance's parts, and each change to them, as cues of their own. A file must not give them again. */
    private static Stream<Cue.Timed> detached(Cue.Timed timed) {
        if (timed.cue() instanceof Cue.Spawn spawn) {
            return Stream.of(new Cue.Timed(timed.step(), new Cue.Spawn(Instances.detached(spawn.entity()))));
        }
        boolean ofSource = timed.cue() instanceof Cue.SetValue set
                && Stream.of(Entity.INSTANCE, Entity.PIXELS_PER_METRE, Entity.OVERRIDES)
                        .anyMatch(field -> set.path().equals(Cues.subject(set) + "/" + field.key()));
        return ofSource ? Stream.empty() : Stream.of(timed);
    }

    /** Two batches as one, leaving out the values that a drag only passed through. */
    public static List<Cue> merged(List<Cue> earlier, List<Cue> later) {
        Map<Object, Integer> again = new HashMap<>();
        later.stream().takeWhile(Timeline::isAdjustment).forEach(cue -> again.merge(adjusted(cue), 1, Integer::sum));
        Deque<Cue> merged = new ArrayDeque<>(later);
        boolean adjusting = true;
        for (int i = earlier.size() - 1; i >= 0; i--) {
            Cue cue = earlier.get(i);
            adjusting = adjusting && isAdjustment(cue);
            if (!adjusting || again.merge(adjusted(cue), -1, Integer::sum) < 0) {
                merged.addFirst(cue);
            }
        }
        return new ArrayList<>(merged);
    }

    /** The same for two adjustments if one replaces the other. */
    private static Object adjusted(Cue adjustment) {
        return adjustment instanceof Cue.SetValue set ? set.path() : new Cue.Release(((Cue.Grab) adjustment).id());
    }

    /** Whether the cue leaves every path meaning what it meant. */
    private static boolean isAdjustment(Cue cue) {
        return cue instanceof Cue.Grab
                || (cue instanceof Cue.SetValue set
                        && ValuePath.parse(set.path()).field() != null);
    }

    static boolean replaces(Cue later, Cue earlier) {
        return (later instanceof Cue.SetValue a
                        && earlier instanceof Cue.SetValue b
                        && a.path().equals(b.path()))
                || (later instanceof Cue.Grab c && earlier instanceof Cue.Grab d && c.id().equals(d.id()))
                || (later instanceof Cue.Reload e
                        && earlier instanceof Cue.Reload f
                        && e.source().equals(f.source()));
    }

    /** Applies a step's recorded cues. Returns false if a change in the past has made them impossible. */
    static boolean replayCues(Run run, List<Cue.Timed> cues) {
        List<Cue> batch = cuesAt(cues, run.steps());
        try {
            if (!batch.isEmpty()) {
                run.apply(batch);
            }
            return true;
        } catch (BadValueException | InvalidSceneException refused) {
            return false;
        }
    }
}
