package dev.fulcrum.viewport.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable triangle mesh, wound counter-clockwise from outside. The arrays that it hands out are its own. */
public final class Mesh {
    /** An edge is five numbers: two points, the faces on its two sides, and its kind. */
    public static final int EDGE_STRIDE = 5;

    /** In place of an edge's second face, where the mesh is open. */
    public static final int NO_FACE = -1;

    /** An edge that shows only where it is on the silhouette. */
    public static final int SMOOTH = 0;

    /** A shallow edge or a marking, drawn faintly. */
    public static final int SEAM = 1;

    /** A sharp edge. */
    public static final int CREASE = 2;

    private static final double CREASE_COSINE = Math.cos(Math.toRadians(35));
    private static final double COPLANAR_COSINE = Math.cos(Math.toRadians(0.5));

    private final double[] points;
    private final int[] triangles;
    private final BitSet rounded;
    private final double[] faceNormals;
    private final double[] pointNormals;
    private final int[] edges;
    private final boolean closed;
    private final int creases;
    private final Shells shells;

    /** Says which edges of a rounded surface are drawn as markings. */
    interface Markings {
        boolean has(int pointA, int pointB);
    }

    Mesh(double[] points, int[] triangles, BitSet rounded, Markings markings) {
        this.points = points;
        this.triangles = triangles;
        this.rounded = rounded;
        faceNormals = new double[triangles.length];
        pointNormals = new double[rounded.isEmpty() ? 0 : points.length];
        findNormals();
        edges = findEdges(markings);
        boolean open = false;
        int sharp = 0;
        for (int at = 0; at < edges.length; at += EDGE_STRIDE) {
            open |= edges[at + 3] == NO_FACE;
            sharp += edges[at + 4] == CREASE ? 1 : 0;
        }
        closed = !open;
        creases = sharp;
        shells = open ? Shells.of(narrowed(points), triangles, triangles) : Shells.NONE;
    }

    private static float[] narrowed(double[] values) {
        float[] narrow = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            narrow[i] = (float) values[i];
        }
        return narrow;
    }

    /** A mesh of flat faces, from x, y, z triples and index triples, which it keeps. */
    static Mesh faceted(double[] points, int[] triangles) {
        return new Mesh(points, triangles, new BitSet(), (a, b) -> false);
    }

    public double[] points() {
        return points;
    }

    public int[] triangles() {
        return triangles;
    }

    /** An x, y, z triple for each triangle. */
    public double[] faceNormals() {
        return faceNormals;
    }

    /** An x, y, z triple for each point, for shading the faces that are {@link #isRounded rounded}. */
    public double[] pointNormals() {
        return pointNormals;
    }

    /** Whether a face stands for part of a curved surface. */
    public boolean isRounded(int face) {
        return rounded.get(face);
    }

    /** The edges that can ever show; those between coplanar faces of a closed surface are left out. */
    public int[] edges() {
        return edges;
    }

    /** How many of the edges are sharp. */
    public int creases() {
        return creases;
    }

    /** Whether the mesh has no rim, so that its back faces are never seen from outside. */
    public boolean isClosed() {
        return closed;
    }

    /** Of a mesh that is not closed. */
    public Shells shells() {
        return shells;
    }

    /** The least t at which {@code origin + t * direction} meets a face from either side, or infinity; {@code normal} receives the face's. */
    public double cast(Vector3dc origin, Vector3dc direction, Vector3d normal) {
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        double nearest = Double.POSITIVE_INFINITY;
        for (int at = 0; at < triangles.length; at += 3) {
            point(triangles[at], a);
            point(triangles[at + 1], b);
            point(triangles[at + 2], c);
            double t = Intersectiond.intersectRayTriangle(origin, direction, a, b, c, 1e-18);
            if (t >= 0 && t < nearest) {
                nearest = t;
                normal.set(faceNormals[at], faceNormals[at + 1], faceNormals[at + 2]);
            }
        }
        return nearest;
    }

    public Vector3d point(int index, Vector3d into) {
        return into.set(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    private void findNormals() {
        Vector3d corner = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d side = new Vector3d();
        for (int at = 0; at < triangles.length; at += 3) {
            point(triangles[at], corner);
            point(triangles[at + 1], normal)
                    .sub(corner)
                    .cross(point(triangles[at + 2], side).sub(corner));
            add(faceNormals, at, normal);
            normalise(faceNormals, at);
            if (rounded.get(at / 3)) {
                normal.set(faceNormals[at], faceNormals[at + 1], faceNormals[at + 2]);
                for (int k = 0; k < 3; k++) {
                    // Weighting by the corner's angle makes the result independent of how a quad was split.
                    point(triangles[at + k], corner);
                    Vector3d toNext =
                            point(triangles[at + (k + 1) % 3], new Vector3d()).sub(corner);
                    double angle = toNext.angle(
                            point(triangles[at + (k + 2) % 3], side).sub(corner));
                    add(pointNormals, 3 * triangles[at + k], normal.mul(angle, side));
                }
            }
        }
        for (int at = 0; at < pointNormals.length; at += 3) {
            normalise(pointNormals, at);
        }
    }

    private static void add(double[] vectors, int at, Vector3dc vector) {
        vectors[at] += vector.x();
        vectors[at + 1] += vector.y();
        vectors[at + 2] += vector.z();
    }

    private static void normalise(double[] vectors, int at) {
        double length = Vector3d.length(vectors[at], vectors[at + 1], vectors[at + 2]);
        for (int k = 0; k < 3; k++) {
            vectors[at + k] = length > 0 ? vectors[at + k] / length : 0;
        }
    }

    private int[] findEdges(Markings markings) {
        int[] found = new int[EDGE_STRIDE * triangles.length];
        int end = 0;
        Map<Long, Integer> unpaired = new HashMap<>();
        for (int corner = 0; corner < triangles.length; corner++) {
            int a = triangles[corner];
            int b = triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
            Integer twin = unpaired.remove((long) b * points.length + a);
            if (twin == null) {
                unpaired.put((long) a * points.length + b, end);
                System.arraycopy(new int[] {a, b, corner / 3, NO_FACE, CREASE}, 0, found, end, EDGE_STRIDE);
                end += EDGE_STRIDE;
            } else {
                found[twin + 3] = corner / 3;
            }
        }
        return classify(found, end, markings);
    }

    private int[] classify(int[] found, int end, Markings markings) {
        int kept = 0;
        for (int at = 0; at < end; at += EDGE_STRIDE) {
            int left = found[at + 2];
            int right = found[at + 3];
            double cosine = right == NO_FACE ? -1 : cosineBetween(left, right);
            if (right != NO_FACE && rounded.get(left) && rounded.get(right)) {
                found[at + 4] = markings.has(found[at], found[at + 1]) ? SEAM : SMOOTH;
            } else if (cosine > CREASE_COSINE) {
                found[at + 4] = SEAM;
            }
            if (cosine < COPLANAR_COSINE) {
                System.arraycopy(found, at, found, kept, EDGE_STRIDE);
                kept += EDGE_STRIDE;
            }
        }
        return Arrays.copyOf(found, kept);
    }

    private double cosineBetween(int faceA, int faceB) {
        double[] n = faceNormals;
        return n[3 * faceA] * n[3 * faceB] + n[3 * faceA + 1] * n[3 * faceB + 1] + n[3 * faceA + 2] * n[3 * faceB + 2];
    }
}
