package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.SettingEdits;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.edit.EditSession;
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
                () -> fields.stream().anyMatch(field -> SettingEdits.isScenes(session.scene(), settings.home(), field));
        MenuButton menu = Controls.styled(
                Controls.menu("Where " + name.toLowerCase(Locale.ROOT) + " is saved", () -> {
                    List<Field<?>> moved = withLayers(session.scene(), fields);
                    if (!overridden.getAsBoolean()) {
                        return List.of(item(session, "Override in this scene", moved, Scope::override));
                    }
                    return List.of(
                            item(
                                    session,
                                    "Use the project's value",
                                    moved,
                                    (scene, field) -> scene.withSetting(field, null)),
                            item(session, "Move to the project", moved, Scope::promote));
                }),
                "picker",
                "scope");
        return new Editor(menu, () -> {
            Controls.show(menu, settings.home().hasProject());
            menu.setText(overridden.getAsBoolean() ? "This scene" : "Project");
            Controls.mark(menu, "overridden", overridden.getAsBoolean());
        });
    }

    /** A matrix of the scene's own layers cannot leave without them. */
    private static List<Field<?>> withLayers(Scene scene, List<Field<?>> fields) {
        return fields.contains(Settings.DISABLED_LAYER_PAIRS)
                        && scene.ownSettings().isSet(Settings.LAYERS)
                ? Page.LAYERS.sharedFields()
                : fields;
    }

    private static MenuItem item(
            EditSession session, String label, List<Field<?>> fields, BiFunction<Scene, Field<?>, Scene> move) {
        return Controls.item(
                label,
                () -> session.edit(label, scene -> {
                    Scene moved = scene;
                    for (Field<?> field : fields) {
                        moved = move.apply(moved, field);
                    }
                    return moved;
                }));
    }

    private static <T> Scene override(Scene scene, Field<T> field) {
        return scene.withSetting(field, scene.settings().get(field));
    }

    private static <T> Scene promote(Scene scene, Field<T> field) {
        return scene.withProjectSettings(
                        scene.projectSettings().with(field, scene.settings().find(field)))
                .withSetting(field, null);
    }
}
