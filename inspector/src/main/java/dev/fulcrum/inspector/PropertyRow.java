package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.LabelledLine;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.PropertyForm;
import dev.fulcrum.inspector.field.Scrub;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.inspector.field.ValueClipboard;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.edit.PropertyEdits;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** One property of the selected entities. An edit gives it to those that lack it. */
final class PropertyRow {
    /** All that decides how a row is made; the declaration is null for a property that has none. */
    record Key(String name, PropertyForm form, @Nullable Component declaration) {}

    private final Inspection inspection;
    private final String name;
    private final PropertyForm form;
    private final @Nullable Component declaration;
    private final Runnable showDeclarations;
    private final Value<Component> headers;
    private final Value<Data> value;

    PropertyRow(Inspection inspection, Key key, Runnable showDeclarations) {
        this.inspection = inspection;
        this.showDeclarations = showDeclarations;
        name = key.name();
        form = key.form();
        declaration = key.declaration();
        headers = inspection.headers();
        Data unset = declaration == null ? form.convert(Data.NULL) : Property.defaultOf(declaration);
        value = headers.part(
                name,
                Kind.PROPERTY,
                header -> header.get(Entity.PROPERTIES).getOrDefault(name, unset),
                (header, changed) ->
                        header.with(Entity.PROPERTIES, Lists.put(header.get(Entity.PROPERTIES), name, changed)));
    }

    Editor editor() {
        Editor editor = form.editor(value, () -> Objects.requireNonNullElse(declaration, Property.TYPE.create()));
        Node head = declaration == null ? nameEntry() : label(editor, declaration.get(Property.HELP));
        Button remove = declaration == null
                ? Controls.iconButton("Remove " + name, MaterialDesignC.CLOSE, this::remove)
                : Controls.iconButton("Reset " + name, MaterialDesignR.RESTORE, this::remove);

        Button revert = Controls.iconButton(
                "Revert " + name + " to source",
                MaterialDesignR.RESTORE,
                () -> new InstanceCard(inspection).revert(overrides()));
        HBox start = Controls.line(head, remove, revert);
        start.setSpacing(1);
        Label some = Controls.note("");
        Explained row = Controls.styled(new Explained(new LabelledLine(start, editor.node())), "field", "property");
        row.getChildren()
                .addAll(Stream.of(editor.below(), some).filter(Objects::nonNull).toList());
        Controls.contextMenu(row, this::menu);
        head.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, row.getOnContextMenuRequested());
        return new Editor(row, () -> {
            editor.refresh();
            List<Entity> all = inspection.entities();
            long holders = all.stream()
                    .filter(entity -> sets(entity) || (declaration != null && Property.reaches(declaration, entity)))
                    .count();
            some.setText(String.format(Locale.ROOT, "On %,d of %,d. An edit gives it to all.", holders, all.size()));
            Controls.show(some, holders < all.size());
            boolean overridden = !overrides().isEmpty();
            boolean isPart =
                    all.size() == 1 && inspection.scene().instanceOf(all.get(0).id()) != null;
            Controls.mark(row, "overridden", overridden);

            Controls.show(revert, overridden && !inspection.session.isScratch());
            Controls.show(remove, !isPart && all.stream().anyMatch(this::sets));
        });
    }

    private List<String> overrides() {
        return InstanceCard.keysOfProperty(inspection, name);
    }

    private boolean sets(Entity entity) {
        return GameData.own(entity).containsKey(name);
    }

    private Node nameEntry() {
        Entry entry = new Entry(inspection.session, "Name of " + name, () -> name, this::rename);
        entry.refresh();
        return Controls.styled(entry, "field-label", "property-name");
    }

    private Node label(Editor editor, String help) {
        Label label = Controls.styled(Controls.grow(new Label(name)), "field-label");
        label.setLabelFor(editor.node());
        Tips.install(label, help.isEmpty() ? name : name + "\n" + help);
        if (editor.scrubbed() != null) {
            Scrub.install(label, editor.scrubbed());
        }
        return label;
    }

    /** A declared name brings its type, and its default if the value is not of that type. */
    private void rename(String typed) {
        if (inspection.entities().stream().noneMatch(this::sets)) {
            return; // the entry is losing the focus after its row has gone
        }
        String to = Kind.TEXT.decode(Lists.newName(
                typed,
                inspection.entities().stream()
                        .filter(this::sets)
                        .flatMap(entity -> GameData.own(entity).keySet().stream())
                        .filter(other -> !other.equals(name))
                        .collect(Collectors.toSet())));
        Component declared = GameData.declarations(inspection.scene()).get(to);
        inspection.session.edit(
                "Rename property",
                scene -> PropertyEdits.rename(scene, inspection.ids(), name, to)
                        .update(
                                inspection.ids(),
                                entity -> GameData.updateAll(
                                        entity,
                                        (each, data) ->
                                                declared != null && each.equals(to) ? fitted(declared, data) : data)));
    }

    private Data fitted(Component declared, Data data) {
        try {
            return data.equals(form.convert(Data.NULL)) ? Property.defaultOf(declared) : Property.read(declared, data);
        } catch (BadValueException unlike) {
            return Property.defaultOf(declared);
        }
    }

    private void remove() {
        inspection.edit(
                (declaration == null ? "Remove " : "Reset ") + name, entity -> GameData.with(entity, name, null));
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>(InstanceCard.items(inspection, overrides()));
        if (inspection.entities().stream().anyMatch(this::sets)) {
            items.add(Controls.item(declaration == null ? "Remove" : "Reset", this::remove));
        }
        if (declaration != null) {
            items.add(Controls.item("Edit Declaration…", showDeclarations));
        } else {
            items.add(new Menu(
                    "Type",
                    null,
                    Stream.of(PropertyForm.values())
                            .filter(other -> other != PropertyForm.CHOICE)
                            .map(other -> Controls.option(other.label(), other == form, () -> retype(other)))
                            .toArray(MenuItem[]::new)));
            if (form.type() != null) {
                items.add(Controls.item("Declare…", this::declare));
            }
        }
        if (inspection.ids().size() == 1) {
            ValuePath path = ValuePath.ofProperty(inspection.ids().get(0), name);
            items.add(Controls.item("Copy path", () -> ValueClipboard.copyText(path.toString())));
            items.addAll(inspection.hooks.itemsFor(path));
        }
        return items;
    }

    private void retype(PropertyForm other) {
        inspection.edit(
                "Change type",
                entity -> GameData.updateAll(entity, (each, data) -> each.equals(name) ? other.convert(data) : data));
    }

    private void declare() {
        inspection.session.editDocument(
                "Declare " + name,
                document -> document.updateSetting(
                        Settings.PROPERTIES, all -> Lists.put(all, name, form.declaration(Data.NULL))));
        showDeclarations.run();
    }
}
