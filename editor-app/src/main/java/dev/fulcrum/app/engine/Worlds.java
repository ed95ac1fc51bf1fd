package dev.fulcrum.app.engine;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.scripting.Scripts;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Starts runs in our own engine.
 *
 * @param listener hears their scripts, on each world's own thread
 */
record Worlds(Assets assets, Consumer<ScriptMessage> listener) implements RunSource {
    @Override
    public List<Problem> scriptErrors(Scene scene) {
        return Scripts.errors(scene, assets);
    }

    @Override
    public Predicate<String> keysHeard(Scene scene, boolean play) {
        return play ? Scripts.keysHeard(scene, assets) : key -> false;
    }

    @Override
    public World create(Scene scene, boolean play) {
        World world = new World(scene, assets);
        if (play) {
            Scripts.attach(world, listener);
        }
        return world;
    }
}
