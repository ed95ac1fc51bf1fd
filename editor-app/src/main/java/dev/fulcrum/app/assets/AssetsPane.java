package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Actions;
import dev.fulcrum.app.window.Theme;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.document.Change;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lists the project's files, with what can be done to the selected ones. */
final class AssetsPane extends BorderPane {
    /** Pixels: two lines. */
    private static final double NOTE_HEIGHT = 32;

    private final AssetLibrary library;
    private final FileCommands commands;
    private final TextField search = new TextField();
    private final FileTree tree = new FileTree();
    private final Label placeholder = new Label();
    private final Label note = PreviewSheet.note("");
    private final Button use = new Button();
    private final Set<ProjectFile.Type> types = EnumSet.complementOf(EnumSet.of(ProjectFile.Type.OTHER));

    AssetsPane(Workspace workspace, AssetLibrary library) {
        this.library = library;
        commands = new FileCommands(workspace, library);
        search.setId("asset-search");
        search.setPromptText("Search");
        search.setAccessibleText("Search assets");
        search.textProperty().addListener(change -> show());
        HBox.setHgrow(search, Priority.ALWAYS);
        Actions actions = workspace.actions();
        HBox bar = new HBox(
                search,
                Controls.styled(
                        Controls.iconMenu("Types shown", MaterialDesignF.FILTER_OUTLINE, this::typeItems),
                        "tool-button"),
                actions.button(actions.get(AssetsFeature.IMPORT)),
                actions.button(actions.get(AssetsFeature.GENERATE)));
        bar.getStyleClass().add("panel-bar");
        setTop(bar);

        Thumbnails thumbnails = new Thumbnails(workspace, this::showPictures);
        tree.setId("assets");
        tree.setAccessibleText("The project's files");
        tree.getStyleClass().add("edge-to-edge");
        tree.setCellFactory(view -> new FileCell(thumbnails, this::describe));
        tree.getSelectionModel().getSelectedItems().addListener((ListChangeListener<Object>) change -> showDetails());
        tree.setOnMouseClicked(event -> {
            if (FileTree.rowOf((Node) event.getTarget()) != null
                    && event.getClickCount() == 2
                    && event.getButton() == MouseButton.PRIMARY
                    && event.isStillSincePress()) {
                useSelected();
            }
        });
        tree.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        Controls.contextMenu(tree, this::menu);
        new FileDrag(workspace, tree, commands, thumbnails).install();
        placeholder.getStyleClass().add("placeholder-text");
        placeholder.setWrapText(true);
        placeholder.setMouseTransparent(true);
        setCenter(new StackPane(tree, placeholder));
        setBottom(details());

        library.connect(tree::selection, this::reveal);
        library.files().addListener((ListChangeListener<Object>) change -> show());
        watch(workspace);
        show();
        rescan();
    }

    /** Files may have come or gone whenever the user comes back, saves, or makes a prefab. */
    private void watch(Workspace workspace) {
        workspace.openFile().fileProperty().addListener((property, was, file) -> rescan());
        ChangeListener<Boolean> onReturn = (property, was, back) -> {
            if (back && workspace.active().get()) {
                rescan();
            }
        };
        ChangeListener<Theme> onTheme = (property, was, now) -> showPictures();
        workspace.owner().focusedProperty().addListener(onReturn);
        workspace.theme().addListener(onTheme);
        workspace.onClose(() -> {
            workspace.owner().focusedProperty().removeListener(onReturn);
            workspace.theme().removeListener(onTheme);
        });
        workspace.active().addListener(onReturn);
        tree.focusedProperty().addListener(onReturn);
        workspace.session().addListener(change -> {
            boolean placed = change.cause() == Change.Cause.EDIT
                    && change.before().scene().instances().size()
                            < change.after().scene().instances().size();
            if (workspace.active().get() && (placed || change.cause() == Change.Cause.FILES)) {
                rescan();
            }
        });
    }

    private void rescan() {
        library.rescan(this::showPlaceholder);
    }

    private void show() {
        String typed = search.getText().strip().toLowerCase(Locale.ROOT);
        Set<Path> filled =
                library.files().stream().map(file -> file.file().getParent()).collect(Collectors.toSet());
        tree.show(
                library.files(),
                file -> types.contains(file.type())
                        && !filled.contains(file.file())
                        && (typed.isEmpty()
                                || searched(file).toLowerCase(Locale.ROOT).contains(typed)),
                !typed.isEmpty());
        showPlaceholder();
    }

    private String searched(ProjectFile file) {
        AssetEntry asset = file.asset();
        return describe(file.file()) + " " + file.type().label + " "
                + (asset == null ? "" : asset.reference(library.assets().root()));
    }

    private String describe(Path file) {
        return References.relative(library.assets().root(), file);
    }

