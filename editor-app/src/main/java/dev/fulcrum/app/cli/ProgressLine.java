package dev.fulcrum.app.cli;

import java.io.PrintWriter;

/** A line that rewrites itself on a terminal, and is never seen in a pipe or a log. Any thread may update it. */
final class ProgressLine implements AutoCloseable {
    private final PrintWriter writer;

    @SuppressWarnings("SystemConsoleNull") // null with no terminal on Java 17, 21 and 25
    private final boolean onTerminal = System.console() != null && System.getenv("TERM") != null;

    private String shown = "";

    ProgressLine(PrintWriter writer) {
        this.writer = writer;
    }

    synchronized void show(String text) {
        if (onTerminal && !text.equals(shown)) {
            writer.print("\r" + text + " ".repeat(Math.max(0, shown.length() - text.length())) + "\r");
            writer.flush();
            shown = text;
        }
    }

    @Override
    public void close() {
        show("");
    }
}
