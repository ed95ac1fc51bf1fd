package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Shape2D.CORNER;

import dev.fulcrum.scene.physics.Tolerances;

/**
 * Finds up to two contact points between shapes. It holds its last answer, so each worker has its own.
 *
 * <p>The method is Box2D's (Erin Catto): take the edge of widest separation as the reference, clip the incident edge
 * to it, and name each point by a pair of corners. Rounded shapes are cores with a radius, as there.
 */
final class Manifold {
    /** The feature of a point that no edge was cut for. */
    private static final int END_TO_END = -1;

    /** From A to B. */
    double normalX, normalY;

    int count;
    /** Midway between the surfaces, in the world. */
    final double[] x = new double[2];

    final double[] y = new double[2];
    final double[] separation = new double[2];
    /** The corner of each core that a point came from, which identifies it from step to step. */
    final int[] feature = new int[2];

    private final Gap gap = new Gap();

    /** A has two or more corners. The cache is the pair's own, and is brought up to date. */
    void collide(Shape2D a, Shape2D b, EdgeCache cache) {
        count = 0;
        if (b.count == 1) {
            collideCircle(a, b);
        } else {
            collideEdges(a, b, cache);
        }
        if (count > 0 && (a.before != null || a.after != null)) {
            Seams.smooth(a, b, this);
        }
    }

    /** Starts again with one edge of A as the reference, whatever the shapes' nearest features are. */
    void collideWithFace(Shape2D a, int edge, Shape2D b) {
        count = 0;
        clip(a, edge, b, incidentEdge(a.world, edge, b), false);
    }

    double deepest() {
        return count == 2 ? Math.min(separation[0], separation[1]) : separation[0];
    }

    private void collideCircle(Shape2D a, Shape2D circle) {
        double[] core = a.world;
        double beyond = gap.widestEdge(core, a.count, circle.world, 1);
        int edge = gap.edge;
        if (beyond > a.radius + circle.radius + Tolerances.SPECULATIVE) {
            return;
        }
        if (beyond <= 0 && a.count > 2) {
            normalX = core[edge + 2];
            normalY = core[edge + 3];
        } else {
            beyond = gap.measurePoint(core, edge, next(core, edge), circle.world[0], circle.world[1]);
            normalX = gap.normalX;
            normalY = gap.normalY;
        }
        add(circle.world[0], circle.world[1], beyond, a, circle, 0);
    }

    private void collideEdges(Shape2D a, Shape2D b, EdgeCache cache) {
        if (cache.holds(a, b)) {
            clip(cache.flip ? b : a, cache.edge, cache.flip ? a : b, cache.facing, cache.flip);
        }
        if (count == 0) {
            cache.clear();
            search(a, b, cache);
        } else if (cache.flip) {
            reverse();
        }
    }

    private void search(Shape2D a, Shape2D b, EdgeCache cache) {
        double radii = a.radius + b.radius;
        double fromA = gap.widestEdge(a.world, a.count, b.world, b.count);
        if (fromA > radii + Tolerances.SPECULATIVE) {
            return;
        }
        int edgeA = gap.edge;
        double fromB = gap.widestEdge(b.world, b.count, a.world, a.count);
        if (fromB > radii + Tolerances.SPECULATIVE) {
            return;
        }
        boolean flip = fromB > fromA + Tolerances.FLIP_BIAS;
        Shape2D reference = flip ? b : a;
        Shape2D incident = flip ? a : b;
        int edge = flip ? gap.edge : edgeA;
        if (Math.max(fromA, fromB) < -incident.halfWidth && reference.halfWidth < incident.halfWidth) {
            edge = nearSide(reference, edge, incident);
        }
        int facing = incidentEdge(reference.world, edge, incident);
        if (radii > 0 && Math.max(fromA, fromB) > -Tolerances.GAP_ROUNDING) {
            collideRounded(reference, edge, incident, facing, flip);
        } else {
            clip(reference, edge, incident, facing, flip);
        }
        if (count > 0 && feature[0] != END_TO_END) {
            cache.take(reference, edge, incident, facing, flip);
        }
        if (flip) {
            reverse();
        }
    }

    private void reverse() {
        normalX = -normalX;
        normalY = -normalY;
    }