    private void showPlaceholder() {
        placeholder.setVisible(tree.isBare());
        placeholder.setText(
                library.hasFolder()
                        ? "Nothing matches."
                        : "Save the scene, and the images, scenes, prefabs, maps and models in its folder or project are listed here.");
    }

    private void showPictures() {
        tree.lookupAll(".tree-cell").forEach(cell -> ((FileCell) cell).showPicture());
    }

    private List<MenuItem> typeItems() {
        return Stream.of(ProjectFile.Type.values())
                .filter(type -> type != ProjectFile.Type.FOLDER)
                .map(type -> Controls.option(type.label + "s", types.contains(type), () -> {
                    if (!types.remove(type)) {
                        types.add(type);
                    }
                    show();
                }))
                .toList();
    }

    private void reveal(List<Path> files) {
        tree.select(files);
        int row = tree.getSelectionModel().getSelectedIndex();
        if (row >= 0 && tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            tree.layout();
            flow.scrollTo(row);
        }
    }

    /** Delete would otherwise reach the scene, and take entities that are out of mind. */
    private void pressed(KeyEvent event) {
        List<ProjectFile> files = tree.selection();
        if (event.getCode() == KeyCode.ENTER) {
            useSelected();
        } else if (event.getCode() == KeyCode.F2 && files.size() == 1) {
            commands.askRename(files.get(0));
        } else if (event.getCode() != KeyCode.DELETE && event.getCode() != KeyCode.BACK_SPACE) {
            return;
        }
        event.consume();
    }

    private void useSelected() {
        commands.uses(tree.selection()).stream()
                .findFirst()
                .ifPresent(command -> command.work().run());
    }

    private List<MenuItem> menu() {
        List<ProjectFile> files = tree.selection();
        List<MenuItem> items = new ArrayList<>();
        commands.uses(files).forEach(command -> items.add(Controls.item(command.label(), command.work())));
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        if (files.size() == 1) {
            items.add(Controls.item("Rename…", () -> commands.askRename(files.get(0))));
        }
        if (!files.isEmpty()) {
            items.add(Controls.item("Move to Folder…", () -> commands.askMove(files)));
        }
        if (library.hasFolder()) {
            items.add(Controls.item(
                    "New Folder…",
                    () -> commands.askNewFolder(commands.folderOf(files.isEmpty() ? null : files.get(0)))));
        }
        return items;
    }

    /** It is always as high, or the first click of two would move the rows, or put a button under the second. */
    private Node details() {
        note.setWrapText(true);
        note.setAlignment(Pos.TOP_LEFT);
        note.setMinHeight(NOTE_HEIGHT);
        note.setPrefHeight(NOTE_HEIGHT);
        use.setMnemonicParsing(false);
        use.setOnAction(event -> offered().ifPresent(command -> command.work().run()));
        MenuButton more = Controls.styled(
                Controls.iconMenu(
                        "File actions",
                        MaterialDesignD.DOTS_VERTICAL,
                        () -> Controls.orNone(menu(), "Save the scene first")),
                "tool-button");
        VBox details = new VBox(4, note, Controls.line(Controls.grow(use), more));
        details.setPadding(new Insets(8));
        showDetails();
        return details;
    }

    /** The foot's command: that of a double click, unless there is something stale to refit. */
    private Optional<FileCommands.Command> offered() {
        List<FileCommands.Command> uses = commands.uses(tree.selection());
        return uses.stream()
                .filter(command -> command.id().equals(FileCommands.REFIT))
                .findFirst()
                .or(() -> uses.stream().findFirst());
    }

    private void showDetails() {
        List<ProjectFile> files = tree.selection();
        Optional<FileCommands.Command> first = offered();
        note.setText(
                files.isEmpty()
                        ? "Drag files into the viewport, or onto a folder."
                        : files.size() > 1 ? Controls.count(files.size(), "item") : summary(files.get(0)));
        use.setId(first.map(FileCommands.Command::id).orElse(null));
        use.setText(first.map(FileCommands.Command::label).orElse("Add to Scene"));
        use.setDisable(first.isEmpty());
    }

    private static String summary(ProjectFile file) {
        AssetEntry asset = file.asset();
        if (file.unfit()) {
            return "Its collider is stale: the model has changed since it was fitted.";
        }
        if (!file.type().isPlaceable()) {
            return file.type().label + ". Paths to it follow a move or a rename.";
        }
        if (asset == null) {
            return file.type().label + ". Drag it into the viewport"
                    + (file.type() == ProjectFile.Type.IMAGE ? "." : " for an instance that follows it.");
        }
        return asset.manifest() == null
                ? "Not imported, so scenes refer to it by path."
                : asset.manifest().id() + (asset.stale() ? "\nChanged since it was imported." : "");
    }
}
