package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Hulls;
import java.util.stream.IntStream;

/**
 * The true round side of a cylinder. Contacts are found on a prism, which would bump from edge to edge as it rolled; so
 * where the side lies on something flat, its points are moved to the line that a round one would stand on.
 */
public final class Barrel {
    /** Half the width of a side of the prism, and a little more, in radii. */
    private static final double HALF_SIDE = 1.1 * Math.PI / Hulls.CYLINDER_SIDES;
    /** The cosine of a little more than the turn from one side of the prism to the next. */
    private static final double ONE_SIDE_ROUND = PortableMath.cos(2 * HALF_SIDE);

    private final Vector3 centre = new Vector3();
    private final Vector3 axis = new Vector3();
    private final Vector3 down = new Vector3();
    private final Vector3 across = new Vector3();
    private final Vector3 foot = new Vector3();
    private final Vector3 head = new Vector3();
    private final Patch line = new Patch();
    private final FaceClipper clipper = new FaceClipper();

    /** Whether a prism from {@link Hulls#cylinder} is still upright and circular, as uneven scale may not leave it. */
    public static boolean isCircular(Convex prism) {
        Vector3 along = axisOf(prism, new Vector3());
        Vector3 middle = prism.centre().copy().addScaled(along, along.dotSpan(prism.centre(), prism.vertex(0)));
        double radius = middle.distance(prism.vertex(0));
        return IntStream.range(0, Hulls.CYLINDER_SIDES)
                .mapToObj(prism::vertex)
                .allMatch(corner -> Math.abs(corner.distance(middle) - radius) + Math.abs(along.dotSpan(middle, corner))
                        < Tolerances.CYLINDER_ROUNDNESS * radius);
    }

    /** Whether a circular prism meets something with its side, and not with a cap. */
    public boolean liesOnSide(Convex prism, Vector3 normal) {
        return Math.abs(axisOf(prism, axis).dot(normal)) < Tolerances.CYLINDER_UPRIGHT_COSINE;
    }

    /**
     * Replaces the patch of a circular prism (B) on a polytope (A) by the part of the lowest line that is over one of
     * that one's faces, if the cylinder rests on that. Returns whether it did.
     */
    public boolean roundOnFace(Convex polytope, Convex prism, double margin, Patch patch) {
        int face = FaceClipper.faceToward(polytope, patch.normal, 1);
        Vector3 normal = polytope.normal(face);
        // Near the face's edge, the normal that was found may be that of a side of the prism.
        if (normal.dot(patch.normal) < ONE_SIDE_ROUND
                || !aim(prism, normal)
                || Math.abs(axis.dotSpan(normal, patch.normal)) > Tolerances.CYLINDER_LEAN) {
            return false;
        }
        double halfLength = axis.dotSpan(prism.vertex(0), centre);
        foot.set(centre).add(down).addScaled(axis, -halfLength);
        clipper.clip(polytope, face, foot, head.set(foot).addScaled(axis, 2 * halfLength), margin, line);
        // The round side holds the prism, so a deeper point of that is on something else, such as the face's edge.
        if (line.leastGap() > patch.leastGap() + Tolerances.CYLINDER_DEPTH) {
            return false;
        }
        patch.clear();
        patch.absorb(line);
        return true;
    }

    /** Rounds the patch of a circular prism (B) if it reaches the lowest line of the side. Returns whether it did. */
    public boolean round(Convex prism, Patch patch) {
        if (!aim(prism, patch.normal) || !reachesLowestLine(patch)) {
            return false;
        }
        for (int i = 0; i < patch.count(); i++) {
            patch.move(i, footBeside(patch.point(i)));
        }
        patch.reduce();
        return true;
    }

    /** Whether a cylinder that lies level with a patch dips under that one's plane by less than {@code graze} metres. */
    public boolean clears(Convex prism, Patch patch, double graze) {
        if (!aim(prism, patch.normal) || Math.abs(axis.dot(patch.normal)) > Tolerances.CYLINDER_LEAN) {
            return false;
        }
        for (int i = 0; i < patch.count(); i++) {
            if (patch.gap(i) + patch.normal.dotSpan(patch.point(i), footBeside(patch.point(i))) < -graze) {
                return false;
            }
        }
        return true;
    }

    /** The point of the lowest line that is as far along the axis as another. */
    private Vector3 footBeside(Vector3 point) {
        return foot.set(centre).add(down).addScaled(axis, axis.dotSpan(centre, point));
    }

    /** Finds the radius that points most against the normal, unless the cylinder stands on its cap. */
    private boolean aim(Convex prism, Vector3 normal) {
        double lean = axisOf(prism, axis).dot(normal);
        centre.set(prism.centre());
        double radius =
                across.cross(axis, across.difference(prism.vertex(0), centre)).length();
        down.set(axis).scale(lean).subtract(normal).normalize().scale(radius);
        across.cross(axis, down);
        return Math.abs(lean) < Tolerances.CYLINDER_UPRIGHT_COSINE;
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
