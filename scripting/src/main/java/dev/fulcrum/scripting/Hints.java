package dev.fulcrum.scripting;

import dev.fulcrum.scripting.sandbox.ScriptFailure;
import dev.fulcrum.scripting.sandbox.Spelling;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds a way forward to Rhino's errors about names that the script API lacks. */
final class Hints {
    private static final Pattern NO_FUNCTION = Pattern.compile("TypeError: Cannot find function (\\w+)\\b.*");
    private static final Pattern NO_NAME = Pattern.compile("ReferenceError: \"(\\w+)\" is not defined\\.");
    private static final Pattern OF_NULL = Pattern.compile("TypeError: Cannot .* (of|from) null\\b.*");

    /** What browsers and other engines offer. */
    private static final Map<String, String> ELSEWHERE = Map.of(
            "setTimeout", "Use world.after(seconds, callback).",
            "setInterval", "Use world.after(seconds, callback), and call it again from the callback.",
            "Date", "Scripts have no clock. Use world.time.",
            "Time", "Use world.time and world.timeStep.",
            "Physics", "Its functions are on world.",
            "Assets", "Use world.loadAsset(reference, callback).",
            "print", "Use console.log.",
            "raycast", "Did you mean world.castRay?");

    private Hints() {}

    static ScriptFailure addedTo(ScriptFailure failure) {
        return hint(failure.reason())
                .map(hint -> new ScriptFailure(
                        failure.reason().replaceFirst("\\.?$", ". ") + hint, failure.file(), failure.line()))
                .orElse(failure);
    }

    private static Optional<String> hint(String reason) {
        Matcher function = NO_FUNCTION.matcher(reason);
        Matcher name = NO_NAME.matcher(reason);
        if (function.matches()) {
            return Optional.ofNullable(ELSEWHERE.get(function.group(1))).or(() -> member(function.group(1)));
        }
        if (name.matches()) {
            return Optional.ofNullable(ELSEWHERE.get(name.group(1)))
                    .or(() -> Spelling.near(name.group(1), Api.OWNERS).map(meant -> "Did you mean " + meant + "?"))
                    .or(() -> member(name.group(1)));
        }
        return OF_NULL.matcher(reason).matches()
                ? Optional.of("world.find and the casts give null when they find nothing.")
                : Optional.empty();
    }

    /** The nearest member of the API; {@code setVelocity} and {@code getVelocity} lead to {@code velocity}. */
    private static Optional<String> member(String typed) {
        return Spelling.near(typed, Api.MEMBERS.keySet())
                .or(() -> Spelling.near(typed.replaceFirst("^[gs]et", ""), Api.MEMBERS.keySet()))
                .map(meant -> "Did you mean " + Api.MEMBERS.get(meant) + "?");
    }
}
