package dev.fulcrum.analysis;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** One number for each step of a long stretch of a run. Any thread may read it while others write. */
public final class Series {
    private static final int BLOCK = 2048;
    /** Over an hour at 60 steps a second. A step that far from another takes its place. */
    private static final int BLOCKS = 128;

    private record Block(int first, float[] values) {}

    private final AtomicReferenceArray<@Nullable Block> blocks = new AtomicReferenceArray<>(BLOCKS);

    /** NaN where nothing is known. */
    public float get(int step) {
        Block block = blocks.get(step / BLOCK % BLOCKS);
        return block == null || block.first() != step - step % BLOCK ? Float.NaN : block.values()[step % BLOCK];
    }

    public synchronized void set(int step, double value) {
        Block block = blocks.get(step / BLOCK % BLOCKS);
        if (block == null || block.first() != step - step % BLOCK) {
            block = new Block(step - step % BLOCK, new float[BLOCK]);
            Arrays.fill(block.values(), Float.NaN);
            blocks.set(step / BLOCK % BLOCKS, block);
        }
        block.values()[step % BLOCK] = (float) value;
    }
}
