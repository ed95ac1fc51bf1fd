package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.component.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * All that the rules of who meets whom read of one collider.
 *
 * @param body the id of the entity whose body carries it; its own if there is none
 * @param worldGroup null if ungrouped
 * @param layer null if the bits alone decide
 * @param row its layer's row of the matrix; all bits with no layer
 */
public record Filter(
        String entity,
        Dimension dimension,
        boolean enabled,
        String body,
        @Nullable String worldGroup,
        boolean hasRigidbody,
        BodyType bodyType,
        boolean trigger,
        @Nullable Integer group,
        int subGroup,
        int collisionGroup,
        @Nullable String layer,
        int category,
        int row,
        int maskBits,
        String tag) {
    /** The categories that it meets: its own mask, narrowed by its row of the matrix. */
    public int mask() {
        return row & maskBits;
    }
}
