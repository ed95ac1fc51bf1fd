package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A bounding volume hierarchy over shapes' padded bounds. A change only marks the path above its leaf. {@link #refresh}
 * refits the marked part, or once that has made it too loose, rebuilds it top-down and keeps every other subtree whole.
 * No result may depend on the order in which
 * a query meets shapes, so the tree is not part of a snapshot.
 *
 * <p>The partial rebuild, and its split at the middle of the centres' widest axis, follow Box2D's dynamic tree (Erin
 * Catto).
 */
final class ShapeTree {
    private static final int NONE = -1;
    /** Floats in {@link #boxes} for each node: the low corner, then the high. */
    private static final int BOX = 6;
    /** Below this depth splits halve the count, so that no input makes the tree a list. */
    private static final int DEEPEST_SPATIAL_SPLIT = 48;

    /** Refitting may add this share to the marked nodes' sizes, and so to what a query costs, before they are rebuilt. */
    private static final float MOST_GROWTH = 0.08f;

    // A node's mark.
    private static final byte BUILT = 0;
    private static final byte REFITTED = 1;
    private static final byte CHANGED = 2;

    private final ShapeTable table;
    private float[] boxes = new float[0];
    /** Two for each node; a leaf's first is {@link #NONE}, and its second its shape's row in the table. */
    private int[] children = new int[0];

    private int[] parents = new int[0];
    private byte[] marks = new byte[0];
    private @Nullable Shape[] shapes = new Shape[0];
    private int[] free = new int[0];
    private int freeCount;
    private int root = NONE;
    /** The subtrees that the next rebuild joins, and twice their centres. */
    private int[] loose = new int[0];

    private float[] centres = new float[0];
    private int looseCount;
    private boolean hasRemoved;

    /** Metres that refitting has added to the nodes' sides since the last rebuild. */
    private float growth;

    ShapeTree(ShapeTable table) {
        this.table = table;
    }

    void add(Shape shape) {
        int leaf = allocate();
        shapes[leaf] = shape;
        children[2 * leaf] = NONE;
        children[2 * leaf + 1] = shape.row;
        parents[leaf] = NONE;
        shape.leaf = leaf;
        write(shape);
        loose[looseCount++] = leaf;
        if (root != NONE) {
            markAbove(nearestLeaf(leaf));
        }
    }

    /** The leaf is dropped by the next rebuild. */
    void remove(Shape shape) {
        shapes[shape.leaf] = null;
        hasRemoved = true;
        markAbove(shape.leaf);
    }

    void update(Shape shape) {
        write(shape);
        markAbove(shape.leaf);
    }

    /** Must be called between a change and a query. */
    void refresh() {
        if (looseCount > 0 || hasRemoved) {
            rebuild();
        } else if (root != NONE && marks[root] == CHANGED) {
            float size = refit(root);
            if (!(growth <= MOST_GROWTH * size)) {
                rebuild();
            }
        }
    }

    /** Fits the changed nodes of a subtree to their children, and returns the sum of their sides. */
    private float refit(int node) {
        marks[node] = REFITTED;
        int left = children[2 * node];
        int right = children[2 * node + 1];
        if (left == NONE) {
            return 0;
        }
        float below = (marks[left] == CHANGED ? refit(left) : 0) + (marks[right] == CHANGED ? refit(right) : 0);
        growth -= size(node);
        enclose(node, left, right);
        growth += size(node);
        return below + size(node);
    }

    private float size(int node) {
        int at = BOX * node;
        return (boxes[at + 3] - boxes[at]) + (boxes[at + 4] - boxes[at + 1]) + (boxes[at + 5] - boxes[at + 2]);
    }

    private void rebuild() {
        hasRemoved = false;
        growth = 0;
        int added = looseCount;
        looseCount = 0;
        for (int i = 0; i < added; i++) {
            dismantle(loose[i]);
        }
        if (root != NONE) {
            dismantle(root);
        }
        root = looseCount == 0 ? NONE : build(0, looseCount, 0);
        if (root != NONE) {
            parents[root] = NONE;
        }
        looseCount = 0;
    }

    /** Adds the shapes whose padded bounds overlap a box. Threads may query at once. */
    void query(Bounds box, Bag<Shape> found) {
        query(box, NONE, found);
    }

    /** The same, less those that were near the shape of a row at the last search. */
    void query(Bounds box, int row, Bag<Shape> found) {
        if (root != NONE && overlaps(root, box)) {
            descend(root, box, row, found);
        }
    }

    /** Adds the shapes whose padded bounds a box meets as it travels. */
    void querySwept(Bounds box, Vec3 travel, Bag<Shape> found) {
        if (root != NONE) {
            sweep(root, box, travel, found);
        }
    }

    private void descend(int start, Bounds box, int row, Bag<Shape> found) {
        int node = start;
        while (children[2 * node] != NONE) {
            int left = children[2 * node];
            int right = children[2 * node + 1];
            boolean hitsRight = overlaps(right, box);
            if (overlaps(left, box)) {
                if (hitsRight) {
                    descend(right, box, row, found);
                }
                node = left;
            } else if (hitsRight) {
                node = right;
            } else {
                return;
            }
        }
        if (row == NONE || !table.wereNear(row, children[2 * node + 1])) {
            found.add(requireNonNull(shapes[node]));
        }
    }

