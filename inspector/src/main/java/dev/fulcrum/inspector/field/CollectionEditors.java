package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.geometry.Curve;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Editors of lists, tuples, maps and nested records. */
final class CollectionEditors {
    private static final int PAGE = 8;

    private CollectionEditors() {}

    static Editor list(Value<List<Object>> value) {
        if (value.kind().length() > 0) {
            return tuple(value);
        }
        Rows<Integer> rows = new Rows<>(index -> {
            String name = value.label() + " " + (index + 1);
            Label number = Controls.styled(new Label(Integer.toString(index + 1)), "index");
            return row(
                    number,
                    Editors.of(Value.item(value, name, element(value), index)),
                    name,
                    () -> value.editChecked(items -> index < items.size() ? Lists.removed(items, index) : items));
        });
        Pager pager = new Pager(PAGE, rows::show);
        Label size = Controls.styled(Controls.grow(new Label()), "note");
        Runnable lengthen = () -> {
            pager.toLastPage();
            value.edit("Add to " + value.label().toLowerCase(Locale.ROOT), items -> longer(items, element(value)));
        };
        Button add =
                addButton(value, blank(element(value)) instanceof String ? () -> rows.addAndType(lengthen) : lengthen);
        VBox below = Controls.styled(new VBox(rows, pager), "nested");
        return new Editor(Controls.line(size, add), below, null, () -> {
            IntSummaryStatistics sizes = value.all().mapToInt(List::size).summaryStatistics();
            int fewest = sizes.getCount() == 0 ? 0 : sizes.getMin();
            size.setText(
                    fewest < sizes.getMax() ? Controls.MIXED : fewest == 0 ? "None" : Controls.count(fewest, "item"));
            pager.show(fewest);
            Controls.show(below, fewest > 0);
        });
    }

    static Editor map(Value<Map<String, Object>> value) {
        Rows<String> rows = new Rows<>(key -> {
            Entry name = new Entry(
                    value.session(),
                    value.label() + " name",
                    () -> key,
                    typed -> value.editChecked(map -> map.containsKey(key)
                            ? Lists.renamed(
                                    map,
                                    key,
                                    Lists.newName(typed, Lists.without(map, key).keySet()))
                            : map));
            name.refresh();
            return row(
                    name,
                    Editors.of(Value.entry(value, element(value), key)),
                    key,
                    () -> value.editChecked(map -> Lists.without(map, key)));
        });
        Label size = Controls.styled(Controls.grow(new Label()), "note");
        Button add = addButton(
                value,
                () -> rows.addAndType(() -> value.edit(
                        "Add to " + value.label().toLowerCase(Locale.ROOT),
                        map -> Lists.put(map, Lists.freshName("name", map.keySet()), blank(element(value))))));
        return new Editor(Controls.line(size, add), Controls.styled(rows, "nested"), null, () -> {
            Set<String> keys =
                    new LinkedHashSet<>(value.all().findFirst().orElse(Map.of()).keySet());
            value.all().forEach(map -> keys.retainAll(map.keySet()));
            boolean mixed = value.all().anyMatch(map -> map.size() > keys.size());
            size.setText(mixed ? Controls.MIXED : keys.isEmpty() ? "None" : Controls.count(keys.size(), "item"));
            rows.show(keys);
            Controls.show(rows, !keys.isEmpty());
        });
    }

    /** Folded until it is asked for, since records may nest deeply. */
    static Editor record(Value<Component> value) {
        ComponentType type = value.kind().recordType();
        Fold fold = new Fold(
                type.label(),
                false,
                () -> Editor.column(type.fields().stream()
                        .map(field -> new FieldRow(value, field).asEditor())
                        .toList()));
        Node content = Controls.styled(fold.content(), "nested");
        return new Editor(Controls.grow(fold.header()), content, null, fold::refresh);
    }

    private static Editor tuple(Value<List<Object>> value) {
        int length = value.kind().length();
        if (value.kind().element() == Kind.NUMBER && (length == 2 || length == 4)) {
            List<String> letters = length == 2 ? List.of("min", "max") : List.of("x", "y", "w", "h");
            return NumberEditors.axes(
                    IntStream.range(0, length)
                            .mapToObj(i -> Value.<Double>item(
                                    value.narrowed(), value.label() + " " + letters.get(i), Kind.NUMBER, i))
                            .toList(),
                    letters);
        }
        List<Editor> parts = IntStream.range(0, length)
                .mapToObj(i -> Editors.of(Value.item(value, value.label() + " " + (i + 1), element(value), i)))
                .toList();
        return new Editor(
                Controls.line(parts.stream()
                        .map(part -> Controls.grow(part.stacked()))
                        .toArray(Node[]::new)),
                () -> parts.forEach(Editor::refresh));
    }

    private static Editor row(Node head, Editor editor, String name, Runnable remove) {
        HBox line = Controls.line(head, Controls.grow(editor.node()));
        line.getChildren()
                .add(Controls.iconButton(
                        "Remove " + name, MaterialDesignC.CLOSE, () -> Explained.attempt(line, remove)));
        Explained row = editor.below() == null ? new Explained(line) : new Explained(line, editor.below());
        return new Editor(row, editor.refresher());
    }

    private static Button addButton(Value<?> value, Runnable add) {
        return Controls.styled(
                Controls.iconButton("Add to " + value.label().toLowerCase(Locale.ROOT), MaterialDesignP.PLUS, add),
                "add");
    }

    @SuppressWarnings("unchecked") // an element only ever goes back into the collection that it came from
    private static Kind<Object> element(Value<?> value) {
        return (Kind<Object>) value.kind().element();
    }

    /** A new point splits the last edge, which keeps any outline valid. Other items repeat the last. */
    private static List<Object> longer(List<Object> items, Kind<Object> kind) {
        int last = items.size() - 1;
        if (last > 0 && items.get(last - 1) instanceof Vec2 from && items.get(last) instanceof Vec2 to) {
            return Lists.changed(
                    items, copy -> copy.add(last, Tidy.round(from.plus(to).times(0.5))));
        }
        if (last > 0 && items.get(last) instanceof Component knot && knot.is(CurveKnot.TYPE)) {
            return List.copyOf(
                    new Curve(items.stream().map(Component.class::cast).toList(), false).split(last - 1));
        }
        boolean repeats = last >= 0 && !(items.get(last) instanceof String || items.get(last) instanceof Component);
        return Lists.plus(items, repeats ? items.get(last) : blank(kind));
    }

    private static Object blank(Kind<?> kind) {
        return switch (kind.form()) {
            case BOOLEAN, INTEGER, NUMBER, BITS, DATA -> kind.decode(0);
            case TEXT,
                    CODE,
                    LAYER,
                    SURFACE,
                    ENTITY,
                    IMAGE_FILE,
                    MODEL_FILE,
                    ART_FILE,
                    COLLIDER_FILE,
                    SCRIPT_FILE,
                    SCENE_FILE,
                    DATA_FILE -> "";
            case CHOICE -> kind.choices().get(0);
            case COLOUR -> Colour.WHITE;
            case VEC2 -> Vec2.ZERO;
            case VEC3, VEC2_OR_3 -> Vec3.ZERO;
            case NUMBERS -> Numbers.copyOf(0);
            case LIST ->
                Collections.nCopies(kind.length(), kind.element() == Kind.NUMBER ? 1.0 : blank(kind.element()));
            case MAP -> Map.of();
            case RECORD -> kind.recordType().create();
        };
    }
}
