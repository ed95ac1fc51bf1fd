package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.codec.CueCodec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a path such as {@code cart/Joint2D[1]/motor_speed} with its component when that moves among its siblings. Cues
 * add and remove components too, so they are played on the scene as it was and as it is, side by side. A cue for a
 * component that has been removed goes with it.
 */
public final class Renumbering {
    private final CueBatch was;
    private final CueBatch now;
    /** The paths of the types that a cue has replaced whole, after which both sides have the same components. */
    private final Set<String> replaced = new HashSet<>();

    private Renumbering(Scene before, Scene after) {
        was = new CueBatch(before);
        now = new CueBatch(after);
    }

    /** An edited scene, with the cues and the checks' input that the edit left alone renumbered. */
    public static Scene follow(Scene before, Scene after) {
        if (Stream.concat(
                        after.cues().stream(),
                        after.checks().stream().flatMap(check -> check.get(Check.INPUT).stream()))
                .noneMatch(cue -> isDisturbed(cue, before, after))) {
            return after;
        }
        Set<Component> untouched = Collections.newSetFromMap(new IdentityHashMap<>());
        untouched.addAll(before.cues());
        before.checks().forEach(check -> untouched.addAll(check.get(Check.INPUT)));
        List<Component> checks = new ArrayList<>();
        for (Component check : after.checks()) {
            List<Component> input = check.get(Check.INPUT);
            List<Component> renumbered =
                    new Renumbering(before, after).renumber(input, untouched::contains, after.cues(), List.of());
            checks.add(renumbered.equals(input) ? check : check.with(Check.INPUT, renumbered));
        }
        Scene followed = withCues(
                after,
                new Renumbering(before, after).renumber(after.cues(), untouched::contains, List.of(), List.of()));
        return checks.equals(after.checks()) ? followed : followed.with(Scene.CHECKS, checks);
    }

    /** A running scene after a live edit, with the cues that are still to come renumbered. */
    public static Scene from(int step, Scene before, Scene after) {
        return withCues(
                after,
                new Renumbering(before, after)
                        .renumber(after.cues(), cue -> cue.get(CueRecord.STEP) >= step, List.of(), List.of()));
    }

    /** A scene's cues as they must be written to stand among the live edits of a run, which come first in their step. */
    public static List<Component> among(List<Cue.Timed> edits, Scene scene) {
        return edits.stream().map(Cue.Timed::cue).noneMatch(Renumbering::rearranges)
                ? scene.cues()
                : new Renumbering(scene, scene).renumber(scene.cues(), cue -> true, List.of(), edits);
    }

    /** Whether a cue is a live edit that adds, removes or reorders repeated components. */
    public static boolean rearranges(Cue cue) {
        return cue instanceof Cue.SetValue set
                && !set.identities().isEmpty()
                && ValuePath.parse(set.path()).field() == null;
    }

    private static Scene withCues(Scene scene, List<Component> cues) {
        return cues.equals(scene.cues()) ? scene : scene.with(Scene.CUES, cues.isEmpty() ? null : cues);
    }

    @SuppressWarnings("ReferenceEquality") // an edit shares the entities that it leaves alone
    private static boolean isDisturbed(Component cue, Scene before, Scene after) {
        String path = cue.get(CueRecord.SET);
        String id = path.substring(0, Math.max(0, path.indexOf('/')));
        Entity old = before.find(id);
        Entity edited = after.find(id);
        return old != edited
                && old != null
                && edited != null
                && Stream.concat(old.components().stream(), edited.components().stream())
                        .map(Component::type)
                        .distinct()
                        .anyMatch(type ->
                                type.isRepeatable() && !old.identities(type).equals(edited.identities(type)));
    }

    /**
     * @param open which of the records to renumber; the others stay as they are
     * @param beside cues that play on both sides
     * @param edits cues that play on the new side alone, in order of step
     */
    private List<Component> renumber(
            List<Component> records, Predicate<Component> open, List<Component> beside, List<Cue.Timed> edits) {
        if (records.stream().noneMatch(record -> record.isSet(CueRecord.SET))) {
            return records;
        }
        Deque<Cue.Timed> waiting = new ArrayDeque<>(edits);
        IdentityHashMap<Component, @Nullable Component> renumbered = new IdentityHashMap<>();
        Stream.concat(beside.stream(), records.stream())
                .filter(open)
                .sorted(Comparator.comparingInt(record -> record.get(CueRecord.STEP)))
                .forEachOrdered(record -> {
                    while (!waiting.isEmpty() && waiting.element().step() <= record.get(CueRecord.STEP)) {
                        now.applyIfItFits(waiting.remove().cue());
                    }
                    renumbered.put(record, play(record));
                });
        return records.stream()
                .map(record -> renumbered.getOrDefault(record, record))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Null if its component has gone. */
    private @Nullable Component play(Component record) {
        try {
            Cue cue = CueCodec.decode(record).cue();
            Cue moved = cue instanceof Cue.SetValue set ? moved(set) : cue;
            was.applyIfItFits(cue);
            if (moved == null) {
                return null;
            }
            now.applyIfItFits(moved);
            return moved instanceof Cue.SetValue set && !set.equals(cue)
                    ? record.with(CueRecord.SET, set.path())
                    : record;
        } catch (BadValueException unreadable) {
            return record; // validation reports it
        }
    }

    private @Nullable Cue moved(Cue.SetValue set) {
        ValuePath path = ValuePath.parse(set.path());
        Slot slot = path.slot();
        Entity old = was.find(path.id());
        Entity edited = now.find(path.id());
        if (slot == null || !slot.type().isRepeatable() || old == null || edited == null) {
            return set;
        }
        String all = path.id() + "/" + slot.type().name();
        if (Cues.namesAll(set, path)) {
            replaced.add(all);
        }
        List<Integer> before = old.identities(slot.type());
        List<Integer> after = edited.identities(slot.type());
        boolean adds = slot.index() >= before.size();
        if (replaced.contains(all)
                || (adds && (path.field() != null || set.value().value() == null))) {
            return set;
        }
        int identity = adds ? old.nextIdentity(slot.type()) : before.get(slot.index());
        int index = adds ? after.size() + slot.index() - before.size() : after.indexOf(identity);
        if (index < 0) {
            return null;
        }
        String[] parts = set.path().split("/", 3);
        String written = index == slot.index()
                ? set.path()
                : path.field() == null
                        ? all + "[" + index + "]"
                        : path.id() + "/" + new Slot(slot.type(), index) + "/" + parts[2];
        return new Cue.SetValue(written, set.value(), List.of(identity));
    }
}
