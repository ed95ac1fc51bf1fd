package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.PropertyForm;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The game data of the selected entities: a row for each property that any of them has. */
final class PropertiesCard {
    /** The rows of a larger selection are those of its first entities. An edit still reaches all. */
    private static final int MOST_ASKED = 2000;

    private static final int MOST_ROWS = 200;

    private final Inspection inspection;
    private final Runnable showDeclarations;
    private final Rows<PropertyRow.Key> rows;
    private final Label more = Controls.note("");
    private final Fold fold = new Fold("Properties", true, this::body);

    PropertiesCard(Inspection inspection, Runnable showDeclarations) {
        this.inspection = inspection;
        this.showDeclarations = showDeclarations;
        rows = new Rows<>(key -> new PropertyRow(inspection, key, showDeclarations).editor());
    }

    Editor editor() {
        fold.setIcon(MaterialDesignD.DATABASE_OUTLINE);
        Tips.install(
                fold.header(), "The game's own data, such as health or score. Scripts read it, and exports carry it.");
        MenuButton add = Controls.iconMenu("Add property", MaterialDesignP.PLUS, this::additions);
        HBox header = Controls.styled(Controls.line(Controls.grow(fold.header()), add), "card-header");
        VBox node = Controls.styled(new VBox(header, Controls.styled(fold.content(), "card-body")), "card");
        node.setId("card-properties");
        return new Editor(node, fold::refresh);
    }

    private Editor body() {
        return new Editor(new VBox(2, rows, more), () -> {
            Collection<PropertyRow.Key> keys = keys().values();
            rows.show(keys.stream().limit(MOST_ROWS).toList());
            more.setText(
                    keys.isEmpty()
                            ? "None yet. Press + to add health, a score or the like."
                            : "and " + (keys.size() - MOST_ROWS) + " more");
            Controls.show(more, keys.isEmpty() || keys.size() > MOST_ROWS);
        });
    }

    /** By name. Values of unlike types are edited as JSON. */
    private Map<String, PropertyRow.Key> keys() {
        Scene scene = inspection.scene();
        Map<String, PropertyRow.Key> keys = new LinkedHashMap<>();
        inspection.entities().stream()
                .limit(MOST_ASKED)
                .forEach(entity -> GameData.inForce(scene, entity)
                        .forEach((name, value) -> keys.merge(
                                name,
                                new PropertyRow.Key(
                                        name,
                                        PropertyForm.of(GameData.typeOf(scene, name, value), value),
                                        GameData.declarations(scene).get(name)),
                                (first, next) -> first.equals(next)
                                        ? first
                                        : new PropertyRow.Key(name, PropertyForm.JSON, first.declaration()))));
        return keys;
    }

    private List<MenuItem> additions() {
        Set<String> shown = keys().keySet();
        List<MenuItem> items = new ArrayList<>();
        GameData.declarations(inspection.scene()).forEach((name, declaration) -> {
            if (!shown.contains(name)) {
                items.add(Controls.item(name, () -> add(name, Property.defaultOf(declaration))));
            }
        });
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        for (PropertyForm form : PropertyForm.values()) {
            items.add(Controls.item(form.label() + (form == PropertyForm.CHOICE ? "…" : ""), () -> addNew(form)));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.item("Declarations and Defaults…", showDeclarations));
        return items;
    }

    private void addNew(PropertyForm form) {
        Set<String> taken = new HashSet<>(keys().keySet());
        taken.addAll(GameData.declarations(inspection.scene()).keySet());
        String name = Lists.freshName(form == PropertyForm.CHOICE ? "choice" : "property", taken);
        if (form != PropertyForm.CHOICE) {
            rows.addAndType(() -> add(name, form.convert(Data.NULL)));
            return;
        }
        // Only a declaration can hold the choices.
        Component declaration = form.declaration(Data.NULL);
        inspection.session.editDocument(
                "Add property",
                document -> document.with(document.scene()
                                .update(
                                        inspection.ids(),
                                        entity -> GameData.with(entity, name, Property.defaultOf(declaration))))
                        .updateSetting(Settings.PROPERTIES, all -> Lists.put(all, name, declaration)));
        showDeclarations.run();
    }

    private void add(String name, Data value) {
        fold.setOpen(true);
        inspection.edit("Add property", entity -> GameData.with(entity, name, value));
    }
}
