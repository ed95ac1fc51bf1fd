package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.ChoiceEditors;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.PropertyForm;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.PropertyEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The declared properties, each with its type, its default and who has it. */
final class PropertiesPage {
    private record Key(String name, PropertyForm form) {}

    private static final List<PropertyForm> FORMS =
            Stream.of(PropertyForm.values()).filter(form -> form.type() != null).toList();

    private final EditSession session;
    private final Value<Map<String, Component>> declarations;

    /** Entities and cues follow whatever is renamed or given another type. */
    PropertiesPage(Value<Component> settings) {
        session = settings.session();
        Value<Map<String, Component>> stored = Value.field(settings, Settings.PROPERTIES);
        declarations = stored.withWriter((scene, change) -> {
            Scene changed = stored.applied(scene, change);
            changed = Renames.between(scene.settings(), changed.settings()).followProperties(changed);
            for (Map.Entry<String, Component> now :
                    GameData.declarations(changed).entrySet()) {
                Component was = GameData.declarations(scene).get(now.getKey());
                if (was == null || was.get(Property.KIND) != now.getValue().get(Property.KIND)) {
                    changed = PropertyEdits.retyped(changed, now.getKey());
                }
            }
            return changed;
        });
    }

    Editor editor() {
        Rows<Key> rows = new Rows<>(this::row);
        MenuButton add = Controls.styled(
                Controls.menu(
                        "Declare property",
                        () -> FORMS.stream()
                                .map(form -> Controls.item(
                                        form.label(),
                                        () -> rows.addAndType(() -> declarations.edit(
                                                "Declare property",
                                                all -> Lists.put(
                                                        all,
                                                        Lists.freshName("property", all.keySet()),
                                                        retyped(Property.TYPE.create(), form))))))
                                .toList()),
                "picker");
        add.setText("Declare property");
        add.setGraphic(new Icon(MaterialDesignP.PLUS));
        return new Editor(
                new VBox(6, add, rows),
                () -> rows.show(GameData.declarations(session.scene()).entrySet().stream()
                        .map(each -> new Key(each.getKey(), formOf(each.getValue())))
                        .toList()));
    }

    private static PropertyForm formOf(Component declaration) {
        return declaration.get(Property.KIND) == PropertyType.TEXT
                ? PropertyForm.TEXT
                : PropertyForm.of(declaration.get(Property.KIND), Property.defaultOf(declaration));
    }

    /** It keeps who has it and its help. The default is all that tells a 3D vector from a 2D one. */
    private static Component retyped(Component was, PropertyForm form) {
        Data old = was.get(Property.DEFAULT);
        Component now = form.declaration(old)
                .with(Property.TAGS, was.find(Property.TAGS))
                .with(Property.HELP, was.find(Property.HELP));
        if (now.get(Property.KIND).isReference() || !(was.isSet(Property.DEFAULT) || form == PropertyForm.VECTOR_3D)) {
            return now;
        }
        return now.with(Property.DEFAULT, form == PropertyForm.CHOICE ? Property.defaultOf(now) : form.convert(old));
    }

