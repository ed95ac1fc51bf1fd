package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Collision masks as Godot reads them. There, a body is stopped by whatever its own mask names, whether or not the
 * other's names it, so a mask loses the bits of those that do not want to meet it.
 */
final class Filters {
    record Bits(int category, int mask) {
        static Bits of(ColliderDef collider) {
            return new Bits(collider.filter().category(), collider.filter().mask());
        }

        boolean sees(Bits other) {
            return (mask & other.category) != 0;
        }
    }

    private final Export export;
    private final Set<Bits> used = new LinkedHashSet<>();
    private final Map<Bits, Bits> narrowed = new HashMap<>();

    Filters(Export export) {
        this.export = export;
        export.scene
                .entities()
                .forEach(entity -> export.model.colliders(entity).forEach(collider -> used.add(Bits.of(collider))));
    }

    void write(Entity entity, Bits filter, Tscn.Item node) {
        Bits written = narrowed.computeIfAbsent(filter, this::narrow);
        node.set("collision_layer", Integer.toUnsignedLong(written.category()))
                .set("collision_mask", Integer.toUnsignedLong(written.mask()));
        if (used.stream().anyMatch(other -> written.sees(other) && !other.sees(filter))) {
            export.report.approximated(
                    entity.id(),
                    "It will meet colliders whose own mask leaves it out, since Godot tests each mask alone.");
        }
    }

    private Bits narrow(Bits filter) {
        int unwilling = 0;
        int willing = 0;
        for (Bits other : used) {
            if (other.sees(filter)) {
                willing |= other.category();
            } else {
                unwilling |= other.category();
            }
        }
        return new Bits(filter.category(), filter.mask() & (willing | ~unwilling));
    }
}
