package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.document.EditSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The named surfaces, each with its values. */
final class SurfacesPage {
    private SurfacesPage() {}

    static Editor editor(Value<Component> settings) {
        Value<Map<String, Component>> surfaces = Value.field(settings, Settings.SURFACES);
        Rows<String> rows = new Rows<>(name -> row(surfaces, name));
        MenuButton add = Controls.styled(
                Controls.menu("Add surface", () -> {
                    List<MenuItem> items = new ArrayList<>(List.of(
                            Controls.item(
                                    "Plain",
                                    () -> rows.addAndType(() -> add(surfaces, "surface", Surface.TYPE.create()))),
                            new SeparatorMenuItem()));
                    Surfaces.PRESETS.forEach((name, preset) ->
                            items.add(Controls.item(name, () -> rows.addAndType(() -> add(surfaces, name, preset)))));
                    return items;
                }),
                "picker");
        add.setText("Add surface");
        add.setGraphic(new Icon(MaterialDesignP.PLUS));
        return new Editor(
                new VBox(6, add, rows),
                () -> rows.show(settings.session()
                        .scene()
                        .settings()
                        .get(Settings.SURFACES)
                        .keySet()));
    }

    private static void add(Value<Map<String, Component>> surfaces, String stem, Component surface) {
        surfaces.edit("Add surface", map -> Lists.put(map, Lists.freshName(stem, map.keySet()), surface));
    }

    private static Editor row(Value<Map<String, Component>> surfaces, String name) {
        EditSession session = surfaces.session();
        Value<Component> surface = Value.entry(surfaces, Kind.recordOf(Surface.TYPE), name);
        Entry title = new Entry(session, "Name of " + name, () -> name, typed -> {
            if (surface.shared() != null) {
                session.editDocument("Rename surface", document -> NameEdits.renameSurface(document, name, typed));
            }
        });
        title.refresh();
        Editor users = Members.button(session, () -> Surfaces.users(session.scene(), name));
        Button remove = Controls.iconButton(
                "Remove " + name,
                MaterialDesignC.CLOSE,
                () -> session.editDocument("Remove surface", document -> NameEdits.removeSurface(document, name)));
        List<Editor> lines = new ArrayList<>();
        lines.add(new Editor(new Explained(Controls.line(title, users.node(), remove)), users::refresh));
        Surface.TYPE.fields().forEach(field -> lines.add(new FieldRow(surface, field).asEditor()));
        Editor column = Editor.column(lines);
        Controls.styled(column.node(), "setting");
        return column;
    }
}
