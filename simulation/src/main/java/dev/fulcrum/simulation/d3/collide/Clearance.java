package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.d3.geometry.PlacedConvex;
import dev.fulcrum.simulation.d3.geometry.Surface;
import dev.fulcrum.simulation.d3.geometry.Triangle;

/** The signed gap between a convex that is carried about and a convex, or the triangles of a surface, that stand still. */
public final class Clearance {
    private final Distance distance = new Distance();
    private final ConvexContacts contacts = new ConvexContacts();
    private final SegmentPair segments = new SegmentPair();
    private final Patch patch = new Patch();
    private final PlacedConvex placed = new PlacedConvex();
    private final PlacedConvex atEnd = new PlacedConvex();
    private final TriangleList nearby = new TriangleList();
    private final TriangleList crossed = new TriangleList();
    private final Triangle triangle = new Triangle();
    private final Box bounds = new Box();
    private final Box endBounds = new Box();
    private final Box inSurface = new Box();
    private final Frame inverse = new Frame();

    /** Lists the triangles that a convex may come within a margin of, on a straight way between two poses, and returns their number. */
    public int findTriangles(Surface surface, Frame surfacePose, Convex moving, Frame start, Frame end, double margin) {
        placed.placeCore(moving, start)
                .bounds(bounds)
                .include(atEnd.placeCore(moving, end).bounds(endBounds));
        surface.query(
                inSurface.enclose(bounds.inflate(Math.max(0, margin)), inverse.invert(surfacePose)), nearby.cleared());
        crossed.cleared();
        for (int i = 0; i < nearby.size(); i++) {
            triangle.load(surface, nearby.get(i)).move(surfacePose).finish();
            if (!staysOver(Triangle.FRONT, margin) && !staysOver(Triangle.BACK, margin)) {
                crossed.visit(nearby.get(i));
            }
        }
        return crossed.size();
    }

    /** One of those listed. It is good until the next call. */
    public Convex triangle(Surface surface, Frame surfacePose, int index) {
        return triangle.load(surface, crossed.get(index)).move(surfacePose).finish();
    }

    /** Negative for overlap. The normal points from the standing convex to the moving one. */
    public double between(Convex standing, Convex moving, Frame pose, Vector3 normal) {
        double apart = distance.between(standing, placed.placeCore(moving, pose));
        if (apart > Tolerances.WELD) {
            normal.set(distance.normal);
            return apart - standing.radius() - moving.radius();
        }
        placed.place(moving, pose);
        boolean swapped = standing.isRound() && !moving.isRound();
        double gap = contacts.findAxis(
                swapped ? placed : standing, swapped ? standing : placed, Tolerances.SPECULATIVE, patch);
        normal.set(patch.normal).scale(swapped ? -1 : 1);
        return gap;
    }

    /** The same along a normal that is quick to find: of the face that the moving one's centre is over, or between round shapes. */
    public double roughly(Convex standing, Convex moving, Frame pose, Vector3 normal) {
        placed.placeCore(moving, pose);
        if (standing.isRound()) {
            segments.measure(
                    standing.vertex(0),
                    standing.vertex(standing.vertexCount() - 1),
                    placed.vertex(0),
                    placed.vertex(placed.vertexCount() - 1));
            normal.difference(segments.onB, segments.onA).normalize();
        } else {
            normal.set(standing.normal(standing.nearestFace(placed.centre())));
        }
        return normal.dot(placed.vertex(placed.supportAgainst(normal)))
                - standing.extent(normal)
                - standing.radius()
                - moving.radius();
    }

    /** The moving convex where it was last measured. */
    public Convex placed() {
        return placed;
    }

    private boolean staysOver(int face, double margin) {
        return height(face, placed) > margin && height(face, atEnd) > margin;
    }

    private double height(int face, Convex convex) {
        return triangle.distanceToFace(face, convex.vertex(convex.supportAgainst(triangle.normal(face))))
                - convex.radius();
    }
}
