package dev.fulcrum.analysis.tune;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One run with one value for each axis.
 *
 * @param results one for each check; empty if the scene was refused
 * @param routes of the entities that were followed
 * @param refusal why these values make a scene that cannot run, or how its engine failed; null if it ran
 */
public record Trial(
        List<Double> values,
        List<CheckResult> results,
        List<Route> routes,
        @Nullable String refusal) {
    /** Observed numbers within this share of each other, or this amount if they are small, differ only by rounding. */
    private static final double NOISE = 1e-5;

    public boolean passed() {
        return refusal == null && results.stream().allMatch(CheckResult::passed);
    }

    public long passedCount() {
        return results.stream().filter(CheckResult::passed).count();
    }

    /** Why the scene could not run, or else why a check failed with no value to show; null if neither. */
    @Nullable
    String error() {
        return refusal != null
                ? refusal
                : results.stream()
                        .filter(result -> !result.passed() && result.observed() == null)
                        .findFirst()
                        .map(Words::namedOutcome)
                        .orElse(null);
    }

    /** Whether any check saw something else in the other trial. */
    boolean differsFrom(Trial other) {
        return results.size() != other.results.size()
                || IntStream.range(0, results.size()).anyMatch(i -> differ(results.get(i), other.results.get(i)));
    }

    private static boolean differ(CheckResult a, CheckResult b) {
        return a.passed() != b.passed()
                || (a.observed() instanceof Double first && b.observed() instanceof Double second
                        ? differ(first, second) || differ(a.miss(), b.miss())
                        : !Objects.equals(a.observed(), b.observed()));
    }

    private static boolean differ(double a, double b) {
        return Math.abs(a - b) > NOISE * Math.max(1, Math.abs(a));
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
