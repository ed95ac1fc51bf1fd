package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.Pager;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.TextEditors;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The lists of contact filters and of disabled sub-group pairs. */
final class FilterPages {
    private static final int PAGE = 12;

    private FilterPages() {}

    static Editor contactFilters(Value<Component> settings) {
        Value<List<Component>> filters = Value.field(settings, Settings.CONTACT_FILTERS);
        Editor list = list(
                filters,
                "filter",
                () -> ContactFilter.TYPE
                        .create()
                        .with(ContactFilter.TAGS, List.of("tag", "tag"))
                        .with(ContactFilter.MODE, ContactFilter.Mode.IGNORE),
                index -> {
                    Value<Component> filter = Value.item(filters, "Filter", Kind.recordOf(ContactFilter.TYPE), index);
                    Value<List<String>> tags = Value.field(filter, ContactFilter.TAGS);
                    return List.of(
                            tag(Value.item(tags, "First tag", Kind.TEXT, 0)),
                            tag(Value.item(tags, "Second tag", Kind.TEXT, 1)),
                            Editors.of(filter, ContactFilter.MODE));
                });
        return Editor.column(
                List.of(
                        list,
                        Members.summary(
                                settings.session(),
                                "Contact tags in this scene",
                                "None yet. Give a collider one under Filter in the inspector.",
                                Members::byContactTag)),
                10);
    }

    static Editor subGroups(Value<Component> settings) {
        Value<List<List<Integer>>> pairs = Value.field(settings, Settings.DISABLED_SUB_GROUPS);
        Editor list = list(
                pairs,
                "disabled pair",
                () -> freePair(settings.session().scene().settings()),
                index -> {
                    Value<List<Integer>> pair = Value.item(pairs, "Pair", Kind.tupleOf(Kind.INTEGER, 2), index);
                    return List.of(
                            Editors.of(Value.item(pair, "First sub-group", Kind.INTEGER, 0)),
                            Editors.of(Value.item(pair, "Second sub-group", Kind.INTEGER, 1)));
                });
        return Editor.column(
                List.of(
                        new FieldRow(settings, Settings.SUB_GROUP_COUNT).asEditor(),
                        list,
                        Members.summary(
                                settings.session(),
                                "Grouped bodies in this scene",
                                "None yet. Give a rigidbody a group under Groups in the inspector.",
                                Members::bySubGroup)),
                10);
    }

    private static List<Integer> freePair(Component settings) {
        List<List<Integer>> taken = settings.get(Settings.DISABLED_SUB_GROUPS);
        for (int high = 1; high < settings.get(Settings.SUB_GROUP_COUNT); high++) {
            for (int low = 0; low < high; low++) {
                if (!taken.contains(List.of(low, high)) && !taken.contains(List.of(high, low))) {
                    return List.of(low, high);
                }
            }
        }
        throw new BadValueException("No pair is left to disable.", "Raise the sub-group count.");
    }

    private static Editor tag(Value<String> value) {
        Editor text = TextEditors.text(value, "Tag");
        MenuButton known = Controls.iconMenu(
                "Tags in this scene",
                MaterialDesignC.CHEVRON_DOWN,
                () -> Controls.orNone(
                        Members.byContactTag(value.session().scene()).keySet().stream()
                                .map(tag ->
                                        Controls.option(tag, tag.equals(value.shared()), () -> value.edit(old -> tag)))
                                .toList(),
                        "No collider has a contact tag"));
        return new Editor(Controls.line(text.node(), known), text.refresher());
    }

    private static <E> Editor list(
            Value<List<E>> value, String noun, Supplier<E> fresh, IntFunction<List<Editor>> cells) {
        Rows<Integer> rows = new Rows<>(index -> {
            List<Editor> editors = cells.apply(index);
            HBox line = Controls.line(
                    editors.stream().map(editor -> Controls.grow(editor.node())).toArray(Node[]::new));
            line.getChildren()
                    .add(Controls.iconButton(
                            "Remove " + noun + " " + (index + 1),
                            MaterialDesignC.CLOSE,
                            () -> value.edit("Remove " + noun, items -> Lists.removed(items, index))));
            return new Editor(new Explained(line), () -> editors.forEach(Editor::refresh));
        });
        Pager pager = new Pager(PAGE, rows::show);
        Button add = Controls.button("Add " + noun, MaterialDesignP.PLUS, () -> {});
        add.setOnAction(event -> Explained.attempt(add, () -> {
            E item = fresh.get();
            pager.toLastPage();
            rows.addAndType(() -> value.edit("Add " + noun, items -> Lists.plus(items, item)));
        }));
        return new Editor(
                new VBox(8, new Explained(add), rows, pager),
                () -> pager.show(value.all().mapToInt(List::size).sum()));
    }
}
