package dev.fulcrum.analysis;

import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.function.Predicate;

/** Makes fresh worlds, on any thread. */
@FunctionalInterface
public interface RunSource {
    /** With {@code play}, the world runs the scene's scripts and hears keys. The caller closes it. */
    World create(Scene scene, boolean play);

    /** The errors that show in a scene's scripts without running them. */
    default List<Problem> scriptErrors(Scene scene) {
        return List.of();
    }

    /** Tells the keys that something in such a world may listen for. */
    default Predicate<String> keysHeard(Scene scene, boolean play) {
        return key -> play && CueRecord.isKey(key);
    }

    /** A source whose worlds run scripts whether or not they are asked to. */
    default RunSource alwaysPlaying() {
        RunSource source = this;
        return new RunSource() {
            @Override
            public World create(Scene scene, boolean play) {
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
