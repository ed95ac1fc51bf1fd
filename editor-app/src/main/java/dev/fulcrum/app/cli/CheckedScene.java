package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.CheckResult;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one file's checks came out.
 *
 * @param engine null if it goes without saying
 * @param refusal why the scene could not run; null if it ran
 */
record CheckedScene(
        Path file,
        @Nullable String engine,
        List<CheckResult> results,
        @Nullable String refusal,
        double seconds) {
    String title() {
        return file + (engine == null ? "" : " on " + engine);
    }

    long failures() {
        return results.stream().filter(result -> !result.passed()).count();
    }
}
