package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.d3.geometry.Triangle;

/** Finds where two convexes in one space touch. If only one of them is round, that one is B. */
public final class ConvexContacts {

    private final Distance distance = new Distance();
    private final SeparatingAxis axes = new SeparatingAxis();
    private final FaceClipper clipper = new FaceClipper();
    private final SegmentPair segments = new SegmentPair();
    private final Patch onFace = new Patch();

    /**
     * Fills the patch, unreduced, with the points at which the surfaces are at most {@code margin} apart. Its normal
     * is set even if there are none.
     *
     * @return the gap between the surfaces along that normal, which is never more than their distance
     */
    public double collide(Convex a, Convex b, double margin, Patch out) {
        double gap = findAxis(a, b, margin, out);
        if (gap <= margin) {
            findPoints(a, b, margin, out);
        }
        return gap;
    }

    /** The first half of {@link #collide}: the normal and the gap. */
    double findAxis(Convex a, Convex b, double margin, Patch out) {
        double radii = a.radius() + b.radius();
        if (a.isRound()) {
            double gap = segments.measure(
                    a.vertex(0), a.vertex(a.vertexCount() - 1), b.vertex(0), b.vertex(b.vertexCount() - 1));
            out.clear();
            if (gap > Tolerances.CORES_MEET_SHARE * radii) {
                out.normal.difference(segments.onB, segments.onA).scale(1 / gap);
            } else {
                segments.across(out.normal);
            }
            out.add(segments.onB, gap);
            return keepIfNear(gap - radii, margin, out);
        }
        if (b.vertexCount() == 1) {
            int face = a.nearestFace(b.vertex(0));
            double height = a.distanceToFace(face, b.vertex(0));
            if (height > radii + margin
                    || (height <= 0 && !(a instanceof Triangle))
                    || clipper.covers(a, face, b.vertex(0))) {
                out.begin(a.normal(face)).add(b.vertex(0), height);
                return keepIfNear(height - radii, margin, out);
            }
        }
        double apart = b.isRound() ? distance.between(a, b) : 0;
        if (apart > 0) {
            out.begin(distance.normal).add(distance.onB, apart);
            return keepIfNear(apart - radii, margin, out);
        }
        axes.find(a, b, margin + radii, Math.min(Tolerances.AXIS_BIAS, Tolerances.AXIS_BIAS_SHARE * b.innerRadius()));
        out.begin(axes.axis);
        return axes.separation - radii;
    }

    /** The second half of {@link #collide}, for a gap within the margin. */
    void findPoints(Convex a, Convex b, double margin, Patch out) {
        double limit = margin + a.radius() + b.radius();
        if (a.isRound()) {
            segments.addSharedEnds(limit, out);
        } else if (out.count() > 0) {
            widenCapsule(a, b, limit, out);
        } else if (axes.isEdgePair) {
            double apart = segments.measure(axes.edgeOfA[0], axes.edgeOfA[1], axes.edgeOfB[0], axes.edgeOfB[1]);
            if (axes.separation <= 0 || apart <= limit) {
                out.add(segments.onB, axes.separation);
                if (!tryFace(a, b, axes.face, axes.faceIsOnB, limit, out)) {
                    segments.addSharedEnds(limit, out);
                }
            }
        } else {
            clipper.clip(axes.faceIsOnB ? b : a, axes.face, axes.faceIsOnB, axes.faceIsOnB ? a : b, limit, out);
            if (axes.separation < 0 && out.count() == 0) {
                // Deep overlap can put the nearest side wholly beside the face.
                out.add(
                                axes.faceIsOnB
                                        ? a.vertex(a.support(out.normal))
                                        : b.vertex(b.supportAgainst(out.normal)),
                                axes.separation)
                        .addScaled(out.normal, axes.faceIsOnB ? axes.separation : 0);
            }
        }
    }

    private static double keepIfNear(double gap, double margin, Patch out) {
        if (gap > margin) {
            out.clear();
        }
        return gap;
    }

    /** A capsule that lies on a face or along an edge needs a point toward each end. */
    private void widenCapsule(Convex a, Convex b, double limit, Patch out) {
        if (b.vertexCount() == 1) {
            return;
        }
        int face = FaceClipper.faceToward(a, out.normal, 1);
        if (tryFace(a, b, face, false, limit, out)) {
            return;
        }
        int[] outline = a.face(face);
        double gap = out.gap(0);
        for (int i = 0; i < outline.length && out.count() == 1; i++) {
            if (segments.measure(
                            a.vertex(outline[i]), a.vertex(outline[(i + 1) % outline.length]), b.vertex(0), b.vertex(1))
                    < gap + Tolerances.AXIS_BIAS) {
                segments.addSharedEnds(limit, out);
            }
        }
    }

    /** Replaces a single point by those on a face, if that gives nearly the same normal and depth. */
    private boolean tryFace(Convex a, Convex b, int face, boolean onB, double limit, Patch out) {
        Convex owner = onB ? b : a;
        if (owner.normal(face).dot(out.normal) * (onB ? -1 : 1) < Tolerances.FACE_COSINE) {
            return false;
        }
        clipper.clip(owner, face, onB, onB ? a : b, limit, onFace);
        if (onFace.count() < 2 || Math.abs(onFace.leastGap() - out.gap(0)) > 2 * Tolerances.AXIS_BIAS) {
            return false;
        }
        out.begin(onFace.normal);
        for (int i = 0; i < onFace.count(); i++) {
            out.add(onFace.point(i), onFace.gap(i));
        }
        return true;
    }
}