    /**
     * For a wedge that is deep in a thin wall, the shorter way out may be through. It leaves by the side that its middle
     * is on, since sweeps keep the middle from crossing.
     */
    private static int nearSide(Shape2D wall, int edge, Shape2D wedge) {
        double toX = Shape2D.middle(wedge.world, wedge.count, 0) - Shape2D.middle(wall.world, wall.count, 0);
        double toY = Shape2D.middle(wedge.world, wedge.count, 1) - Shape2D.middle(wall.world, wall.count, 1);
        return toX * wall.world[edge + 2] + toY * wall.world[edge + 3] >= 0
                ? edge
                : incidentEdge(wall.world, edge, wall);
    }

    /** The cores are apart, so their nearest direction may be no edge's normal. */
    private void collideRounded(Shape2D reference, int edge, Shape2D incident, int facing, boolean flip) {
        double[] core = reference.world;
        double distance =
                gap.measureEdges(core, edge, next(core, edge), incident.world, facing, next(incident.world, facing));
        if (gap.normalX * core[edge + 2] + gap.normalY * core[edge + 3] > Tolerances.END_TO_END_COSINE) {
            clip(reference, edge, incident, facing, flip);
        }
        if (count == 0) {
            normalX = gap.normalX;
            normalY = gap.normalY;
            add(
                    gap.pointX + distance * normalX,
                    gap.pointY + distance * normalY,
                    distance,
                    reference,
                    incident,
                    END_TO_END);
        }
    }

    /** Cuts the incident edge to the width of the reference edge, and keeps the ends that are near. */
    private void clip(Shape2D reference, int edge, Shape2D incident, int facing, boolean flip) {
        double[] core = reference.world;
        double[] other = incident.world;
        int end = next(core, edge);
        int facingEnd = next(other, facing);
        normalX = core[edge + 2];
        normalY = core[edge + 3];
        // Coordinates along the reference edge and out of it, from its start. The incident edge runs the other way.
        double length = normalX * (core[end + 1] - core[edge + 1]) - normalY * (core[end] - core[edge]);
        double low = normalX * (other[facingEnd + 1] - core[edge + 1]) - normalY * (other[facingEnd] - core[edge]);
        double high = normalX * (other[facing + 1] - core[edge + 1]) - normalY * (other[facing] - core[edge]);
        double lowOut = normalX * (other[facingEnd] - core[edge]) + normalY * (other[facingEnd + 1] - core[edge + 1]);
        double highOut = normalX * (other[facing] - core[edge]) + normalY * (other[facing + 1] - core[edge + 1]);
        // Two faces that share only a sliver are a resting body meeting the side of the next floor tile; let it slide
        // on.
        double sliver = reference.count > 2 && incident.count > 2
                ? Math.min(Tolerances.SLOP, Tolerances.SLIVER_SHARE * Math.min(length, high - low))
                : 0;
        if (high < sliver || low > length - sliver) {
            return;
        }
        double slope = high - low > Tolerances.LEAST_CLIP_SPAN ? (highOut - lowOut) / (high - low) : 0;
        double first = Math.max(low, 0);
        addAlong(
                core,
                edge,
                first,
                lowOut + slope * (first - low),
                reference,
                incident,
                flip ? facingEnd << 8 | edge : edge << 8 | facingEnd);
        if (incident.count > 1) {
            double last = Math.min(high, length);
            addAlong(
                    core,
                    edge,
                    last,
                    highOut + slope * (last - high),
                    reference,
                    incident,
                    flip ? facing << 8 | end : end << 8 | facing);
        }
    }

    private void addAlong(
            double[] core, int edge, double along, double out, Shape2D reference, Shape2D incident, int id) {
        add(
                core[edge] - normalY * along + normalX * out,
                core[edge + 1] + normalX * along + normalY * out,
                out,
                reference,
                incident,
                id);
    }

    /** Adds a point of the incident core that is a distance out along the normal from the reference core. */
    private void add(double atX, double atY, double distance, Shape2D reference, Shape2D incident, int id) {
        double apart = distance - reference.radius - incident.radius;
        if (apart <= Tolerances.SPECULATIVE) {
            double back = incident.radius + apart / 2;
            x[count] = atX - normalX * back;
            y[count] = atY - normalY * back;
            separation[count] = apart;
            feature[count++] = id;
        }
    }

    /** The edge that most nearly faces a reference edge. */
    private static int incidentEdge(double[] core, int edge, Shape2D incident) {
        double[] other = incident.world;
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < other.length; at += CORNER) {
            double cosine = core[edge + 2] * other[at + 2] + core[edge + 3] * other[at + 3];
            if (cosine < least) {
                least = cosine;
                best = at;
            }
        }
        return best;
    }

    private static int next(double[] core, int corner) {
        return corner + CORNER == core.length ? 0 : corner + CORNER;
    }
}
