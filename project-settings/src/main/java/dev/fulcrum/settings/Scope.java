package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.document.Origin;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Says whether some settings are the project's or the scene's, and moves them between the two. */
final class Scope {
    private Scope() {}

    static Editor menu(Value<Component> settings, String name, List<Field<?>> fields) {
        EditSession session = settings.session();
        BooleanSupplier overridden =
                () -> fields.stream().anyMatch(field -> session.document().owns(field));
        MenuButton menu = Controls.styled(
                Controls.menu("Where " + name.toLowerCase(Locale.ROOT) + " is saved", () -> {
                    List<Field<?>> moved = withLayers(session.document(), fields);
                    if (!overridden.getAsBoolean()) {
                        return List.of(item(session, "Override in this scene", moved, Document::overriding));
                    }
                    return List.of(
                            item(session, "Use the project's value", moved, Document::inheriting),
                            item(session, "Move to the project", moved, Document::sharing));
                }),
                "picker",
                "scope");
        return new Editor(menu, () -> {
            Controls.show(menu, session.document().isInProject());
            menu.setText(overridden.getAsBoolean() ? "This scene" : "Project");
            Controls.mark(menu, "overridden", overridden.getAsBoolean());
        });
    }

    /** A matrix of the scene's own layers cannot leave without them. */
    private static List<Field<?>> withLayers(Document document, List<Field<?>> fields) {
        return fields.contains(Settings.DISABLED_LAYER_PAIRS)
                        && document.sourceOf(Settings.LAYERS) == Origin.Source.SCENE
                ? Page.LAYERS.sharedFields()
                : fields;
    }

    private static MenuItem item(
            EditSession session, String label, List<Field<?>> fields, BiFunction<Document, Field<?>, Document> move) {
        return Controls.item(
                label,
                () -> session.editDocument(label, document -> {
                    Document moved = document;
                    for (Field<?> field : fields) {
                        moved = move.apply(moved, field);
                    }
                    return moved;
                }));
    }
}
