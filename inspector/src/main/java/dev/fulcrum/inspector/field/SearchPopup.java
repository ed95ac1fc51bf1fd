package dev.fulcrum.inspector.field;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** A list under a control that narrows as the user types. Enter or a click picks. */
public final class SearchPopup {
    /** How an item is shown. Its title and detail are searched. */
    public record Look(
            String title,
            String detail,
            String help,
            @Nullable Ikon icon) {}

    private SearchPopup() {}

    public static <T> void show(Node anchor, String prompt, List<T> items, Function<T, Look> look, Consumer<T> pick) {
        Popup popup = new Popup();
        TextField search = new TextField();
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        ListView<T> list = new ListView<>(FXCollections.observableArrayList(items));
        list.setAccessibleText("Matches");
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.note("Nothing matches."));
        list.setPrefSize(280, 266);
        Label help = Controls.note("");
        help.setPrefSize(280, 48);
        help.setAlignment(Pos.TOP_LEFT);
        Controls.show(help, !items.isEmpty() && !look.apply(items.get(0)).help().isEmpty());
        Consumer<T> choose = item -> {
            popup.hide();
            pick.accept(item);
        };
        list.setCellFactory(view -> new Row<>(look, choose));
        list.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, item) ->
                        help.setText(item == null ? "" : look.apply(item).help()));
        list.getSelectionModel().selectFirst();
        search.textProperty().addListener((property, was, text) -> {
            List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" ", -1));
            list.getItems()
                    .setAll(items.stream()
                            .filter(item -> matches(look.apply(item), words))
                            .toList());
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        VBox root = new VBox(6, search, list, help);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(event, popup, list, choose));
        open(popup, root, anchor);
        search.requestFocus();
    }

    /** Shows some controls under a node until the user clicks elsewhere. */
    static void open(Popup popup, Region root, Node anchor) {
        Controls.style(root, "pop-up");
        root.getStyleClass().add("root"); // the theme's colours, which a pop-up loses as it hides
        popup.getContent().add(root);
        popup.setAutoHide(true);
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        popup.show(anchor.getScene().getWindow(), bounds.getMinX(), bounds.getMaxY() + 2);
    }

    private static boolean matches(Look look, List<String> words) {
        String text =
                (look.title() + " " + look.title().replace(" ", "") + " " + look.detail()).toLowerCase(Locale.ROOT);
        return words.stream().allMatch(text::contains);
    }

    private static <T> void pressed(KeyEvent event, Popup popup, ListView<T> list, Consumer<T> choose) {
        MultipleSelectionModel<T> selection = list.getSelectionModel();
        switch (event.getCode()) {
            case DOWN -> selection.selectNext();
            case UP -> selection.selectPrevious();
            case ESCAPE -> popup.hide();
            case ENTER -> selection.getSelectedItems().stream().findFirst().ifPresent(choose);
            default -> {
                return;
            }
        }
        list.scrollTo(Math.max(0, selection.getSelectedIndex() - 5));
        event.consume();
    }

    private static final class Row<T> extends ListCell<T> {
        private final Function<T, Look> look;

        Row(Function<T, Look> look, Consumer<T> choose) {
            this.look = look;
            setPrefWidth(0);
            setOnMouseMoved(event -> {
                if (!isEmpty()) {
                    getListView().getSelectionModel().select(getIndex());
                }
            });
            setOnMouseClicked(event -> {
                if (!isEmpty()) {
                    choose.accept(getItem());
                }
            });
        }

        @Override
        protected void updateItem(T item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(null);
            if (!empty) {
                Look shown = look.apply(item);
                Label title = new Label(shown.title(), shown.icon() == null ? null : new Icon(shown.icon()));
                setGraphic(Controls.line(Controls.grow(title), Controls.styled(new Label(shown.detail()), "note")));
                setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
                setAccessibleText(shown.title());
            }
        }
    }
}