    private Editor row(Key key) {
        String name = key.name();
        Value<Component> declaration = Value.entry(declarations, Kind.recordOf(Property.TYPE), name);
        Entry title = new Entry(
                session,
                "Name of " + name,
                () -> name,
                typed -> declarations.edit(
                        "Rename property",
                        all -> all.containsKey(name)
                                ? Lists.renamed(
                                        all,
                                        name,
                                        Kind.TEXT.decode(Lists.newName(
                                                typed, Lists.without(all, name).keySet())))
                                : all));
        title.refresh();
        Editor users = Members.button(
                session,
                () -> session.scene().entities().stream()
                        .filter(entity ->
                                GameData.inForce(session.scene(), entity).containsKey(name))
                        .map(Entity::id)
                        .toList());
        Button remove = Controls.iconButton(
                "Remove " + name,
                MaterialDesignC.CLOSE,
                () -> declarations.edit("Remove declaration", all -> Lists.without(all, name)));
        Value<PropertyForm> form = declaration.part(
                "Type of " + name,
                Kind.choice(FORMS),
                PropertiesPage::formOf,
                (was, chosen) -> chosen == formOf(was) ? was : retyped(was, chosen));
        FieldRow type = new FieldRow(
                declaration, Property.KIND, form, ChoiceEditors.picker(form, PropertyForm::label, () -> FORMS));
        type.removeReset();
        List<Editor> lines = new ArrayList<>(List.of(
                new Editor(new Explained(Controls.line(title, users.node(), remove)), users::refresh),
                type.asEditor()));
        if (key.form() == PropertyForm.CHOICE) {
            lines.add(choicesRow(declaration));
        }
        if (key.form() != PropertyForm.ENTITY && key.form() != PropertyForm.FILE) {
            lines.add(defaultRow(key, declaration));
        }
        Stream.concat(
                        key.form() == PropertyForm.NUMBER
                                ? Stream.of(Property.WHOLE, Property.MIN, Property.MAX)
                                : Stream.empty(),
                        Stream.of(Property.TAGS, Property.HELP))
                .forEach(field -> lines.add(new FieldRow(declaration, field).asEditor()));
        Label reach = Controls.note("");
        lines.add(new Editor(reach, () -> declaration.all().forEach(each -> reach.setText(describeReach(each)))));
        Editor column = Editor.column(lines);
        Controls.styled(column.node(), "setting");
        return column;
    }

    private static String describeReach(Component declaration) {
        List<String> tags = declaration.get(Property.TAGS);
        if (!tags.isEmpty()) {
            return "Every entity tagged " + String.join(" or ", tags) + " has it.";
        }
        return declaration.isSet(Property.DEFAULT)
                ? "Every entity has it. Add a tag to narrow that."
                : "Only the entities that set it have it.";
    }

    /** The default follows its choice to a new name, and goes with it. */
    private static Editor choicesRow(Value<Component> declaration) {
        Value<List<String>> choices = declaration.part(
                "Choices", Property.CHOICES.kind(), each -> each.get(Property.CHOICES), (was, list) -> {
                    List<String> old = was.get(Property.CHOICES);
                    Component now = was.with(Property.CHOICES, list);
                    int index = was.get(Property.DEFAULT).value() instanceof String chosen && !list.contains(chosen)
                            ? old.indexOf(chosen)
                            : -1;
                    return index < 0 || list.isEmpty()
                            ? now
                            : now.with(Property.DEFAULT, new Data(list.get(list.size() == old.size() ? index : 0)));
                });
        FieldRow row = new FieldRow(declaration, Property.CHOICES, choices);
        row.removeReset();
        return row.asEditor();
    }

    private static Editor defaultRow(Key key, Value<Component> declaration) {
        Value<Data> value = declaration.part(
                "Default of " + key.name(),
                Kind.DATA,
                Property::defaultOf,
                (was, data) -> was.with(Property.DEFAULT, data));
        Editor editor = key.form()
                .editor(
                        value,
                        () -> Property.TYPE
                                .create()
                                .with(
                                        Property.CHOICES,
                                        declaration
                                                .all()
                                                .flatMap(each -> each.get(Property.CHOICES).stream())
                                                .toList()));
        Editor used = Editors.flag(declaration.part(
                "Use a default for " + key.name(),
                Kind.BOOLEAN,
                each -> each.isSet(Property.DEFAULT),
                (was, on) -> was.with(Property.DEFAULT, on ? Property.defaultOf(was) : null)));
        Editor both = new Editor(
                Controls.line(used.node(), Controls.grow(editor.node())), editor.below(), editor.scrubbed(), () -> {
                    used.refresh();
                    editor.refresh();
                });
        return new FieldRow(declaration, Property.DEFAULT, value, both).asEditor();
    }
}
