package dev.fulcrum.app.window;

import dev.fulcrum.app.answers.AnswersFeature;
import dev.fulcrum.app.assets.AssetsFeature;
import dev.fulcrum.app.files.FileActions;
import dev.fulcrum.app.hierarchy.HierarchyPane;
import dev.fulcrum.app.inspect.InspectFeature;
import dev.fulcrum.app.script.ScriptFeature;
import dev.fulcrum.app.tools.ToolsFeature;
import dev.fulcrum.viewport.ViewportPane;

/** Fills a new tab. Order matters: it is the order of menus and panels, and a feature may use what earlier ones share. */
final class Features {
    private Features() {}

    static void install(Workspace workspace) {
        WindowActions.installHistory(workspace);
        FileActions.install(workspace);
        ViewportPane viewport = ViewActions.install(workspace);
        RunActions.install(workspace);
        ToolsFeature.install(workspace);
        HierarchyPane.install(workspace);
        InspectFeature.install(workspace);
        ToolsFeature.addInspectorButtons(workspace);
        AnswersFeature.install(workspace);
        AssetsFeature.install(workspace);
        ScriptFeature.install(workspace);
        WindowActions.install(workspace, viewport);
    }
}
