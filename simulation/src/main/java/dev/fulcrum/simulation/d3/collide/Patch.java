package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Arrays;

/** Contact points that share a normal. Points lie on B's core, and gaps are between the cores. */
public final class Patch {
    /** The most points that {@link #reduce} leaves. */
    public static final int MOST_POINTS = 4;

    /** From A to B. */
    public final Vector3 normal = new Vector3();

    private final Vector3 scratch = new Vector3();
    private Vector3[] points = Vector3.array(8);
    private double[] gaps = new double[8];
    private int count;
    private double lowest;
    /** Whether its points lie over more than one plane of A. */
    private boolean uneven;

    public int count() {
        return count;
    }

    public Vector3 point(int index) {
        return points[index];
    }

    public double gap(int index) {
        return gaps[index];
    }

    /** Infinite if there are no points. */
    double leastGap() {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            least = gaps[i] < least ? gaps[i] : least;
        }
        return least;
    }

    void clear() {
        count = 0;
        uneven = false;
    }

    /** Starts again with a normal. */
    Patch begin(Vector3 direction) {
        normal.set(direction);
        clear();
        return this;
    }

    /** Returns the copy that it keeps of the point. */
    Vector3 add(Vector3 point, double gap) {
        if (count == points.length) {
            points = Vector3.grow(points, count + 1);
            gaps = Arrays.copyOf(gaps, points.length);
        }
        gaps[count] = gap;
        return points[count++].set(point);
    }

    /** Takes in the points of a patch with nearly the same normal, and that normal if they are the deeper. */
    void absorb(Patch other) {
        uneven |= count > 0 && normal.dot(other.normal) < 1 - Tolerances.COSINE_ROUNDING;
        if (other.leastGap() < leastGap()) {
            normal.set(other.normal);
        }
        for (int i = 0; i < other.count; i++) {
            add(other.points[i], other.gaps[i]);
        }
    }

    /** Puts a point somewhere else on B, with the gap that it has there if A is flat. */
    void move(int index, Vector3 to) {
        gaps[index] += normal.dotSpan(points[index], to);
        points[index].set(to);
    }

    /** Keeps the deepest point and up to three more that span the most area with it. */
    public void reduce() {
        if (count < 2) {
            return;
        }
        swap(0, deepest());
        lowest = leastGap();
        int furthest = 1;
        double span = 0;
        for (int i = 1; i < count; i++) {
            double squared = points[0].distanceSquared(points[i]) * weight(i) * weight(i);
            if (squared > span) {
                span = squared;
                furthest = i;
            }
        }
        swap(1, furthest);
        span = points[0].distanceSquared(points[1]);
        double least = Tolerances.SAME_POINT * Math.sqrt(span);
        count = span < Tolerances.SAME_POINT * Tolerances.SAME_POINT
                ? 1
                : !addThird(least) ? 2 : !addFourth(least) ? 3 : MOST_POINTS;
    }

    /** On uneven ground the outermost points may be in the air; a body kept on those alone would rock. */
    private double weight(int index) {
        return uneven ? Tolerances.HALF_WEIGHT_HEIGHT / (Tolerances.HALF_WEIGHT_HEIGHT + gaps[index] - lowest) : 1;
    }

    private int deepest() {
        scratch.zero();
        for (int i = 0; i < count; i++) {
            scratch.add(points[i]);
        }
        scratch.scale(1.0 / count);
        int best = 0;
        double bestScore = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double score = gaps[i] - Tolerances.OUTWARD_BONUS * scratch.distance(points[i]);
            if (score < bestScore) {
                bestScore = score;
                best = i;
            }
        }
        return best;
    }

    /** Leaves the first three points counter-clockwise about the normal. */
    private boolean addThird(double leastArea) {
        int best = -1;
        double most = leastArea;
        for (int i = 2; i < count; i++) {
            double area = Math.abs(area(0, 1, i)) * weight(i);
            if (area > most) {
                most = area;
                best = i;
            }
        }
        if (best >= 0) {
            swap(2, best);
            swap(0, area(0, 1, 2) < 0 ? 1 : 0);
        }
        return best >= 0;
    }

    private boolean addFourth(double leastArea) {
        int best = -1;
        double most = leastArea;
        for (int i = 3; i < count; i++) {
            for (int side = 0; side < 3; side++) {
                double outside = -area(side, side == 2 ? 0 : side + 1, i) * weight(i);
                if (outside > most) {
                    most = outside;
                    best = i;
                }
            }
        }
        if (best >= 0) {
            swap(3, best);
        }
        return best >= 0;
    }

    private double area(int i, int j, int k) {
        return scratch.areaNormal(points[i], points[j], points[k]).dot(normal);
    }

    private void swap(int i, int j) {
        Vector3 point = points[i];
        points[i] = points[j];
        points[j] = point;
        double gap = gaps[i];
        gaps[i] = gaps[j];
        gaps[j] = gap;
    }
}
