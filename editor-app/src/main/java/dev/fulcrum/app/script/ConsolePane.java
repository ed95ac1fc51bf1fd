package dev.fulcrum.app.script;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.scripting.ScriptMessage;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** What scripts printed, and their errors. A click on a line's place, or Enter, opens the script there. */
final class ConsolePane extends BorderPane {
    private static final int MOST_LINES = 2000;

    /** The latest of some messages in a row that said the same. */
    record Line(ScriptMessage message, int repeats) {
        @Override
        public String toString() {
            return message + (repeats > 1 ? " (" + repeats + " times)" : "");
        }
    }

    ConsolePane(ObservableList<Line> lines, Consumer<ScriptMessage> open) {
        getStylesheets().add(styleSheet());
        FilteredList<Line> shown = new FilteredList<>(lines);
        ListView<Line> list = new ListView<>(shown);
        list.setId("console");
        list.setAccessibleText("Console");
        list.setCellFactory(view -> new Row(open));
        Label placeholder =
                new Label("What scripts print with console.log appears here in Play, and so do their errors.");
        placeholder.getStyleClass().add("placeholder-text");
        list.setPlaceholder(placeholder);
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                open.accept(list.getSelectionModel().getSelectedItem().message());
            }
        });
        shown.addListener((InvalidationListener) changed -> {
            if (list.getSelectionModel().isEmpty() && !shown.isEmpty()) {
                list.scrollTo(shown.size() - 1);
            }
        });
        list.scrollTo(Math.max(0, shown.size() - 1));

        TextField filter = new TextField();
        filter.setId("console-filter");
        filter.setPromptText("Filter");
        filter.setAccessibleText("Filter the console");
        filter.textProperty()
                .addListener((property, was, now) -> shown.setPredicate(
                        line -> line.toString().toLowerCase(Locale.ROOT).contains(now.toLowerCase(Locale.ROOT))));
        Button copy = new Button("Copy");
        copy.setId("console-copy");
        copy.setOnAction(event -> Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT,
                        shown.stream().map(Line::toString).collect(Collectors.joining("\n")))));
        Button clear = new Button("Clear");
        clear.setId("console-clear");
        clear.setOnAction(event -> lines.clear());
        HBox bar = new HBox(filter, copy, clear);
        bar.getStyleClass().add("panel-bar");
        setTop(bar);
        setCenter(list);
    }

    static String styleSheet() {
        return requireNonNull(ConsolePane.class.getResource("script.css")).toExternalForm();
    }

    static void append(ObservableList<Line> lines, ScriptMessage message) {
        Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
        if (last != null
                && last.message().level() == message.level()
                && last.message().toString().equals(message.toString())) {
            lines.set(lines.size() - 1, new Line(message, last.repeats() + 1));
            return;
        }
        if (lines.size() >= MOST_LINES) {
            lines.remove(0, MOST_LINES / 10);
        }
        lines.add(new Line(message, 1));
    }

    private static final class Row extends ListCell<Line> {
        private final Label step = new Label();
        private final Label words = new Label();
        private final Tooltip whole = new Tooltip();
        private final Hyperlink place = new Hyperlink();
        private final HBox row = new HBox(8, step, words, place);

        Row(Consumer<ScriptMessage> open) {
            step.getStyleClass().addAll("muted", "mono");
            step.setMinWidth(48);
            step.setAlignment(Pos.CENTER_RIGHT);
            step.setTooltip(new Tooltip("The step"));
            words.setMaxWidth(Double.MAX_VALUE);
            words.setTooltip(whole);
            whole.setWrapText(true);
            whole.setMaxWidth(600);
            HBox.setHgrow(words, Priority.ALWAYS);
            place.setMnemonicParsing(false);
            place.setMinWidth(USE_PREF_SIZE);
            place.setOnAction(event -> open.accept(getItem().message()));
            row.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : row);
            if (line == null) {
                return;
            }
            ScriptMessage message = line.message();
            boolean error = message.level() == ScriptMessage.Level.ERROR;
            boolean plain = message.level() == ScriptMessage.Level.LOG;
            step.setText(String.valueOf(message.step()));
            words.setText(message.text().replace('\n', ' ') + (line.repeats() > 1 ? "  ×" + line.repeats() : ""));
            words.getStyleClass().setAll("label", plain ? "mono" : error ? "script-error" : "script-warning");
            words.setGraphic(plain ? null : new Icon(error ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignA.ALERT));
            whole.setText(message.text());
            place.setText(message.place());
            setAccessibleText(line.toString());
        }
    }
}
