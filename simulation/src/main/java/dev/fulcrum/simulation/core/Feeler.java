package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.math.Vector3;
import org.jspecify.annotations.Nullable;

/** A cast that can be used again, so that casting allocates nothing. It holds what it last met. */
public final class Feeler {
    /** The convex shape that travels; null for a ray. */
    public @Nullable Shape shape;

    /** Where the ray starts, or where the origin of the shape's body is taken to be. */
    public final Vector3 origin = new Vector3();

    /** A unit vector. */
    public final Vector3 direction = new Vector3();

    public double reach;
    public double distance;
    public final Vector3 point = new Vector3();

    /** Out of what it met. */
    public final Vector3 normal = new Vector3();
}
