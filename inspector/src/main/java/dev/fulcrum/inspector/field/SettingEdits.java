package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.validation.Validator;
import java.util.Objects;
import java.util.stream.Stream;

/** The settings as a value that editors show and change. */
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
                    Document result = session.document().with(scene);
                    for (Field<?> field : Settings.TYPE.fields()) {
                        result = copy(result, field, changed);
                    }
                    return result.scene();
                },
                Validator::ofSettings);
    }

    private static <T> Document copy(Document document, Field<T> field, Component from) {
        return Objects.equals(document.scene().settings().find(field), from.find(field))
                ? document
                : document.withSetting(field, from.find(field));
    }
}
