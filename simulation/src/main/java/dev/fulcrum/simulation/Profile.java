package dev.fulcrum.simulation;

import java.util.Map;

/**
 * What the last step worked on, and what it cost.
 *
 * @param stageNanos the time of each stage by name, in the order run
 */
public record Profile(int bodies, int awakeBodies, int contacts, Map<String, Long> stageNanos) {
    public static final Profile NONE = new Profile(0, 0, 0, Map.of());

    public double milliseconds() {
        return stageNanos.values().stream().mapToLong(Long::longValue).sum() / 1e6;
    }
}
