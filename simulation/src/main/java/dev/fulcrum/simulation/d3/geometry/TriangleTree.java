package dev.fulcrum.simulation.d3.geometry;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Vector3;
import java.util.stream.IntStream;

/**
 * A fixed tree of bounding boxes with one triangle in each leaf. Nodes lie in depth-first order and know where their
 * subtree ends, so a search needs no stack and any number of threads may search at once.
 */
final class TriangleTree {
    /** Low x, y, z and high x, y, z of each node, rounded outward. */
    private final float[] boxes;

    /** For a branch, the node after its subtree; for a leaf, the complement of its triangle. */
    private final int[] links;

    TriangleTree(double[] coordinates, int[] corners) {
        int triangles = corners.length / 3;
        links = new int[Math.max(0, 2 * triangles - 1)];
        boxes = new float[6 * links.length];
        float[] leaves = new float[6 * triangles];
        for (int i = 0; i < 3 * triangles; i++) {
            int first = i - i % 3;
            double a = coordinates[3 * corners[first] + i % 3];
            double b = coordinates[3 * corners[first + 1] + i % 3];
            double c = coordinates[3 * corners[first + 2] + i % 3];
            leaves[first + i] = Math.nextDown((float) Math.min(a, Math.min(b, c)));
            leaves[first + i + 3] = Math.nextUp((float) Math.max(a, Math.max(b, c)));
        }
        if (triangles > 0) {
            build(0, IntStream.range(0, triangles).toArray(), 0, triangles, leaves);
        }
    }

    Box bounds() {
        Box box = new Box();
        if (links.length > 0) {
            box.low.set(boxes[0], boxes[1], boxes[2]);
            box.high.set(boxes[3], boxes[4], boxes[5]);
        }
        return box;
    }

    private void build(int node, int[] order, int from, int to, float[] leaves) {
        if (to - from == 1) {
            System.arraycopy(leaves, 6 * order[from], boxes, 6 * node, 6);
            links[node] = ~order[from];
            return;
        }
        int middle = split(order, from, to, leaves);
        int left = node + 1;
        int right = node + 2 * (middle - from);
        build(left, order, from, middle, leaves);
        build(right, order, middle, to, leaves);
        links[node] = node + 2 * (to - from) - 1;
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[6 * left + axis], boxes[6 * right + axis]);
            boxes[6 * node + 3 + axis] = Math.max(boxes[6 * left + 3 + axis], boxes[6 * right + 3 + axis]);
        }
    }

    /** Parts triangles at the middle of the axis along which their centres spread most. */
    private static int split(int[] order, int from, int to, float[] leaves) {
        Box spread = new Box().clear();
        Vector3 centre = new Vector3();
        for (int i = from; i < to; i++) {
            spread.include(centreOf(order[i], leaves, centre));
        }
        Vector3 size = new Vector3().difference(spread.high, spread.low);
        int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
        double cut = spread.low.get(axis) + size.get(axis) / 2;
        int middle = from;
        for (int i = from; i < to; i++) {
            int triangle = order[i];
            if (centreOf(triangle, leaves, centre).get(axis) < cut) {
                order[i] = order[middle];
                order[middle++] = triangle;
            }
        }
        return middle == from || middle == to ? (from + to) >>> 1 : middle;
    }

    private static Vector3 centreOf(int triangle, float[] leaves, Vector3 out) {
        int at = 6 * triangle;
        return out.set(leaves[at] + leaves[at + 3], leaves[at + 1] + leaves[at + 4], leaves[at + 2] + leaves[at + 5])
                .scale(0.5);
    }

    void query(Box box, Surface.Visitor visitor) {
        Vector3 low = box.low;
        Vector3 high = box.high;
        for (int node = 0; node < links.length; ) {
            int at = 6 * node;
            boolean meets = boxes[at] <= high.x
                    && boxes[at + 3] >= low.x
                    && boxes[at + 2] <= high.z
                    && boxes[at + 5] >= low.z
                    && boxes[at + 1] <= high.y
                    && boxes[at + 4] >= low.y;
            int link = links[node];
            if (meets && link < 0 && visitor.visit(~link) < 0) {
                return;
            }
            node = meets || link < 0 ? node + 1 : link;
        }
    }

    void sweep(Box box, Vector3 direction, double distance, Surface.Visitor visitor) {
        double remaining = distance;
        for (int node = 0; node < links.length && remaining >= 0; ) {
            double enter = Math.max(0, entry(node, box, direction, 1));
            boolean meets = enter <= remaining && enter <= -entry(node, box, direction, -1);
            int link = links[node];
            if (meets && link < 0) {
                remaining = visitor.visit(~link);
            }
            node = meets || link < 0 ? node + 1 : link;
        }
    }

    /** When a moving box enters a node. With a sign of -1 time runs backward, which gives minus the time it leaves. */
    private double entry(int node, Box box, Vector3 direction, double sign) {
        int at = 6 * node;
        double x = Surface.entry(box.low.x, box.high.x, sign * direction.x, boxes[at], boxes[at + 3]);
        double y = Surface.entry(box.low.y, box.high.y, sign * direction.y, boxes[at + 1], boxes[at + 4]);
        double z = Surface.entry(box.low.z, box.high.z, sign * direction.z, boxes[at + 2], boxes[at + 5]);
        return Math.max(x, Math.max(y, z));
    }
}
