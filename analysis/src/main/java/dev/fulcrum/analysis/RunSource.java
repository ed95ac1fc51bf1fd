package dev.fulcrum.analysis;

import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Run;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Says how to start a {@link Run} of a scene, on any thread. An engine supplies one, and all analysis starts its runs here. */
@FunctionalInterface
public interface RunSource {
    /**
     * A run at step 0, which the caller closes. With {@code play}, it runs the scene's scripts and hears keys.
     *
     * @throws InvalidSceneException if the scene has errors
     * @throws RunFailedException if the engine cannot start
     */
    Run create(Scene scene, boolean play);

    /** The errors that show in a scene's scripts without running them. */
    default List<Problem> scriptErrors(Scene scene) {
        return List.of();
    }

    /** Why this engine cannot play a scene, though it can simulate it; in whole sentences. */
    default Optional<String> whyUnplayable(Scene scene) {
        return Optional.empty();
    }

    /** Tells the keys that something in such a run may listen for. */
    default Predicate<String> keysHeard(Scene scene, boolean play) {
        return key -> play && CueRecord.isKey(key);
    }

    /** A source whose runs have scripts whether or not they are asked to. */
    default RunSource alwaysPlaying() {
        RunSource source = this;
        return new RunSource() {
            @Override
            public Run create(Scene scene, boolean play) {
                return source.create(scene, true);
            }

            @Override
            public List<Problem> scriptErrors(Scene scene) {
                return source.scriptErrors(scene);
            }

            @Override
            public Predicate<String> keysHeard(Scene scene, boolean play) {
                return source.keysHeard(scene, true);
            }
        };
    }
}
