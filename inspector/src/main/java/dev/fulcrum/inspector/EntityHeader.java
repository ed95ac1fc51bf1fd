package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.ChoiceEditors;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The top of the inspector: the name, the layer, and the entity's other fields. */
final class EntityHeader {
    private final Inspection inspection;
    private final Value<Component> headers;
    private final Fold more = new Fold("Id, parent, world and tags", false, this::moreFields);

    EntityHeader(Inspection inspection) {
        this.inspection = inspection;
        headers = inspection.headers();
    }

    Editor editor() {
        Value<String> layer = Value.field(headers, Entity.LAYER);
        FieldRow layerRow =
                new FieldRow(headers, Entity.LAYER, layer, ChoiceEditors.layer(layer, this::inheritedLayer));
        Editor notes = ProblemNotes.editor(
                inspection,
                problem -> !inspection.ids().contains(problem.entity())
                        || inspection.layouts().stream()
                                .flatMap(entity -> entity.slots().stream())
                                .noneMatch(slot -> slot.toString().equals(ProblemNotes.componentOf(problem))));
        Editor column = Editor.column(List.of(title(), notes, marked(layerRow), more.asSection(() -> 0)));
        Controls.styled(column.node(), "entity-header").setId("entity-header");
        return column;
    }

    void reveal() {
        more.setOpen(true);
    }

    private Editor title() {
        Editor enabled = Editors.flag(Value.field(headers, Entity.ENABLED));
        enabled.node().setAccessibleText("Entity enabled");
        Tips.install(enabled.node(), Entity.ENABLED.help());
        Entry name = new Entry(
                inspection.session,
                "Name",
                () -> inspection.entities().stream()
                        .findFirst()
                        .map(inspection.scene()::shortName)
                        .orElse(""),
                typed -> inspection.session.name(inspection.ids().get(0), typed.strip()));
        Editor entry = new Editor(name, name::refresh);
        Label count = Controls.styled(Controls.grow(new Label()), "entity-name");
        MenuButton checks = Controls.iconMenu(
                "Make a check",
                MaterialDesignC.CHECK_DECAGRAM_OUTLINE,
                () -> inspection.hooks.checksFor(inspection.ids().get(0), ""));
        return new Editor(
                new Explained(
                        Controls.line(enabled.node(), Controls.styled(entry.node(), "entity-name"), count, checks)),
                () -> {
                    boolean single = inspection.ids().size() == 1;
                    enabled.refresh();
                    entry.refresh();
                    count.setText(String.format(
                            Locale.ROOT, "%,d entities", inspection.ids().size()));
                    Controls.show(entry.node(), single);
                    Controls.show(count, !single);
                    Controls.show(checks, single && inspection.hooks.checkItems != null);
                });
    }

    private String inheritedLayer() {
        List<String> names = inspection.entities().stream()
                .map(entity -> inspection.document().layerOf(inspection.scene().parentOf(entity)))
                .distinct()
                .limit(2)
                .toList();
        return names.size() == 1 ? "Inherited (" + names.get(0) + ")" : "Inherited";
    }

    private Editor moreFields() {
        List<Editor> rows = new ArrayList<>(List.of(idRow(), parentRow()));
        Stream.of(Entity.WORLD, Entity.TAGS, Entity.HIDDEN, Entity.LOCKED)
                .forEach(field -> rows.add(marked(new FieldRow(headers, field))));
        return Editor.column(rows);
    }

    private Editor marked(FieldRow row) {
        row.setExtraItems(() -> InstanceCard.items(inspection, null, row.field()));
        return new Editor(row, () -> {
            row.refresh();
            InstanceCard.mark(inspection, row, null);
        });
    }

    private Editor idRow() {
        Value<String> id = Value.field(headers, Entity.ID);
        Entry entry = new Entry(inspection.session, "Id", id::shared, typed -> {
            String old = inspection.ids().get(0);
            inspection.session.edit("Change id", scene -> Ids.rename(scene, old, typed.strip()));
            inspection.session.select(List.of(typed.strip()));
        });
        FieldRow row = new FieldRow(headers, Entity.ID, id, new Editor(entry, entry::refresh));
        row.removeReset();
        return new Editor(row, () -> {
            // To a running world, another id would be another entity.
            row.setDisable(inspection.ids().size() > 1 || inspection.session.isScratch());
            row.refresh();
        });
    }

    /** A new parent keeps the pose in the world. */
    private Editor parentRow() {
        Value<String> parent = Value.field(headers, Entity.PARENT).withWriter((scene, change) -> {
            String id = change.apply("");
            String chosen = id.isEmpty() ? null : id;
            if (!Structure.canReparent(scene, inspection.ids(), chosen)) {
                throw new BadValueException(
                        "\"" + id + "\" cannot be the parent.",
                        "Choose an entity of the same dimension that is not inside this one.");
            }
            return Structure.reparent(scene, inspection.ids(), chosen, null);
        });
        FieldRow row = new FieldRow(headers, Entity.PARENT, parent);
        row.removeReset();
        return row.asEditor();
    }
}
