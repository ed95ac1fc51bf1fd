package dev.fulcrum.app.files;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The File menu, and opening files by any road. */
public final class FileActions {

    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 10;

    private FileActions() {}

    public static void install(Workspace workspace) {
        EditorWindow window = workspace.window();
        Saver saver = new Saver(workspace);
        DiskWatch watch = DiskWatch.install(workspace);
        workspace.add(new Action("new", "File", "New 2D Scene", () -> window.open(OpenFile.blank()))
                .icon(MaterialDesignF.FILE_PLUS_OUTLINE)
                .keys("Shortcut+N")
                .group("open"));
        workspace.add(new Action(
                        "new-3d",
                        "File",
                        "New 3D Scene",
                        () -> window.open(OpenFile.blank()).actions().run("view-3d"))
                .icon(MaterialDesignC.CUBE_OUTLINE)
                .keys("Shortcut+Shift+N")
                .group("open"));
        workspace.add(new Action(
                        "open",
                        "File",
                        "Open…",
                        () -> workspace
                                .choosers()
                                .open("Open Scene", FileChoosers.SCENES)
                                .ifPresent(file -> open(window, file)))
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .keys("Shortcut+O")
                .group("open"));
        for (int i = 0; i < MOST_RECENT; i++) {
            int index = i;
            BooleanSupplier listed = () -> index < recent(window).size();
            workspace.add(new Action(
                            "recent-" + i,
                            "File/Open Recent",
                            "Open Recent",
                            () -> open(window, recent(window).get(index)))
                    .group("open")
                    .text(() -> describe(recent(window).get(index)))
                    .shownWhen(listed));
        }
        workspace.add(new Action("examples", "File", "Examples…", () -> Gallery.show(window))
                .icon(MaterialDesignV.VIEW_GRID_OUTLINE)
                .keys("Shortcut+Shift+O")
                .group("open"));
        workspace.add(new Action("save", "File", "Save", () -> saver.save(() -> {}))
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .keys("Shortcut+S")
                .group("save"));
        workspace.add(new Action("save-as", "File", "Save As…", () -> saver.saveAs(() -> {}))
                .keys("Shortcut+Shift+S")
                .group("save"));
        workspace.add(new Action("reload", "File", "Reload from Disk", watch::reload)
                .group("save")
                .enabledWhen(() -> workspace.openFile().file() != null));
        workspace.add(new Action("create-project", "Project", "Make This Folder a Project", saver::createProject)
                .icon(MaterialDesignF.FOLDER_PLUS_OUTLINE)
                .group("project")
                .enabledWhen(() -> workspace.openFile().project() == null
                        && !workspace.session().isScratch()));
        Imports.install(workspace);
        Conversions.install(workspace);
    }

    /** Reads or imports a file in the background and gives it a tab, or shows the tab that it has. */
    public static void open(EditorWindow window, Path file) {
        Optional<Workspace> already = tabOf(window, file);
        if (already.isPresent()) {
            window.select(already.get());
            return;
        }
        window.inBackground("Opening " + file.getFileName(), () -> read(window, file), Runnable::run);
    }

    /** Returns what to do on the window's thread. Another tool's file may have our suffix, but then our reader refuses it. */
    private static Runnable read(EditorWindow window, Path file) throws ResourceException {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        Importer format =
                name.endsWith(SceneFiles.SUFFIX) ? null : Formats.detect(file).orElse(null);
        if (format != null) {
            return () -> Imports.linked(window, file, format);
        }
        try {
            OpenFile openFile = OpenFile.read(file);
            return () -> {
                remember(window, requireNonNull(openFile.file()));
                tabOf(window, file).ifPresentOrElse(window::select, () -> window.open(openFile));
            };
        } catch (ResourceException notAScene) {
            if (name.endsWith(".json") && Formats.detect(file).isEmpty()) {
                throw notAScene;
            }
            return () -> Imports.linked(window, file, null);
        }
    }

    public static void remember(EditorWindow window, Path file) {
        window.preferences()
                .putPaths(
                        RECENT,
                        Stream.concat(Stream.of(file), recent(window).stream())
                                .distinct()
                                .limit(MOST_RECENT)
                                .toList());
    }

    public static Optional<Workspace> tabOf(EditorWindow window, Path file) {
        return window.workspaces().stream()
                .filter(each -> isSame(each.openFile().file(), file))
                .findFirst();
    }

    private static List<Path> recent(EditorWindow window) {
        return window.preferences().paths(RECENT);
    }

    private static String describe(Path file) {
        return OpenFile.titleOf(file) + "   (" + file.getParent() + ")";
    }

    private static boolean isSame(@Nullable Path open, Path file) {
        try {
            return open != null && Files.isSameFile(open, file);
        } catch (IOException missing) {
            return false;
        }
    }
}
