package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Shape2D.CORNER;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Feeler;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Measures between two cores. It holds its last answer, so each worker has its own. */
final class Gap {
    private static final int MOST_CAST_STEPS = 64;

    /** From A to B. */
    double normalX, normalY;
    /** On A's core. */
    double pointX, pointY;
    /** The offset in its core of the edge that {@link #widestEdge} chose. */
    int edge;

    private double leastSquare;

    /** The core that is being cast. */
    private double[] moving = new double[CORNER];

    /** The distance between two cores; if they overlap, minus the depth. */
    double measure(double[] a, int countA, double[] b, int countB) {
        if (countA > 2 || countB > 2 || (countA == 2 && countB == 2)) {
            double widest = overlap(a, countA, b, countB);
            if (widest < -Tolerances.GAP_ROUNDING) {
                return widest;
            }
        }
        begin();
        for (int i = 0; i < (countA == 2 ? 1 : countA); i++) {
            for (int j = 0; j < countB; j++) {
                consider(a, CORNER * i, CORNER * ((i + 1) % countA), b[CORNER * j], b[CORNER * j + 1], true);
            }
        }
        for (int j = 0; j < (countB <= 2 ? countB - 1 : countB); j++) {
            for (int i = 0; i < countA; i++) {
                consider(b, CORNER * j, CORNER * ((j + 1) % countB), a[CORNER * i], a[CORNER * i + 1], false);
            }
        }
        return Math.sqrt(leastSquare);
    }

    /** The gap along the edge normal, of either core, that parts them most; that becomes the normal. */
    double overlap(double[] a, int countA, double[] b, int countB) {
        double fromA = widestEdge(a, countA, b, countB);
        int edgeA = edge;
        double fromB = widestEdge(b, countB, a, countA);
        normalX = fromA >= fromB ? a[edgeA + 2] : -b[edge + 2];
        normalY = fromA >= fromB ? a[edgeA + 3] : -b[edge + 3];
        return Math.max(fromA, fromB);
    }

    /** The distance between one edge of each core, given by the offsets of their corners. The edges must not cross. */
    double measureEdges(double[] a, int a1, int a2, double[] b, int b1, int b2) {
        begin();
        consider(a, a1, a2, b[b1], b[b1 + 1], true);
        consider(a, a1, a2, b[b2], b[b2 + 1], true);
        consider(b, b1, b2, a[a1], a[a1 + 1], false);
        consider(b, b1, b2, a[a2], a[a2 + 1], false);
        return Math.sqrt(leastSquare);
    }

    /** The distance from one edge of a core to a point. */
    double measurePoint(double[] a, int a1, int a2, double x, double y) {
        begin();
        consider(a, a1, a2, x, y, true);
        return Math.sqrt(leastSquare);
    }

    /** The separating-axis test: how far B is beyond the edge of A that it is farthest beyond. A point has no edges. */
    double widestEdge(double[] a, int countA, double[] b, int countB) {
        double widest = Double.NEGATIVE_INFINITY;
        int best = 0;
        for (int i = 0; countA > 1 && i < CORNER * countA; i += CORNER) {
            double outX = a[i + 2];
            double outY = a[i + 3];
            double least = outX * b[0] + outY * b[1];
            for (int j = CORNER; j < CORNER * countB; j += CORNER) {
                least = Math.min(least, outX * b[j] + outY * b[j + 1]);
            }
            least -= outX * a[i] + outY * a[i + 1];
            if (least > widest) {
                widest = least;
                best = i;
            }
        }
        edge = best;
        return widest;
    }

    /** Slides a feeler up to a shape. The distance is convex in the travel, so Newton's method never overshoots. */
    boolean cast(Shape2D target, Feeler feeler) {
        Shape2D shape = (Shape2D) feeler.shape;
        int corners = load(shape, feeler.origin);
        double radii = target.radius + (shape == null ? 0 : shape.radius);
        Vector3 direction = feeler.direction;
        double travelled = 0;
        double facingX = 0;
        double facingY = 0;
        for (int i = 0; i < MOST_CAST_STEPS; i++) {
            double gap = measure(target.world, target.count, moving, corners) - radii;
            boolean arrived = gap < Tolerances.GAP_ROUNDING * (1 + travelled);
            if (i == 0 && gap < -Tolerances.GAP_ROUNDING) {
                return false;
            }
            if (i == 0 || !arrived || radii > 0) { // cores that touch have no direction between them
                facingX = normalX + 0.0;
                facingY = normalY + 0.0;
            }
            double closing = -(facingX * direction.x + facingY * direction.y);
            if (closing <= 0) {
                return false;
            }
            if (arrived) {
                feeler.distance = travelled;
                feeler.point.set(pointX, pointY, 0).addScaled(feeler.normal.set(facingX, facingY, 0), target.radius);
                return true;
            }
            travelled += gap / closing;
            if (travelled > feeler.reach) {
                return false;
            }
            for (int at = 0; at < CORNER * corners; at += CORNER) {
                moving[at] += direction.x * gap / closing;
                moving[at + 1] += direction.y * gap / closing;
            }
        }
        return false;
    }

    /** Writes a shape's core, or a point, as {@link #moving}, and returns how many corners it has. */
    private int load(@Nullable Shape2D shape, Vector3 origin) {
        if (shape == null) {
            Arrays.fill(moving, 0);
            moving[0] = origin.x;
            moving[1] = origin.y;
            return 1;
        }
        if (moving.length < shape.local.length) {
            moving = new double[shape.local.length];
        }
        Body2D owner = (Body2D) shape.body;
        shape.transform(origin.x, origin.y, owner.cos, owner.sin, moving);
        return shape.count;
    }

    private void begin() {
        leastSquare = Double.POSITIVE_INFINITY;
    }

    /** Keeps the closest approach of an edge and a point, if it is the closest so far. */
    private void consider(double[] core, int from, int to, double x, double y, boolean edgeIsOnA) {
        double edgeX = core[to] - core[from];
        double edgeY = core[to + 1] - core[from + 1];
        double along = (x - core[from]) * edgeX + (y - core[from + 1]) * edgeY;
        double lengthSquare = edgeX * edgeX + edgeY * edgeY;
        double share = along <= 0 ? 0 : along >= lengthSquare ? 1 : along / lengthSquare;
        double nearX = core[from] + share * edgeX;
        double nearY = core[from + 1] + share * edgeY;
        double square = (x - nearX) * (x - nearX) + (y - nearY) * (y - nearY);
        if (square >= leastSquare) {
            return;
        }
        leastSquare = square;
        pointX = edgeIsOnA ? nearX : x;
        pointY = edgeIsOnA ? nearY : y;
        double sign = edgeIsOnA ? 1 : -1;
        if (square > Tolerances.GAP_ROUNDING * Tolerances.GAP_ROUNDING) {
            sign /= Math.sqrt(square);
            normalX = sign * (x - nearX);
            normalY = sign * (y - nearY);
        } else {
            normalX = sign * core[from + 2];
            normalY = from == to ? 1 : sign * core[from + 3];
        }
    }
}
