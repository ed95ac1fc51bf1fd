package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Snapshot;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run that can be played again in a world of its own, on any thread, without disturbing the original.
 *
 * @param start the state to begin from; null for the scene's own beginning
 * @param cues those still to be applied at that point
 */
public record Replay(
        Scene scene,
        boolean play,
        RunSource source,
        @Nullable Snapshot start,
        List<Cue.Timed> cues) {
    /** Simulating a scene from its beginning. */
    public static Replay of(Scene scene, RunSource source) {
        return new Replay(scene, false, source, null, List.of());
    }

    /** A world at the start, which the caller closes. */
    public World open() {
        World world = source.create(scene, play);
        if (start != null) {
            world.restore(start);
        }
        Timeline.replayCues(world, cues);
        return world;
    }

    /**
     * Shows the world to an observer at {@code first}, or at the start if that is later, and after each of some more steps. It ends early if the world cannot go on.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public void watch(int first, int steps, Consumer<World> observer) {
        try (World world = open()) {
            long last = (long) Math.max(first, world.steps()) + steps;
            do {
                Cancellation.check();
                if (world.steps() >= first) {
                    observer.accept(world);
                }
            } while (world.steps() < last && advance(world));
        }
    }

    private boolean advance(World world) {
        try {
            world.step();
        } catch (BadValueException | InvalidSceneException halted) {
            return false; // the run itself reports this when it gets there
        }
        Timeline.replayCues(world, cues);
        return true;
    }
}
