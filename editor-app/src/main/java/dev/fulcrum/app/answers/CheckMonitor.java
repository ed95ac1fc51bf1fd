package dev.fulcrum.app.answers;

import dev.fulcrum.app.run.Worlds;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.run.CheckResult;
import dev.fulcrum.simulation.run.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the scene's checks in the background whenever an edit could have changed their outcome. */
final class CheckMonitor {
    private final Desk desk;
    private final Job job;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<CheckResult> results = List.of();
    private List<Object> checkedFor = List.of();
    private String refusal = "";

    CheckMonitor(Desk desk) {
        this.desk = desk;
        job = desk.job("checks", reason -> show(List.of(), reason));
        job.busy().addListener((property, was, now) -> listeners.forEach(Runnable::run));
        desk.refreshWhile(desk.workspace().active(), 300, this::refresh);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** The latest outcome of a check, which may be from before the latest edit. */
    Optional<CheckResult> resultOf(Component check) {
        return results.stream().filter(result -> result.check().equals(check)).findFirst();
    }

    long failures() {
        return results.stream().filter(result -> !result.passed()).count();
    }

    String summary() {
        if (job.busy().get()) {
            return "Checking…";
        }
        if (!refusal.isEmpty()) {
            return "The scene cannot run. See Problems.";
        }
        return results.isEmpty()
                ? ""
                : failures() == 0
                        ? "All pass (" + results.size() + ")"
                        : "Failing: " + failures() + " of " + results.size();
    }

    private void refresh() {
        boolean hasChecks = !desk.session().scene().checks().isEmpty();
        Scene scene = hasChecks ? desk.run().tunedScene() : Scene.EMPTY;
        Worlds worlds = Worlds.strict(desk.session().assets());
        List<Object> wanted = List.of(scene, desk.assetsVersion());
        if (wanted.equals(checkedFor)) {
            return;
        }
        checkedFor = wanted;
        if (hasChecks) {
            job.restart(task -> {
                List<CheckResult> found = Checks.run(scene, worlds);
                task.post(() -> show(found, ""));
            });
        } else {
            job.cancel();
            show(List.of(), "");
        }
    }

    private void show(List<CheckResult> found, String reason) {
        results = found;
        refusal = reason;
        listeners.forEach(Runnable::run);
    }
}
