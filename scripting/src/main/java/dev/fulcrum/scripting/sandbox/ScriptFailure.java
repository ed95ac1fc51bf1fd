package dev.fulcrum.scripting.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.RhinoException;

/** Why a script stopped, and where. */
public final class ScriptFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String reason;
    private final String file;
    private final int line;

    /** An empty file and line 0 mean that the place is not known. */
    public ScriptFailure(String reason, String file, int line) {
        super(reason, null, false, false);
        this.reason = reason;
        this.file = file;
        this.line = line;
    }

    /** Blames the innermost line that a user wrote. */
    static ScriptFailure of(String reason, RhinoException cause) {
        if (cause.sourceName() != null && !cause.sourceName().equals(Library.PRELUDE)) {
            return new ScriptFailure(reason, cause.sourceName(), cause.lineNumber());
        }
        return Stream.of(cause.getScriptStack())
                .filter(frame -> !Library.PRELUDE.equals(frame.fileName))
                .findFirst()
                .map(frame -> new ScriptFailure(reason, frame.fileName, frame.lineNumber))
                .orElseGet(() -> new ScriptFailure(reason, "", 0));
    }

    /** Rhino has few words for the syntax that it lacks. */
    static String hintFor(RhinoException cause) {
        String line = requireNonNullElse(cause.lineSource(), "");
        if (line.matches(".*\\b(class|async|await|import|export)\\b.*")) {
            return " (Scripts have no class, async or import; use functions and plain objects.)";
        }
        return line.contains("...")
                ? " (\"...\" works in array and object literals, in an ordinary function's parameters, and in a call such as a.b(...c).)"
                : "";
    }

    /** At the line that is running now. */
    public static ScriptFailure here(String reason) {
        return of(reason, Context.reportRuntimeError(reason));
    }

    public String reason() {
        return reason;
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }
}
