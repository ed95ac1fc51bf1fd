package dev.fulcrum.viewport.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a mesh into patches, and gives them coarser levels by vertex clustering (Rossignac and Borrel, 1993). */
public final class Patches {

    /** The finest grid, and the coarsest, in cells along the mesh's longest side. */
    private static final int MOST_CELLS = 1 << 20;

    private static final int FEWEST_CELLS = 2;

    /** A level is kept if it has no more than this share of the triangles of the one before. */
    private static final double WORTH_KEEPING = 0.75;

    /** The grid is moved by this share of that side, so that no wall falls on the seam down a symmetric mesh's middle. */
    private static final double SHIFT = 1.37e-4;

    private final float[] positions;
    private final int[] corners;
    private final float[] box = emptyBox();
    private final double side;

    /** For each vertex, the one that stands for it at the level in hand. */
    private final int[] standIns;

    /** A forest in which vertices share a root if edges within their cell join them, as none do across a seam. */
    private final Forest joined;

    /** For each vertex, one more than its index among the points of the patch in hand. */
    private final char[] local;

    private Patches(float[] positions, int[] corners) {
        this.positions = positions;
        this.corners = corners;
        standIns = IntStream.range(0, positions.length / 3).toArray();
        joined = new Forest(standIns.length);
        local = new char[standIns.length];
        Arrays.stream(corners).forEach(vertex -> grow(box, positions, vertex));
        side = size(box, longestAxis(box));
    }

    /** @param deforms whether vertices that are in one place may part, as a skin's do */
    public static List<Patch> of(float[] positions, int[] triangles, boolean deforms) {
        return new Patches(positions, triangles).build(deforms);
    }

    private List<Patch> build(boolean deforms) {
        List<int[]> groups = new ArrayList<>();
        int[] all = IntStream.range(0, corners.length / 3).toArray();
        split(all, 0, all.length, groups);
        if (!deforms) {
            cluster(0);
        }
        List<List<Patch.Level>> levels = groups.stream()
                .<List<Patch.Level>>map(group -> new ArrayList<>(List.of(level(0, cornersOf(group)))))
                .toList();
        // In a grid much finer than the triangles, none would go.
        int finest = Math.min(MOST_CELLS, 2 * Integer.highestOneBit((int) Math.sqrt(4.0 * all.length)));
        for (int cells = finest; cells >= FEWEST_CELLS && side > 0; cells /= 2) {
            cluster(side / cells);
            double cell = side / cells;
            List<Patch.Level> last =
                    levels.stream().map(made -> made.get(made.size() - 1)).toList();
            last.forEach(before -> join(before.vertices()));
            List<Patch.Level> next =
                    last.stream().map(before -> level(cell, before.vertices())).toList();
            // All patches take the same levels, or there would be cracks between them.
            if (count(next) < WORTH_KEEPING * count(last)) {
                IntStream.range(0, next.size()).forEach(i -> levels.get(i).add(next.get(i)));
            }
        }
        return levels.stream().map(made -> new Patch(List.copyOf(made))).toList();
    }

    private static int count(List<Patch.Level> levels) {
        return levels.stream().mapToInt(Patch.Level::triangleCount).sum();
    }

    /** Halves some triangles across the longest side of their box, until each part is small enough. */
    private void split(int[] triangles, int from, int to, List<int[]> groups) {
        if (to - from <= Patch.MOST_TRIANGLES) {
            int[] group = Arrays.copyOfRange(triangles, from, to);
            Arrays.sort(group);
            groups.add(group);
            return;
        }
        float[] around = emptyBox();
        for (int i = from; i < to; i++) {
            grow(around, positions, corners[3 * triangles[i]]);
        }
        int axis = longestAxis(around);
        double middle = around[axis] + size(around, axis) / 2;
        int cut = from;
        for (int i = from; i < to; i++) {
            int triangle = triangles[i];
            if (positions[3 * corners[3 * triangle] + axis] < middle) {
                triangles[i] = triangles[cut];
                triangles[cut++] = triangle;
            }
        }
        // A lopsided cut could nest as deep as there are triangles.
        int least = (to - from) / 16;
        cut = Math.max(from + least, Math.min(to - least, cut));
        split(triangles, from, cut, groups);
        split(triangles, cut, to, groups);
    }

