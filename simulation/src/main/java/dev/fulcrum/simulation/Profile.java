package dev.fulcrum.simulation;

import dev.fulcrum.simulation.core.Efforts;
import java.util.Map;

/**
 * What the last step worked on, and what it cost.
 *
 * @param stageNanos the time of each stage by name, in the order run
 * @param boundedBodies the awake bodies in islands too large to be given more effort, whose stacks may sink under load
 */
public record Profile(int bodies, int awakeBodies, int contacts, Map<String, Long> stageNanos, int boundedBodies) {
    /** The most bodies that an island may have and still be given all the effort that it needs. */
    public static final int LARGEST_FULL_ISLAND = Efforts.MOST_BODIES;

    public static final Profile NONE = new Profile(0, 0, 0, Map.of());

    /** Of a step in which no island's effort was bounded. */
    public Profile(int bodies, int awakeBodies, int contacts, Map<String, Long> stageNanos) {
        this(bodies, awakeBodies, contacts, stageNanos, 0);
    }

    public double milliseconds() {
        return stageNanos.values().stream().mapToLong(Long::longValue).sum() / 1e6;
    }
}
