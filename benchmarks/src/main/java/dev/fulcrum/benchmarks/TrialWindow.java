package dev.fulcrum.benchmarks;

import dev.fulcrum.app.editor.Editor;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.resources.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The real window, on an example, with its preferences in a folder that goes when it closes. */
final class TrialWindow implements AutoCloseable {
    final Path folder = Files.createTempDirectory("fulcrum-benchmark");
    final EditorWindow window;

    TrialWindow() throws IOException {
        Platform.startup(() -> {});
        window = ask(() -> {
            EditorWindow made = new Editor(new Stage(), new Preferences(folder), null).window();
            made.open(OpenFile.untitled(Examples.all().get(0).load()));
            made.stage().show();
            return made;
        });
    }

    /** Waits for an answer from the window's thread. */
    static <T> T ask(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void tell(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    @Override
    public void close() throws IOException {
        tell(window::dispose);
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(each -> each.toFile().delete());
        }
    }
}
