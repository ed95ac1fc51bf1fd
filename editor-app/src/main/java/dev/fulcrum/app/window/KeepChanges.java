package dev.fulcrum.app.window;

import dev.fulcrum.app.keep.Changes;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The card that follows Stop: what was changed during the run, to keep or drop one by one. Nothing waits for it. */
public final class KeepChanges {
    private static final double ROW_HEIGHT = 24;
    private static final double LINE_HEIGHT = 17;
    private static final double TALLEST_LIST = 8 * ROW_HEIGHT;
    private static final int MOST_LETTERS_BESIDE = 30;

    private final Workspace workspace;
    private final IdentityHashMap<Changes.Change, BooleanProperty> ticks = new IdentityHashMap<>();
    private List<Changes.Change> changes = List.of();
    /** How many of the changes are the last run's. */
    private int latest;

    private @Nullable VBox card;
    private Consumer<Scene> sourceWriter = before -> {};

    KeepChanges(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Lists what differs from the authored scene, and then, unticked, what earlier runs changed elsewhere that was never
     * kept or dropped. If nothing differs, the earlier list can still be reviewed.
     */
    public void offer(Scene tuned) {
        List<Changes.Change> found = Changes.between(workspace.session().authoredDocument(), tuned);
        if (!found.isEmpty()) {
            Set<Object> places = found.stream().map(Changes.Change::place).collect(Collectors.toSet());
            List<Changes.Change> earlier = changes.stream()
                    .filter(change -> !places.contains(change.place()))
                    .toList();
            changes = Stream.concat(found.stream(), earlier.stream()).toList();
            latest = found.size();
            ticks.clear();
            found.forEach(change -> ticks.put(change, new SimpleBooleanProperty(true)));
            earlier.forEach(change -> ticks.put(change, new SimpleBooleanProperty(false)));
            show();
        }
    }

    /** Supplies what moves to their sources the overrides that the scene has gained since the one that it is given. */
    public void setSourceWriter(Consumer<Scene> writer) {
        sourceWriter = writer;
    }

    public boolean isPending() {
        return !changes.isEmpty();
    }

    public void show() {
        hide();
        ListView<Changes.Change> list = new ListView<>(FXCollections.observableList(changes));
        list.setId("run-changes");
        list.setAccessibleText("Changes made during the run");
        list.setCellFactory(view -> new Row());
        list.setSelectionModel(null);
        list.setFocusTraversable(false);
        list.setPrefSize(
                440,
                Math.min(
                                TALLEST_LIST,
                                changes.stream()
                                        .mapToDouble(KeepChanges::height)
                                        .sum())
                        + 4);
        list.setMinHeight(28);
        VBox content = new VBox(6, list);
        if (changes.size() > 1) {
            CheckBox all = new CheckBox("All " + changes.size());
            all.setId("keep-all");
            all.setSelected(ticked().count() == changes.size());
            all.setOnAction(event -> ticks.values().forEach(tick -> tick.set(all.isSelected())));
            content.getChildren().add(0, all);
        }
        List<Choice> choices =
                new ArrayList<>(List.of(new Choice("Keep Ticked", this::keep), new Choice("Drop All", this::forget)));
        if (changes.stream().anyMatch(Changes.Change::ofPrefab)) {
            choices.add(1, new Choice("Keep in Prefabs", () -> {
                Scene before = workspace.session().scene();
                keep();
                sourceWriter.accept(before);
            }));
        }
        card = Sheets.card("Keep what changed during the run?", content, this::hide, choices.toArray(Choice[]::new));
        card.setId("keep-changes");
        StackPane.setAlignment(card, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(card, new Insets(10));
        workspace.viewportStack().getChildren().add(card);
    }

    public void hide() {
        if (card != null && workspace.viewportStack().getChildren().remove(card)) {
            workspace.focusViewport();
        }
        card = null;
    }

    /** The authored scene with the changes that await an answer: those of the run under way, or those ticked on the card. */
    public Scene tuned() {
        EditSession session = workspace.session();
        if (session.isScratch()) {
            return workspace.run().tunedScene();
        }
        return card == null
                ? session.authored()
                : session.authoredDocument()
                        .edited(
                                apply(session.authoredDocument(), new ArrayList<>())
                                        .scene(),
                                session.assets())
                        .scene();
    }

    private void keep() {
        List<String> gone = new ArrayList<>();
        workspace.session().editDocument("Keep Changes", document -> apply(document, gone));
        workspace.say("Kept " + (ticked().count() - gone.size()) + " of " + changes.size()
                + (gone.isEmpty() ? "" : "; no longer in the scene: " + String.join(", ", gone)));
        forget();
    }

    /** A change whose place has been deleted since is named in {@code gone}. */
    private Document apply(Document document, List<String> gone) {
        Document changed = document;
        for (Changes.Change change : ticked().toList()) {
            try {
                changed = change.edit().apply(changed);
            } catch (BadValueException editedSince) {
                gone.add(change.what());
            }
        }
        return changed;
    }

    private Stream<Changes.Change> ticked() {
        return changes.stream().filter(change -> tick(change).get());
    }

    private void forget() {
        changes = List.of();
        ticks.clear();
    }

    private BooleanProperty tick(Changes.Change change) {
        return ticks.getOrDefault(change, new SimpleBooleanProperty());
    }

    /** The lines that go under a change's name, for want of room beside it. */
    private static List<String> linesBelow(Changes.Change change) {
        boolean brief = change.how().size() == 1 && change.how().get(0).length() <= MOST_LETTERS_BESIDE;
        return brief ? List.of() : change.how();
    }

    private static double height(Changes.Change change) {
        return ROW_HEIGHT + LINE_HEIGHT * linesBelow(change).size();
    }

    private static Label detail(String text) {
        Label label = new Label(text);
        label.getStyleClass().addAll("muted", "change-detail");
        label.setPrefHeight(LINE_HEIGHT);
        Tips.install(label, text);
        return label;
    }

    private final class Row extends ListCell<Changes.Change> {
        private final CheckBox box = new CheckBox();
        private final Label how = new Label();
        private final HBox line = new HBox(10, box, how);
        private final VBox lines = new VBox();
        private @Nullable BooleanProperty bound;

        Row() {
            box.setMnemonicParsing(false);
            box.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(box, Priority.ALWAYS);
            how.getStyleClass().add("muted");
            how.setMinWidth(USE_PREF_SIZE);
            line.setAlignment(Pos.CENTER_LEFT);
            line.setPrefHeight(ROW_HEIGHT);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Changes.@Nullable Change change, boolean empty) {
            super.updateItem(change, empty);
            if (bound != null) {
                box.selectedProperty().unbindBidirectional(bound);
                bound = null;
            }
            setGraphic(change == null ? null : lines);
            setPrefHeight(change == null ? ROW_HEIGHT : height(change));
            if (change != null) {
                bound = tick(change);
                box.selectedProperty().bindBidirectional(bound);
                box.setText(change.what());
                List<String> below = linesBelow(change);
                how.setText(Stream.concat(
                                below.isEmpty() ? change.how().stream() : Stream.empty(),
                                getIndex() < latest ? Stream.empty() : Stream.of("in an earlier run"))
                        .collect(Collectors.joining(", ")));
                lines.getChildren().setAll(line);
                below.forEach(text -> lines.getChildren().add(detail(text)));
            }
        }
    }
}
