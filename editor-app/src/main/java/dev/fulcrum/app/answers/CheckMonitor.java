package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs the scene's checks in the background whenever an edit could have changed their outcome. */
final class CheckMonitor {
    private final Desk desk;
    private final Job job;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<CheckResult> results = List.of();
    private Map<Component, CheckResult> byCheck = Map.of();
    private List<Object> checkedFor = List.of();
    private String refusal = "";

    CheckMonitor(Desk desk) {
        this.desk = desk;
        job = desk.job("checks", this::showRefusal);
        job.busy().addListener((property, was, now) -> listeners.forEach(Runnable::run));
        desk.refreshWhile(desk.workspace().active(), 300, this::refresh);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** The latest outcome of a check, which may be from before the latest edit. */
    Optional<CheckResult> resultOf(Component check) {
        return Optional.ofNullable(byCheck.get(check));
    }

    long failures() {
        return results.stream().filter(result -> !result.passed()).count();
    }

    String summary() {
        if (job.busy().get() && !desk.session().scene().checks().isEmpty()) {
            return "Checking…";
        }
        if (!refusal.isEmpty()) {
            return results.isEmpty() ? refusal : "The scene cannot be checked.";
        }
        return results.isEmpty()
                ? ""
                : failures() == 0
                        ? "All pass (" + results.size() + ")"
                        : "Failing: " + failures() + " of " + results.size();
    }

    private void refresh() {
        boolean hasChecks = !desk.session().scene().checks().isEmpty();
        Scene scene = hasChecks ? desk.run().tunedScene() : desk.session().authored();
        RunSource source = desk.engine().strict(desk.session().assets());
        List<Object> wanted = List.of(scene, desk.sourceVersion());
        if (wanted.equals(checkedFor)) {
            return;
        }
        checkedFor = wanted;
        if (hasChecks) {
            job.restart(task -> {
                List<CheckResult> found = Checks.run(scene, source);
                task.post(() -> show(found, ""));
            });
        } else {
            job.restart(task -> {
                String slip = Checks.slips(scene, source).stream()
                        .findFirst()
                        .map(Problem::message)
                        .orElse("");
                task.post(() -> show(List.of(), slip));
            });
        }
    }

    /** A scene that is refused fails all its checks. */
    private void showRefusal(String reason) {
        show(
                desk.session().scene().checks().stream()
                        .map(check -> new CheckResult(check, false, 0, null, 1, reason))
                        .toList(),
                reason);
    }

    private void show(List<CheckResult> found, String reason) {
        results = found;
        byCheck =
                found.stream().collect(Collectors.toMap(CheckResult::check, result -> result, (first, same) -> first));
        refusal = reason;
        listeners.forEach(Runnable::run);
    }
}
