package dev.fulcrum.scene;

/** An immutable 2D vector. */
public record Vec2(double x, double y) {
    public static final Vec2 ZERO = new Vec2(0, 0);
    public static final Vec2 ONE = new Vec2(1, 1);

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Multiplies axis by axis. */
    public Vec2 times(Vec2 factors) {
        return new Vec2(x * factors.x, y * factors.y);
    }

    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    public double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec2 other) {
        return minus(other).length();
    }

    /** The unit vector this way; zero stays zero. */
    public Vec2 normalized() {
        double length = length();
        return length == 0 ? ZERO : new Vec2(x / length, y / length);
    }

    /** Turned counter-clockwise. */
    public Vec2 rotated(double degrees) {
        return Quat.aboutZ(degrees).rotate(toVec3()).xy();
    }

    public Vec3 toVec3() {
        return new Vec3(x, y, 0);
    }
}
