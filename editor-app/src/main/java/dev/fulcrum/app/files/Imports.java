package dev.fulcrum.app.files;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.LinkedImport;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** File > Import. Its result is a new, unsaved scene or an edit, so that saving never replaces the other tool's file. */
final class Imports {
    private Imports() {}

    static void install(Workspace workspace) {
        EditorWindow window = workspace.window();
        workspace.add(new Action(
                        "import",
                        "File",
                        "Import…",
                        () -> choose(workspace, "Import").ifPresent(file -> FileActions.open(window, file)))
                .icon(MaterialDesignI.IMPORT)
                .keys("Shortcut+I")
                .help("Makes a scene that stays linked to the file, and follows it as it changes")
                .group("convert"));
        workspace.add(new Action(
                        "import-here",
                        "File",
                        "Import into This Scene…",
                        () -> chooseKnown(
                                workspace, "Import into This Scene", (file, format) -> into(workspace, file, format)))
                .help("Adds an instance that stays linked to the file")
                .group("convert")
                .enabledWhen(() -> !workspace.session().isScratch()));
        workspace.add(new Action(
                        "import-copy",
                        "File",
                        "Import a Plain Copy…",
                        () -> chooseKnown(
                                workspace, "Import a Plain Copy", (file, format) -> copy(window, file, format)))
                .help("Makes a scene whose entities are its own, with no tie to the file")
                .group("convert"));
        workspace.add(new Action("import-remarks", "File", "Show Import Remarks", () -> showRemarks(workspace))
                .help("What was approximated, assumed or left out of the linked files, as they are now")
                .group("convert")
                .enabledWhen(() -> !workspace.session().authored().instances().isEmpty()));
    }

    static void linked(EditorWindow window, Path file, @Nullable Importer known) {
        read(window, file, known, options -> {
            LinkedImport linked = LinkedImport.read(file, options);
            LoadedScene alone = linked.alone();
            Report report =
                    linked.report(alone.scene(), alone.scene().entities().get(0).id());
            return () -> Conversions.report(open(window, alone), "Linked to " + file.getFileName(), report);
        });
    }

    private static void copy(EditorWindow window, Path file, @Nullable Importer known) {
        read(window, file, known, options -> {
            Imported imported = Formats.read(file, options);
            return () -> Conversions.report(
                    open(window, imported.loaded()), "Imported " + file.getFileName(), imported.report());
        });
    }

    private static void into(Workspace workspace, Path file, @Nullable Importer known) {
        read(workspace.window(), file, known, options -> {
            LinkedImport linked = LinkedImport.read(file, options);
            return () -> {
                EditSession session = workspace.session();
                workspace.actions().run("stop");
                session.add(
                        "Import",
                        scene -> linked.addedTo(scene, workspace.openFile().assets()));
                Conversions.report(
                        workspace,
                        "Linked to " + file.getFileName(),
                        linked.report(session.scene(), session.selection().get(0)));
            };
        });
    }

    /** Works in the background, and returns what to do on the window's thread. */
    private interface Reader {
        Runnable read(Options options) throws ResourceException;
    }

    private static void read(EditorWindow window, Path file, @Nullable Importer known, Reader reader) {
        Consumer<Options> read = options -> FileQuestions.attempt(
                window,
                "Importing " + file.getFileName(),
                (included, consent) -> reader.read(options.including(included)),
                Runnable::run);
        if (known != null && known.usesPixels()) {
            Conversions.askScale(
                    window, "Import " + file.getFileName(), "Import", "the map's own scale, or one tile a metre", read);
        } else {
            read.accept(Options.DEFAULT);
        }
    }

    private static Workspace open(EditorWindow window, LoadedScene loaded) {
        Workspace workspace = window.open(OpenFile.untitled(loaded.scene(), loaded.assets()));
        workspace.session().markSaved(null);
        return workspace;
    }

    private static void chooseKnown(Workspace workspace, String title, BiConsumer<Path, @Nullable Importer> then) {
        choose(workspace, title)
                .ifPresent(file -> workspace
                        .window()
                        .inBackground(
                                "Opening " + file.getFileName(),
                                () -> Formats.detect(file),
                                format -> then.accept(file, format.orElse(null))));
    }

    private static Optional<Path> choose(Workspace workspace, String title) {
        List<FileChoosers.Filter> filters = new ArrayList<>();
        filters.add(new FileChoosers.Filter(
                "All that can be imported",
                Formats.IMPORTERS.stream()
                        .flatMap(format -> format.extensions().stream())
                        .distinct()
                        .toList()));
        Formats.IMPORTERS.forEach(format -> filters.add(new FileChoosers.Filter(format.name(), format.extensions())));
        return workspace.choosers().open(title, filters.toArray(FileChoosers.Filter[]::new));
    }

    private static void showRemarks(Workspace workspace) {
        Scene scene = workspace.session().authored();
        FileAssets assets = workspace.openFile().assets();
        workspace
                .window()
                .inBackground(
                        "Reading the linked files",
                        () -> LinkedImport.remarks(scene, assets),
                        remarks -> Conversions.showRemarks(
                                workspace,
                                "Import remarks",
                                remarks.isEmpty() ? List.of("This scene links to no imported file.") : remarks));
    }
}
