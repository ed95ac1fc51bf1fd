package dev.fulcrum.app.tools;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.SceneHome;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;

/** Gives a tab's viewport its tools. */
public final class ToolsFeature {
    private ToolsFeature() {}

    public static void install(Workspace workspace) {
        ViewportPane viewport = workspace.get(ViewportPane.class);
        RunController run = workspace.get(RunController.class);
        ToolBox tools = workspace.share(ToolBox.class, new ToolBox(viewport));
        tools.setMessages(workspace::say);
        tools.connectRun(() -> !run.isStopped() && !run.isPaused(), run::send);
        run.pausedProperty().addListener((property, was, now) -> viewport.repaintHandles());
        tools.options().surfaceDefiner.set((scene, name) -> definePreset(workspace, scene, name));
        ToolStrip.install(workspace, tools, viewport);
        OptionsBar.install(workspace, tools, viewport);
        EntityClipboard clipboard = new EntityClipboard(workspace);
        EditActions.install(workspace, tools, viewport, clipboard);
        CreateActions.install(workspace, tools, viewport);
        tools.setMenuOpener(new ViewportMenu(workspace, tools, viewport, clipboard));
    }

    private static Scene definePreset(Workspace workspace, Scene scene, String name) {
        Component preset = Surfaces.PRESETS.get(name);
        SceneHome home = new SceneHome() {
            @Override
            public boolean hasProject() {
                return workspace.document().project() != null;
            }
        };
        return preset == null || scene.settings().get(Settings.SURFACES).containsKey(name)
                ? scene
                : Surfaces.define(scene, home, name, preset);
    }
}
