package dev.fulcrum.analysis.why;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Document;
import java.util.function.UnaryOperator;

/** The edits that fixes are made of. */
final class Changes {
    private Changes() {}

    static Scene updateColliders(Scene scene, String id, UnaryOperator<Component> change) {
        return scene.update(id, entity -> updateAll(entity, ComponentType.Role.COLLIDER, change));
    }

    static Entity updateAll(Entity entity, ComponentType.Role role, UnaryOperator<Component> change) {
        return new Entity(
                entity.header(),
                entity.components().stream()
                        .map(each -> each.type().role() == role ? change.apply(each) : each)
                        .toList(),
                entity.strays());
    }

    /** Changes a setting where it is held: in the project, unless the scene overrides it or neither sets it. */
    static <T> Scene updateSetting(Scene scene, Field<T> field, UnaryOperator<T> change) {
        return new Document(scene, scene.projectSettings().isSet(field))
                .updateSetting(field, change)
                .scene();
    }
}