    private boolean overlaps(int node, Bounds box) {
        float[] all = boxes;
        int at = BOX * node;
        // The sign bit of any difference says no. There is no branch to mispredict.
        return (Float.floatToRawIntBits(box.maxX - all[at])
                        | Float.floatToRawIntBits(all[at + 3] - box.minX)
                        | Float.floatToRawIntBits(box.maxY - all[at + 1])
                        | Float.floatToRawIntBits(all[at + 4] - box.minY)
                        | Float.floatToRawIntBits(box.maxZ - all[at + 2])
                        | Float.floatToRawIntBits(all[at + 5] - box.minZ))
                >= 0;
    }

    private void sweep(int node, Bounds box, Vec3 travel, Bag<Shape> found) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double along = axis == 0 ? travel.x() : axis == 1 ? travel.y() : travel.z();
            double near = (double) boxes[BOX * node + axis] - (axis == 0 ? box.maxX : axis == 1 ? box.maxY : box.maxZ);
            double far =
                    (double) boxes[BOX * node + 3 + axis] - (axis == 0 ? box.minX : axis == 1 ? box.minY : box.minZ);
            if (along != 0) {
                enter = Math.max(enter, Math.min(near / along, far / along));
                leave = Math.min(leave, Math.max(near / along, far / along));
            } else if (near > 0 || far < 0) {
                return;
            }
        }
        if (enter > leave) {
            return;
        }
        if (children[2 * node] == NONE) {
            found.add(requireNonNull(shapes[node]));
        } else {
            sweep(children[2 * node], box, travel, found);
            sweep(children[2 * node + 1], box, travel, found);
        }
    }

    private void write(Shape shape) {
        shape.padded.copyTo(boxes, BOX * shape.leaf);
    }

    private void markAbove(int leaf) {
        for (int node = leaf; node != NONE && marks[node] != CHANGED; node = parents[node]) {
            marks[node] = CHANGED;
        }
    }

    private int nearestLeaf(int to) {
        int node = root;
        while (children[2 * node] != NONE) {
            int left = children[2 * node];
            int right = children[2 * node + 1];
            node = distance(left, to) <= distance(right, to) ? left : right;
        }
        return node;
    }

    private float distance(int first, int second) {
        float sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += Math.abs(centre(first, axis) - centre(second, axis));
        }
        return sum;
    }

    private float centre(int node, int axis) {
        return boxes[BOX * node + axis] + boxes[BOX * node + 3 + axis];
    }

    private void dismantle(int node) {
        boolean isLeaf = children[2 * node] == NONE;
        if (isLeaf ? shapes[node] != null : marks[node] == BUILT) {
            for (int axis = 0; axis < 3; axis++) {
                centres[3 * looseCount + axis] = centre(node, axis);
            }
            loose[looseCount++] = node;
        } else {
            free[freeCount++] = node;
            if (!isLeaf) {
                dismantle(children[2 * node]);
                dismantle(children[2 * node + 1]);
            }
        }
        marks[node] = BUILT;
    }

    private int build(int from, int to, int depth) {
        if (to - from == 1) {
            return loose[from];
        }
        int middle = to - from > 2 && depth < DEEPEST_SPATIAL_SPLIT ? partition(from, to) : from;
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        int left = build(from, middle, depth + 1);
        int right = build(middle, to, depth + 1);
        int node = allocate();
        children[2 * node] = left;
        children[2 * node + 1] = right;
        parents[left] = node;
        parents[right] = node;
        enclose(node, left, right);
        return node;
    }

    private void enclose(int node, int left, int right) {
        for (int i = 0; i < 3; i++) {
            boxes[BOX * node + i] = Math.min(boxes[BOX * left + i], boxes[BOX * right + i]);
            boxes[BOX * node + 3 + i] = Math.max(boxes[BOX * left + 3 + i], boxes[BOX * right + 3 + i]);
        }
    }

    /** Splits at the middle of the axis along which the centres spread most. */
    private int partition(int from, int to) {
        int widest = 0;
        float spread = -1;
        float pivot = 0;
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.MAX_VALUE;
            float high = -Float.MAX_VALUE;
            for (int i = from; i < to; i++) {
                float centre = centres[3 * i + axis];
                if (centre < low) {
                    low = centre;
                }
                if (centre > high) {
                    high = centre;
                }
            }
            if (high - low > spread) {
                widest = axis;
                spread = high - low;
                pivot = (low + high) / 2;
            }
        }
        int middle = from;
        for (int i = from; i < to; i++) {
            if (centres[3 * i + widest] < pivot) {
                swap(i, middle++);
            }
        }
        return middle;
    }

    private void swap(int first, int second) {
        int node = loose[first];
        loose[first] = loose[second];
        loose[second] = node;
        for (int axis = 0; axis < 3; axis++) {
            float centre = centres[3 * first + axis];
            centres[3 * first + axis] = centres[3 * second + axis];
            centres[3 * second + axis] = centre;
        }
    }

    private int allocate() {
        if (freeCount == 0) {
            int was = parents.length;
            int capacity = Math.max(16, 2 * was);
            boxes = Arrays.copyOf(boxes, BOX * capacity);
            children = Arrays.copyOf(children, 2 * capacity);
            parents = Arrays.copyOf(parents, capacity);
            marks = Arrays.copyOf(marks, capacity);
            shapes = Arrays.copyOf(shapes, capacity);
            loose = Arrays.copyOf(loose, capacity);
            centres = Arrays.copyOf(centres, 3 * capacity);
            free = new int[capacity];
            for (int node = capacity - 1; node >= was; node--) {
                free[freeCount++] = node;
            }
        }
        return free[--freeCount];
    }
}