    /** Joins the stand-ins that share a cell of some size; with none, those in the very same place. */
    private void cluster(double cell) {
        long count = IntStream.range(0, standIns.length)
                .filter(i -> standIns[i] == i)
                .count();
        int[] table = new int[4 * Integer.highestOneBit((int) count + 1)];
        for (int vertex = 0; vertex < standIns.length; vertex++) {
            if (standIns[vertex] != vertex) {
                standIns[vertex] = standIns[standIns[vertex]];
                continue;
            }
            int x = key(vertex, 0, cell);
            int y = key(vertex, 1, cell);
            int z = key(vertex, 2, cell);
            int slot = hash(x, y, z) & table.length - 1;
            for (int other; (other = table[slot] - 1) >= 0; slot = slot + 1 & table.length - 1) {
                if (key(other, 0, cell) == x && key(other, 1, cell) == y && key(other, 2, cell) == z) {
                    break;
                }
            }
            table[slot] = table[slot] == 0 ? vertex + 1 : table[slot];
            standIns[vertex] = table[slot] - 1;
        }
    }

    private int key(int vertex, int axis, double cell) {
        float value = positions[3 * vertex + axis];
        return cell == 0
                ? Float.floatToRawIntBits(value + 0f)
                : (int) (((double) value - box[axis] + SHIFT * side) / cell);
    }

    private static int hash(int x, int y, int z) {
        long mixed = ((x * 0x9E3779B97F4A7C15L + y) * 0xC2B2AE3D27D4EB4FL + z) * 0x9E3779B97F4A7C15L;
        return (int) (mixed >>> 32) ^ (int) (mixed >>> 45);
    }

    private int[] cornersOf(int[] triangles) {
        int[] vertices = new int[3 * triangles.length];
        Arrays.setAll(vertices, at -> corners[3 * triangles[at / 3] + at % 3]);
        return vertices;
    }

    private void join(int[] vertices) {
        for (int at = 0; at < vertices.length; at++) {
            int next = vertices[at % 3 == 2 ? at - 2 : at + 1];
            if (standIns[vertices[at]] == standIns[next]) {
                joined.join(vertices[at], next);
            }
        }
    }

    /** Those of some triangles whose corners have three different stand-ins. */
    private Patch.Level level(double cell, int[] vertices) {
        int[] points = new int[vertices.length];
        char[] indices = new char[vertices.length];
        int[] kept = new int[vertices.length];
        int pointCount = 0;
        int count = 0;
        for (int first = 0; first < vertices.length; first += 3) {
            int a = standIns[vertices[first]];
            int b = standIns[vertices[first + 1]];
            int c = standIns[vertices[first + 2]];
            for (int at = first; a != b && b != c && c != a && at < first + 3; at++) {
                int point = standIns[vertices[at]];
                if (local[point] == 0) {
                    points[pointCount++] = point;
                    local[point] = (char) pointCount;
                }
                indices[count] = (char) (local[point] - 1);
                kept[count++] = joined.root(vertices[at]);
            }
        }
        for (int i = 0; i < pointCount; i++) {
            local[points[i]] = 0;
        }
        return new Patch.Level(
                cell, Arrays.copyOf(points, pointCount), Arrays.copyOf(indices, count), Arrays.copyOf(kept, count));
    }

    static float[] emptyBox() {
        float far = Float.POSITIVE_INFINITY;
        return new float[] {far, far, far, -far, -far, -far};
    }

    static void grow(float[] box, float[] positions, int vertex) {
        for (int axis = 0; axis < 3; axis++) {
            float value = positions[3 * vertex + axis];
            box[axis] = value < box[axis] ? value : box[axis];
            box[axis + 3] = value > box[axis + 3] ? value : box[axis + 3];
        }
    }

    static double size(float[] box, int axis) {
        return (double) box[axis + 3] - box[axis];
    }

    private static int longestAxis(float[] box) {
        int longer = size(box, 0) >= size(box, 1) ? 0 : 1;
        return size(box, longer) >= size(box, 2) ? longer : 2;
    }
}
