package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
            corners[i] = new Vector3(radius * PortableMath.cos(angle), y, radius * PortableMath.sin(angle));
        }
        return new Convex(corners, CYLINDER, 0).measure();
    }

    /** The convex hull of points, with coplanar faces merged; null if they enclose no volume. */
    public static @Nullable Convex of(List<Vec3> points) {
        ConvexHull hull = ConvexHull.of(points, FLATNESS);
        if (hull == null) {
            return null;
        }
        Vector3[] vertices = Arrays.stream(hull.corners())
                .mapToObj(corner -> new Vector3().set(points.get(corner)))
                .toArray(Vector3[]::new);
        return new Convex(vertices, Topology.of(vertices.length, hull.faces()), 0).measure();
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
