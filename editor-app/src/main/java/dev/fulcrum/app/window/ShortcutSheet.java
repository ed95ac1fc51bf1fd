package dev.fulcrum.app.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Every shortcut in the list of actions, and what the pointer does. */
final class ShortcutSheet {
    private static final int COLUMNS = 3;

    private record Line(String what, String keys) {}

    private static final List<Line> POINTER = List.of(
            new Line("Pan (3D: orbit)", "Right drag"),
            new Line("Pan", "Middle or Space drag"),
            new Line("Zoom at the pointer", "Wheel"),
            new Line("Add to the selection", "Shift+Click"),
            new Line("Select what lies beneath", "Click again"),
            new Line("Nudge", "Arrows"),
            new Line("Cancel a gesture", "Esc"),
            new Line("Walk and jump in Play", "Arrows, WASD, Space"));

    private ShortcutSheet() {}

    static void show(Workspace workspace) {
        Map<String, List<Line>> sections = new LinkedHashMap<>();
        Menus.BAR.forEach(name -> sections.put(name, new ArrayList<>()));
        for (Action action : workspace.actions().all()) {
            if (!action.shortcutText().isEmpty()) {
                sections.computeIfAbsent(
                                action.menu().isEmpty() ? "View" : action.menu().split("/")[0],
                                key -> new ArrayList<>())
                        .add(new Line(action.label().replace("…", ""), action.shortcutText()));
            }
        }
        sections.put("Viewport", POINTER);
        sections.values().removeIf(List::isEmpty);
        List<VBox> columns = Stream.generate(() -> new VBox(3)).limit(COLUMNS).toList();
        sections.forEach((name, lines) -> {
            VBox column = Collections.min(
                    columns, Comparator.comparingInt(each -> each.getChildren().size()));
            Label heading = new Label(name);
            heading.getStyleClass().add("sheet-section");
            column.setPrefWidth(280);
            column.getChildren().add(heading);
            lines.forEach(line -> column.getChildren().add(row(line)));
        });
        HBox table = new HBox(28, columns.toArray(VBox[]::new));
        table.setPadding(new Insets(0, 14, 0, 0));
        ScrollPane scroll = new ScrollPane(table);
        scroll.setFitToWidth(true);
        scroll.setMaxHeight(workspace.owner().getScene().getHeight() - 130);
        workspace.sheets().show("Keyboard shortcuts", scroll);
    }

    static Label keyCap(String keys) {
        Label cap = new Label(keys);
        cap.getStyleClass().add("key-cap");
        cap.setMinWidth(Region.USE_PREF_SIZE);
        return cap;
    }

    private static HBox row(Line line) {
        Label what = new Label(line.what());
        what.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(what, Priority.ALWAYS);
        HBox row = new HBox(8, what, keyCap(line.keys()));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
