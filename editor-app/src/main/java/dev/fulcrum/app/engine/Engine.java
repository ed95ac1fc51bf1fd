package dev.fulcrum.app.engine;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.ForeignEngine;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scripting.ScriptMessage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Binds an engine's {@link RunSource} to a scene's files, and to whoever hears its scripts. */
@FunctionalInterface
public interface Engine {
    Engine FULCRUM = Worlds::new;

    /**
     * Ours, or one of the others.
     *
     * @throws BadValueException if there is none of that name
     */
    static Engine named(String name, Engines others) {
        return name.equals(Engines.OWN) ? FULCRUM : of(others.named(name), others);
    }

    static Engine of(ForeignEngine engine, Engines engines) {
        return new Foreign(engines, engine);
    }

    /** Whether its runs are in another process, which the window must not wait for. */
    default boolean isForeign() {
        return false;
    }

    /** The listener hears the scripts of each run, on that run's own thread. */
    RunSource source(Assets assets, Consumer<ScriptMessage> listener);

    /** Runs that go on after a script's error, as one in the editor does, and say nothing. */
    default RunSource silent(Assets assets) {
        return source(assets, message -> {});
    }

    /** Runs whose step throws {@link BadValueException} on a script's error. {@code log} hears the other messages. */
    default RunSource strict(Assets assets, Consumer<ScriptMessage> log) {
        return source(assets, message -> {
            if (message.level() == ScriptMessage.Level.ERROR) {
                throw new BadValueException(
                        message.toString().replaceFirst("(?<![.?!])$", "."),
                        "Mend the script of \"" + message.entity() + "\".");
            }
            log.accept(message);
        });
    }

    /** Strict runs on each of some engines, by name. With {@code play}, they all have scripts. */
    static Map<String, RunSource> strict(Map<String, Engine> engines, Assets assets, boolean play) {
        Map<String, RunSource> runs = new LinkedHashMap<>();
        engines.forEach(
                (name, engine) -> runs.put(name, play ? engine.strict(assets).alwaysPlaying() : engine.strict(assets)));
        return runs;
    }

    /** Strict runs that are judged, and too many to listen to. */
    default RunSource strict(Assets assets) {
        return strict(assets, message -> {});
    }
}
