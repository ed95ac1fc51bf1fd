package dev.fulcrum.simulation;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run that can say what is where, between two steps. */
public interface Queryable extends Run {
    /** The contact points of the body that carries an entity. */
    List<ContactPoint> contacts(String id);

    /** The first hit; it passes what it starts inside. */
    @Nullable
    Hit castRay(Dimension dimension, Vec3 origin, Vec3 direction, double distance, QueryFilter filter);

    /** The entities that a ball would overlap, in the scene's order. */
    List<String> overlapBall(Dimension dimension, Vec3 centre, double radius, QueryFilter filter);
}
