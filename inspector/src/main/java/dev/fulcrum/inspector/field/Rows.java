package dev.fulcrum.inspector.field;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A column of editors, one for each key, that keeps an editor for as long as its key is there. */
public final class Rows<K> extends VBox {
    private final Function<K, Editor> maker;
    private Map<K, Editor> shown = new LinkedHashMap<>();

    public Rows(Function<K, Editor> maker) {
        super(3);
        this.maker = maker;
        addEventFilter(KeyEvent.KEY_PRESSED, this::goOnFromName);
    }

    public static List<Integer> indices(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    public void show(Collection<K> keys) {
        Map<K, Editor> before = shown;
        Map<K, Editor> wanted = new LinkedHashMap<>();
        keys.forEach(key -> wanted.put(key, before.containsKey(key) ? before.get(key) : maker.apply(key)));
        shown = wanted;
        List<Node> nodes = wanted.values().stream().map(Editor::node).toList();
        Entry successor = successorOfFocus(nodes);
        sync(this, nodes);
        wanted.values().forEach(Editor::refresh);
        if (successor != null) {
            successor.startTyping();
        }
    }

    /** Runs an edit that adds a row, and gives that row's first entry the keyboard. */
    public void addAndType(Runnable add) {
        Map<K, Editor> before = shown;
        add.run();
        shown.entrySet().stream()
                .filter(row -> !before.containsKey(row.getKey()))
                .reduce((earlier, later) -> later)
                .flatMap(row -> entriesIn(row.getValue().node()).findFirst())
                .ifPresent(Entry::startTyping);
    }

    /** Tab after typing a row's name goes on to its value. Left alone, it would go to the row that the new name replaces. */
    private void goOnFromName(KeyEvent event) {
        if (event.getCode() != KeyCode.TAB || event.isShiftDown() || event.isShortcutDown()) {
            return;
        }
        List<Entry> entries = focusedRow();
        if (entries.size() > 1
                && entries.get(0).equals(event.getTarget())
                && entries.get(0).isTyped()) {
            event.consume();
            if (entries.get(0).apply()) {
                focusedRow().stream().skip(1).findFirst().ifPresent(Entry::startTyping);
            }
        }
    }

    private List<Entry> focusedRow() {
        return getChildren().stream()
                .map(row -> entriesIn(row).toList())
                .filter(entries -> getScene() != null
                        && entries.stream()
                                .anyMatch(entry -> entry.equals(getScene().getFocusOwner())))
                .findFirst()
                .orElse(List.of());
    }

    /** A renamed row is made anew. This finds the entry in it that stands where the one with the focus did. */
    private @Nullable Entry successorOfFocus(List<Node> rows) {
        if (getScene() == null || rows.size() != getChildren().size() || rows.equals(getChildren())) {
            return null;
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!getChildren().contains(rows.get(i))) {
                int place = entriesIn(getChildren().get(i))
                        .map(Node.class::cast)
                        .toList()
                        .indexOf(getScene().getFocusOwner());
                if (place >= 0) {
                    return entriesIn(rows.get(i)).skip(place).findFirst().orElse(null);
                }
            }
        }
        return null;
    }

    private static Stream<Entry> entriesIn(Node node) {
        if (node instanceof Entry entry) {
            return Stream.of(entry);
        }
        return node instanceof Region region && !(node instanceof Control)
                ? region.getChildrenUnmodifiable().stream().flatMap(Rows::entriesIn)
                : Stream.empty();
    }

    /** Sets a pane's children, leaving in place those that stay, so that they keep their focus and their styles. */
    private static void sync(Pane pane, List<? extends Node> wanted) {
        List<Node> children = pane.getChildren();
        if (children.equals(wanted)) {
            return;
        }
        children.retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (i == children.size() || !children.get(i).equals(wanted.get(i))) {
                children.remove(wanted.get(i));
                children.add(i, wanted.get(i));
            }
        }
    }
}
