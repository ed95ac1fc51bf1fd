package dev.fulcrum.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveHeapTest {
    private static final int BLOCK = 1_000_000;

    @Test
    void aDroppedBlockNoLongerCounts() {
        List<byte[]> blocks = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            blocks.add(new byte[BLOCK]);
        }
        LiveHeap.bytes(); // moves the blocks to the old generation
        // All are read before the first assertion, whose classes take heap of their own.
        long[] readings = new long[6];
        for (int i = 0; i < readings.length; i++) {
            blocks.remove(0);
            readings[i] = LiveHeap.bytes();
        }
        assertThat(blocks).hasSize(4);
        for (int i = 1; i < readings.length; i++) {
            assertThat(readings[i - 1] - readings[i]).isCloseTo(BLOCK, within(BLOCK / 2L));
        }
    }
}
