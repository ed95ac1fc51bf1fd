package dev.fulcrum.scene;

/** A rotation as a unit quaternion. It uses {@link PortableMath}, so every machine gets the same bits. */
public record Quat(double x, double y, double z, double w) {
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** The sine of pitch beyond which roll and yaw turn about the same axis. */
    private static final double GIMBAL_LOCK = 1 - 1e-12;

    /** A 2D rotation, counter-clockwise. */
    public static Quat aboutZ(double degrees) {
        return about(new Vec3(0, 0, 1), degrees);
    }

    /** A right-handed turn about a unit axis. */
    public static Quat about(Vec3 axis, double degrees) {
        if (degrees == 0) {
            return IDENTITY;
        }
        double half = PortableMath.toRadians(degrees) / 2;
        double sine = PortableMath.sin(half);
        return new Quat(axis.x() * sine, axis.y() * sine, axis.z() * sine, PortableMath.cos(half));
    }

    /** Euler angles in degrees, composed Rz·Ry·Rx. */
    public static Quat fromEuler(Vec3 degrees) {
        return aboutZ(degrees.z())
                .times(about(new Vec3(0, 1, 0), degrees.y()))
                .times(about(new Vec3(1, 0, 0), degrees.x()));
    }

    /** The inverse of {@link #fromEuler}, with y in [-90, 90]. */
    public Vec3 toEuler() {
        double sinePitch = 2 * (w * y - z * x);
        if (Math.abs(sinePitch) >= GIMBAL_LOCK) {
            return new Vec3(0, Math.copySign(90, sinePitch), degrees(2 * (w * z - x * y), 1 - 2 * (x * x + z * z)));
        }
        return new Vec3(
                degrees(2 * (w * x + y * z), 1 - 2 * (x * x + y * y)),
                PortableMath.toDegrees(PortableMath.asin(sinePitch)) + 0.0,
                angleZ());
    }

    /** The angle of a 2D rotation, in (-180, 180]. */
    public double angleZ() {
        return degrees(2 * (w * z + x * y), 1 - 2 * (y * y + z * z));
    }

    /** The rotation that applies {@code first} and then this one. */
    public Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    public Vec3 rotate(Vec3 vector) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(vector).times(2);
        return vector.plus(twice.times(w)).plus(axis.cross(twice));
    }

    /** This rotation as seen in the mirrors that the negative factors of a scale make. */
    public Quat mirrored(Vec3 scale) {
        double flipX = Math.copySign(1, scale.x());
        double flipY = Math.copySign(1, scale.y());
        double flipZ = Math.copySign(1, scale.z());
        return new Quat(x * flipY * flipZ, y * flipX * flipZ, z * flipX * flipY, w);
    }

    /** A normalised blend along the shorter arc. */
    public Quat lerp(Quat other, double fraction) {
        double theirs = x * other.x + y * other.y + z * other.z + w * other.w < 0 ? -fraction : fraction;
        double mine = 1 - fraction;
        return new Quat(
                        mine * x + theirs * other.x,
                        mine * y + theirs * other.y,
                        mine * z + theirs * other.z,
                        mine * w + theirs * other.w)
                .normalized();
    }

    public Quat normalized() {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return new Quat(x / length, y / length, z / length, w / length);
    }

    private static double degrees(double sine, double cosine) {
        double degrees = PortableMath.toDegrees(PortableMath.atan2(sine, cosine));
        return degrees <= -180 ? 180 : degrees + 0.0; // adding zero turns -0.0 into 0.0
    }

    /** The shortest turn from one unit vector to another. */
    public static Quat between(Vec3 from, Vec3 to) {
        double near = 1 + from.dot(to);
        Vec3 normal = from.cross(near > 1e-12 ? to : Math.abs(from.x()) < 0.5 ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0));
        return new Quat(normal.x(), normal.y(), normal.z(), near).normalized();
    }
}
