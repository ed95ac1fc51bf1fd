package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import java.util.Arrays;
import java.util.List;

/** The volume, centroid and inertia of solids of unit density, summed part by part. */
public final class MassProperties {
    private double volume;

    /** Moments are taken about a point of the first part, so that a far offset costs no precision. */
    private final Vector3 datum = new Vector3();

    private final Vector3 firstMoment = new Vector3();

    /** The integral of r rᵀ over the volume. Every matrix here is symmetric, 3 by 3, row by row. */
    private final double[] secondMoment = new double[9];

    /** The moments of inertia of one kilogram about three axes at right angles, which make it diagonal. */
    public record Principal(Vector3 moments, Rotation axes) {}

    public static MassProperties of(Convex convex) {
        return new MassProperties().add(convex);
    }

    public MassProperties add(Convex convex) {
        Vector3[] points = new Vector3[convex.vertexCount()];
        if (volume == 0) {
            datum.set(convex.vertex(0));
        }
        Arrays.setAll(points, i -> new Vector3().difference(convex.vertex(i), datum));
        if (convex.isRound()) {
            addCapsule(points[0], points[points.length - 1], convex.radius());
            return this;
        }
        for (int[] loop : convex.topology().faces()) {
            for (int i = 2; i < loop.length; i++) {
                addTetrahedron(points[0], points[loop[0]], points[loop[i - 1]], points[loop[i]]);
            }
        }
        return this;
    }

    public double volume() {
        return volume;
    }

    public Vector3 centre() {
        return firstMoment.copy().scale(1 / volume).add(datum);
    }

    /** The inertia tensor of one kilogram about the centroid. */
    private double[] inertia() {
        double[] spread =
                Arrays.stream(secondMoment).map(part -> part * (1 / volume)).toArray();
        addOuter(spread, firstMoment.copy().scale(1 / volume), -1);
        double[] inertia = Arrays.stream(spread).map(part -> 0 - part).toArray();
        addDiagonal(inertia, spread[0] + spread[4] + spread[8]);
        return inertia;
    }

    /** Diagonalises the inertia by Jacobi's method: each turn about one axis clears one product of inertia. */
    public Principal principal() {
        double[] inertia = inertia();
        Frame axes = new Frame();
        Vector3[] basis = {new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)};
        for (int turn = 0; turn < 24; turn++) {
            Vector3 u = axes.rotate(basis[(turn + 1) % 3], new Vector3());
            Vector3 v = axes.rotate(basis[(turn + 2) % 3], new Vector3());
            double uu = form(inertia, u, u);
            double vv = form(inertia, v, v);
            double uv = form(inertia, u, v);
            if (Math.abs(uv) > 1e-12 * (uu + vv)) {
                double half = 0.25 * PortableMath.atan2(2 * uv, uu - vv);
                Vector3 about = basis[turn % 3].copy().scale(PortableMath.sin(half));
                Rotation step = new Rotation().set(about.x, about.y, about.z, PortableMath.cos(half));
                axes.rotation.product(axes.rotation, step).normalize();
                axes.refresh();
            }
        }
        double[] moments = new double[3];
        Arrays.setAll(moments, i -> form(inertia, axes.rotate(basis[i], basis[i]), basis[i]));
        return new Principal(new Vector3(moments[0], moments[1], moments[2]), axes.rotation);
    }

    private void addTetrahedron(Vector3 apex, Vector3 a, Vector3 b, Vector3 c) {
        double size = new Vector3().areaNormal(a, b, c).dotSpan(apex, a) / 6;
        Vector3 sum = apex.copy().add(a).add(b).add(c);
        volume += size;
        firstMoment.addScaled(sum, size / 4);
        for (Vector3 point : List.of(apex, a, b, c, sum)) {
            addOuter(secondMoment, point, size / 20);
        }
    }

    private void addCapsule(Vector3 from, Vector3 to, double radius) {
        double length = from.distance(to);
        double squared = radius * radius;
        double tube = Math.PI * squared * length;
        double caps = 4 * Math.PI * squared * radius / 3;
        double across = tube * squared / 4 + caps * squared / 5;
        // Each cap's centroid lies 3/8 of the radius beyond its end of the segment.
        double along = tube * length * length / 12 + caps * (squared / 5 + length * (length / 4 + 3 * radius / 8));
        Vector3 middle = new Vector3().lerp(from, to, 0.5);
        volume += tube + caps;
        firstMoment.addScaled(middle, tube + caps);
        addDiagonal(secondMoment, across);
        addOuter(secondMoment, new Vector3().difference(to, from).normalize(), along - across);
        addOuter(secondMoment, middle, tube + caps);
    }

    private static void addDiagonal(double[] matrix, double amount) {
        for (int i = 0; i < 9; i += 4) {
            matrix[i] += amount;
        }
    }

    private static void addOuter(double[] matrix, Vector3 v, double weight) {
        for (int i = 0; i < 9; i++) {
            matrix[i] += weight * v.get(i / 3) * v.get(i % 3);
        }
    }

    /** The product uᵀ M v. */
    private static double form(double[] matrix, Vector3 u, Vector3 v) {
        double sum = 0;
        for (int i = 0; i < 9; i++) {
            sum += u.get(i / 3) * matrix[i] * v.get(i % 3);
        }
        return sum;
    }
}
