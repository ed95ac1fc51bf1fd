package dev.fulcrum.app.assets;

import dev.fulcrum.app.files.FileActions;
import dev.fulcrum.app.files.MovedFiles;
import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.prefab.Instances;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What can be done with the files in the Assets panel. */
final class FileCommands {
    /** {@code id} is its button's. */
    record Command(String id, String label, Runnable work) {}

    static final String REFIT = "asset-refit";

    private static final Pattern UNPORTABLE = Pattern.compile("[\\\\:*?\"<>|\\p{Cntrl}]");

    private final Workspace workspace;
    private final AssetLibrary library;

    FileCommands(Workspace workspace, AssetLibrary library) {
        this.workspace = workspace;
        this.library = library;
    }

    /** Those that put some files to use. The first is what a double click does. */
    List<Command> uses(List<ProjectFile> files) {
        List<Command> commands = new ArrayList<>();
        ProjectFile only = files.size() == 1 ? files.get(0) : null;
        if (only != null && only.type().isScene()) {
            commands.add(new Command("asset-open", "Open", () -> FileActions.open(workspace.window(), only.file())));
        }
        List<Path> unfit =
                files.stream().filter(ProjectFile::unfit).map(ProjectFile::file).toList();
        if (!unfit.isEmpty()) {
            commands.add(new Command(REFIT, "Refit", () -> Refitting.refitFiles(workspace, unfit)));
        }
        if (files.stream().anyMatch(file -> file.type() == ProjectFile.Type.MODEL)) {
            commands.add(new Command(
                    "asset-generate",
                    files.size() > 1 ? "Generate Prefabs…" : "Generate Collider…",
                    library::generate));
        }
        if (files.stream().anyMatch(file -> file.type().isPlaceable())) {
            commands.add(new Command("asset-add", "Add to Scene", () -> place(files, null)));
        }
        AssetEntry asset = only == null ? null : only.asset();
        if (only == null || asset == null) {
            return commands;
        }
        if (asset.isCollider()) {
            commands.add(new Command("asset-attach", "Attach to Selection", () -> library.use(asset, true)));
        } else {
            commands.add(new Command("asset-link", "Add as Linked Import", () -> place(files, null, true)));
            commands.add(new Command("asset-hull", "Add Its Hull to Scene", () -> library.use(asset, false)));
        }
        if (asset.manifest() == null || asset.stale()) {
            commands.add(new Command(
                    "asset-reimport", asset.stale() ? "Reimport" : "Import", () -> library.importFile(asset.file())));
        }
        return commands;
    }

    /** Adds files to the scene as one edit, at a point of the viewport or else in its middle. */
    void place(List<ProjectFile> files, @Nullable Vec2 screen) {
        place(files, screen, false);
    }

    private void place(List<ProjectFile> files, @Nullable Vec2 screen, boolean linked) {
        FileAssets assets = library.assets();
        Path own = workspace.openFile().file();
        Dimension shown = workspace.viewport().dimensionProperty().get();
        workspace
                .window()
                .inBackground(
                        "Reading " + files.get(0).name(),
                        () -> files.stream()
                                .filter(file -> file.type().isPlaceable())
                                .map(file -> withoutCycle(
                                        linked
                                                ? AssetEntities.instance(file, assets, shown)
                                                : AssetEntities.of(file, assets, shown),
                                        assets,
                                        own))
                                .toList(),
                        entities -> {
                            workspace
                                    .viewport()
                                    .dimensionProperty()
                                    .set(entities.get(0).dimension());
                            workspace
                                    .tools()
                                    .arranger()
                                    .addAll(
                                            "Add "
                                                    + (entities.size() == 1
                                                            ? entities.get(0).id()
                                                            : entities.size() + " Assets"),
                                            entities,
                                            screen);
                            workspace.focusViewport();
                        });
    }

    private static Entity withoutCycle(Entity entity, FileAssets assets, @Nullable Path own) {
        Set<String> sources = ProjectListing.sourcesIn(Instances.expanded(Scene.of(entity), assets));
        if (own != null
                && ProjectListing.located(assets, sources).stream()
                        .map(Links::real)
                        .anyMatch(Links.real(own)::equals)) {
            throw new BadValueException(
                    "With " + entity.id() + " in it, this scene would contain itself.", "Add it to another scene.");
        }
        return entity;
    }

    /** The folder that a row is or is in; the top one for none. */
    Path folderOf(@Nullable ProjectFile file) {
        return file == null
                ? library.assets().root()
                : file.type() == ProjectFile.Type.FOLDER ? file.file() : References.folderOf(file.file());
    }

    void moveInto(List<ProjectFile> files, Path folder) {
        move(files.stream().collect(Collectors.toMap(ProjectFile::file, file -> folder.resolve(file.name()))));
    }

    void askRename(ProjectFile file) {
        String ending = file.name().substring(file.stem().length());
        ask("Rename", "Whatever refers to it follows.", file.stem(), ending, name -> {
            String stem = name.toLowerCase(Locale.ROOT).endsWith(ending.toLowerCase(Locale.ROOT))
                    ? name.substring(0, name.length() - ending.length())
                    : name;
            if (stem.isEmpty() || stem.startsWith(".") || stem.contains("/")) {
                throw new BadValueException(
                        "\"" + name + "\" cannot be a name.", "Type one that has no / and does not start with a dot.");
            }
            move(Map.of(file.file(), file.file().resolveSibling(stem + ending)));
        });
    }

    void askMove(List<ProjectFile> files) {
        Path root = library.assets().root();
        ask(
                "Move",
                "To this folder of the project, which is made if it is missing. Leave it empty for the top.",
                References.relative(root, References.folderOf(files.get(0).file())),
                "",
                folder -> moveInto(files, root.resolve(folder).normalize()));
    }

    void askNewFolder(Path parent) {
        ask("New Folder", "In " + parent.getFileName() + ".", "", "", name -> {
            Path folder = parent.resolve(name).normalize();
            if (name.isEmpty() || !new AssetIndex(library.assets().root()).covers(folder.resolve("any"))) {
                throw new BadValueException(
                        "Assets would not list a folder called \"" + name + "\".", "Type another name.");
            }
            try {
                Files.createDirectories(folder);
            } catch (IOException failure) {
                throw new BadValueException(folder + " cannot be made:", FileBytes.reason(failure));
            }
            library.rescan(() -> library.reveal(List.of(folder)));
        });
    }

    private void ask(String title, String help, String start, String ending, Consumer<String> then) {
        TextField field = new TextField(start);
        field.setId("asset-name");
        field.setAccessibleText(title);
        HBox.setHgrow(field, Priority.ALWAYS);
        VBox content = new VBox(6, Controls.line(field, new Label(ending)), PreviewSheet.note(help));
        content.setPrefWidth(380);
        workspace
                .sheets()
                .show(
                        title,
                        content,
                        new Choice(title, () -> answer(field.getText().strip(), then)),
                        Choice.CANCEL);
        field.requestFocus();
        field.selectAll();
    }

    private void answer(String typed, Consumer<String> then) {
        try {
            if (UNPORTABLE.matcher(typed).find()) {
                throw new BadValueException(
                        "\"" + typed + "\" would not work on every system.", "Leave out \\ : * ? \" < > and |.");
            }
            then.accept(typed);
        } catch (BadValueException | InvalidPathException refused) {
            workspace.notices().show("file", Notices.Level.ERROR, String.valueOf(refused.getMessage()));
        }
    }

    private void move(Map<Path, Path> moves) {
        MovedFiles.move(
                workspace.window(), library.assets().root(), moves, now -> library.rescan(() -> library.reveal(now)));
    }
}
