package dev.fulcrum.scene.math;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Quat;

/** A mutable unit quaternion. Every operation writes to this rotation and returns it. */
public final class Rotation {
    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Rotation set(double newX, double newY, double newZ, double newW) {
        x = newX;
        y = newY;
        z = newZ;
        w = newW;
        return this;
    }

    public Rotation set(Rotation q) {
        return set(q.x, q.y, q.z, q.w);
    }

    public Rotation set(Quat q) {
        return set(q.x(), q.y(), q.z(), q.w());
    }

    public Quat toQuat() {
        return new Quat(x + 0.0, y + 0.0, z + 0.0, w + 0.0);
    }

    /** Becomes b followed by a. */
    public Rotation product(Rotation a, Rotation b) {
        return set(a.x, a.y, a.z, a.w).append(b.x, b.y, b.z, b.w);
    }

    /** Becomes b as seen from a: b followed by the inverse of a. The result must not be b itself. */
    public Rotation relative(Rotation a, Rotation b) {
        return set(-a.x, -a.y, -a.z, a.w).append(b.x, b.y, b.z, b.w);
    }

    /** Turns further at a spin (rad/s, world axes) for a time. */
    public Rotation integrate(Vector3 spin, double time) {
        // The turn is (axis · tan(half angle), 1), normalised. Three terms of the tangent's series are exact to
        // a few parts in a million up to 0.4 radians, and need no trigonometry, which only a turn of over 2 radians is
        // given.
        double squared = 0.25 * time * time * spin.lengthSquared();
        if (squared > 0.04 && squared < 1) {
            return integrate(spin, time / 2).integrate(spin, time / 2);
        }
        double half = squared < 1 ? 0 : Math.sqrt(squared);
        double factor = 0.5
                * time
                * (half == 0 ? 1 + squared * (1.0 / 3 + squared * (2.0 / 15)) : PortableMath.sin(half) / half);
        double oldX = x;
        double oldY = y;
        double oldZ = z;
        double oldW = w;
        set(factor * spin.x, factor * spin.y, factor * spin.z, half == 0 ? 1 : PortableMath.cos(half));
        return append(oldX, oldY, oldZ, oldW).normalize();
    }

    public Rotation normalize() {
        double factor = 1 / Math.sqrt(dot(this));
        return set(factor * x, factor * y, factor * z, factor * w);
    }

    public double dot(Rotation q) {
        return x * q.x + y * q.y + z * q.z + w * q.w;
    }

    /** Writes the axis times the angle in radians, the short way round. */
    public Vector3 toTurn(Vector3 out) {
        double sine = out.set(x, y, z).length();
        return sine > 0 ? out.scale(Math.copySign(2 * PortableMath.atan2(sine, Math.abs(w)) / sine, w)) : out;
    }

    /** Writes the turned {@code v} to {@code out}, which may be v. */
    public Vector3 rotate(Vector3 v, Vector3 out) {
        double tx = 2 * (y * v.z - z * v.y);
        double ty = 2 * (z * v.x - x * v.z);
        double tz = 2 * (x * v.y - y * v.x);
        return out.set(v.x + w * tx + y * tz - z * ty, v.y + w * ty + z * tx - x * tz, v.z + w * tz + x * ty - y * tx);
    }

    private Rotation append(double qx, double qy, double qz, double qw) {
        return set(
                w * qx + x * qw + y * qz - z * qy,
                w * qy + y * qw + z * qx - x * qz,
                w * qz + z * qw + x * qy - y * qx,
                w * qw - x * qx - y * qy - z * qz);
    }
}
