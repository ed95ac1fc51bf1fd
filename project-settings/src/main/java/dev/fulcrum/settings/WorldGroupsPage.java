package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.EditSession;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Sorts worlds into named groups. */
final class WorldGroupsPage {
    private WorldGroupsPage() {}

    static Editor editor(Value<Component> settings) {
        Value<Map<String, List<String>>> groups = Value.field(settings, Settings.WORLD_GROUPS);
        Rows<String> rows = new Rows<>(name -> row(groups, name));
        Button add = Controls.button(
                "Add group",
                MaterialDesignP.PLUS,
                () -> rows.addAndType(() -> groups.edit(
                        "Add world group", map -> Lists.put(map, Lists.freshName("group", map.keySet()), List.of()))));
        return Editor.column(
                List.of(
                        new Editor(
                                new VBox(8, add, rows),
                                () -> rows.show(settings.session()
                                        .scene()
                                        .settings()
                                        .get(Settings.WORLD_GROUPS)
                                        .keySet())),
                        Members.summary(
                                settings.session(),
                                "Worlds in this scene",
                                "None yet. Give an entity a world at the top of the inspector.",
                                Members::byWorld)),
                10);
    }

    private static Editor row(Value<Map<String, List<String>>> groups, String name) {
        EditSession session = groups.session();
        Value<List<String>> worlds = Value.entry(groups, Kind.listOf(Kind.TEXT), name);
        Entry title = new Entry(
                session,
                "Name of " + name,
                () -> name,
                typed -> groups.edit(
                        "Rename world group",
                        map -> Lists.renamed(
                                map,
                                name,
                                Lists.newName(typed, Lists.without(map, name).keySet()))));
        title.setMinWidth(90);
        title.setMaxWidth(90);
        title.refresh();
        Entry list = new Entry(
                session,
                "Worlds of " + name,
                () -> worlds.all().flatMap(List::stream).collect(Collectors.joining(", ")),
                typed -> worlds.editChecked(old -> Stream.of(typed.split(",", -1))
                        .map(String::strip)
                        .filter(world -> !world.isEmpty())
                        .distinct()
                        .toList()));
        list.setHint("world, world, …");
        MenuButton known = Controls.iconMenu(
                "Worlds in this scene",
                MaterialDesignC.CHEVRON_DOWN,
                () -> Controls.orNone(
                        Members.byWorld(session.scene()).keySet().stream()
                                .map(world -> Controls.option(
                                        world,
                                        worlds.all().anyMatch(each -> each.contains(world)),
                                        () -> groups.edit(map -> toggled(map, name, world))))
                                .toList(),
                        "No entity has a world"));
        Button remove = Controls.iconButton(
                "Remove " + name,
                MaterialDesignC.CLOSE,
                () -> groups.edit("Remove world group", map -> Lists.without(map, name)));
        return new Editor(new Explained(Controls.line(title, list, known, remove)), list::refresh);
    }

    /** A world that joins a group leaves any other. */
    private static Map<String, List<String>> toggled(Map<String, List<String>> groups, String group, String world) {
        Map<String, List<String>> changed = new LinkedHashMap<>();
        groups.forEach((name, worlds) -> changed.put(
                name,
                name.equals(group) && !worlds.contains(world)
                        ? Lists.plus(worlds, world)
                        : worlds.stream().filter(each -> !each.equals(world)).toList()));
        return Collections.unmodifiableMap(changed);
    }
}
