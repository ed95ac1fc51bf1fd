package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.EditSession;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds, renames and removes layers. */
final class LayersPage {
    private final Value<List<String>> layers;
    private final EditSession session;
    private Map<String, List<String>> members = Map.of();

    private LayersPage(Value<Component> settings) {
        layers = Value.field(settings, Settings.LAYERS);
        session = settings.session();
    }

    static Editor editor(Value<Component> settings) {
        return new LayersPage(settings).editor();
    }

    private Editor editor() {
        Rows<Integer> rows = new Rows<>(this::row);
        Button add = Controls.button(
                "Add layer",
                MaterialDesignP.PLUS,
                () -> rows.addAndType(() ->
                        layers.edit("Add layer", names -> Lists.plus(names, Lists.freshName("layer", names)))));
        Label count = Controls.note("");
        return new Editor(new VBox(10, Controls.line(add, count), rows), () -> {
            int size = names().size();
            members = Members.byLayer(session.scene());
            rows.show(Rows.indices(0, size));
            add.setDisable(size >= Settings.MAX_LAYERS);
            count.setText("  " + size + " of " + Settings.MAX_LAYERS);
        });
    }

    private List<String> names() {
        return session.scene().settings().get(Settings.LAYERS);
    }

    private String name(int index) {
        return index < names().size() ? names().get(index) : "";
    }

    private Editor row(int index) {
        Entry entry = new Entry(session, "Layer " + index, () -> name(index), typed -> {
            if (index < names().size()) {
                session.editDocument("Rename layer", document -> NameEdits.renameLayer(document, index, typed));
            }
        });
        Editor users = Members.button(session, () -> members.getOrDefault(name(index), List.of()));
        Button remove = Controls.iconButton(
                "Remove layer " + index,
                MaterialDesignC.CLOSE,
                () -> session.editDocument("Remove layer", document -> NameEdits.removeLayer(document, index)));
        remove.setVisible(index > 0);
        Label bit = Controls.styled(new Label(Integer.toString(index)), "index");
        Tips.install(bit, "Bit " + index + ": " + Kind.BITS.encode(1 << index));
        return new Editor(new Explained(Controls.line(bit, entry, users.node(), remove)), () -> {
            entry.refresh();
            users.refresh();
        });
    }
}
