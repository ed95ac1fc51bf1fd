package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.d3.geometry.Surface;
import dev.fulcrum.simulation.d3.geometry.Triangle;

/**
 * Finds where a convex (B) touches one triangle of a surface (A), in the convex's space.
 *
 * <p>Taken alone, a triangle has edges that push sideways, and a body would bump over every join. So the normal of an
 * edge or corner counts only if the surface really falls away there: no neighbouring vertex rises along it. Where one
 * does, the triangle pushes along its own normal or not at all.
 */
final class TriangleContacts {

    private final ConvexContacts contacts = new ConvexContacts();
    private final FaceClipper clipper = new FaceClipper();
    private final SegmentPair segments = new SegmentPair();
    private final Vector3 direction = new Vector3();
    private final Vector3 faceNormal = new Vector3();
    private final Vector3 origin = new Vector3();
    private final Vector3 edge = new Vector3();
    private final Vector3 spoke = new Vector3();

    /** Whether a neighbour that the last search found rising meets the triangle at a sharp fold. */
    private boolean sharp;

    /**
     * Fills the patch as {@link ConvexContacts#collide} does.
     *
     * @param toConvex carries the surface's space to the convex's, in which the triangle is given
     */
    double collide(Surface surface, Frame toConvex, Triangle triangle, Convex convex, double margin, Patch out) {
        int side = triangle.distanceToFace(Triangle.FRONT, convex.centre()) >= 0 ? Triangle.FRONT : Triangle.BACK;
        Vector3 lowest = convex.vertex(convex.supportAgainst(triangle.normal(side)));
        double gap = triangle.distanceToFace(side, lowest) - convex.radius();
        out.begin(triangle.normal(side));
        if (gap > margin) {
            return gap;
        }
        if (gap > -Tolerances.RESTING_DEPTH && clipper.covers(triangle, side, lowest)) {
            restOnFace(triangle, side, convex, margin, out);
        } else {
            boolean skims = gap > -Tolerances.graze(convex.innerRadius());
            gap = contacts.findAxis(triangle, convex, margin, out);
            if (gap > margin) {
                return gap;
            }
            double facing = out.normal.dot(triangle.normal(side));
            if (skims
                    && (gap > 0 || Math.abs(facing) < Tolerances.SHARP_FOLD)
                    && surface.isOnRim(triangle.id(triangle.support(out.normal)))) {
                // The ground may go on past the rim, as another surface or as triangles that share no vertices with
                // these.
                restOnFace(triangle, side, convex, margin, out);
            } else if (Math.abs(facing) > 1 - Tolerances.LEVEL_SLOPE * Tolerances.LEVEL_SLOPE
                    || !risesAtSupport(surface, toConvex, triangle, out.normal)) {
                contacts.findPoints(triangle, convex, margin, out);
            } else {
                restOnFace(triangle, facing < -Tolerances.SHARP_FOLD ? 1 - side : side, convex, margin, out);
                if (sharp
                        && Math.abs(facing) < Tolerances.SHARP_FOLD
                        && out.leastGap() - convex.radius() < gap - 0.1 * Tolerances.RESTING_DEPTH) {
                    out.clear();
                }
            }
        }
        if (surface.hasBuriedFaces() && out.count() > 0 && isUnderNeighbour(surface, toConvex, triangle, convex, out)) {
            out.clear();
        }
        return gap;
    }

    /** Pushes the convex out through the triangle's front, whichever side it is on. */
    double lift(Triangle triangle, Convex convex, double margin, Patch out) {
        restOnFace(triangle, Triangle.FRONT, convex, margin, out);
        return Math.min(0, out.leastGap() - convex.radius());
    }

    private void restOnFace(Triangle triangle, int side, Convex convex, double margin, Patch out) {
        clipper.clip(triangle, side, false, convex, margin + convex.radius(), out);
        if (convex.isRound()) {
            return;
        }
        // In a hollow, the corner that touches need not belong to the side that was clipped.
        double deepest = Math.min(margin, out.leastGap());
        for (int i = 0; i < convex.vertexCount(); i++) {
            double gap = triangle.distanceToFace(side, convex.vertex(i));
            if (gap < deepest && clipper.covers(triangle, side, convex.vertex(i))) {
                out.add(convex.vertex(i), gap);
            }
        }
    }

    /** Whether the surface rises along a normal from the corner or edge of the triangle that is highest along it. */
    private boolean risesAtSupport(Surface surface, Frame toConvex, Triangle triangle, Vector3 normal) {
        int top = triangle.support(normal);
        int partner = -1;
        for (int i = 1; i < 3; i++) {
            int corner = (top + i) % 3;
            double drop = normal.dotSpan(triangle.vertex(corner), triangle.vertex(top));
            if (drop * drop
                    <= Tolerances.LEVEL_SLOPE
                            * Tolerances.LEVEL_SLOPE
                            * triangle.vertex(corner).distanceSquared(triangle.vertex(top))) {
                partner = triangle.id(corner);
            }
        }
        return rises(surface, toConvex, triangle, triangle.id(top), partner, normal);
    }

    /** Looks at the neighbours of a vertex, or if it has a partner, at those across the edge between the two. */
    private boolean rises(Surface surface, Frame toConvex, Triangle triangle, int vertex, int partner, Vector3 normal) {
        toConvex.unrotate(normal, direction);
        toConvex.unrotate(triangle.normal(Triangle.FRONT), faceNormal);
        surface.vertex(vertex, origin);
        if (partner < 0) {
            edge.zero();
        } else {
            surface.vertex(partner, edge).subtract(origin).normalize();
        }
        boolean found = false;
        sharp = false;
        for (int slot = surface.neighbourSlots(vertex) - 1; slot >= 0; slot--) {
            int neighbour = surface.neighbour(vertex, slot);
            if (neighbour < 0 || neighbour == partner) {
                continue;
            }
            surface.vertex(neighbour, spoke).subtract(origin);
            double rise = spoke.addScaled(edge, -spoke.dot(edge)).dot(direction);
            if (rise > 0
                    && rise * rise > Tolerances.LEVEL_SLOPE * Tolerances.LEVEL_SLOPE * spoke.lengthSquared()
                    && (partner < 0 || surface.areJoined(neighbour, partner))) {
                found = true;
                sharp |= Math.abs(spoke.dot(faceNormal)) > Tolerances.SHARP_FOLD * spoke.length();
            }
        }
        return found;
    }

    /** Whether the patch only grazes an edge at which another face covers this one, as between two merged blocks. */
    private boolean isUnderNeighbour(Surface surface, Frame toConvex, Triangle triangle, Convex convex, Patch patch) {
        for (int tail = 0; tail < 3; tail++) {
            int head = (tail + 1) % 3;
            boolean grazes = true;
            for (int i = 0; i < patch.count() && grazes; i++) {
                spoke.set(patch.point(i)).addScaled(patch.normal, -patch.gap(i));
                grazes = segments.measure(triangle.vertex(tail), triangle.vertex(head), spoke, spoke)
                        < Math.min(Tolerances.RESTING_DEPTH, convex.innerRadius());
            }
            if (grazes
                    && rises(surface, toConvex, triangle, triangle.id(tail), triangle.id(head), patch.normal)
                    && sharp) {
                return true;
            }
        }
        return false;
    }
}
