package dev.fulcrum.app.run;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;
import dev.fulcrum.simulation.run.WorldSource;

/** Makes the worlds of the editor and the command line. */
public record Worlds(Assets assets) implements WorldSource {
    @Override
    public World create(Scene scene, boolean play) {
        return new World(scene, assets);
    }
}
