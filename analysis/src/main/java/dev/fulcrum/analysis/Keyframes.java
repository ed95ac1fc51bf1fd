package dev.fulcrum.analysis;

import dev.fulcrum.simulation.Snapshot;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Snapshots along a run. When they outgrow their budget, every other one goes and they are taken half as often. */
final class Keyframes {
    private static final int FIRST_INTERVAL = 128;

    private final NavigableMap<Integer, Snapshot> byStep = new TreeMap<>();
    private final long budget;
    private int interval = FIRST_INTERVAL;
    private long bytes;

    Keyframes(long budget) {
        this.budget = budget;
    }

    boolean isDue(int step) {
        return step % interval == 0 && !byStep.containsKey(step);
    }

    /** Keeps a snapshot. That of step 0 is kept whatever the budget. */
    void put(int step, Snapshot snapshot) {
        Snapshot replaced = byStep.put(step, snapshot);
        bytes += snapshot.size() - (replaced == null ? 0 : replaced.size());
        while (bytes > budget && byStep.size() > 1) {
            if (!byStep.keySet().removeIf(each -> each % interval != 0)) {
                interval *= 2;
            }
            recount();
        }
    }

    /** The latest at or before a step; null if none was taken. */
    @Nullable
    Snapshot before(int step) {
        Map.Entry<Integer, Snapshot> entry = byStep.floorEntry(step);
        return entry == null ? null : entry.getValue();
    }

    /** What that frees goes to the run's next steps: they are kept closely again, until the budget says otherwise. */
    void dropAfter(int step) {
        interval = FIRST_INTERVAL;
        byStep.tailMap(step, false).clear();
        recount();
    }

    long bytes() {
        return bytes;
    }

    private void recount() {
        bytes = byStep.values().stream().mapToLong(Snapshot::size).sum();
    }
}
