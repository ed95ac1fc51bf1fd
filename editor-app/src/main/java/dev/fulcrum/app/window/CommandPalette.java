package dev.fulcrum.app.window;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds an action by a few letters of its name, and runs it. */
final class CommandPalette {
    private final Workspace workspace;
    private final TextField query = new TextField();
    private final ListView<Action> matches = new ListView<>();

    private CommandPalette(Workspace workspace) {
        this.workspace = workspace;
    }

    static void show(Workspace workspace) {
        new CommandPalette(workspace).open();
    }

    /** The actions that hold every word typed: enabled ones first, then those whose own label fits best. */
    private static List<Action> search(List<Action> actions, String typed) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(wanted.split("\\s+"));
        return actions.stream()
                .filter(action -> words.stream()
                        .allMatch((action.menu() + " " + name(action)).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing((Action action) -> !action.isEnabled())
                        .thenComparingInt(action -> distance(action, wanted)))
                .toList();
    }

    /** A menu may shorten a label, as well as add to it. */
    private static String name(Action action) {
        return action.label().contains(action.text()) ? action.label() : action.text();
    }

    private static int distance(Action action, String wanted) {
        String label = name(action).toLowerCase(Locale.ROOT).replace("…", "");
        if (label.equals(wanted)) {
            return 0;
        }
        if (label.startsWith(wanted)) {
            return 1;
        }
        return label.contains(wanted) ? 2 : 3;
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
        matches.getItems().setAll(search(workspace.actions().all(), query.getText()));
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
            setAccessibleText(action == null ? null : name(action));
        }

        private static HBox describe(Action action) {
            StackPane icon = action.icon() == null ? new StackPane() : new StackPane(new FontIcon(action.icon()));
            icon.setMinWidth(18);
            Label menu = new Label(action.menu().replace("/", " › "));
            menu.getStyleClass().add("muted");
            menu.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(menu, Priority.ALWAYS);
            HBox row = new HBox(8, icon, new Label(name(action)), menu);
            if (!action.shortcutText().isEmpty()) {
                row.getChildren().add(ShortcutSheet.keyCap(action.shortcutText()));
            }
            row.setAlignment(Pos.CENTER_LEFT);
            row.setOpacity(action.isEnabled() ? 1 : 0.5);
            return row;
        }
    }
}
