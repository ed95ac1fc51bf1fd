package dev.fulcrum.simulation.run.tune;

import dev.fulcrum.simulation.run.CheckResult;
import dev.fulcrum.simulation.run.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run with one value for each axis.
 *
 * @param results one for each check; empty if the scene was refused
 * @param routes of the entities that were followed
 * @param refusal why these values make a scene that cannot run; null if it ran
 */
public record Trial(
        List<Double> values,
        List<CheckResult> results,
        List<Route> routes,
        @Nullable String refusal) {
    public boolean passed() {
        return refusal == null && results.stream().allMatch(CheckResult::passed);
    }

    public long passedCount() {
        return results.stream().filter(CheckResult::passed).count();
    }

    /** 0 if every check passes, and larger the further they are from it. */
    public double miss() {
        if (refusal != null) {
            return Double.POSITIVE_INFINITY;
        }
        return Math.sqrt(results.stream()
                .mapToDouble(result -> result.miss() * result.miss())
                .sum());
    }
}
