package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.scene.component.Surface;
import dev.fulcrum.scene.edit.EditSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A table of the named surfaces. */
final class SurfacesPage {
    private static final double NAME_WIDTH = 120;
    private static final double NUMBER_WIDTH = 64;

    private SurfacesPage() {}

    static Editor editor(Value<Component> settings) {
        Value<Map<String, Component>> surfaces = Value.field(settings, Settings.SURFACES);
        Rows<String> rows = new Rows<>(name -> row(surfaces, name));
        MenuButton add = Controls.styled(
                Controls.menu("Add surface", () -> {
                    List<MenuItem> items = new ArrayList<>(List.of(
                            Controls.item("Plain", () -> add(surfaces, "surface", Surface.TYPE.create())),
                            new SeparatorMenuItem()));
                    Surfaces.PRESETS.forEach(
                            (name, preset) -> items.add(Controls.item(name, () -> add(surfaces, name, preset))));
                    return items;
                }),
                "picker");
        add.setText("Add surface");
        add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
        HBox headings = Controls.line(fixed(Controls.note("Name"), NAME_WIDTH));
        Surface.TYPE.fields().forEach(field -> {
            Label heading = Controls.note(field.label().replace(" resistance", ""));
            Tips.install(heading, field.label() + "\n" + field.help());
            headings.getChildren().add(sized(heading, field));
        });
        headings.getChildren().add(fixed(Controls.note("Used by"), 112));
        headings.setSpacing(10);
        return new Editor(new VBox(6, add, headings, rows), () -> {
            Set<String> names =
                    settings.session().scene().settings().get(Settings.SURFACES).keySet();
            Controls.show(headings, !names.isEmpty());
            rows.show(names);
        });
    }

    private static void add(Value<Map<String, Component>> surfaces, String stem, Component surface) {
        surfaces.edit("Add surface", map -> Lists.put(map, Lists.freshName(stem, map.keySet()), surface));
    }

    private static Editor row(Value<Map<String, Component>> surfaces, String name) {
        EditSession session = surfaces.session();
        Value<Component> surface = Value.entry(surfaces, Kind.recordOf(Surface.TYPE), name);
        Entry title = new Entry(session, "Name of " + name, () -> name, typed -> {
            if (surface.shared() != null) {
                session.edit("Rename surface", scene -> NameEdits.renameSurface(scene, surfaces.home(), name, typed));
            }
        });
        title.refresh();
        HBox line = Controls.line(fixed(title, NAME_WIDTH));
        line.setSpacing(10);
        List<Editor> editors = new ArrayList<>();
        for (Field<?> field : Surface.TYPE.fields()) {
            Editor editor = Editors.of(surface, field);
            editors.add(editor);
            line.getChildren().add(sized((Region) editor.node(), field));
        }
        Editor users = Members.button(session, () -> Surfaces.users(session.scene(), name));
        editors.add(users);
        line.getChildren()
                .addAll(
                        users.node(),
                        Controls.iconButton(
                                "Remove " + name,
                                MaterialDesignC.CLOSE,
                                () -> session.edit(
                                        "Remove surface",
                                        scene -> NameEdits.removeSurface(scene, surfaces.home(), name))));
        return new Editor(new Explained(line), () -> editors.forEach(Editor::refresh));
    }

    private static Region sized(Region cell, Field<?> field) {
        return field.slider().isPresent() ? Controls.grow(cell) : fixed(cell, NUMBER_WIDTH);
    }

    private static Region fixed(Region cell, double width) {
        cell.setMinWidth(width);
        cell.setMaxWidth(width);
        return cell;
    }
}
