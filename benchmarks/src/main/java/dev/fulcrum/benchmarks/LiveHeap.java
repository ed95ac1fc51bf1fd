package dev.fulcrum.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** The size of what is reachable. */
final class LiveHeap {
    /** The serial collector leaves dead objects in place, and counts them as used, in three collections of four. */
    private static final int COLLECTIONS = 4;

    private LiveHeap() {}

    static long bytes() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(least, leftByLastCollection());
        }
        return least;
    }

    /** The heap's present use would also count the buffers that threads have claimed since. */
    private static long leftByLastCollection() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
