package dev.fulcrum.analysis.why;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.List;

/** What an entity meets others with. */
final class Parts {
    private Parts() {}

    /** The entities whose colliders stand for one: itself, or if it has none, those that its body carries. */
    static List<Entity> of(Scene scene, Entity entity) {
        return !colliders(entity).isEmpty()
                ? List.of(entity)
                : scene.subtree(entity.id()).stream()
                        .filter(each -> !colliders(each).isEmpty() && entity.equals(scene.bodyOf(each)))
                        .toList();
    }

    static List<Component> colliders(Entity entity) {
        return entity.all(ComponentType.Role.COLLIDER);
    }
}
