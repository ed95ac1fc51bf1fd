package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.EventLog;
import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.simulation.Event;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableBooleanValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The run's events in a table. A click goes to that step and selects the pair. */
final class EventsPanel {
    private static final int ROWS_BEFORE_CURSOR = 3;
    private static final double ROW_HEIGHT = 24;

    private enum Family {
        ALL_EVENTS(Event.Type.values()),
        COLLISIONS(Event.Type.COLLISION_ENTER, Event.Type.COLLISION_EXIT),
        HITS(Event.Type.HIT),
        TRIGGERS(Event.Type.TRIGGER_ENTER, Event.Type.TRIGGER_EXIT),
        OVERLAPS(Event.Type.OVERLAP);

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
        private final List<Event.Type> types;

        Family(Event.Type... types) {
            this.types = List.of(types);
        }

        @Override
        public String toString() {
            return Words.label(this);
        }
    }

    private record Filter(
            Family family, List<String> words, @Nullable Set<String> ids) {
        boolean passes(EventLog.Entry entry, UnaryOperator<String> nameOf) {
            Event event = entry.event();
            return family.types.contains(event.type())
                    && (ids == null || ids.contains(event.entity()) || ids.contains(event.other()))
                    && words.stream()
                            .allMatch(word -> String.join(
                                            " ",
                                            event.entity(),
                                            event.other(),
                                            nameOf.apply(event.entity()),
                                            nameOf.apply(event.other()),
                                            event.surface(),
                                            event.name())
                                    .toLowerCase(Locale.ROOT)
                                    .contains(word));
        }
    }

    private final Desk desk;
    private final TextField search = new TextField();
    private final ComboBox<Family> family = new ComboBox<>(FXCollections.observableArrayList(Family.values()));
    private final CheckBox selectionOnly = new CheckBox("Selection only");
    private final Label count = Controls.label("", "muted");
    private final Label placeholder = Controls.label("", "placeholder-text");
    private final TableView<EventLog.Entry> table = new TableView<>();
    private final IntegerProperty cursor = new SimpleIntegerProperty(-1);
    private List<EventLog.Entry> read = List.of();
    private @Nullable Filter applied;

    EventsPanel(Desk desk, ObservableBooleanValue showing) {
        this.desk = desk;
        search.setId("events-search");
        search.setPromptText("Filter by name");
        family.setId("events-family");
        family.setValue(Family.ALL_EVENTS);
        selectionOnly.setId("events-selection-only");
        Stream.of(search.textProperty(), family.valueProperty(), selectionOnly.selectedProperty())
                .forEach(property -> property.addListener((ChangeListener<Object>) (source, was, now) -> refresh()));
        buildTable();
        desk.refreshWhile(showing, 200, this::refresh);
        refresh();
    }

    Node node() {
        return Controls.panel(
                table,
                Controls.described(search, "Words to find in names, ids, surfaces and types"),
                Controls.described(family, "The kind of event to list"),
                selectionOnly,
                count);
    }

    private void buildTable() {
        table.setId("events-table");
        table.setAccessibleText("Events");
        table.setPlaceholder(placeholder);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getColumns()
                .setAll(List.<TableColumn<EventLog.Entry, String>>of(
                        Controls.textColumn("Step", 55, entry -> String.valueOf(entry.step())),
                        Controls.textColumn(
                                "Event", 110, entry -> Words.label(entry.event().type())),
                        Controls.textColumn(
                                "Entity",
                                110,
                                entry -> desk.nameOf(entry.event().entity())),
                        Controls.textColumn(
                                "Other", 110, entry -> desk.nameOf(entry.event().other())),
                        Controls.textColumn(
                                "Impulse, N·s",
                                95,
                                entry -> unlessZero(entry.event().impulse())),
                        Controls.textColumn(
                                "Speed, m/s",
                                90,
                                entry -> unlessZero(entry.event().speed())),
                        Controls.textColumn(
                                "Surface", 80, entry -> entry.event().surface())));
        table.setFixedCellSize(ROW_HEIGHT); // else scrolling goes by a guess, and stops short
        table.setRowFactory(view -> {
            TableRow<EventLog.Entry> row = new TableRow<>();
            // What lies ahead of the timeline's cursor is faint.
            row.opacityProperty()
                    .bind(Bindings.createDoubleBinding(
                            () -> row.getItem() != null && row.getItem().step() > cursor.get() ? 0.5 : 1,
                            cursor,
                            row.itemProperty()));
            row.setOnMousePressed(event -> visit(row.getItem()));
            return row;
        });
        table.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                visit(table.getSelectionModel().getSelectedItem());
            }
        });
    }

    private static String unlessZero(double value) {
        return value == 0 ? "" : Words.number(value);
    }

    private void visit(EventLog.@Nullable Entry entry) {
        if (entry != null) {
            desk.goTo(entry.step());
            desk.selectOnArrival(List.of(entry.event().entity(), entry.event().other()));
        }
    }

    @SuppressWarnings("ReferenceEquality") // the same entry in the same place means that the log has only grown
    private void refresh() {
        List<EventLog.Entry> log = desk.run().status().events();
        Filter filter = new Filter(
                family.getValue(),
                Stream.of(search.getText().toLowerCase(Locale.ROOT).split("\\s+"))
                        .filter(word -> !word.isEmpty())
                        .toList(),
                selectionOnly.isSelected() ? Set.copyOf(desk.session().selection()) : null);
        boolean grown = filter.equals(applied)
                && log.size() >= read.size()
                && (read.isEmpty() || log.get(read.size() - 1) == read.get(read.size() - 1));
        List<EventLog.Entry> fresh = log.subList(grown ? read.size() : 0, log.size()).stream()
                .filter(entry -> filter.passes(entry, desk::nameOf))
                .toList();
        if (grown) {
            table.getItems().addAll(fresh);
        } else {
            table.setItems(FXCollections.observableArrayList(fresh));
        }
        if ((!fresh.isEmpty() || cursor.get() != desk.run().cursor())
                && !table.isHover()
                && !(table.isFocused() && desk.run().isPaused())) {
            table.scrollTo(Math.max(
                    0,
                    Timeline.countBefore(
                                    table.getItems(),
                                    EventLog.Entry::step,
                                    desk.run().cursor() + 1)
                            - ROWS_BEFORE_CURSOR));
        }
        cursor.set(desk.run().cursor());
        read = log;
        applied = filter;
        count.setText((table.getItems().size() < log.size() ? table.getItems().size() + " of " : "")
                + Words.count(log.size(), "event"));
        placeholder.setText(
                desk.run().isStopped()
                        ? "Run the scene to see its collisions, hits and triggers."
                        : log.isEmpty() ? "Nothing has happened yet." : "No event passes the filter.");
    }
}
