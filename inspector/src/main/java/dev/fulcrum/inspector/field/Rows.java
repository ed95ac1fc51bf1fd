package dev.fulcrum.inspector.field;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** A column of editors, one for each key, that keeps an editor for as long as its key is there. */
public final class Rows<K> extends VBox {
    private final Function<K, Editor> maker;
    private Map<K, Editor> shown = new LinkedHashMap<>();

    public Rows(Function<K, Editor> maker) {
        super(3);
        this.maker = maker;
    }

    public static List<Integer> indices(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    public void show(Collection<K> keys) {
        Map<K, Editor> wanted = new LinkedHashMap<>();
        keys.forEach(key -> wanted.put(key, shown.containsKey(key) ? shown.get(key) : maker.apply(key)));
        shown = wanted;
        sync(this, wanted.values().stream().map(Editor::node).toList());
        wanted.values().forEach(Editor::refresh);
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
