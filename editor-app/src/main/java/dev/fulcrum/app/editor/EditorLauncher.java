package dev.fulcrum.app.editor;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.files.FileActions;
import dev.fulcrum.app.files.OpenScenes;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Failures;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.inspector.field.IconFont;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.scene.image.Image;
import javafx.scene.text.Font;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the editor. */
public final class EditorLauncher {
    /** In pixels. JavaFX would scale a larger one down to this on the window's thread. */
    private static final int ICON_SIZE = 128;

    /** The front scene, read while JavaFX starts. It is null if there is something to report or to ask first. */
    private static CompletableFuture<@Nullable OpenFile> first = CompletableFuture.completedFuture(null);

    private static OpenScenes scenes = new OpenScenes(List.of(), null);

    private EditorLauncher() {}

    /** Returns when the window has closed. With no file, it shows what was open last time, or an example. */
    public static void launch(@Nullable Path file) {
        scenes = file != null
                ? new OpenScenes(List.of(file), file)
                : OpenScenes.lastTime(new Preferences(Preferences.usualFolder()));
        if (file == null || file.toString().endsWith(SceneFiles.SUFFIX)) {
            first = CompletableFuture.supplyAsync(() -> read(scenes.front()));
        }
        Application.launch(App.class);
    }

    private static @Nullable OpenFile read(@Nullable Path file) {
        if (file == null) {
            return OpenFile.untitled(Examples.all().get(0).load());
        }
        try {
            return OpenFile.read(file);
        } catch (ResourceException notAScene) {
            return null;
        }
    }

    /** These are slow to load, and need not wait for the window's thread. */
    private static Image loadFontsAndIcon() {
        IconFont.of(Font.getDefault().getSize());
        return new Image(String.valueOf(EditorWindow.class.getResource("icon.png")), ICON_SIZE, ICON_SIZE, true, true);
    }

    /** Public because JavaFX makes it by reflection. */
    public static final class App extends Application {
        private final CompletableFuture<Image> icon = CompletableFuture.supplyAsync(EditorLauncher::loadFontsAndIcon);

        @Override
        public void start(Stage stage) {
            Editor editor = new Editor(stage, new Preferences(Preferences.usualFolder()), null);
            EditorWindow window = editor.window();
            Thread.setDefaultUncaughtExceptionHandler(new Failures(window));
            OpenFile openFile = first.join();
            first = CompletableFuture.completedFuture(null);
            window.open(openFile != null ? openFile : OpenFile.blank());
            stage.getIcons().add(icon.join());
            stage.show();
            Path front = scenes.front();
            if (front == null) {
                window.current()
                        .say("Press Simulate (F6), then drag a body or a slider. File > Examples has more scenes.");
            } else if (openFile == null) {
                FileActions.open(window, front);
            } else {
                FileActions.remember(window, requireNonNull(openFile.file()));
            }
            scenes.openOthers(window);
            editor.autosave().offerRecovery();
        }
    }
}
