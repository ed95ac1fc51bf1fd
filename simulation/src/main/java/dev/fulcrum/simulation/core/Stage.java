package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Cue;
import java.util.List;

/** Gameplay that runs around the solver, in Simulate and in Play. */
public interface Stage {
    /** The live scene has been built, edited or restored, so nodes may have come, gone or changed. */
    void sceneChanged();

    /** Hears every cue, after the edits of its batch have been made. */
    default void onCue(Cue cue) {}

    /** Runs before contacts are updated; the place for forces and velocities. */
    default void beforeStep() {}

    /** Runs once bodies have moved, before their followers and the triggers see where. */
    default void afterMove() {}

    /** Runs once bodies have moved and triggers are up to date. */
    default void afterStep() {}

    /** The bounds colliders that overlapped as the step ended. */
    default List<BoundsOverlap> overlaps() {
        return List.of();
    }

    /** All state that {@link #sceneChanged} does not derive. When loading, it is called after that. */
    void transfer(Archive archive);
}
