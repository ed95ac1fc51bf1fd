package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.app.run.EngineChoice;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The scene's checks with their latest outcomes, a column for each chosen engine. A click on a failure goes to its step. */
final class ChecksPanel {
    /** @param results by engine, for those that have answered */
    private record Row(Component check, Map<String, CheckResult> results) {}

    private final Desk desk;
    private final CheckMonitor monitor;
    private final TableView<Row> table = new TableView<>();
    private final Label summary = Controls.paragraph("", "muted");
    private List<String> engines = List.of();

    ChecksPanel(Desk desk, CheckMonitor monitor, ObservableBooleanValue showing) {
        this.desk = desk;
        this.monitor = monitor;
        summary.setId("checks-summary");
        buildTable();
        monitor.addListener(this::refresh);
        desk.refreshWhile(showing, 50, this::refresh);
        refresh();
    }

    Node node() {
        Button edit = Controls.button("check-edit", "Edit…", this::edit);
        Button remove = Controls.button("check-remove", "Remove", this::remove);
        for (Button button : List.of(edit, remove)) {
            button.disableProperty()
                    .bind(table.getSelectionModel().selectedItemProperty().isNull());
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
        }
        MenuButton add = Controls.menuButton(
                "check-add",
                "Add a check",
                () -> new CheckMenu(desk)
                        .items(desk.session().selection().stream().findFirst().orElse(""), ""));
        return Controls.panel(
                table, Controls.described(add, "Make a check of the selection"), Controls.row(edit, remove), summary);
    }

    private void buildTable() {
        table.setId("checks-table");
        table.setAccessibleText("Checks");
        table.setPlaceholder(Controls.label(
                "A check says what must happen, and is rerun after every edit. Select a body, then add one.",
                "placeholder-text"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);

        table.setRowFactory(view -> {
            TableRow<Row> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    edit();
                }
            });
            return row;
        });
        table.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            Row row = table.getSelectionModel().getSelectedItem();
            if (row != null && event.getCode() == KeyCode.DELETE) {
                remove();
                event.consume();
            } else if (row != null && event.getCode() == KeyCode.ENTER) {
                String current = desk.workspace().engines().current();
                Optional.ofNullable(row.results().get(current)).ifPresent(result -> visit(result, current));
            }
        });
    }

    private static TableColumn<Row, Node> column(String title, double width, Function<Row, Node> content) {
        TableColumn<Row, Node> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(content.apply(cell.getValue())));
        column.setPrefWidth(width);
        column.setMaxWidth(width * 100); // which is what the table shares its width by
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    private Node title(Row row) {
        Label title = new Label(
                Words.title(row.check()),
                row.results().size() < engines.size()
                        ? new Icon(MaterialDesignT.TIMER_SAND)
                        : Controls.verdictIcon(row.results().values().stream().allMatch(CheckResult::passed)));
        title.setGraphicTextGap(6);
        title.setTooltip(new Tooltip(Words.title(row.check()) + "\n" + Words.demand(row.check())));
        return row.check().get(Check.INPUT).isEmpty()
                ? title
                : Controls.row(
                        title,
                        Controls.described(
                                new Label("", new Icon(MaterialDesignK.KEYBOARD_OUTLINE)),
                                "Judged with recorded input"));
    }

    private Node outcome(Row row, String engine) {
        CheckResult result = row.results().get(engine);
        if (result == null) {
            return new Label();
        }
        Labeled outcome = result.passed()
                ? Controls.described(Controls.label(result.detail(), "muted"), result.detail())
                : failure(result, engine);
        outcome.setGraphic(engines.size() > 1 ? Controls.verdictIcon(result.passed()) : null);
        return outcome;
    }

    private Labeled failure(CheckResult result, String engine) {
        Hyperlink link = new Hyperlink(result.detail());
        link.getStyleClass().add("check-failure");
        link.setMnemonicParsing(false);
        link.setOnAction(event -> visit(result, engine));
        return Controls.described(link, result.detail() + " Go to step " + result.step() + ".");
    }

    /** Another engine's failure is seen on that engine, unless the run under way holds the user's work. */
    private void visit(CheckResult result, String engine) {
        EngineChoice choice = desk.workspace().engines();
        if (!engine.equals(choice.current())) {
            if (desk.run().status().cues().stream().anyMatch(cue -> Timeline.isEdit(cue.cue()))) {
                desk.workspace()
                        .say("This run is on " + choice.current()
                                + ", and holds your edits. Stop it to see the check on " + engine + ".");
                return;
            }
            desk.run().stop();
            choice.setAlsoChosen(choice.current(), true);
            choice.runOn(engine);
        }
        desk.goTo(result.step(), result.check());
        desk.selectOnArrival(Stream.of(Check.ENTITY, Check.OTHER)
                .filter(result.check()::isSet)
                .map(result.check()::get)
                .toList());
    }

    private void refresh() {
        List<String> chosen = List.copyOf(desk.workspace().engines().chosen().keySet());
        if (!chosen.equals(engines)) {
            engines = chosen;
            List<TableColumn<Row, ?>> columns = new ArrayList<>(List.of(column("Check", 380, this::title)));
            chosen.forEach(engine -> columns.add(column(
                    chosen.equals(List.of(Engines.OWN)) ? "Outcome" : engine, 400, row -> outcome(row, engine))));
            table.getColumns().setAll(columns);
        }
        List<Row> rows = desk.session().scene().checks().stream().map(this::row).toList();
        if (!rows.equals(table.getItems())) {
            int selected = table.getSelectionModel().getSelectedIndex();
            int known = table.getItems().size();
            table.getItems().setAll(rows);
            table.getSelectionModel().select(Math.min(selected, rows.size() - 1));
            if (known > 0 && rows.size() > known) {
                table.getSelectionModel().select(known);
                table.scrollTo(known);
            }
        }
        summary.setText(monitor.summary());
    }

    private Row row(Component check) {
        Map<String, CheckResult> results = new HashMap<>();
        engines.forEach(engine -> monitor.resultOf(check, engine).ifPresent(result -> results.put(engine, result)));
        return new Row(check, results);
    }

    private void edit() {
        Row row = table.getSelectionModel().getSelectedItem();
        if (row != null) {
            new CheckForm(desk, row.check(), false).show();
        }
    }

    private void remove() {
        Row row = table.getSelectionModel().getSelectedItem();
        if (row != null) {
            desk.session().edit("Remove Check", scene -> {
                List<Component> rest = new ArrayList<>(scene.checks());
                rest.remove(row.check());
                return scene.with(Scene.CHECKS, rest.isEmpty() ? null : List.copyOf(rest));
            });
            refresh();
        }
    }
}
