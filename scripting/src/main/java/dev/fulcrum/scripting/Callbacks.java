package dev.fulcrum.scripting;

import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.scripting.sandbox.Outline;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import dev.fulcrum.simulation.Event;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a misspelt callback from a helper function. */
final class Callbacks {
    private static final List<String> NAMES = Stream.concat(
                    Stream.of("onStart", "onFixedUpdate"),
                    Stream.of(Event.Type.values()).map(Events::callback))
            .toList();

    /** What other engines call them, in lower case and without underscores. */
    private static final Map<String, String> ELSEWHERE = Map.of(
            "onupdate", "onFixedUpdate",
            "fixedupdate", "onFixedUpdate",
            "physicsprocess", "onFixedUpdate",
            "oncollision", "onCollisionEnter",
            "ontrigger", "onTriggerEnter");

    private Callbacks() {}

    /**
     * The functions that nothing calls, and that all but bear the name of a callback which the script lacks.
     *
     * @param sent the strings of other scripts, which may be names that they send
     */
    public static List<ScriptFailure> misspelt(Outline outline, Set<String> sent, String file) {
        return outline.unused().stream()
                .filter(function -> !sent.contains(function.name()))
                .flatMap(function -> meant(function.name())
                        .filter(callback -> !outline.topLevel().contains(callback))
                        .map(callback -> new ScriptFailure(
                                "The world never calls " + function.name() + ". "
                                        + (callback.equals(function.name())
                                                ? "Move it to the top level of the script."
                                                : "Did you mean " + callback + "?"),
                                file,
                                function.line()))
                        .stream())
                .toList();
    }

    private static Optional<String> meant(String name) {
        if (NAMES.contains(name)) {
            return Optional.of(name);
        }
        return Optional.ofNullable(ELSEWHERE.get(name.toLowerCase(Locale.ROOT).replace("_", "")))
                .or(() -> Wording.nearest(name, NAMES).filter(callback -> Wording.isSlip(name, callback)));
    }
}
