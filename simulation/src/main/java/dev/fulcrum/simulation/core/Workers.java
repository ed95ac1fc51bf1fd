package dev.fulcrum.simulation.core;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares loops between the stepping thread and some helpers. A loop is cut into blocks that threads claim, each starting
 * at its own, so data tends to stay in one core's cache and a helper that is late holds nobody up.
 */
public final class Workers implements AutoCloseable {
    /** Per-worker scratch space is sized for this many. */
    public static final int MOST = 16;

    private static final int BLOCKS_PER_THREAD = 4;
    /** Ints in a cache line. */
    private static final int PADDING = 16;

    private static final int SPINS_BEFORE_PARKING = 20_000;

    /** On a busy machine an idle helper may be on the core that the stepping thread, or the JIT, is waiting for. */
    private static final int SPINS_BETWEEN_YIELDS = 128;

    /** Part of a loop. Keep jobs in fields: a lambda made for each step is garbage. */
    public interface Job {
        void run(int from, int to, int worker);
    }

    private final int threads;
    private final int blocks;
    /** For each block, the last round in which it was claimed. */
    private final AtomicIntegerArray claims;

    private final AtomicInteger finished = new AtomicInteger();
    private final AtomicInteger parked = new AtomicInteger();
    private final Thread[] helpers;
    private boolean started;
    private volatile int round;
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;
    private Job job = (from, to, worker) -> {};
    private int count;

    public Workers(int wanted) {
        threads = Math.max(1, Math.min(wanted, MOST));
        blocks = threads * BLOCKS_PER_THREAD;
        claims = new AtomicIntegerArray(blocks * PADDING);
        helpers = new Thread[threads - 1];
    }

    public int threads() {
        return threads;
    }

    /** Runs a job over 0 to {@code items}; on this thread alone if there are fewer than {@code worthSharing}. */
    void run(Job task, int items, int worthSharing) {
        if (threads == 1 || items < worthSharing || closed) {
            if (items > 0) {
                task.run(0, items, 0);
            }
            return;
        }
        job = task;
        count = items;
        finished.set(0);
        int current = round + 1;
        round = current;
        rouseHelpers();
        work(current, 0);
        for (int spins = 0; finished.get() < blocks; spins++) {
            if (spins < SPINS_BEFORE_PARKING) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(1);
            }
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw new IllegalStateException("A step failed", thrown);
        }
    }

    private void rouseHelpers() {
        if (!started) {
            started = true;
            for (int i = 0; i < helpers.length; i++) {
                int worker = i + 1;
                helpers[i] = new Thread(() -> serve(worker), "fulcrum-worker-" + worker);
                helpers[i].setDaemon(true);
                helpers[i].start();
            }
        } else if (parked.get() > 0) {
            for (Thread helper : helpers) {
                LockSupport.unpark(helper);
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // only speed depends on the yield
    private void serve(int worker) {
        int seen = 0;
        int spins = 0;
        while (!closed) {
            if (round != seen) {
                seen = round;
                work(seen, worker);
                spins = 0;
            } else if (spins++ < SPINS_BEFORE_PARKING) {
                if (spins % SPINS_BETWEEN_YIELDS == 0) {
                    Thread.yield();
                }
                Thread.onSpinWait();
            } else {
                parked.incrementAndGet();
                if (round == seen && !closed) {
                    LockSupport.park();
                }
                parked.decrementAndGet();
            }
        }
    }

    /** Its own blocks first, then the others' from their far end. The job is read only after a claim, which proves the round is current. */
    private void work(int current, int worker) {
        int first = worker * BLOCKS_PER_THREAD;
        int done = 0;
        for (int i = 0; i < blocks; i++) {
            int block = i < BLOCKS_PER_THREAD ? first + i : (first + BLOCKS_PER_THREAD - 1 - i + blocks) % blocks;
            if (claims.get(block * PADDING) == current - 1
                    && claims.compareAndSet(block * PADDING, current - 1, current)) {
                try {
                    job.run((int) ((long) count * block / blocks), (int) ((long) count * (block + 1) / blocks), worker);
                } catch (RuntimeException | Error thrown) {
                    failure = thrown;
                }
                done++;
            }
        }
        if (done > 0) {
            finished.addAndGet(done);
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Thread helper : helpers) {
            LockSupport.unpark(helper);
        }
    }
}
