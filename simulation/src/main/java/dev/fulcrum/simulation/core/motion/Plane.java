package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.math.Vector3;

/**
 * Vectors along the ground, as two numbers in {@code x} and {@code z}, on axes that are the world's X and Z tilted to
 * lie in it. In 2D, z stays 0. Results are divided by a length, never multiplied by its inverse, so that in 2D a unit
 * vector is exactly 1 or -1.
 */
final class Plane {
    private Plane() {}

    /** The part of a world vector that lies in the plane with this unit normal, which must rise. */
    static Vector3 flatten(Vector3 world, Vector3 normal, Vector3 out) {
        double side = Math.sqrt(1 - normal.z * normal.z);
        return out.set(
                (world.x * normal.y - world.y * normal.x) / side,
                0,
                world.z * side - normal.z * (world.x * normal.x + world.y * normal.y) / side);
    }

    /** The reverse. */
    static Vector3 lift(Vector3 along, Vector3 normal, Vector3 out) {
        double side = Math.sqrt(1 - normal.z * normal.z);
        double across = along.z * normal.z;
        return out.set(
                (normal.y * along.x - normal.x * across) / side,
                (-normal.x * along.x - normal.y * across) / side,
                along.z * side);
    }

    /** The vector of some length along the plane that, seen from above, points the way that another does. */
    static Vector3 aim(Vector3 heading, double length, Vector3 normal, Vector3 out) {
        out.set(heading.x * normal.y, -(heading.x * normal.x + heading.z * normal.z), heading.z * normal.y);
        return unit(flatten(out, normal, out), out).scale(length);
    }

    /** The unit vector that a vector points along, seen from above; zero if it is upright. */
    static Vector3 unit(Vector3 vector, Vector3 out) {
        double length = level(vector);
        return length > 0 ? out.set(vector.x / length, 0, vector.z / length) : out.zero();
    }

    /** A vector's length, seen from above. */
    static double level(Vector3 vector) {
        return Math.sqrt(vector.x * vector.x + vector.z * vector.z);
    }

    /** Shortens a level vector, if it is longer. */
    static Vector3 limit(Vector3 vector, double length) {
        return level(vector) > length ? unit(vector, vector).scale(length) : vector;
    }
}
