package dev.fulcrum.scene.document;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.HeightfieldCollider;
import java.util.List;

/** Estimates the memory that keeping an old version of a scene takes, beyond what it shares with the next. */
final class Footprint {
    private static final int REFERENCE_BYTES = 4;
    /** An entity's share of the index of ids and parents. */
    private static final int INDEX_BYTES = 72;

    private Footprint() {}

    /** Only what is large counts: the list of entities, its index, and terrain grids. */
    @SuppressWarnings("ReferenceEquality") // sharing is what is being measured
    static long bytes(Scene old, Scene next) {
        boolean sameIndex = old.sharesHierarchy(next);
        long bytes = (long) old.entities().size() * (REFERENCE_BYTES + (sameIndex ? 0 : INDEX_BYTES));
        for (int i = 0; i < old.entities().size(); i++) {
            Entity was = old.entities().get(i);
            Component terrain = sameIndex && was == next.entities().get(i) ? null : was.find(HeightfieldCollider.TYPE);
            if (terrain != null) {
                Entity now = next.find(was.id());
                Component kept = now == null ? null : now.find(HeightfieldCollider.TYPE);
                for (Field<Numbers> grid : List.of(HeightfieldCollider.HEIGHTS, HeightfieldCollider.SURFACE_MAP)) {
                    bytes += kept != null && kept.get(grid) == terrain.get(grid)
                            ? 0
                            : (long) Double.BYTES * terrain.get(grid).size();
                }
            }
        }
        return bytes;
    }
}
