package dev.fulcrum.analysis;

import dev.fulcrum.scene.Component;
import org.jspecify.annotations.Nullable;

/**
 * How one check came out.
 *
 * @param step the first step at which it failed, or else the last that it judged
 * @param observed the value at that step, as plain data
 * @param miss how far the worst value lay outside the bounds, in the value's unit; 1 for a failure with no distance
 * @param detail what was found, to follow a colon
 */
public record CheckResult(
        Component check, boolean passed, int step, @Nullable Object observed, double miss, String detail) {
    /** This result, saying which of several scenes gave it. */
    public CheckResult in(String scene) {
        return scene.isEmpty()
                ? this
                : new CheckResult(check, passed, step, observed, miss, "in " + scene + ", " + detail);
    }

    /** This result, saying which of several engines gave it. */
    public CheckResult on(String engine) {
        return new CheckResult(check, passed, step, observed, miss, "on " + engine + ", " + detail);
    }
}
