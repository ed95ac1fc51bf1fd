package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import java.util.Arrays;

/**
 * The nearest points of two cores in one space, by the method of Gilbert, Johnson and Keerthi: a simplex of points of
 * B - A closes in on the origin.
 */
final class Distance {
    private static final int MOST_ROUNDS = 64;

    final Vector3 onA = new Vector3();
    final Vector3 onB = new Vector3();

    /** From A to B. Cores that overlap leave it as it was. */
    final Vector3 normal = new Vector3();

    private final Vector3[] simplex = Vector3.array(4);
    private final int[] vertexOfA = new int[4];
    private final int[] vertexOfB = new int[4];
    private final double[] weights = new double[4];
    private final Vector3 nearest = new Vector3();
    private final Vector3 candidate = new Vector3();
    private final Vector3 area = new Vector3();
    private double nearestSquared;
    private int size;

    /** The distance between the cores, which leaves out the radii; zero if they overlap. */
    double between(Convex a, Convex b) {
        nearest.difference(b.centre(), a.centre());
        nearestSquared = Double.POSITIVE_INFINITY;
        size = 0;
        double noise = 0;
        for (int round = 0; round < MOST_ROUNDS && nearestSquared > noise; round++) {
            vertexOfA[size] = a.support(nearest);
            vertexOfB[size] = b.supportAgainst(nearest);
            Vector3 point = simplex[size].difference(b.vertex(vertexOfB[size]), a.vertex(vertexOfA[size]));
            noise = Math.max(noise, Tolerances.GJK_NOISE * point.lengthSquared());
            if (size > 0 && nearest.dot(point) >= (1 - Tolerances.GJK_PROGRESS) * nearestSquared || !improve()) {
                break;
            }
        }
        onA.zero();
        onB.zero();
        for (int i = 0; i < size; i++) {
            onA.addScaled(a.vertex(vertexOfA[i]), weights[i]);
            onB.addScaled(b.vertex(vertexOfB[i]), weights[i]);
        }
        if (nearestSquared <= noise) {
            return 0;
        }
        double distance = Math.sqrt(nearestSquared);
        normal.set(nearest).scale(1 / distance);
        return distance;
    }

    /** Takes the newest point into the simplex and drops those no longer needed. Returns whether that came nearer. */
    private boolean improve() {
        double before = nearestSquared;
        switch (size) {
            case 0 -> offer(simplex[0], 0, 1, 0, 0, 0, 0);
            case 1 -> trySegment(0, 1);
            case 2 -> tryTriangle(0, 1, 2);
            default -> tryTetrahedron();
        }
        if (!(nearestSquared < before)) {
            return false;
        }
        int kept = 0;
        for (int i = 0; i <= size; i++) {
            if (weights[i] > 0) {
                simplex[kept].set(simplex[i]);
                vertexOfA[kept] = vertexOfA[i];
                vertexOfB[kept] = vertexOfB[i];
                weights[kept++] = weights[i];
            }
        }
        size = kept;
        return true;
    }

    private void trySegment(int i, int j) {
        Vector3 from = simplex[i];
        Vector3 to = simplex[j];
        double along = -from.dotSpan(from, to);
        double squared = from.distanceSquared(to);
        double t = along <= 0 ? 0 : along >= squared ? 1 : along / squared;
        offer(candidate.lerp(from, to, t), i, 1 - t, j, t, j, 0);
    }

    /** Point k is the newest, so the side without it has been tried before. */
    private void tryTriangle(int i, int j, int k) {
        area.areaNormal(simplex[i], simplex[j], simplex[k]);
        double u = area.dot(candidate.cross(simplex[j], simplex[k]));
        double v = area.dot(candidate.cross(simplex[k], simplex[i]));
        double w = area.dot(candidate.cross(simplex[i], simplex[j]));
        if (u > 0
                && v > 0
                && w > 0
                && area.lengthSquared() > Tolerances.GJK_NOISE * square(simplex[i].distanceSquared(simplex[k]))) {
            double sum = u + v + w;
            offer(area.scale(area.dot(simplex[k]) / area.lengthSquared()), i, u / sum, j, v / sum, k, w / sum);
        } else {
            trySegment(i, k);
            trySegment(j, k);
        }
    }

    private void tryTetrahedron() {
        double a = area.cross(simplex[1], simplex[2]).dot(simplex[3]);
        double b = area.cross(simplex[2], simplex[0]).dot(simplex[3]);
        double c = area.cross(simplex[0], simplex[1]).dot(simplex[3]);
        double d = -area.dot(simplex[2]);
        double volume = a + b + c + d;
        double least = Tolerances.GJK_NOISE
                * simplex[0].lengthSquared()
                * simplex[1].lengthSquared()
                * simplex[3].lengthSquared();
        if (a * volume > least && b * volume > least && c * volume > least && d * volume > least) {
            offer(candidate.zero(), 0, a / volume, 1, b / volume, 2, c / volume);
            weights[3] = d / volume;
        } else {
            tryTriangle(0, 1, 3);
            tryTriangle(1, 2, 3);
            tryTriangle(2, 0, 3);
        }
    }

    private void offer(Vector3 point, int i, double u, int j, double v, int k, double w) {
        double squared = point.lengthSquared();
        if (squared < nearestSquared) {
            nearestSquared = squared;
            nearest.set(point);
            Arrays.fill(weights, 0);
            weights[i] += u;
            weights[j] += v;
            weights[k] += w;
        }
    }

    private static double square(double value) {
        return value * value;
    }
}
