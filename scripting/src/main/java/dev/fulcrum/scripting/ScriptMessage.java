package dev.fulcrum.scripting;

/**
 * Something that a script printed, or that went wrong in one. After an error that script is stopped; the world goes on.
 *
 * @param step the step that was being taken
 * @param file the script's source, or for inline code its path, such as {@code hero/Script}
 * @param line from 1; 0 if it is not known
 */
public record ScriptMessage(Level level, int step, String entity, String file, int line, String text) {
    /** How much it matters. */
    public enum Level {
        LOG,
        WARNING,
        ERROR
    }

    /** As {@code file:line}. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }

    @Override
    public String toString() {
        return (file.isEmpty() ? "" : place() + ": ") + text;
    }
}
