package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.MassProperties;
import java.util.List;

/** Spreads a 3D body's mass evenly through its solids. */
public final class Mass3D {

    /** Square metres: the moment of one kilogram in a body with no shape. */
    private static final double BARE_MOMENT = 0.1;

    private Mass3D() {}

    /**
     * @param solids of the body's own collider, in its frame
     * @param scale the body's entity's in the world
     */
    public static MassData of(List<Convex> solids, Component rigidbody, Vec3 scale) {
        MassProperties sum = new MassProperties();
        double thickest = 0;
        for (Convex solid : solids) {
            sum.add(solid);
            thickest = Math.max(thickest, solid.innerRadius());
        }
        Vec3 centroid = Vec3.ZERO;
        Quat axes = Quat.IDENTITY;
        Vector3 moments = new Vector3().shift(BARE_MOMENT);
        if (sum.volume() > 0) {
            MassProperties.Principal principal = sum.principal();
            centroid = sum.centre().length() < Tolerances.CENTROID_ROUNDING * thickest
                    ? Vec3.ZERO
                    : sum.centre().toVec3();
            axes = principal.axes().toQuat();
            moments.set(principal.moments());
        }
        double largest = Math.max(moments.x, Math.max(moments.y, moments.z));
        if (moments.distance(new Vector3().shift(largest)) < Tolerances.MOMENT_ROUNDING * largest) {
            moments.zero().shift(largest);
        }
        double mass = rigidbody.get(Rigidbody.MASS);
        moments.max(new Vector3()
                        .shift(Math.max(
                                Tolerances.LEAST_MOMENT_SHARE * largest,
                                Tolerances.LEAST_MOMENT_SHARE * thickest * thickest)))
                .scale(mass);
        Vec3 centre = centroid.plus(rigidbody.get(Rigidbody3D.CENTER_OF_MASS).times(scale));
        return new MassData(mass, centroid, centre, moments.toVec3(), axes);
    }
}
