package dev.fulcrum.resources.art;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;

/** A map by the images of the three axes and the origin. Unlike a {@link Pose}, it keeps shear. */
public record Affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {

    public static final Affine IDENTITY =
            new Affine(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1), Vec3.ZERO);

    public static Affine of(Pose pose) {
        Vec3 scale = pose.scale();
        return new Affine(
                pose.rotation().rotate(new Vec3(scale.x(), 0, 0)),
                pose.rotation().rotate(new Vec3(0, scale.y(), 0)),
                pose.rotation().rotate(new Vec3(0, 0, scale.z())),
                pose.position());
    }

    public static Affine scaling(Vec3 scale) {
        return of(Pose.IDENTITY.withScale(scale));
    }

    /** From a 4 by 4 matrix, column by column. */
    public static Affine of(double[] m) {
        return new Affine(
                new Vec3(m[0], m[1], m[2]),
                new Vec3(m[4], m[5], m[6]),
                new Vec3(m[8], m[9], m[10]),
                new Vec3(m[12], m[13], m[14]));
    }

    /** As a 4 by 4 matrix, column by column. */
    public double[] cells() {
        return new double[] {
            x.x(),
            x.y(),
            x.z(),
            0,
            y.x(),
            y.y(),
            y.z(),
            0,
            z.x(),
            z.y(),
            z.z(),
            0,
            origin.x(),
            origin.y(),
            origin.z(),
            1
        };
    }

    public Vec3 point(Vec3 local) {
        return origin.plus(direction(local));
    }

    public Vec3 direction(Vec3 local) {
        return x.times(local.x()).plus(y.times(local.y())).plus(z.times(local.z()));
    }

    /** The map that applies {@code first} and then this one. */
    public Affine times(Affine first) {
        return new Affine(direction(first.x), direction(first.y), direction(first.z), point(first.origin));
    }

    /** A direction through the transpose. That of a map's inverse is what carries normals. */
    public Vec3 transposed(Vec3 direction) {
        return new Vec3(x.dot(direction), y.dot(direction), z.dot(direction));
    }

    /** Negative if it mirrors. */
    public double determinant() {
        return x.dot(y.cross(z));
    }

    /** Not finite if the map flattens. */
    public Affine inverse() {
        double per = 1 / determinant();
        Vec3 a = y.cross(z).times(per);
        Vec3 b = z.cross(x).times(per);
        Vec3 c = x.cross(y).times(per);
        return new Affine(
                new Vec3(a.x(), b.x(), c.x()),
                new Vec3(a.y(), b.y(), c.y()),
                new Vec3(a.z(), b.z(), c.z()),
                new Vec3(-a.dot(origin), -b.dot(origin), -c.dot(origin)));
    }
}
