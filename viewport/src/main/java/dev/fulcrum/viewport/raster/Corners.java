package dev.fulcrum.viewport.raster;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.viewport.mesh.Patch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The vertices of the triangle in hand, and their lit colours. A vertex is lit once for the triangles that share it. */
final class Corners {

    /** A corner's whole share, in fixed point. */
    static final int WHOLE = 1 << 16;

    private static final int FULL_LIGHT = 200;
    private static final int UNLIT = Argb.OPAQUE | FULL_LIGHT;
    private static final int NO_VERTEX = Integer.MIN_VALUE;

    private final boolean glass;

    private PatchBatch.@Nullable Copy copy;
    private char[] points = {};
    private int[] vertices = {};
    private boolean faceted;
    private boolean unlit;
    private boolean[] baked = {};
    private boolean allPlain;
    float[] uvs = {};

    /** For each point, the vertex that was last lit there, complemented if from behind; and its lit colour. */
    private int[] litVertices = {};

    private long[] litColours = {};

    /** The last normal that was lit and its light, since the corners of a flat face have the same. */
    private float normalX;

    private float normalY;
    private float normalZ;
    private int onNormal;

    /** The triangle's vertices. */
    int a;

    int b;
    int c;

    /** The first corner's lit colour in lanes, and the others' less that. Alpha is what shadow leaves, or glass's own. */
    private long first;

    private long towardsB;
    private long towardsC;

    Corners(boolean glass) {
        this.glass = glass;
    }

    void take(PatchBatch.Copy next, Patch.Level level) {
        copy = next;
        points = level.corners();
        vertices = level.vertices();
        uvs = next.surface().uvs();
        baked = next.surface().baked();
        allPlain = !glass
                && next.surface().finish().texture() == null
                && next.surface().finish().cutoff() == 0;
        unlit = next.surface().finish().unlit();
        faceted = !unlit && next.surface().normals().length == 0;
        int count = level.points().length;
        if (litVertices.length < count) {
            litVertices = new int[2 * Integer.highestOneBit(count)];
            litColours = new long[litVertices.length];
        }
        Arrays.fill(litVertices, 0, count, NO_VERTEX);
        normalX = Float.NaN;
    }

    void select(int triangle, boolean front) {
        a = vertices[3 * triangle];
        b = vertices[3 * triangle + 1];
        c = vertices[3 * triangle + 2];
        if (faceted) {
            int falling = onFace(front ? 1 : -1);
            first = lit(a, falling);
            towardsB = lit(b, falling) - first;
            towardsC = lit(c, falling) - first;
            return;
        }
        int side = front ? 0 : -1;
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            int vertex = vertices[corner];
            if (litVertices[points[corner]] != (vertex ^ side)) {
                litVertices[points[corner]] = vertex ^ side;
                litColours[points[corner]] = lit(vertex, unlit ? UNLIT : onVertex(vertex, side | 1));
            }
        }
        first = litColours[points[3 * triangle]];
        towardsB = litColours[points[3 * triangle + 1]] - first;
        towardsC = litColours[points[3 * triangle + 2]] - first;
    }

    /** Whether the triangle is solid, and has all of its colour from its corners. */
    boolean arePlain() {
        return baked.length == 0 ? allPlain : baked[a];
    }

    /** From once to twice the most that a channel differs between the first corner and another. */
    int contrast() {
        long bits = magnitudes(towardsB) | magnitudes(towardsC);
        bits |= bits >>> 32;
        return 1 + (int) ((bits | bits >>> 16) & 255);
    }

    /** The size of each lane of a difference, to within two. */
    private static long magnitudes(long lanes) {
        return (lanes ^ lanes >>> 8) & Argb.LANES;
    }

    boolean areAlike() {
        return (towardsB | towardsC) == 0;
    }

    /** The lit colour where the second and third corners have these weights, which together are at most 256. */
    int blend(int weightB, int weightC) {
        long sum = (first << 8) + towardsB * weightB + towardsC * weightC;
        return (int) (sum >>> 32) & ~Argb.RED_BLUE | (int) sum >>> 8 & Argb.RED_BLUE;
    }

    /** As a weight. */
    int opacity() {
        return Argb.weight(colour(a));
    }

    private int onVertex(int vertex, int sign) {
        PatchBatch.Copy own = requireNonNull(copy);
        float[] normals = own.surface().normals();
        float x = sign * normals[3 * vertex];
        float y = sign * normals[3 * vertex + 1];
        float z = sign * normals[3 * vertex + 2];
        if (x != normalX || y != normalY || z != normalZ) {
            normalX = x;
            normalY = y;
            normalZ = z;
            onNormal = own.light().on(x, y, z);
        }
        return onNormal;
    }

    private int onFace(int sign) {
        PatchBatch.Copy own = requireNonNull(copy);
        float[] p = own.surface().positions();
        double x = p[3 * b] - p[3 * a];
        double y = p[3 * b + 1] - p[3 * a + 1];
        double z = p[3 * b + 2] - p[3 * a + 2];
        double otherX = sign * (p[3 * c] - p[3 * a]);
        double otherY = sign * (p[3 * c + 1] - p[3 * a + 1]);
        double otherZ = sign * (p[3 * c + 2] - p[3 * a + 2]);
        return own.light().on(y * otherZ - z * otherY, z * otherX - x * otherZ, x * otherY - y * otherX);
    }

    private int colour(int vertex) {
        return requireNonNull(copy).surface().colour(vertex);
    }

    private long lit(int vertex, int falling) {
        int colour = colour(vertex);
        int weight = Math.min(Argb.FULL, (falling & 255) * Argb.FULL / FULL_LIGHT);
        return ((Argb.lanes(colour & ~Argb.OPAQUE) * weight) >>> 8 & Argb.LANES)
                | Argb.lanes((glass ? colour : falling) & Argb.OPAQUE);
    }
}
