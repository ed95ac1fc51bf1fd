package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Actions;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.resources.io.References;
import java.nio.file.Path;
import java.util.Locale;
import javafx.beans.value.ChangeListener;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists the project's models and colliders, with what can be done to the selected one. */
final class AssetsPane extends BorderPane {
    private final AssetLibrary library;
    private final TextField search = new TextField();
    private final ListView<AssetEntry> list = new ListView<>();
    private final Label placeholder = new Label();
    private final VBox details = new VBox(4);

    AssetsPane(Workspace workspace, AssetLibrary library) {
        this.library = library;
        FilteredList<AssetEntry> shown = new FilteredList<>(library.entries());
        search.setId("asset-search");
        search.setPromptText("Search");
        search.setAccessibleText("Search assets");
        search.textProperty().addListener((property, was, text) -> shown.setPredicate(entry -> matches(entry, text)));
        HBox.setHgrow(search, Priority.ALWAYS);
        Actions actions = workspace.actions();
        HBox bar = new HBox(
                search,
                actions.button(actions.get(AssetsFeature.IMPORT)),
                actions.button(actions.get(AssetsFeature.GENERATE)));
        bar.getStyleClass().add("panel-bar");
        setTop(bar);

        list.setId("assets");
        list.setAccessibleText("Models and colliders");
        list.setItems(shown);
        list.getStyleClass().add("edge-to-edge");
        list.setCellFactory(view -> new AssetCell(library));
        list.getSelectionModel().selectedItemProperty().addListener((property, was, entry) -> showDetails(entry));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                openSelected();
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openSelected();
            }
        });
        placeholder.getStyleClass().add("placeholder-text");
        placeholder.setWrapText(true);
        list.setPlaceholder(placeholder);
        setCenter(list);
        details.setPadding(new Insets(8));

        library.connect(list.getSelectionModel()::getSelectedItem, this::reveal);
        workspace.openFile().fileProperty().addListener((property, was, file) -> rescan());
        ChangeListener<Boolean> onFocus = (property, was, focused) -> {
            if (focused && workspace.active().get()) {
                rescan();
            }
        };
        workspace.owner().focusedProperty().addListener(onFocus);
        workspace.onClose(() -> workspace.owner().focusedProperty().removeListener(onFocus));
        list.focusedProperty().addListener(onFocus);
        rescan();
    }

    private boolean matches(AssetEntry entry, String text) {
        String names = References.relative(library.assets().root(), entry.file()) + " "
                + entry.reference(library.assets().root());
        return names.toLowerCase(Locale.ROOT).contains(text.strip().toLowerCase(Locale.ROOT));
    }

    private void rescan() {
        placeholder.setText(
                library.hasFolder()
                        ? "No models or colliders here. Import one, or generate a collider from an OBJ or glTF model."
                        : "Save the scene, and the models and colliders in its folder or project are listed here.");
        library.rescan(() -> {});
    }

    private void reveal(Path file) {
        list.getItems().stream()
                .filter(entry -> entry.file().equals(file))
                .findFirst()
                .ifPresent(entry -> {
                    list.getSelectionModel().select(entry);
                    list.scrollTo(entry);
                });
    }

    private void openSelected() {
        AssetEntry entry = list.getSelectionModel().getSelectedItem();
        if (entry != null && entry.isCollider()) {
            library.use(entry, false);
        } else if (entry != null) {
            library.generate();
        }
    }

    private void showDetails(@Nullable AssetEntry entry) {
        setBottom(entry == null ? null : details);
        if (entry == null) {
            return;
        }
        Label id = new Label(
                entry.manifest() == null
                        ? "Not imported, so scenes refer to it by path."
                        : entry.manifest().id() + (entry.stale() ? "\nChanged since it was imported." : ""));
        id.getStyleClass().add("muted");
        id.setWrapText(true);
        id.setMinHeight(USE_PREF_SIZE);
        details.getChildren().setAll(id);
        if (entry.manifest() == null || entry.stale()) {
            addButton("asset-reimport", entry.stale() ? "Reimport" : "Import", () -> library.importFile(entry.file()));
        }
        if (entry.isCollider()) {
            addButton("asset-add", "Add to Scene", () -> library.use(entry, false));
            addButton("asset-attach", "Attach to Selection", () -> library.use(entry, true));
        } else {
            addButton("asset-generate", "Generate Collider Asset…", library::generate);
            addButton("asset-add", "Add Its Hull to Scene", () -> library.use(entry, false));
        }
    }

    private void addButton(String id, String label, Runnable work) {
        Button button = new Button(label);
        button.setId(id);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> work.run());
        details.getChildren().add(button);
    }
}
