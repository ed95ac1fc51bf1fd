package dev.fulcrum.scripting;

import dev.fulcrum.scripting.ScriptMessage.Level;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes messages on, but not a flood of them. */
final class Log {
    private static final int MOST_IN_A_STEP = 200;
    private static final int LONGEST_TEXT = 2000;

    private final Consumer<ScriptMessage> listener;
    private final Set<String> warnings = new HashSet<>();
    private int step;
    private int count;

    Log(Consumer<ScriptMessage> listener) {
        this.listener = listener;
    }

    void beginStep(int number) {
        step = number;
        count = 0;
    }

    /** For a slip that a script would repeat at every step. The place is the line that is running. */
    void warnOnce(Instance from, String text) {
        if (warnings.size() < MOST_IN_A_STEP && warnings.add(text)) {
            say(Level.WARNING, from, ScriptFailure.here(text));
        }
    }

    /** The place is the failure's if it knows one, and else the script's. */
    void say(Level level, @Nullable Instance from, ScriptFailure what) {
        boolean flooded = level != Level.ERROR && ++count > MOST_IN_A_STEP;
        if (flooded && count > MOST_IN_A_STEP + 1) {
            return;
        }
        String text = flooded ? "The rest of this step's messages are left out." : what.reason();
        listener.accept(new ScriptMessage(
                flooded ? Level.WARNING : level,
                step,
                from == null ? "" : from.id,
                what.file().isEmpty() && from != null ? from.file() : what.file(),
                what.line(),
                text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text));
    }
}
