package dev.fulcrum.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.app.cli.Cli;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;

/** Starts the editor or a command. It is no JavaFX application itself, so that commands never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // newer Java warns of it, and only native buffers gain
        System.exit(Cli.execute(utf8(System.out), utf8(System.err), args));
    }

    private static PrintWriter utf8(PrintStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
    }
}
