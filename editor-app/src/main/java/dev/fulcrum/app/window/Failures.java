package dev.fulcrum.app.window;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Shows and logs an exception that nothing else caught. Scenes are immutable, so the document is as it was before. */
public final class Failures implements Thread.UncaughtExceptionHandler {
    private static final long MOST_LOG_BYTES = 1 << 20;
    private final EditorWindow window;
    private final Path log;
    private String lastTrace = "";
    private long lastNanos;

    public Failures(EditorWindow window) {
        this.window = window;
        log = window.preferences().folder().resolve("editor.log");
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        StringWriter text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        String trace = text.toString();
        // A fault in drawing comes back on every frame.
        boolean repeated = trace.equals(lastTrace) && System.nanoTime() - lastNanos < TimeUnit.SECONDS.toNanos(5);
        lastTrace = trace;
        lastNanos = System.nanoTime();
        if (!repeated) {
            String where = record(thread, trace);
            Platform.runLater(() -> show(failure, trace, where));
        }
    }

    private String record(Thread thread, String trace) {
        try {
            Files.createDirectories(window.preferences().folder());
            if (Files.exists(log) && Files.size(log) > MOST_LOG_BYTES) {
                Files.move(log, log.resolveSibling("editor.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(
                    log,
                    Instant.now() + " in " + thread.getName() + "\n" + trace + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return "Logged in " + log;
        } catch (IOException unwritable) {
            return "It could not be logged: " + unwritable;
        }
    }

    private void show(Throwable failure, String trace, String where) {
        if (window.workspaces().isEmpty()) {
            System.err.println(trace);
            return;
        }
        Workspace workspace = window.current();
        workspace
                .notices()
                .show(
                        "failure",
                        Notices.Level.ERROR,
                        "Something went wrong in the editor (" + failure + "). Your scene is intact, and can be saved.",
                        new Choice("Details", () -> {
                            TextArea details = new TextArea(where + "\n\n" + trace);
                            details.setEditable(false);
                            details.setAccessibleText("Stack trace");
                            details.getStyleClass().add("mono");
                            details.setPrefSize(760, 380);
                            workspace
                                    .sheets()
                                    .show(
                                            "Unexpected error",
                                            details,
                                            new Choice(
                                                    "Copy",
                                                    () -> Clipboard.getSystemClipboard()
                                                            .setContent(Map.of(DataFormat.PLAIN_TEXT, trace))),
                                            Choice.CLOSE);
                        }));
    }
}
