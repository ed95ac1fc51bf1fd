package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;

/** The nearest points of two segments, either of which may be a point. */
final class SegmentPair {

    final Vector3 onA = new Vector3();
    final Vector3 onB = new Vector3();

    private final Vector3 startA = new Vector3();
    private final Vector3 startB = new Vector3();
    private final Vector3 alongA = new Vector3();
    private final Vector3 alongB = new Vector3();

    /** Returns the distance. */
    double measure(Vector3 tailA, Vector3 headA, Vector3 tailB, Vector3 headB) {
        startA.set(tailA);
        startB.set(tailB);
        double aa = alongA.difference(headA, tailA).lengthSquared();
        double bb = alongB.difference(headB, tailB).lengthSquared();
        double ab = alongA.dot(alongB);
        double startOnA = alongA.dotSpan(tailA, tailB);
        double startOnB = alongB.dotSpan(tailB, tailA);
        double s = fraction(startOnA * bb + startOnB * ab, aa * bb - ab * ab);
        double t = fraction(startOnB + s * ab, bb);
        onA.set(tailA).addScaled(alongA, fraction(startOnA + t * ab, aa));
        onB.set(tailB).addScaled(alongB, t);
        return onA.distance(onB);
    }

    /** Writes a unit vector square to both segments, for when they meet and so give no direction. */
    Vector3 across(Vector3 out) {
        if (out.cross(alongA, alongB).lengthSquared()
                > Tolerances.PARALLEL_SINE_SQUARED * alongA.lengthSquared() * alongB.lengthSquared()) {
            return out.normalize();
        }
        out.set(alongA.lengthSquared() > 0 ? alongA : alongB);
        return out.lengthSquared() > 0 ? out.perpendicular(out.normalize()) : out.set(0, 1, 0);
    }

    /**
     * If the segments last measured lie along each other, adds the ends of the stretch that they share, so that they
     * do not rock on one point.
     */
    void addSharedEnds(double limit, Patch out) {
        double aa = alongA.lengthSquared();
        double ab = alongA.dot(alongB);
        if (!(ab * ab > (1 - Tolerances.ALONGSIDE_SINE_SQUARED) * aa * alongB.lengthSquared())) {
            return;
        }
        double start = alongA.dotSpan(startA, startB);
        for (int end = 0; end < 2; end++) {
            double t = fraction((end * aa - start) / ab, 1);
            onB.set(startB).addScaled(alongB, t);
            onA.set(startA).addScaled(alongA, fraction(start + t * ab, aa));
            double height = out.normal.dotSpan(onA, onB);
            double gap = height > 0 ? onA.distance(onB) : height;
            if (gap <= limit) {
                out.add(onB, gap);
            }
        }
    }

    private static double fraction(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }
}
