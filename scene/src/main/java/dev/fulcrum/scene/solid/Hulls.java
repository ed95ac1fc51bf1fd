package dev.fulcrum.scene.solid;

import com.github.quickhull3d.Point3d;
import com.github.quickhull3d.QuickHull3D;
import dev.fulcrum.scene.math.Vector3;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;

/** Makes polytopes: boxes, cylinders and the convex hulls of points. */
public final class Hulls {
    /** A cylinder is a prism of this many sides, with its corners on the true circle. */
    public static final int CYLINDER_SIDES = 32;

    /**
     * Faces that are flat to within this share of the hull's thinnest extent become one. Points in files are rounded,
     * and a body would rock on a base that had split into triangles.
     */
    private static final double FLATNESS = 2e-4;

    private static final Topology BOX = prism(4);
    private static final Topology CYLINDER = prism(CYLINDER_SIDES);

    private Hulls() {}

    /** A box about the origin, from its full extents. */
    public static Convex box(double width, double height, double depth) {
        Vector3[] corners = new Vector3[8];
        for (int i = 0; i < corners.length; i++) {
            int around = i % 4;
            corners[i] = new Vector3(
                            around == 0 || around == 3 ? width : -width,
                            i < 4 ? -height : height,
                            around < 2 ? depth : -depth)
                    .scale(0.5);
        }
        return new Convex(corners, BOX, 0).measure();
    }

    /** A cylinder about the origin, along Y. */
    public static Convex cylinder(double radius, double height) {
        Vector3[] corners = new Vector3[2 * CYLINDER_SIDES];
        for (int i = 0; i < corners.length; i++) {
            double angle = 2 * Math.PI * (i % CYLINDER_SIDES) / CYLINDER_SIDES;
            double y = i < CYLINDER_SIDES ? -height / 2 : height / 2;
            corners[i] = new Vector3(radius * StrictMath.cos(angle), y, radius * StrictMath.sin(angle));
        }
        return new Convex(corners, CYLINDER, 0).measure();
    }

    /**
     * The convex hull of points given as x, y, z, x, y, z…, with coplanar faces merged.
     *
     * @throws IllegalArgumentException if the points enclose no volume
     */
    public static Convex of(double[] coordinates) {
        // The library can fail, or bend a face, where points are almost in line. Shaking them apart cures that.
        double size = Arrays.stream(coordinates).map(Math::abs).max().orElse(0);
        Random dice = new Random(1);
        Convex shaken = DoubleStream.of(1e-9, 1e-8, 1e-7, 1e-6, 1e-5)
                .mapToObj(shake -> Arrays.stream(coordinates)
                        .map(value -> value + shake * size * (dice.nextDouble() - 0.5))
                        .toArray())
                .flatMap(points -> attempt(points, QuickHull3D.AUTOMATIC_TOLERANCE).stream())
                .filter(hull -> isSound(hull, hull, FLATNESS * hull.innerRadius()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the points enclose no volume"));
        double coarsest = FLATNESS * 2 * shaken.innerRadius();
        return DoubleStream.of(coarsest, coarsest / 100, QuickHull3D.AUTOMATIC_TOLERANCE)
                .boxed()
                .flatMap(tolerance -> attempt(coordinates, tolerance).stream())
                .filter(hull -> isSound(hull, shaken, 10 * coarsest))
                .findFirst()
                .orElse(shaken);
    }

    private static Optional<Convex> attempt(double[] coordinates, double tolerance) {
        try {
            return Optional.of(build(coordinates, tolerance));
        } catch (RuntimeException failed) {
            return Optional.empty();
        }
    }

    private static Convex build(double[] coordinates, double tolerance) {
        QuickHull3D builder = new QuickHull3D();
        builder.setExplicitDistanceTolerance(tolerance);
        builder.build(coordinates);
        Point3d[] points = builder.getVertices();
        Vector3[] vertices = new Vector3[points.length];
        Arrays.setAll(vertices, i -> new Vector3(points[i].x, points[i].y, points[i].z));
        return new Convex(vertices, Topology.of(vertices.length, builder.getFaces()), 0).measure();
    }

    /** Whether merging left every face flat and outermost, and cut off no corner. */
    private static boolean isSound(Convex merged, Convex exact, double tolerance) {
        for (int face = 0; face < merged.faceCount(); face++) {
            double top = exact.extent(merged.normal(face));
            for (int vertex : merged.face(face)) {
                if (!(top - merged.normal(face).dot(merged.vertex(vertex)) <= tolerance)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The lower ring comes first, and each ring turns from +X toward +Z. */
    private static Topology prism(int sides) {
        int[][] faces = new int[sides + 2][sides];
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            faces[0][i] = i;
            faces[1][i] = 2 * sides - 1 - i;
            faces[i + 2] = new int[] {i, i + sides, next + sides, next};
        }
        return Topology.of(2 * sides, faces);
    }
}
