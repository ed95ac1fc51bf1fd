package dev.fulcrum.app.files;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;

final class Conversions {
    private Conversions() {}

    static void install(Workspace workspace) {
        workspace.add(new Action("export-scene", "File/Export", "Export Scene JSON…", () -> export(workspace))
                .keys("Shortcut+E")
                .group("convert"));
    }

    private static void export(Workspace workspace) {
        Scene scene = workspace.session().authored();
        FileAssets assets = workspace.document().assets();
        workspace
                .ask()
                .save(
                        "Export Scene JSON",
                        workspace.document().title() + ".export" + SceneFiles.SUFFIX,
                        FileActions.SCENES)
                .ifPresent(file -> workspace
                        .window()
                        .inBackground(
                                "Exporting",
                                () -> {
                                    SceneFiles.export(scene, assets, file);
                                    return file;
                                },
                                done -> workspace.say("Exported " + done)));
    }
}
