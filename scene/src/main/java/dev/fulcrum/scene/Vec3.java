package dev.fulcrum.scene;

/** An immutable 3D vector. Code that serves both dimensions holds 2D values in it with z = 0. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Multiplies axis by axis. */
    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    /** Divides axis by axis. */
    public Vec3 over(Vec3 divisors) {
        return new Vec3(x / divisors.x, y / divisors.y, z / divisors.z);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec3 other) {
        return minus(other).length();
    }

    /** The unit vector this way; zero stays zero. */
    public Vec3 normalized() {
        double length = length();
        return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
    }

    /** The point a fraction of the way to the other; a fraction above 1 goes past it. */
    public Vec3 lerp(Vec3 other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }

    public Vec2 xy() {
        return new Vec2(x, y);
    }
}
