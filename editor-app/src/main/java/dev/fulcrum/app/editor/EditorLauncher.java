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
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.picture.PictureOptions;
import dev.fulcrum.viewport.picture.Pictures;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.scene.image.Image;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the editor. */
public final class EditorLauncher {
    /** JavaFX filters any icon to this size, which is slow enough to be left till last. */
    private static final String ICON = "icon-128.png";

    /** The front scene, read while JavaFX starts. It is null if there is something to report or to ask first. */
    private static CompletableFuture<@Nullable OpenFile> first = CompletableFuture.completedFuture(null);

    private static OpenScenes scenes = new OpenScenes(List.of(), null);

    private EditorLauncher() {}

    /** Returns when the window has closed. With no file, it shows what was open last time, or an example. */
    @SuppressWarnings("FutureReturnValueIgnored") // what fails in a rehearsal fails again in the window
    public static void launch(@Nullable Path file) {
        scenes = file != null
                ? new OpenScenes(List.of(file), file)
                : OpenScenes.lastTime(new Preferences(Preferences.usualFolder()));
        if (file == null || file.toString().endsWith(SceneFiles.SUFFIX)) {
            first = CompletableFuture.supplyAsync(() -> read(scenes.front()));
        }
        first.thenRunAsync(EditorLauncher::rehearseDrawing);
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

    /** The first picture loads much, and none of it needs JavaFX. */
    private static void rehearseDrawing() {
        Pictures.still(Frame.of(Scene.of(Template.BOX_2D.at(Vec3.ZERO))), Assets.NONE, PictureOptions.of(64, 64));
    }

    /** These are slow to load, and need not wait for the window's thread. */
    private static void loadFonts(Text sample) {
        IconFont.of(sample.getFont().getSize());
        sample.getLayoutBounds();
    }

    /** Public because JavaFX makes it by reflection. */
    public static final class App extends Application {
        private final CompletableFuture<Void> fonts;

        public App() {
            // Made here, since two threads that first use JavaFX's node classes at once can deadlock.
            Text sample = new Text("Fulcrum");
            fonts = CompletableFuture.runAsync(() -> loadFonts(sample));
        }

        @Override
        public void start(Stage stage) {
            Editor editor = new Editor(stage, new Preferences(Preferences.usualFolder()), null);
            EditorWindow window = editor.window();
            Thread.setDefaultUncaughtExceptionHandler(new Failures(window));
            OpenFile openFile = first.join();
            first = CompletableFuture.completedFuture(null);
            window.showPanelsLast(
                    () -> stage.getIcons().add(new Image(String.valueOf(EditorWindow.class.getResource(ICON)))));
            window.open(openFile != null ? openFile : OpenFile.blank());
            fonts.join();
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
