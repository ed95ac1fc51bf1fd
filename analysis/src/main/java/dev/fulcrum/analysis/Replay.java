package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Rewindable;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.Snapshot;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run that can be played again apart from the original, on any thread.
 *
 * @param start the state to begin from; null for the scene's own beginning
 * @param from the replay starts no earlier than this step, and runs up to it unseen
 * @param cues those that {@code start} does not hold yet
 */
public record Replay(
        Scene scene,
        boolean play,
        RunSource source,
        @Nullable Snapshot start,
        int from,
        List<Cue.Timed> cues) {
    /** A scene from its beginning. */
    public static Replay of(Scene scene, boolean play, RunSource source) {
        return new Replay(scene, play, source, null, 0, List.of());
    }

    /** A run at the start, which the caller closes. */
    public Run open() {
        Run run = source.create(scene, play);
        try {
            if (start != null) {
                run.as(Rewindable.class).orElseThrow().restore(start);
            }
            Timeline.replayCues(run, cues);
            while (run.steps() < from && advance(run)) {
                Cancellation.check();
            }
            return run;
        } catch (RuntimeException failure) {
            run.close();
            throw failure;
        }
    }

    /**
     * Shows the run to an observer at {@code first}, or at the start if that is later, and after each of some more steps. It ends early if the scene cannot go on.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public void watch(int first, int steps, Consumer<Run> observer) {
        try (Run run = open()) {
            long last = (long) Math.max(first, run.steps()) + steps;
            do {
                Cancellation.check();
                if (run.steps() >= first) {
                    observer.accept(run);
                }
            } while (run.steps() < last && advance(run));
        }
    }

    boolean advance(Run run) {
        try {
            run.step();
        } catch (BadValueException | InvalidSceneException halted) {
            return false; // the run itself reports this when it gets there
        }
        Timeline.replayCues(run, cues);
        return true;
    }
}
