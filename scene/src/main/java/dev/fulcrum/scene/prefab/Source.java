package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.Comparator;
import java.util.List;

/** What all the instances of one source need to know of it. */
final class Source {
    private final Scene scene;
    /** The negative collision groups that it sets, highest first. */
    private final List<Integer> groups;

    private final boolean tied;
    private final Bulk bulk;

    Source(Scene scene) {
        this.scene = scene;
        groups = scene.entities().stream()
                .map(Source::groupOf)
                .filter(group -> group < 0)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        tied = scene.entities().stream()
                .flatMap(entity -> entity.components().stream())
                .anyMatch(Source::isTied);
        bulk = Bulk.of(scene.entities());
    }

    Bulk bulk() {
        return bulk;
    }

    Scene scene() {
        return scene;
    }

    List<Integer> groups() {
        return groups;
    }

    /** Whether its parts depend on where an instance stands. */
    boolean isTiedToWorld() {
        return tied;
    }

    /** Whether a component is a joint that states a point or an angle of the world. */
    static boolean isTied(Component component) {
        return component.type().role() == ComponentType.Role.JOINT
                && component.get(Joint.OTHER).isEmpty()
                && (Joint.otherAnchor(component) != null || component.isSet(Joint.REFERENCE_ANGLE));
    }

    static int groupOf(Entity entity) {
        for (Component component : entity.components()) {
            if (component.type().role() == ComponentType.Role.BODY) {
                return component.get(Rigidbody.COLLISION_GROUP);
            }
        }
        return 0;
    }
}
