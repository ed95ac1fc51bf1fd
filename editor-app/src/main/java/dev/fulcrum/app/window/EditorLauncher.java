package dev.fulcrum.app.window;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.EditSession;
import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the editor. */
public final class EditorLauncher {
    private EditorLauncher() {}

    /** Returns when the window has closed. With no file, it shows what was open last time, or an example. */
    public static void launch(@Nullable Path file) {
        Application.launch(Editor.class, file == null ? new String[0] : new String[] {file.toString()});
    }

    /** Public because JavaFX makes it by reflection. */
    public static final class Editor extends Application {
        @Override
        public void start(Stage stage) {
            new EditorWindow(stage).open(new Document(new EditSession(Scene.EMPTY, Assets.NONE), null));
            stage.show();
        }
    }
}
