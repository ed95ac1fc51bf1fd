package dev.fulcrum.simulation;

import dev.fulcrum.scene.Assets;

/** A run that can say why two entities meet, or do not. */
public interface Explainable extends Queryable {
    /** Whether two entities' colliders meet, by the very rules that the engine filters with. */
    Verdict why(String first, String second);

    /** Whether two entities' bodies overlap, and a one-way collider is letting one through. */
    boolean isPassing(String first, String second);

    /** The files that the scene uses. */
    Assets assets();
}
