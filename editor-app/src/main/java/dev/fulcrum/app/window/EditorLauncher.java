package dev.fulcrum.app.window;

import dev.fulcrum.app.files.FileActions;
import dev.fulcrum.app.inspect.InspectFeature;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.SceneFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the editor. */
public final class EditorLauncher {
    /** Read while JavaFX starts. It is null if there is something to report or to ask first. */
    private static CompletableFuture<@Nullable Document> first = CompletableFuture.completedFuture(null);

    private static List<Path> files = List.of();

    private EditorLauncher() {}

    /** Returns when the window has closed. With no file, it shows what was open last time, or an example. */
    public static void launch(@Nullable Path file) {
        files = file != null ? List.of(file) : EditorWindow.openLastTime(new Preferences(Preferences.usualFolder()));
        first = CompletableFuture.supplyAsync(EditorLauncher::readFirst);
        Application.launch(Editor.class);
    }

    private static @Nullable Document readFirst() {
        if (files.isEmpty()) {
            return Document.untitled(Examples.all().get(0).load());
        }
        try {
            return files.get(0).toString().endsWith(SceneFiles.SUFFIX) ? Document.read(files.get(0)) : null;
        } catch (ResourceException notAScene) {
            return null;
        }
    }

    /** Public because JavaFX makes it by reflection. */
    public static final class Editor extends Application {
        @Override
        public void start(Stage stage) {
            EditorWindow window = new EditorWindow(stage, new Preferences(Preferences.usualFolder()), null);
            Thread.setDefaultUncaughtExceptionHandler(new Failures(window));
            Document document = first.join();
            first = CompletableFuture.completedFuture(null);
            window.open(document != null ? document : Document.blank());
            stage.getIcons().add(new Image(String.valueOf(EditorLauncher.class.getResource("icon.png"))));
            stage.show();
            if (document != null && document.file() != null) {
                FileActions.remember(window, document.file());
            }
            files.stream().skip(document != null ? 1 : 0).forEach(file -> FileActions.open(window, file));
            if (files.isEmpty()) {
                window.current()
                        .say("Press Simulate (F6), then drag a body or a slider. File > Examples has more scenes.");
            }
            window.autosave().offerRecovery();
            InspectFeature.warmUp(window.current());
        }
    }
}
