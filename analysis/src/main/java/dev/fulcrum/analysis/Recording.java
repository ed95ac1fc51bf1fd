package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.simulation.Rewindable;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import dev.fulcrum.simulation.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * A run with its past: go to any step, and on from there with the same bits. It keeps the cues, at most one batch a
 * step, and keyframes that are taken before their step's batch. A run that is not {@link Rewindable} has no keyframes,
 * and goes back by starting again. One thread owns it.
 *
 * <p>A {@link RunFailedException} leaves all that was recorded; {@link #restart} and a seek lead back to it.
 */
public final class Recording implements AutoCloseable {
    public static final long DEFAULT_BUDGET = 256L << 20;
    /** The event log's part of the budget is one in this many. */
    private static final int LOG_SHARE = 8;
    /** A seek leaves keyframes this far apart just before its target, so that stepping back from there is quick. */
    private static final int FOOTHOLD = 16;

    /** A future that a change in the past replaced: from {@code step} to {@code end}. */
    public record Branch(int step, int end, Replay old) {}

    private final Scene scene;
    private final boolean play;
    private final RunSource live;
    private final RunSource source;
    private final Keyframes keyframes;
    private final EventLog log;
    private final Ledger<Cue.Timed> cues = new Ledger<>();
    private final Series cost = new Series();
    private Run run;
    private int end;

    /**
     * Starts a run, and records it.
     *
     * @param live starts the run that is recorded
     * @param source starts its replays, which do the same but that nobody listens to
     * @param budget bytes for keyframes and events
     */
    public Recording(Scene scene, boolean play, RunSource live, RunSource source, long budget) {
        this.scene = scene;
        this.play = play;
        this.live = live;
        this.source = source;
        log = new EventLog(budget / LOG_SHARE);
        keyframes = new Keyframes(budget - budget / LOG_SHARE);
        run = live.create(scene, play);
        try {
            keepKeyframe();
        } catch (RunFailedException failure) {
            run.close();
            throw failure;
        }
    }

    public Recording(Scene scene, boolean play, RunSource source, long budget) {
        this(scene, play, source, source, budget);
    }

    /** Lays input ahead of a recording that has not begun, as if it had been given and the run rewound. */
    public void rehearse(List<Cue.Timed> input) {
        cues.replace(input);
        Timeline.replayCues(run, cues.view());
    }

    /** For reading; change it through {@link #apply}. Going back may replace it. */
    public Run run() {
        return run;
    }

    public int step() {
        return run.steps();
    }

    /** The furthest step that has been run. */
    public int end() {
        return end;
    }

    /** Everything applied, in order, including what lies ahead after a rewind. */
    public List<Cue.Timed> cues() {
        return cues.view();
    }

    public List<EventLog.Entry> events() {
        return log.entries();
    }

    /** Milliseconds that each step took when it was first run. */
    public Series cost() {
        return cost;
    }

    public long bytes() {
        return keyframes.bytes() + log.bytes();
    }

    /** Takes one step, and applies what was recorded for the step that it reaches. If the scene cannot go on, the step is undone. */
    public void advance() {
        advance(false);
    }

    private void advance(boolean leavesFootholds) {
        int from = step();
        long began = System.nanoTime();
        try {
            run.step();
        } catch (RunFailedException lost) {
            throw lost;
        } catch (RuntimeException halted) {
            restore(from);
            seek(from);
            throw halted;
        }
        arrive((System.nanoTime() - began) / 1e6, leavesFootholds && step() % FOOTHOLD == 0);
    }

    /** Goes to a step, running on if that is beyond the end. */
    public void seek(int target) {
        while (step() != target) {
            approach(target);
        }
    }

    /** Does one bounded piece of a seek: a restore or a step. */
    public void approach(int target) {
        Snapshot keyframe = keyframes.before(target);
        if (target < step() || (keyframe != null && keyframe.steps() > step())) {
            restore(target);
        } else if (target > step()) {
            advance(step() + 1 < end && target - step() <= 2 * FOOTHOLD);
        }
    }

    /** Goes to step 0 in a fresh run, in place of one that has failed. */
    public void restart() {
        startAfresh();
        Timeline.replayCues(run, cues.view());
    }

    /**
     * Applies cues now, or throws and changes nothing. In the past, that branches the run. Later cues stay, so that the
     * same input meets the changed world; but new input takes over from later input, and a value from later values.
     *
     * @return the future that was replaced, if there was one
     */
    public Optional<Branch> apply(List<Cue> batch) {
        int now = step();
        List<Cue.Timed> before = cues.view();
        List<Cue> earlier = Timeline.cuesAt(before, now);
        List<Cue.Timed> later = before.subList(Timeline.countBefore(before, Cue.Timed::step, now + 1), before.size());
        List<Cue> merged = Timeline.merged(lettingGo(later, batch), batch);
        if (earlier.isEmpty()) {
            run.apply(merged);
        } else {
            merged = growBatch(earlier, merged);
        }
        Optional<Branch> branch = now < end ? Optional.of(new Branch(now, end, replayFrom(now))) : Optional.empty();
        if (now < end) {
            log.dropAfter(now, run.eventsWithoutStays());
            end = now;
            keyframes.dropAfter(now);
        }
        int kept = Timeline.countBefore(before, Cue.Timed::step, now);
        if (kept < before.size()) {
            cues.replace(before.subList(0, kept));
        }
        merged.forEach(cue -> cues.add(new Cue.Timed(now, cue)));
        later.stream().filter(cue -> outlives(cue.cue(), batch)).forEach(cues::add);
        return branch;
    }

    /** The run from a step on, or from before it. */
    public Replay replayFrom(int step) {
        return new Replay(scene, play, source, keyframes.before(step), 0, cues.view());
    }

    /** The run from exactly here on. */
    public Replay replayFromHere() {
        List<Cue.Timed> all = cues.view();
        Snapshot here = run.as(Rewindable.class).map(Rewindable::snapshot).orElse(null);
        int applied = here == null ? 0 : Timeline.countBefore(all, Cue.Timed::step, step() + 1);
        return new Replay(scene, play, source, here, step(), all.subList(applied, all.size()));
    }

    /** The scene that does by itself what was done to this run. */
    public Scene asScene() {
        return Timeline.withCues(scene, cues.view());
    }

    @Override
    public void close() {
        run.close();
    }

    /** When new input takes over, what the old input was holding is let go, since its release will never come. */
    private List<Cue> lettingGo(List<Cue.Timed> later, List<Cue> batch) {
        return later.stream()
                .map(Cue.Timed::cue)
                .filter(cue -> !outlives(cue, batch))
                .filter(cue -> cue instanceof Cue.Key key
                        ? !key.down() && isKeyDown(key.name())
                        : cue instanceof Cue.Release release && run.scene().contains(release.id()))
                .distinct()
                .toList();
    }

    private boolean isKeyDown(String name) {
        List<Cue.Timed> all = cues.view();
        for (int i = Timeline.countBefore(all, Cue.Timed::step, step() + 1) - 1; i >= 0; i--) {
            if (all.get(i).cue() instanceof Cue.Key key && key.name().equals(name)) {
                return key.down();
            }
        }
        return false;
    }

    private static boolean outlives(Cue later, List<Cue> batch) {
        return Timeline.isEdit(later)
                ? batch.stream().noneMatch(cue -> Timeline.replaces(cue, later))
                : batch.stream().allMatch(Timeline::isEdit);
    }

    /** Goes back to before this step's batch and applies it with more, so that a replay does just what was done. */
    private List<Cue> growBatch(List<Cue> earlier, List<Cue> more) {
        int now = step();
        goBack(now);
        if (step() < now) {
            while (step() < now) {
                Timeline.replayCues(run, cues.view());
                run.step();
            }
            keepKeyframe();
        }
        // A value that is put back, as by Escape or undo, was never set: a body is not sent to where it was authored.
        List<Cue> merged = Timeline.merged(earlier, more);
        List<Cue> batch = merged.stream()
                .filter(cue -> !(more.contains(cue)
                        && earlier.stream().anyMatch(old -> Timeline.replaces(cue, old))
                        && merged.stream()
                                        .filter(each -> Timeline.replaces(cue, each))
                                        .count()
                                == 1
                        && holdsAlready(cue)))
                .toList();
        try {
            if (!batch.isEmpty()) {
                run.apply(batch);
            }
            return batch;
        } catch (BadValueException | InvalidSceneException refused) {
            Timeline.replayCues(run, cues.view());
            throw refused;
        }
    }

    private boolean holdsAlready(Cue cue) {
        try {
            return cue instanceof Cue.SetValue
                    && Cues.between(run.scene(), Cues.apply(run.scene(), cue)).isEmpty();
        } catch (BadValueException madeByTheBatch) {
            return false;
        }
    }

    private void restore(int step) {
        goBack(step);
        Timeline.replayCues(run, cues.view());
    }

    /** Goes to a step or an earlier one, as it was before its batch. */
    private void goBack(int step) {
        Snapshot keyframe = keyframes.before(step);
        if (keyframe == null) {
            startAfresh();
        } else {
            run.as(Rewindable.class).orElseThrow().restore(keyframe);
        }
    }

    private void startAfresh() {
        Run old = run;
        run = live.create(scene, play);
        old.close();
    }

    private void keepKeyframe() {
        run.as(Rewindable.class).ifPresent(rewindable -> keyframes.put(step(), rewindable.snapshot()));
    }

    private void arrive(double milliseconds, boolean keepsKeyframe) {
        int now = step();
        if (now > end) {
            log.add(now, run.eventsWithoutStays());
            cost.set(now, milliseconds);
            end = now;
        }
        if (keepsKeyframe || keyframes.isDue(now)) {
            keepKeyframe();
        }
        if (!Timeline.replayCues(run, cues.view())) {
            cues.replace(cues.view().stream().filter(cue -> cue.step() != now).toList());
        }
    }
}
