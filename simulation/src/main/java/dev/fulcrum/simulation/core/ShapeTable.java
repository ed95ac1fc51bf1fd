package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A copy, in one array, of what the loops over all pairs ask of a shape and its body. Most pairs in a moving scene are near
 * only by their padded bounds, and this dismisses them without fetching five objects for each.
 */
final class ShapeTable {
    // A row fills a cache line. A box is its low corner and then its high one.
    private static final int TIGHT = 0;
    private static final int HIGH = 3;
    private static final int TRAVEL = 6;
    private static final int SWING = 9;
    private static final int THINNEST = 10;
    private static final int HEAPED = 11;
    private static final int AWAKE = 12;
    private static final int STRIDE = 16;

    private static final int BOX = 6;

    /** Keeps the rounding of floats from dismissing a pair that is only just fast. */
    private static final float LENIENCE = 0.999f;

    private float[] rows = new float[0];

    /** By row: the padded bounds for which its pairs were last found. */
    private float[] searched = new float[0];

    /** By row. */
    private @Nullable Slab[] slabs = new Slab[0];

    private int[] free = new int[0];
    private int freeCount;

    void add(Shape shape) {
        if (freeCount == 0) {
            int was = free.length;
            free = new int[Math.max(16, 2 * was)];
            rows = Arrays.copyOf(rows, STRIDE * free.length);
            searched = Arrays.copyOf(searched, BOX * free.length);
            slabs = Arrays.copyOf(slabs, free.length);
            for (int row = free.length - 1; row >= was; row--) {
                free[freeCount++] = row;
            }
        }
        shape.row = free[--freeCount];
        slabs[shape.row] = shape.slab;
    }

    void remove(Shape shape) {
        free[freeCount++] = shape.row;
        shape.row = Constraint.NONE;
    }

    /** Any worker may call it, for a shape of its own. */
    void write(Shape shape) {
        Body body = shape.body;
        float[] all = rows;
        int at = STRIDE * shape.row;
        shape.copyTo(all, at + TIGHT);
        all[at + TRAVEL] = body.travelX;
        all[at + TRAVEL + 1] = body.travelY;
        all[at + TRAVEL + 2] = body.travelZ;
        all[at + SWING] = body.swing;
        all[at + THINNEST] = body.thinnest;
        all[at + HEAPED] = body.heaped ? 1 : 0;
        all[at + AWAKE] = body.awake ? 1 : 0;
    }

    void write(Body body) {
        for (int i = 0; i < body.shapes.size(); i++) {
            write(body.shapes.get(i));
        }
    }

    void noteSearched(Shape shape) {
        shape.padded.copyTo(searched, BOX * shape.row);
    }

    /** Makes it as if the shape had been near nothing. */
    void forgetSearch(Shape shape) {
        searched[BOX * shape.row] = Float.POSITIVE_INFINITY;
    }

    /** Whether their padded bounds overlapped at the last search, which then gave them a contact or found that they need none. */
    boolean wereNear(int first, int second) {
        return areWithin(searched, BOX * first, BOX * second, 0);
    }

    /** As {@link Bounds#isWithin}, of their tight bounds. */
    boolean areWithin(float gap, int first, int second) {
        return areWithin(rows, STRIDE * first + TIGHT, STRIDE * second + TIGHT, gap);
    }

    /** Whether one of them is flat, and has the other's bounds more than some metres to one side. */
    boolean areAside(double gap, int first, int second) {
        Slab one = slabs[first];
        Slab other = slabs[second];
        return (one != null && one.gapTo(rows, STRIDE * second + TIGHT) > gap)
                || (other != null && other.gapTo(rows, STRIDE * first + TIGHT) > gap);
    }

    /** False says nothing: a body may have woken since it last moved. */
    boolean isEitherAwake(int first, int second) {
        return rows[STRIDE * first + AWAKE] + rows[STRIDE * second + AWAKE] > 0;
    }

    /**
     * False only for a pair that {@link Sweeps} would not sweep, while nothing has been arrested.
     *
     * @param crushing metres of travel that make any pair fast, outside a heap
     */
    boolean mayStrike(int first, int second, float crushing) {
        float[] all = rows;
        int a = STRIDE * first;
        int b = STRIDE * second;
        float x = all[b + TRAVEL] - all[a + TRAVEL];
        float y = all[b + TRAVEL + 1] - all[a + TRAVEL + 1];
        float z = all[b + TRAVEL + 2] - all[a + TRAVEL + 2];
        float swing = all[a + SWING] + all[b + SWING];
        float least = all[a + HEAPED] * all[b + HEAPED] > 0
                ? (float) Tolerances.DEEPEST_SHARE * (all[a + THINNEST] + all[b + THINNEST])
                : Math.min(crushing, (float) Tolerances.FAST_SHARE * Math.min(all[a + THINNEST], all[b + THINNEST]));
        float lacking = LENIENCE * least - swing;
        float squared = x * x + y * y + z * z;
        return squared > lacking * Math.abs(lacking)
                && spansMeet(a + TIGHT, b + TIGHT, x, swing)
                && spansMeet(a + TIGHT + 1, b + TIGHT + 1, y, swing)
                && spansMeet(a + TIGHT + 2, b + TIGHT + 2, z, swing)
                && !areAside(Math.sqrt(squared) + swing + Tolerances.SLOP, first, second);
    }

    private boolean spansMeet(int a, int b, float travel, float swing) {
        return Sweep.spansMeet(rows[b] - rows[a + HIGH], rows[a] - rows[b + HIGH], travel, swing + Tolerances.TOUCH);
    }

    private static boolean areWithin(float[] boxes, int a, int b, float gap) {
        return (Float.floatToRawIntBits(boxes[b + HIGH] + gap - boxes[a])
                        | Float.floatToRawIntBits(boxes[a + HIGH] + gap - boxes[b])
                        | Float.floatToRawIntBits(boxes[b + HIGH + 1] + gap - boxes[a + 1])
                        | Float.floatToRawIntBits(boxes[a + HIGH + 1] + gap - boxes[b + 1])
                        | Float.floatToRawIntBits(boxes[b + HIGH + 2] + gap - boxes[a + 2])
                        | Float.floatToRawIntBits(boxes[a + HIGH + 2] + gap - boxes[b + 2]))
                >= 0;
    }
}
