package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Topology;
import dev.fulcrum.simulation.d3.geometry.Triangle;
import org.jspecify.annotations.Nullable;

/**
 * Finds the face normal, or the normal of a pair of edges, along which two cores in one space overlap least. A is a
 * polytope; B may also be a point or a segment.
 *
 * <p>Each core holds a ball about its centre. A feature that cannot beat the best axis against the other's ball cannot
 * beat it against the other core, and that rules out most features before they cost anything.
 */
final class SeparatingAxis {
    /** From A to B. */
    final Vector3 axis = new Vector3();

    /** Along {@link #axis}; negative for overlap. */
    double separation;

    /** The best face, even if a pair of edges is better still. */
    int face;

    boolean faceIsOnB;
    boolean isEdgePair;

    /** The ends of the two edges. */
    final Vector3[] edgeOfA = new Vector3[2];

    final Vector3[] edgeOfB = new Vector3[2];

    private final Vector3 along = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 side = new Vector3();
    private Topology.Edge[] candidates = new Topology.Edge[16];
    private double[] heightsOverA = new double[16];
    private double[] heightsOverB = new double[16];
    private double bias;

    /**
     * @param limit a separation above this ends the search at once
     * @param preference how much better a later kind of axis must be, so that near ties do not flicker
     */
    double find(Convex a, Convex b, double limit, double preference) {
        heightsOverA = heightsOverA.length < a.faceCount() ? new double[a.faceCount()] : heightsOverA;
        heightsOverB = heightsOverB.length < b.faceCount() ? new double[b.faceCount()] : heightsOverB;
        separation = Double.NEGATIVE_INFINITY;
        isEdgePair = false;
        bias = 0;
        tryFaces(a, b, heightsOverA, false, limit);
        if (separation <= limit && !b.isRound()) {
            bias = preference;
            tryFaces(b, a, heightsOverB, true, limit);
        }
        if (separation <= limit && b.vertexCount() > 1) {
            bias = preference;
            if (!(a instanceof Triangle)) {
                tryEdges(a, heightsOverA, b, heightsOverB, false);
            } else if (!b.isRound()) {
                tryEdges(b, heightsOverB, a, heightsOverA, true);
            }
        }
        return separation;
    }

    private void tryFaces(Convex owner, Convex other, double[] heights, boolean onB, double limit) {
        int count = owner.faceCount();
        int likeliest = 0;
        for (int i = 0; i < count; i++) {
            heights[i] = owner.distanceToFace(i, other.centre());
            likeliest = heights[i] > heights[likeliest] ? i : likeliest;
        }
        double ball = other.innerRadius() - other.radius();
        for (int i = -1; i < count && separation <= limit; i++) {
            int tried = i < 0 ? likeliest : i;
            if (i != likeliest && heights[tried] - ball > separation + bias) {
                double found = owner.distanceToFace(tried, other.vertex(other.supportAgainst(owner.normal(tried))));
                if (accept(found, owner.normal(tried), onB)) {
                    face = tried;
                    faceIsOnB = onB;
                }
            }
        }
    }

    private boolean accept(double found, Vector3 direction, boolean reversed) {
        if (!(found > separation + bias)) {
            return false;
        }
        separation = found;
        bias = 0;
        axis.set(direction).scale(reversed ? -1 : 1);
        return true;
    }

    private void tryEdges(Convex solid, double[] solidHeights, Convex other, double[] otherHeights, boolean reversed) {
        Topology.Edge[] edges = solid.topology().edges();
        candidates = candidates.length < edges.length ? new Topology.Edge[edges.length] : candidates;
        int count = 0;
        double needed = separation + bias + other.innerRadius() - other.radius();
        for (Topology.Edge edge : edges) {
            if (mayReach(solid, edge, solidHeights, needed)) {
                candidates[count++] = edge;
            }
        }
        if (other.isRound()) {
            tryEdge(solid, count, other, null, reversed);
        } else if (count > 0) {
            for (Topology.Edge edge : other.topology().edges()) {
                if (other instanceof Triangle
                        || mayReach(other, edge, otherHeights, separation + bias + solid.innerRadius())) {
                    tryEdge(solid, count, other, edge, reversed);
                }
            }
        }
    }

    /** Whether the other's centre is higher than {@code needed} along some normal between those of an edge's faces. */
    private static boolean mayReach(Convex owner, Topology.Edge edge, double[] heights, double needed) {
        double left = heights[edge.left()];
        double right = heights[edge.right()];
        if (left > needed || right > needed) {
            return true;
        }
        double cosine = owner.normal(edge.left()).dot(owner.normal(edge.right()));
        return left >= cosine * right
                && right >= cosine * left
                && (needed < 0
                        || left * left + right * right - 2 * cosine * left * right
                                > needed * needed * (1 - cosine * cosine));
    }

    /** Pairs an edge of the other core, or its only segment, with each candidate edge of the solid. */
    private void tryEdge(Convex solid, int count, Convex other, Topology.@Nullable Edge edge, boolean reversed) {
        Vector3 tail = other.vertex(edge == null ? 0 : edge.tail());
        Vector3 head = other.vertex(edge == null ? 1 : edge.head());
        along.difference(head, tail);
        for (int i = 0; i < count; i++) {
            Topology.Edge own = candidates[i];
            Vector3 left = solid.normal(own.left());
            Vector3 right = solid.normal(own.right());
            double leftLean = left.dot(along);
            double rightLean = right.dot(along);
            if (leftLean * rightLean >= 0) {
                continue;
            }
            // The one normal of the solid's edge that is square to the other edge. Both faces of that edge must lead
            // away.
            normal.set(left).scale(Math.abs(rightLean)).addScaled(right, Math.abs(leftLean));
            side.cross(along, normal);
            if (edge != null && (side.dot(other.normal(edge.left())) < 0 || side.dot(other.normal(edge.right())) > 0)) {
                continue;
            }
            if (accept(normal.normalize().dotSpan(solid.vertex(own.tail()), tail), normal, reversed)) {
                isEdgePair = true;
                keep(reversed ? edgeOfB : edgeOfA, solid.vertex(own.tail()), solid.vertex(own.head()));
                keep(reversed ? edgeOfA : edgeOfB, tail, head);
            }
        }
    }

    private static void keep(Vector3[] ends, Vector3 tail, Vector3 head) {
        ends[0] = tail;
        ends[1] = head;
    }
}
