package dev.fulcrum.formats.rig;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a bone that gets a body of its own turns against the body above it. Directions are unit vectors, and angles degrees.
 *
 * @param axis a hinge's, or the way that the limb points
 * @param centre the middle of a ball joint's cone; null for a hinge
 * @param low with {@code high}, a hinge's limits from the pose as placed, or a ball joint's on its twist
 */
record Pivot(Vec3 axis, @Nullable Vec3 centre, double cone, double low, double high) {
    /** How far inside its cone a limb starts, whatever its pose. */
    private static final double MARGIN = 5;

    static Pivot ball(Vec3 limb, Vec3 centre, double cone, double twist) {
        return new Pivot(
                limb.normalized(),
                centre.normalized(),
                Math.min(180, Math.max(cone, Math.ceil(degrees(limb, centre)) + MARGIN)),
                -twist,
                twist);
    }

    static double degrees(Vec3 one, Vec3 other) {
        return Math.toDegrees(StrictMath.atan2(one.cross(other).length(), one.dot(other)));
    }

    /** The joint, without its anchor, for a body of a rotation against another. */
    Component joint(Quat own, Quat other) {
        Component joint = Joint3D.TYPE
                .create()
                .with(Joint3D.AXIS, Tidy.round(own.inverse().rotate(axis)));
        List<Double> limits = List.of(low, high);
        return centre == null
                ? joint.with(Joint3D.KIND, Joint3D.Type.HINGE).with(Joint.LIMITS, limits)
                : joint.with(Joint3D.KIND, Joint3D.Type.BALL)
                        .with(Joint3D.CONE_ANGLE, cone)
                        .with(Joint3D.TWIST_LIMITS, limits)
                        .with(
                                Joint3D.REFERENCE_ROTATION,
                                Tidy.euler(other.inverse()
                                        .times(Quat.between(axis, centre))
                                        .times(own)));
    }
}
