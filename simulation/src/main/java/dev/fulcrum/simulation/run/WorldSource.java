package dev.fulcrum.simulation.run;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;

/** Makes fresh worlds, on any thread. */
@FunctionalInterface
public interface WorldSource {
    /** With {@code play}, the world runs the scene's scripts and hears keys. The caller closes it. */
    World create(Scene scene, boolean play);

    /** A source whose worlds run scripts whether or not they are asked to. */
    default WorldSource alwaysPlaying() {
        return (scene, play) -> create(scene, true);
    }
}
