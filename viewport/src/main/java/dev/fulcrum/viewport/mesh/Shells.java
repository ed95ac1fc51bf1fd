package dev.fulcrum.viewport.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector4dc;

/**
 * The pieces of a mesh whose front faces hide their back faces. Exporters mark most solid things as double-sided, which
 * would double the triangles to draw. A shell faces outwards, and is closed, or open on just one side of its box as the
 * foot of a tree is.
 */
public final class Shells {

    public static final Shells NONE = new Shells(new int[0], List.of());

    /** In place of the number of a shell. */
    public static final int NO_SHELL = -1;

    private static final int UNSEEN = -2;
    private static final int CLOSED = -1;

    /** How far a rim may be from the side of its box, as a share of the box's depth there. */
    private static final double SLACK = 1e-3;

    /** The least share of its box that a shell fills. With less, it is a sheet. */
    private static final double FILLED = 1e-3;

    /** With fewer triangles a piece encloses nothing. */
    private static final int FEWEST_TRIANGLES = 3;

    /** @param open the index in the box of the side that it is open on, or {@link #CLOSED} */
    private record Shell(float[] box, int open) {}

    private final int[] byVertex;
    private final List<Shell> shells;

    private Shells(int[] byVertex, List<Shell> shells) {
        this.byVertex = byVertex;
        this.shells = shells;
    }

    public static Shells of(float[] positions, List<Patch> patches) {
        List<Patch.Level> levels =
                patches.stream().map(patch -> patch.levels().get(0)).toList();
        int[] points = levels.stream()
                .flatMapToInt(level ->
                        IntStream.range(0, level.corners().length).map(i -> level.points()[level.corners()[i]]))
                .toArray();
        int[] vertices = levels.stream()
                .flatMapToInt(level -> IntStream.of(level.vertices()))
                .toArray();
        return of(positions, points, vertices);
    }

    /**
     * @param points for each triangle's three corners, a vertex that stands for all those in its place
     * @param vertices for each of those corners, its own
     */
    static Shells of(float[] positions, int[] points, int[] vertices) {
        Forest pieces = new Forest(points.length / 3);
        boolean[] rim = joinAcrossSides(points, positions.length / 3, pieces);
        long[] byPiece = IntStream.range(0, points.length / 3)
                .mapToLong(triangle -> (long) pieces.root(triangle) << 32 | triangle)
                .sorted()
                .toArray();
        int[] byVertex = new int[positions.length / 3];
        Arrays.fill(byVertex, UNSEEN);
        List<Shell> shells = new ArrayList<>();
        for (int from = 0, to; from < byPiece.length; from = to) {
            to = endOfGroup(byPiece, from, byPiece.length);
            int[] corners = new int[3 * (to - from)];
            for (int i = 0; i < corners.length; i++) {
                corners[i] = 3 * (int) byPiece[from + i / 3] + i % 3;
            }
            int number = to - from >= FEWEST_TRIANGLES && addIfShell(positions, points, rim, corners, shells)
                    ? shells.size() - 1
                    : NO_SHELL;
            for (int corner : corners) {
                int before = byVertex[vertices[corner]];
                byVertex[vertices[corner]] = before == UNSEEN || before == number ? number : NO_SHELL;
            }
        }
        return shells.isEmpty() ? NONE : new Shells(byVertex, List.copyOf(shells));
    }

