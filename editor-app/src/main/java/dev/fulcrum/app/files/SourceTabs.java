package dev.fulcrum.app.files;

import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Dependents;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The tabs of the sources that another tab's instances have. */
public final class SourceTabs {
    private SourceTabs() {}

    /** A source's tab with no run under way. If it has none, it gets one behind the others. */
    public static Workspace of(EditorWindow window, Path file) throws ResourceException {
        Workspace source = FileActions.tabOf(window, file).orElse(null);
        if (source == null) {
            source = window.openBehind(OpenFile.read(file), window.workspaces().size());
        }
        source.actions().run("stop");
        return source;
    }

    /** Makes an edit that can be undone there, and saves unless it has other unsaved edits. Returns its title, saying which. */
    public static String edit(Workspace source, String label, UnaryOperator<Scene> change) {
        boolean wasSaved = !source.session().isModified();
        source.session().edit(label, change);
        if (wasSaved) {
            source.actions().run("save");
        }
        return source.openFile().title() + (source.session().isModified() ? ", which is not saved yet" : "");
    }

    /** Searches a tab's project, and takes the window's scenes as they now are. */
    public static Dependents dependents(Workspace tab) {
        List<Path> places = new ArrayList<>(List.of(tab.openFile().assets().root()));
        places.removeIf(root -> !Files.isDirectory(root));
        Map<Path, Scene> unsaved = new HashMap<>();
        for (Workspace each : tab.window().workspaces()) {
            Path file = each.openFile().file();
            if (file != null && Files.exists(file)) {
                places.add(file);
                if (each.session().isModified()) {
                    unsaved.put(
                            Links.real(file), each.session().authoredDocument().written());
                }
            }
        }
        return new Dependents(places, unsaved);
    }
}
