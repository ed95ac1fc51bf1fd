package dev.fulcrum.app.files;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import javafx.scene.input.TransferMode;

/** File > Import and Export, and files dropped on the window. */
public final class Conversions {
    private interface Writer {
        void write(Scene scene, FileAssets assets, Path file) throws ResourceException;
    }

    private Conversions() {}

    static void install(Workspace workspace) {
        addExport(workspace, "export-scene", "Scene JSON", ".export", SceneFiles::export)
                .keys("Shortcut+E");
        addExport(workspace, "export-baked", "Baked Scene JSON", ".baked", SceneFiles::exportBaked);
    }

    /** Opens what is dropped anywhere in the window, unless a pane takes it first. */
    public static void acceptDrops(EditorWindow window) {
        javafx.scene.Scene screen = window.stage().getScene();
        screen.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !window.sheets().isOpen()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        screen.setOnDragDropped(event -> {
            event.getDragboard().getFiles().forEach(file -> FileActions.open(window, file.toPath()));
            event.setDropCompleted(true);
        });
    }

    private static Action addExport(Workspace workspace, String id, String format, String infix, Writer writer) {
        String title = "Export " + format;
        Runnable export = () -> workspace
                .ask()
                .save(title, workspace.document().title() + infix + SceneFiles.SUFFIX, FileActions.SCENES)
                .ifPresent(file -> export(workspace, file, writer));
        return workspace.add(new Action(id, "File/Export", title + "…", export)
                .text(() -> format + "…")
                .group("convert"));
    }

    private static void export(Workspace workspace, Path file, Writer writer) {
        EditorWindow window = workspace.window();
        if (FileActions.tabOf(window, file).isPresent()) {
            workspace
                    .notices()
                    .show(
                            "file",
                            Notices.Level.ERROR,
                            file + " is open here, and the export would replace it. Name another file.");
            return;
        }
        Scene scene = workspace.session().authored();
        FileAssets assets = workspace.document().assets();
        window.inBackground(
                "Exporting " + file.getFileName(),
                () -> {
                    writer.write(scene, assets, file);
                    return scene.problems(assets).stream()
                            .filter(Problem::isError)
                            .count();
                },
                errors -> workspace.say("Exported " + file
                        + (errors > 0 ? "; it will not run until the errors in Problems are mended" : "")));
    }
}
