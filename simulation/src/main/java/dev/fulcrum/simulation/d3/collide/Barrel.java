package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.simulation.d3.geometry.Convex;
import dev.fulcrum.simulation.d3.geometry.Hulls;
import dev.fulcrum.simulation.d3.math.Vector3;
import java.util.stream.IntStream;

/**
 * The true round side of a cylinder. Contacts are found on a prism, which would bump from edge to edge as it rolled; so
 * where the side lies on something flat, its points are moved to the line that a round one would stand on.
 */
public final class Barrel {
    /** With its axis nearer the normal than this cosine, a cylinder stands on its cap. */
    private static final double UPRIGHT = 0.7;
    /** Half the width of a side of the prism, and a little more, in radii. */
    private static final double HALF_SIDE = 1.1 * Math.PI / Hulls.CYLINDER_SIDES;

    private final Vector3 centre = new Vector3();
    private final Vector3 axis = new Vector3();
    private final Vector3 down = new Vector3();
    private final Vector3 across = new Vector3();
    private final Vector3 foot = new Vector3();
    private final FaceClipper clipper = new FaceClipper();

    /** Whether a prism from {@link Hulls#cylinder} is still upright and circular, as uneven scale may not leave it. */
    public static boolean isCircular(Convex prism) {
        Vector3 along = axisOf(prism, new Vector3());
        Vector3 middle = prism.centre().copy().addScaled(along, along.dotSpan(prism.centre(), prism.vertex(0)));
        double radius = middle.distance(prism.vertex(0));
        return IntStream.range(0, Hulls.CYLINDER_SIDES)
                .mapToObj(prism::vertex)
                .allMatch(corner -> Math.abs(corner.distance(middle) - radius) + Math.abs(along.dotSpan(middle, corner))
                        < 1e-6 * radius);
    }

    /** Rounds the patch of a circular prism (B) on a polytope (A) if it lies on one of that one's faces. Returns whether it did. */
    public boolean roundOnFace(Convex polytope, Convex prism, Patch patch) {
        int face = FaceClipper.faceToward(polytope, patch.normal, 1);
        if (polytope.normal(face).dot(patch.normal) < 1 - 1e-9 || !aim(prism, patch)) {
            return false;
        }
        double middle = 0;
        for (int i = 0; i < patch.count(); i++) {
            middle += axis.dotSpan(centre, patch.point(i)) / patch.count();
        }
        return clipper.covers(polytope, face, foot.set(centre).add(down).addScaled(axis, middle))
                && round(prism, patch);
    }

    /** Rounds the patch of a circular prism (B) if it reaches the lowest line of the side. Returns whether it did. */
    public boolean round(Convex prism, Patch patch) {
        if (!aim(prism, patch) || !reachesLowestLine(patch)) {
            return false;
        }
        for (int i = 0; i < patch.count(); i++) {
            foot.set(centre).add(down).addScaled(axis, axis.dotSpan(centre, patch.point(i)));
            patch.move(i, foot);
        }
        patch.reduce();
        return true;
    }

    /** Finds the radius that points most against the normal, unless the cylinder stands on its cap. */
    private boolean aim(Convex prism, Patch patch) {
        double lean = axisOf(prism, axis).dot(patch.normal);
        centre.set(prism.centre());
        double radius =
                across.cross(axis, across.difference(prism.vertex(0), centre)).length();
        down.set(axis).scale(lean).subtract(patch.normal).normalize().scale(radius);
        across.cross(axis, down);
        return Math.abs(lean) < UPRIGHT;
    }

    private boolean reachesLowestLine(Patch patch) {
        for (int i = 0; i < patch.count(); i++) {
            if (Math.abs(across.dotSpan(centre, patch.point(i))) < HALF_SIDE * across.lengthSquared()) {
                return true;
            }
        }
        return false;
    }

    private static Vector3 axisOf(Convex prism, Vector3 out) {
        return out.difference(prism.vertex(Hulls.CYLINDER_SIDES), prism.vertex(0))
                .normalize();
    }
}
