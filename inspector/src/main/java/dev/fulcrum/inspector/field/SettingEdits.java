package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.edit.EditSession;
import dev.fulcrum.scene.validation.Validator;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes each setting where it lives: in the project, unless the scene overrides it or has no project. */
public final class SettingEdits {
    private SettingEdits() {}

    /** The settings in force. */
    public static Value<Component> value(EditSession session, SceneHome home) {
        return Value.of(
                session,
                home,
                Settings.TYPE,
                scene -> Stream.of(scene.settings()),
                (scene, change) -> {
                    Component changed = change.apply(scene.settings());
                    Scene result = scene;
                    for (Field<?> field : Settings.TYPE.fields()) {
                        result = copy(result, home, field, changed);
                    }
                    return result;
                },
                Validator::ofSettings);
    }

    private static <T> Scene copy(Scene scene, SceneHome home, Field<T> field, Component from) {
        return Objects.equals(scene.settings().find(field), from.find(field))
                ? scene
                : set(scene, home, field, from.find(field));
    }

    public static <T> Scene update(Scene scene, SceneHome home, Field<T> field, UnaryOperator<T> change) {
        T changed = change.apply(scene.settings().get(field));
        return changed.equals(scene.settings().get(field)) ? scene : set(scene, home, field, changed);
    }

    public static boolean isScenes(Scene scene, SceneHome home, Field<?> field) {
        // The project's matrix cannot name layers that only this scene has.
        return !home.hasProject()
                || scene.ownSettings().isSet(field)
                || (field.equals(Settings.DISABLED_LAYER_PAIRS)
                        && scene.ownSettings().isSet(Settings.LAYERS));
    }

    private static <T> Scene set(Scene scene, SceneHome home, Field<T> field, @Nullable T value) {
        return isScenes(scene, home, field)
                ? scene.withSetting(field, value)
                : scene.withProjectSettings(scene.projectSettings().with(field, value));
    }
}
