package dev.fulcrum.resources.godot;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Collider;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Collision masks as Godot reads them. There, a body is stopped by whatever its own mask names, whether or not the
 * other's names it, so a mask loses the bits of those that do not want to meet it.
 */
final class Filters {
    record Filter(int category, int mask) {
        static Filter of(Scene scene, Entity entity, Component collider) {
            return new Filter(
                    Collider.categoryBits(scene, entity, collider), Collider.maskBits(scene, entity, collider));
        }

        boolean sees(Filter other) {
            return (mask & other.category) != 0;
        }
    }

    private final Export export;
    private final Set<Filter> used = new LinkedHashSet<>();
    private final Map<Filter, Filter> narrowed = new HashMap<>();

    Filters(Export export) {
        this.export = export;
        export.scene
                .entities()
                .forEach(entity -> entity.all(ComponentType.Role.COLLIDER)
                        .forEach(collider -> used.add(Filter.of(export.scene, entity, collider))));
    }

    void write(Entity entity, Filter filter, Tscn.Item node) {
        Filter written = narrowed.computeIfAbsent(filter, this::narrow);
        node.set("collision_layer", Integer.toUnsignedLong(written.category()))
                .set("collision_mask", Integer.toUnsignedLong(written.mask()));
        if (used.stream().anyMatch(other -> written.sees(other) && !other.sees(filter))) {
            export.report.approximated(
                    entity.id(),
                    "It will meet colliders whose own mask leaves it out, since Godot tests each mask alone.");
        }
    }

    private Filter narrow(Filter filter) {
        int unwilling = 0;
        int willing = 0;
        for (Filter other : used) {
            if (other.sees(filter)) {
                willing |= other.category();
            } else {
                unwilling |= other.category();
            }
        }
        return new Filter(filter.category(), filter.mask() & (willing | ~unwilling));
    }
}
