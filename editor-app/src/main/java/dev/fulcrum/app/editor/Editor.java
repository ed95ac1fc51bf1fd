package dev.fulcrum.app.editor;

import dev.fulcrum.app.answers.AnswersFeature;
import dev.fulcrum.app.assets.AssetsFeature;
import dev.fulcrum.app.files.Autosave;
import dev.fulcrum.app.files.Conversions;
import dev.fulcrum.app.files.FileActions;
import dev.fulcrum.app.files.OpenScenes;
import dev.fulcrum.app.files.Saver;
import dev.fulcrum.app.hierarchy.HierarchyPane;
import dev.fulcrum.app.inspect.InspectFeature;
import dev.fulcrum.app.prefab.OpenSources;
import dev.fulcrum.app.prefab.PrefabActions;
import dev.fulcrum.app.script.ScriptFeature;
import dev.fulcrum.app.tools.ToolsFeature;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.app.window.RunActions;
import dev.fulcrum.app.window.ViewActions;
import dev.fulcrum.app.window.WindowActions;
import dev.fulcrum.app.window.Workspace;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The whole editor in one window. */
public final class Editor implements EditorWindow.Owner {
    private final EditorWindow window;
    private final Autosave autosave;
    private final OpenSources sources;

    /** With no {@code choosers}, the platform's are used. It has no tab until one is opened. */
    public Editor(Stage stage, Preferences preferences, @Nullable FileChoosers choosers) {
        window = new EditorWindow(stage, preferences, choosers, this);
        autosave = new Autosave(window);
        sources = new OpenSources(window);
        Conversions.acceptDrops(window);
    }

    public EditorWindow window() {
        return window;
    }

    public Autosave autosave() {
        return autosave;
    }

    /** The order is that of the menus and panels. */
    @Override
    public void fill(Workspace workspace) {
        WindowActions.installHistory(workspace);
        FileActions.install(workspace);
        ViewActions.install(workspace);
        RunActions.install(workspace);
        ToolsFeature.install(workspace);
        PrefabActions.install(workspace);
        HierarchyPane.install(workspace);
        InspectFeature.install(workspace);
        AnswersFeature.install(workspace);
        AssetsFeature.install(workspace);
        ScriptFeature.install(workspace);
        WindowActions.install(workspace);
        sources.install(workspace);
        workspace.onClose(() -> autosave.forget(workspace));
    }

    @Override
    public void confirmClose(Workspace workspace, Runnable then) {
        new Saver(workspace).confirmClose(then);
    }

    @Override
    public void disposed() {
        autosave.close();
    }

    @Override
    public void remember() {
        OpenScenes.of(window).remember(window.preferences());
    }
}
