package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.scene.Dimension;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Finds an action by a few letters of its name, and runs it. */
final class CommandPalette {
    private final Workspace workspace;
    private final Dimension shown;
    private final TextField query = new TextField();
    private final ListView<Action> matches = new ListView<>();

    private CommandPalette(Workspace workspace, Dimension shown) {
        this.workspace = workspace;
        this.shown = shown;
    }

    /** Of a 2D and a 3D command with one name, that of the {@code shown} space comes first. */
    static void show(Workspace workspace, Dimension shown) {
        new CommandPalette(workspace, shown).open();
    }

    private void open() {
        query.setId("palette-query");
        query.setPromptText("Type a command");
        query.setAccessibleText("Command");
        query.textProperty().addListener(change -> filter());
        query.setOnAction(event -> runSelected());
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::move);
        matches.setAccessibleText("Matching commands");
        matches.setFocusTraversable(false);
        matches.setPlaceholder(new Label("No command has that name"));
        matches.setPrefSize(520, 340);
        matches.setCellFactory(list -> new Row());
        matches.setOnMouseClicked(event -> runSelected());
        filter();
        VBox card = new VBox(query, matches);
        card.getStyleClass().addAll("sheet", "palette");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        workspace.sheets().open(card, Pos.TOP_CENTER);
    }

    private void filter() {
        matches.getItems()
                .setAll(new CommandSearch(query.getText(), shown)
                        .among(workspace.actions().all()));
        matches.getSelectionModel().selectFirst();
        matches.scrollTo(0);
    }

    private void move(KeyEvent event) {
        int by = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
        if (by != 0 && !matches.getItems().isEmpty()) {
            int index = Math.floorMod(
                    matches.getSelectionModel().getSelectedIndex() + by,
                    matches.getItems().size());
            matches.getSelectionModel().select(index);
            matches.scrollTo(Math.max(0, index - 6));
            event.consume();
        }
    }

    private void runSelected() {
        Action action = matches.getSelectionModel().getSelectedItem();
        if (action != null && action.isEnabled()) {
            workspace.sheets().close();
            workspace.actions().run(action);
        }
    }

    private static final class Row extends ListCell<Action> {
        @Override
        protected void updateItem(@Nullable Action action, boolean empty) {
            super.updateItem(action, empty);
            setGraphic(empty || action == null ? null : describe(action));
            setAccessibleText(action == null ? null : CommandSearch.name(action));
        }

        private static HBox describe(Action action) {
            StackPane icon = action.icon() == null ? new StackPane() : new StackPane(new Icon(action.icon()));
            icon.setMinWidth(18);
            Label menu = new Label(action.menu().replace("/", " › "));
            menu.getStyleClass().add("muted");
            menu.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(menu, Priority.ALWAYS);
            HBox row = new HBox(8, icon, new Label(CommandSearch.name(action)), menu);
            if (!action.shortcutText().isEmpty()) {
                row.getChildren().add(ShortcutSheet.keyCap(action.shortcutText()));
            }
            row.setAlignment(Pos.CENTER_LEFT);
            row.setOpacity(action.isEnabled() ? 1 : 0.5);
            return row;
        }
    }
}
