package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;

/** What a probe met. */
public final class Hit {
    public final Entity entity;
    /** The name of its surface; may be empty. */
    public final String surface;

    public final float distance;
    public final Vector2 point;
    public final Vector2 normal;
    final Collider collider;
    /** A character is on the edge of the step that this is the top of. */
    boolean edge;

    Hit(Collider collider, float distance, Vector2 point, Vector2 normal) {
        this.collider = collider;
        this.distance = distance;
        this.point = point;
        this.normal = normal;
        entity = collider.entity;
        surface = collider.surface;
    }

    Hit asEdge() {
        edge = true;
        return this;
    }
}
