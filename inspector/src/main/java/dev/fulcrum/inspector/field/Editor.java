package dev.fulcrum.inspector.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The controls that edit one value.
 *
 * @param node what stands beside the label
 * @param below what needs the whole width, under the label
 * @param scrubbed the number that dragging the label changes
 */
public record Editor(
        Node node, @Nullable Node below, @Nullable Value<Double> scrubbed, Runnable refresher) {
    public Editor(Node node, Runnable refresher) {
        this(node, null, null, refresher);
    }

    /** Editors one above the other. */
    public static Editor column(List<Editor> editors) {
        return column(editors, 2);
    }

    public static Editor column(List<Editor> editors, double spacing) {
        return new Editor(
                new VBox(spacing, editors.stream().map(Editor::stacked).toArray(Node[]::new)),
                () -> editors.forEach(Editor::refresh));
    }

    /** One that is made when it is first refreshed. */
    public static Editor lazy(Supplier<Editor> maker) {
        VBox place = new VBox();
        List<Editor> made = new ArrayList<>(1);
        return new Editor(place, () -> {
            if (made.isEmpty()) {
                made.add(maker.get());
                place.getChildren().add(made.get(0).stacked());
            }
            made.get(0).refresh();
        });
    }

    /** For a number that is too costly to change at every move of the pointer. */
    public Editor withoutScrubbing() {
        return new Editor(node, below, null, refresher);
    }

    /** Shows the scene's present value. */
    public void refresh() {
        refresher.run();
    }

    /** Both parts, one above the other, for use with no label. */
    public Node stacked() {
        return below == null ? node : new VBox(Controls.GAP, node, below);
    }
}
