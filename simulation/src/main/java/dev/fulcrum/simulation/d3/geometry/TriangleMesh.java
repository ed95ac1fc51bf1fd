package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** A surface of any triangles, found through a tree of bounding boxes. */
public final class TriangleMesh extends Surface {
    private final double[] coordinates;
    private final int[] corners;
    private final TriangleTree tree;

    /** The neighbours of vertex v are {@code neighbours[firstNeighbour[v]]} up to that of v + 1. */
    private final int[] firstNeighbour;

    private final int[] neighbours;
    private final BitSet rim = new BitSet();
    private final boolean buriedFaces;

    /**
     * Welds points that coincide, so that neighbouring triangles know of each other, and drops triangles with no area.
     *
     * @param coordinates x, y, z, x, y, z…; kept, and not to be changed
     * @param indices three points for each triangle
     */
    public TriangleMesh(double[] coordinates, int[] indices) {
        this.coordinates = coordinates;
        corners = weld(indices);
        long[] links = sortedLinks();
        buriedFaces = IntStream.range(2, links.length).anyMatch(i -> links[i] == links[i - 2]);
        firstNeighbour = new int[coordinates.length / 3 + 1];
        int[] found = new int[links.length];
        int count = 0;
        for (int i = 0; i < links.length; i++) {
            if (i == 0 || links[i] != links[i - 1]) {
                firstNeighbour[(int) (links[i] >> 32) + 1]++;
                found[count++] = (int) links[i];
                if (i + 1 == links.length || links[i + 1] != links[i]) {
                    rim.set((int) links[i]);
                }
            }
        }
        for (int vertex = 1; vertex < firstNeighbour.length; vertex++) {
            firstNeighbour[vertex] += firstNeighbour[vertex - 1];
        }
        neighbours = Arrays.copyOf(found, count);
        tree = new TriangleTree(coordinates, corners);
        bounds.set(tree.bounds());
    }

    private int[] weld(int[] indices) {
        record Place(double x, double y, double z) {}
        Map<Place, Integer> firstAt = new HashMap<>();
        Vector3[] points = Vector3.array(3);
        Vector3 area = new Vector3();
        int[] welded = new int[indices.length];
        int count = 0;
        for (int first = 0; first < indices.length; first += 3) {
            for (int corner = 0; corner < 3; corner++) {
                int index = indices[first + corner];
                // Adding zero turns -0 into 0, which a record would tell apart.
                Vector3 point = vertex(index, points[corner]).shift(0);
                welded[count + corner] = firstAt.computeIfAbsent(new Place(point.x, point.y, point.z), place -> index);
            }
            double size = points[0].distanceSquared(points[1]) + points[0].distanceSquared(points[2]);
            if (area.areaNormal(points[0], points[1], points[2]).length() > Tolerances.DEGENERATE_TRIANGLE * size) {
                count += 3;
            }
        }
        return Arrays.copyOf(welded, count);
    }

    /** Each side of each triangle in both directions, as two vertices in a long. */
    private long[] sortedLinks() {
        long[] links = new long[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            long tail = corners[i];
            long head = corners[i % 3 == 2 ? i - 2 : i + 1];
            links[2 * i] = tail << 32 | head;
            links[2 * i + 1] = head << 32 | tail;
        }
        Arrays.sort(links);
        return links;
    }

    @Override
    public void query(Box box, Visitor visitor) {
        tree.query(box, visitor);
    }

    @Override
    public void sweep(Box box, Vector3 direction, double distance, Visitor visitor) {
        tree.sweep(box, direction, distance, visitor);
    }

    @Override
    public int corner(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    @Override
    public Vector3 vertex(int vertex, Vector3 out) {
        return out.set(coordinates[3 * vertex], coordinates[3 * vertex + 1], coordinates[3 * vertex + 2]);
    }

    @Override
    public int neighbourSlots(int vertex) {
        return firstNeighbour[vertex + 1] - firstNeighbour[vertex];
    }

    @Override
    public int neighbour(int vertex, int slot) {
        return neighbours[firstNeighbour[vertex] + slot];
    }

    @Override
    public boolean isOnRim(int vertex) {
        return rim.get(vertex);
    }

    @Override
    public boolean hasBuriedFaces() {
        return buriedFaces;
    }
}
