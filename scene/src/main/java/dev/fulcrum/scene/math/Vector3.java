package dev.fulcrum.scene.math;

import dev.fulcrum.scene.Vec3;
import java.util.Arrays;

/** A mutable vector. Every operation writes to this vector and returns it; an argument may be this vector too. */
public final class Vector3 {
    public double x;
    public double y;
    public double z;

    public Vector3() {}

    public Vector3(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** An array of zero vectors. */
    public static Vector3[] array(int length) {
        return grow(new Vector3[0], length);
    }

    /** The same array if it is long enough, or else a longer one that starts with the same vectors. */
    public static Vector3[] grow(Vector3[] vectors, int length) {
        if (vectors.length >= length) {
            return vectors;
        }
        Vector3[] longer = Arrays.copyOf(vectors, Math.max(length, 2 * vectors.length));
        for (int i = vectors.length; i < longer.length; i++) {
            longer[i] = new Vector3();
        }
        return longer;
    }

    public Vector3 copy() {
        return new Vector3(x, y, z);
    }

    public Vector3 set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    public Vector3 set(Vector3 v) {
        return set(v.x, v.y, v.z);
    }

    public Vector3 set(Vec3 v) {
        return set(v.x(), v.y(), v.z());
    }

    /** Adding zero turns -0 into 0, which is how a file should show it. */
    public Vec3 toVec3() {
        return new Vec3(x + 0.0, y + 0.0, z + 0.0);
    }

    public Vector3 zero() {
        return set(0, 0, 0);
    }

    public Vector3 add(Vector3 v) {
        return set(x + v.x, y + v.y, z + v.z);
    }

    public Vector3 subtract(Vector3 v) {
        return set(x - v.x, y - v.y, z - v.z);
    }

    public Vector3 addScaled(Vector3 v, double factor) {
        return set(x + factor * v.x, y + factor * v.y, z + factor * v.z);
    }

    public Vector3 scale(double factor) {
        return set(factor * x, factor * y, factor * z);
    }

    /** Multiplies axis by axis. */
    public Vector3 multiply(Vector3 v) {
        return set(x * v.x, y * v.y, z * v.z);
    }

    public Vector3 divide(Vector3 v) {
        return set(x / v.x, y / v.y, z / v.z);
    }

    public Vector3 negate() {
        return set(-x, -y, -z);
    }

    /** Moves along every axis by the same amount. */
    public Vector3 shift(double amount) {
        return set(x + amount, y + amount, z + amount);
    }

    /** Becomes {@code a - b}. */
    public Vector3 difference(Vector3 a, Vector3 b) {
        return set(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    /** Becomes {@code a × b}. */
    public Vector3 cross(Vector3 a, Vector3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Becomes {@code (b - a) × (c - a)}: the normal of a counter-clockwise triangle, times twice its area. */
    public Vector3 areaNormal(Vector3 a, Vector3 b, Vector3 c) {
        double ux = b.x - a.x;
        double uy = b.y - a.y;
        double uz = b.z - a.z;
        double vx = c.x - a.x;
        double vy = c.y - a.y;
        double vz = c.z - a.z;
        return set(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
    }

    /** Becomes the point a fraction {@code t} of the way from a to b. */
    public Vector3 lerp(Vector3 a, Vector3 b, double t) {
        return set(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), a.z + t * (b.z - a.z));
    }

    /** Becomes a unit vector at right angles to a unit vector. */
    public Vector3 perpendicular(Vector3 unit) {
        // Some component of a unit vector is at least 1/sqrt(3), so neither choice can vanish.
        if (Math.abs(unit.x) > 0.57) {
            return set(unit.y, -unit.x, 0).normalize();
        }
        return set(0, unit.z, -unit.y).normalize();
    }

    /** Takes unit length; a zero vector stays zero. */
    public Vector3 normalize() {
        double length = length();
        return length > 0 ? scale(1 / length) : this;
    }

    /** Shortens to the given length if longer. */
    public Vector3 limit(double length) {
        double squared = lengthSquared();
        return squared > length * length ? scale(length / Math.sqrt(squared)) : this;
    }

    public Vector3 min(Vector3 v) {
        return set(v.x < x ? v.x : x, v.y < y ? v.y : y, v.z < z ? v.z : z);
    }

    public Vector3 max(Vector3 v) {
        return set(v.x > x ? v.x : x, v.y > y ? v.y : y, v.z > z ? v.z : z);
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public double dot(Vector3 v) {
        return x * v.x + y * v.y + z * v.z;
    }

    /** This vector's product with {@code to - from}. */
    public double dotSpan(Vector3 from, Vector3 to) {
        return x * (to.x - from.x) + y * (to.y - from.y) + z * (to.z - from.z);
    }

    public double lengthSquared() {
        return dot(this);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    /** The length that it would have if multiplied axis by axis. */
    public double scaledLength(Vector3 factors) {
        return Math.sqrt(x * x * factors.x * factors.x + y * y * factors.y * factors.y + z * z * factors.z * factors.z);
    }

    public double distanceSquared(Vector3 v) {
        double dx = v.x - x;
        double dy = v.y - y;
        double dz = v.z - z;
        return dx * dx + dy * dy + dz * dz;
    }

    public double distance(Vector3 v) {
        return Math.sqrt(distanceSquared(v));
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
