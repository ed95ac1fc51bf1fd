package dev.fulcrum.scene.math;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;

/**
 * A mutable rigid placement of a local space in an outer one. The rotation is also kept as a matrix, which is the
 * quicker way to move many points. Methods that take {@code out} allow it to be their input.
 */
public final class Frame {
    public final Vector3 origin = new Vector3();

    /** Whoever writes to this must call {@link #refresh}. */
    public final Rotation rotation = new Rotation();

    // The matrix by columns: xy is the outer y of the local X axis.
    private double xx = 1;
    private double xy;
    private double xz;
    private double yx;
    private double yy = 1;
    private double yz;
    private double zx;
    private double zy;
    private double zz = 1;

    /** Brings the matrix up to date with {@link #rotation}. */
    public Frame refresh() {
        double x = rotation.x;
        double y = rotation.y;
        double z = rotation.z;
        double w = rotation.w;
        xx = 1 - 2 * (y * y + z * z);
        xy = 2 * (x * y + w * z);
        xz = 2 * (x * z - w * y);
        yx = 2 * (x * y - w * z);
        yy = 1 - 2 * (x * x + z * z);
        yz = 2 * (y * z + w * x);
        zx = 2 * (x * z + w * y);
        zy = 2 * (y * z - w * x);
        zz = 1 - 2 * (x * x + y * y);
        return this;
    }

    public Frame set(Vec3 position, Quat turn) {
        origin.set(position);
        rotation.set(turn);
        return refresh();
    }

    public boolean isSameAs(Frame other) {
        return origin.distanceSquared(other.origin) == 0 && rotation.toQuat().equals(other.rotation.toQuat());
    }

    /** Becomes {@code inner} carried by {@code outer}. Neither may be this frame. */
    public Frame compose(Frame outer, Frame inner) {
        outer.toOuter(inner.origin, origin);
        rotation.product(outer.rotation, inner.rotation);
        return refresh();
    }

    /** Becomes {@code frame} as seen from {@code observer}. Neither may be this frame. */
    public Frame relative(Frame observer, Frame frame) {
        observer.toLocal(frame.origin, origin);
        rotation.relative(observer.rotation, frame.rotation);
        return refresh();
    }

    public Vector3 rotate(Vector3 v, Vector3 out) {
        return out.set(xx * v.x + yx * v.y + zx * v.z, xy * v.x + yy * v.y + zy * v.z, xz * v.x + yz * v.y + zz * v.z);
    }

    public Vector3 unrotate(Vector3 v, Vector3 out) {
        return out.set(xx * v.x + xy * v.y + xz * v.z, yx * v.x + yy * v.y + yz * v.z, zx * v.x + zy * v.y + zz * v.z);
    }

    public Vector3 toOuter(Vector3 point, Vector3 out) {
        return rotate(point, out).add(origin);
    }

    public Vector3 toLocal(Vector3 point, Vector3 out) {
        return unrotate(out.difference(point, origin), out);
    }

    /** The half extents, along the outer axes, of a box with the given half extents along the local ones. */
    Vector3 rotateExtent(Vector3 half, Vector3 out) {
        return out.set(
                Math.abs(xx) * half.x + Math.abs(yx) * half.y + Math.abs(zx) * half.z,
                Math.abs(xy) * half.x + Math.abs(yy) * half.y + Math.abs(zy) * half.z,
                Math.abs(xz) * half.x + Math.abs(yz) * half.y + Math.abs(zz) * half.z);
    }

    /** Becomes the frame that undoes another, which may not be this one. */
    public Frame invert(Frame frame) {
        rotation.set(-frame.rotation.x, -frame.rotation.y, -frame.rotation.z, frame.rotation.w);
        refresh().rotate(frame.origin, origin).negate();
        return this;
    }

    /** Writes the outer bounds of local points given as x, y, z, x… */
    public void enclose(double[] points, Box out) {
        double lowX = Double.POSITIVE_INFINITY, lowY = lowX, lowZ = lowX;
        double highX = Double.NEGATIVE_INFINITY, highY = highX, highZ = highX;
        for (int i = 0; i < points.length - 2; i += 3) {
            double x = xx * points[i] + yx * points[i + 1] + zx * points[i + 2];
            double y = xy * points[i] + yy * points[i + 1] + zy * points[i + 2];
            double z = xz * points[i] + yz * points[i + 1] + zz * points[i + 2];
            lowX = Math.min(lowX, x);
            lowY = Math.min(lowY, y);
            lowZ = Math.min(lowZ, z);
            highX = Math.max(highX, x);
            highY = Math.max(highY, y);
            highZ = Math.max(highZ, z);
        }
        out.low.set(lowX, lowY, lowZ).add(origin);
        out.high.set(highX, highY, highZ).add(origin);
    }
}
