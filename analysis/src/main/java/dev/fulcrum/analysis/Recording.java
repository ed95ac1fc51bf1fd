package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.simulation.Snapshot;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A world with its past: go to any step, and on from there with the same bits. It keeps the cues, at most one batch a
 * step, and keyframes that are taken before their step's batch. One thread owns it.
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
    private final RunSource source;
    private final World world;
    private final Keyframes keyframes;
    private final EventLog log;
    private final Ledger<Cue.Timed> cues = new Ledger<>();
    private final Series cost = new Series();
    private int end;

    /**
     * Records a world that {@code source} could have made of the scene, and that has not stepped.
     *
     * @param budget bytes for keyframes and events
     */
    public Recording(World world, boolean play, RunSource source, long budget) {
        this.world = world;
        this.play = play;
        this.source = source;
        scene = world.scene();
        log = new EventLog(budget / LOG_SHARE);
        keyframes = new Keyframes(budget - budget / LOG_SHARE);
        keyframes.put(0, world.snapshot());
    }

    /** Lays input ahead of a recording that has not begun, as if it had been given and the run rewound. */
    public void rehearse(List<Cue.Timed> input) {
        cues.replace(input);
        Timeline.replayCues(world, cues.view());
    }

    /** For reading; change it through {@link #apply}. */
    public World world() {
        return world;
    }

    public int step() {
        return world.steps();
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

    /** Takes one step, and applies what was recorded for the step that it reaches. If the step throws, it is undone. */
    public void advance() {
        advance(false);
    }

    private void advance(boolean leavesFootholds) {
        int from = step();
        try {
            world.step();
        } catch (RuntimeException halted) {
            restore(from);
            seek(from);
            throw halted;
        }
        arrive(leavesFootholds && step() % FOOTHOLD == 0);
    }

    /** Goes to a step, running on if that is beyond the end. */
    public void seek(int target) {
        while (step() != target) {
            approach(target);
        }
    }

    /** Does one bounded piece of a seek: a restore or a step. */
    public void approach(int target) {
        if (target < step() || keyframes.before(target).getKey() > step()) {
            restore(target);
        } else if (target > step()) {
            advance(step() + 1 < end && target - step() <= 2 * FOOTHOLD);
        }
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
            world.apply(merged);
        } else {
            merged = growBatch(earlier, merged);
        }
        Optional<Branch> branch = now < end ? Optional.of(new Branch(now, end, replayFrom(now))) : Optional.empty();
        if (now < end) {
            end = now;
            keyframes.dropAfter(now);
            log.dropAfter(now, world.eventsWithoutStays());
        }
        int kept = Timeline.countBefore(before, Cue.Timed::step, now);
        if (kept < before.size()) {
            cues.replace(before.subList(0, kept));
        }
        merged.forEach(cue -> cues.add(new Cue.Timed(now, cue)));
        later.stream().filter(cue -> outlives(cue.cue(), batch)).forEach(cues::add);
        return branch;
    }

    /** The run from a step on, or from a little before it. */
    public Replay replayFrom(int step) {
        return new Replay(scene, play, source, keyframes.before(step).getValue(), cues.view());
    }

    /** The run from exactly here on. */
    public Replay replayFromHere() {
        List<Cue.Timed> all = cues.view();
        return new Replay(
                scene,
                play,
                source,
                world.snapshot(),
                all.subList(Timeline.countBefore(all, Cue.Timed::step, step() + 1), all.size()));
    }

    /** The scene that does by itself what was done to this run. */
    public Scene asScene() {
        return Timeline.withCues(scene, cues.view());
    }

    @Override
    public void close() {
        world.close();
    }

    /** When new input takes over, what the old input was holding is let go, since its release will never come. */
    private List<Cue> lettingGo(List<Cue.Timed> later, List<Cue> batch) {
        return later.stream()
                .map(Cue.Timed::cue)
                .filter(cue -> !outlives(cue, batch))
                .filter(cue -> cue instanceof Cue.Key key
                        ? !key.down() && world.isKeyDown(key.name())
                        : cue instanceof Cue.Release release && world.scene().contains(release.id()))
                .distinct()
                .toList();
    }

    private static boolean outlives(Cue later, List<Cue> batch) {
        return Timeline.isEdit(later)
                ? batch.stream().noneMatch(cue -> Timeline.replaces(cue, later))
                : batch.stream().allMatch(Timeline::isEdit);
    }

    /** Goes back to before this step's batch and applies it with more, so that a replay does just what was done. */
    private List<Cue> growBatch(List<Cue> earlier, List<Cue> more) {
        int now = step();
        Map.Entry<Integer, Snapshot> keyframe = keyframes.before(now);
        world.restore(keyframe.getValue());
        if (keyframe.getKey() < now) {
            while (step() < now) {
                Timeline.replayCues(world, cues.view());
                world.step();
            }
            keyframes.put(now, world.snapshot());
        }
        // A value that is put back, as by Escape or undo, was never set: a body is not sent to where it was authored.
        List<Cue> batch = Timeline.merged(earlier, more).stream()
                .filter(cue -> !(more.contains(cue)
                        && earlier.stream().anyMatch(old -> Timeline.replaces(cue, old))
                        && holdsAlready(cue)))
                .toList();
        try {
            if (!batch.isEmpty()) {
                world.apply(batch);
            }
            return batch;
        } catch (BadValueException | InvalidSceneException refused) {
            Timeline.replayCues(world, cues.view());
            throw refused;
        }
    }

    private boolean holdsAlready(Cue cue) {
        try {
            return cue instanceof Cue.SetValue
                    && Cues.between(world.scene(), Cues.apply(world.scene(), cue))
                            .isEmpty();
        } catch (BadValueException madeByTheBatch) {
            return false;
        }
    }

    private void restore(int step) {
        world.restore(keyframes.before(step).getValue());
        Timeline.replayCues(world, cues.view());
    }

    private void arrive(boolean keepsKeyframe) {
        int now = step();
        if (now > end) {
            end = now;
            log.add(now, world.eventsWithoutStays());
            cost.set(now, world.profile().milliseconds());
        }
        if (keepsKeyframe || keyframes.isDue(now)) {
            keyframes.put(now, world.snapshot());
        }
        if (!Timeline.replayCues(world, cues.view())) {
            cues.replace(cues.view().stream().filter(cue -> cue.step() != now).toList());
        }
    }
}
