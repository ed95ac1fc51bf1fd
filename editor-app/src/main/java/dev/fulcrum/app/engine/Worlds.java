package dev.fulcrum.app.engine;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.scripting.Scripts;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Makes the worlds of the editor and the command line.
 *
 * @param listener hears their scripts, on each world's own thread
 */
public record Worlds(Assets assets, Consumer<ScriptMessage> listener) implements RunSource {
    /** Worlds that go on after a script's error, as a run in the editor does, and say nothing. */
    public static Worlds silent(Assets assets) {
        return new Worlds(assets, message -> {});
    }

    /** Worlds whose step throws {@link BadValueException} on a script's error. {@code log} hears the other messages. */
    public static Worlds strict(Assets assets, Consumer<ScriptMessage> log) {
        return new Worlds(assets, message -> {
            if (message.level() == ScriptMessage.Level.ERROR) {
                throw new BadValueException(
                        message.toString().replaceFirst("(?<![.?!])$", "."),
                        "Mend the script of \"" + message.entity() + "\".");
            }
            log.accept(message);
        });
    }

    /** Strict worlds for runs that are judged, and too many to listen to. */
    public static Worlds strict(Assets assets) {
        return strict(assets, message -> {});
    }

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