    /**
     * Joins each two triangles that alone share a side and run along it in opposite ways. Returns for each corner whether
     * the side that starts there is any other kind.
     */
    private static boolean[] joinAcrossSides(int[] points, int pointCount, Forest pieces) {
        int[] starts = new int[pointCount + 1];
        for (int corner = 0; corner < points.length; corner++) {
            starts[Math.min(points[corner], points[next(corner)])]++;
        }
        for (int point = 0; point < pointCount; point++) {
            starts[point + 1] += starts[point];
        }
        // Under its lesser point, a side is its greater point and its corner.
        long[] sides = new long[points.length];
        for (int corner = 0; corner < points.length; corner++) {
            int a = points[corner];
            int b = points[next(corner)];
            sides[--starts[Math.min(a, b)]] = (long) Math.max(a, b) << 32 | corner;
        }
        boolean[] rim = new boolean[points.length];
        Arrays.fill(rim, true);
        for (int point = 0; point < pointCount; point++) {
            Arrays.sort(sides, starts[point], starts[point + 1]);
            for (int from = starts[point], to; from < starts[point + 1]; from = to) {
                to = endOfGroup(sides, from, starts[point + 1]);
                int one = (int) sides[from];
                int other = (int) sides[to - 1];
                if (to - from == 2 && points[one] != points[other]) {
                    pieces.join(one / 3, other / 3);
                    rim[one] = false;
                    rim[other] = false;
                }
            }
        }
        return rim;
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    /** Where the numbers that have the same upper half end. */
    private static int endOfGroup(long[] sorted, int from, int limit) {
        int to = from + 1;
        while (to < limit && sorted[to] >> 32 == sorted[from] >> 32) {
            to++;
        }
        return to;
    }

    private static boolean addIfShell(float[] positions, int[] points, boolean[] rim, int[] corners, List<Shell> into) {
        float[] box = Patches.emptyBox();
        float[] rimBox = Patches.emptyBox();
        for (int corner : corners) {
            Patches.grow(box, positions, points[corner]);
            if (rim[corner]) {
                Patches.grow(rimBox, positions, points[corner]);
                Patches.grow(rimBox, positions, points[next(corner)]);
            }
        }
        int open = CLOSED;
        for (int side = 0; side < 6; side++) {
            if (Math.abs(rimBox[(side + 3) % 6] - box[side]) <= SLACK * Patches.size(box, side % 3)) {
                open = side;
            }
        }
        if (open == CLOSED && rimBox[0] <= rimBox[3]) {
            return false;
        }
        // Measured from a point on the open side, the lid would add no volume.
        int origin = open < 3 ? 0 : 3;
        double volume = 0;
        double[] p = new double[9];
        for (int first = 0; first < corners.length; first += 3) {
            for (int i = 0; i < p.length; i++) {
                p[i] = ((double) positions[3 * points[corners[first + i / 3]] + i % 3] - box[origin + i % 3])
                        / Patches.size(box, i % 3);
            }
            volume += p[0] * (p[4] * p[8] - p[5] * p[7])
                    + p[1] * (p[5] * p[6] - p[3] * p[8])
                    + p[2] * (p[3] * p[7] - p[4] * p[6]);
        }
        return volume / 6 > FILLED && into.add(new Shell(box, open));
    }

    /** The number of the shell that all of a vertex's triangles are in, or {@link #NO_SHELL}. */
    public int at(int vertex) {
        return byVertex.length == 0 ? NO_SHELL : byVertex[vertex];
    }

    /**
     * Whether none of a shell's back faces can show: it is all past the near plane, and its opening is turned away.
     *
     * @param matrix from the mesh's space, to a w that must be at least {@code near}
     * @param eye a homogeneous point in the mesh's space
     */
    public boolean hidesItsBack(int number, Matrix4dc matrix, double near, Vector4dc eye) {
        if (number < 0) {
            return false;
        }
        float[] box = shells.get(number).box();
        int open = shells.get(number).open();
        double leastW = matrix.m03() * box[matrix.m03() > 0 ? 0 : 3]
                + matrix.m13() * box[matrix.m13() > 0 ? 1 : 4]
                + matrix.m23() * box[matrix.m23() > 0 ? 2 : 5]
                + matrix.m33();
        return leastW >= near
                && (open == CLOSED || (eye.get(open % 3) - eye.w() * box[open]) * (open < 3 ? 1 : -1) >= 0);
    }
}
