package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.RunFailedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs the scene's checks on each chosen engine, in the background, whenever an edit could have changed their outcome. */
final class CheckMonitor {
    /** @param refusal why the scene could not be checked; empty if it was */
    private record Outcome(List<CheckResult> results, Map<Component, CheckResult> byCheck, String refusal) {
        static Outcome of(List<CheckResult> results, String refusal) {
            return new Outcome(
                    results,
                    results.stream()
                            .collect(Collectors.toMap(CheckResult::check, result -> result, (first, same) -> first)),
                    refusal);
        }

        long failures() {
            return results.stream().filter(result -> !result.passed()).count();
        }

        String summary() {
            if (!refusal.isEmpty()) {
                return results.isEmpty() ? refusal : "The scene cannot be checked.";
            }
            return results.isEmpty()
                    ? ""
                    : failures() == 0
                            ? "All pass (" + results.size() + ")"
                            : "Failing: " + failures() + " of " + results.size();
        }
    }

    private final Desk desk;
    private final Job job;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Map<String, Outcome> outcomes = new HashMap<>();
    private List<String> engines = List.of();
    private List<Object> checkedFor = List.of();

    CheckMonitor(Desk desk) {
        this.desk = desk;
        job = desk.job("checks", desk.workspace()::say);
        job.busy().addListener((property, was, now) -> listeners.forEach(Runnable::run));
        desk.refreshWhile(desk.workspace().active(), 300, this::refresh);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** The latest outcome of a check on an engine, which may be from before the latest edit. */
    Optional<CheckResult> resultOf(Component check, String engine) {
        return Optional.ofNullable(outcomes.get(engine))
                .map(outcome -> outcome.byCheck().get(check));
    }

    /** How many checks fail on any engine. */
    long failures() {
        return outcomes.values().stream()
                .flatMap(outcome -> IntStream.range(0, outcome.results().size())
                        .filter(i -> !outcome.results().get(i).passed())
                        .boxed())
                .distinct()
                .count();
    }

    String summary() {
        if (job.busy().get() && !desk.session().scene().checks().isEmpty()) {
            return "Checking…";
        }
        return engines.stream()
                .filter(engine -> outcomes.containsKey(engine)
                        && !outcomes.get(engine).summary().isEmpty())
                .map(engine -> (engines.size() > 1 ? engine + ": " : "")
                        + requireNonNull(outcomes.get(engine)).summary())
                .collect(Collectors.joining("\n"));
    }

    private void refresh() {
        Scene scene = desk.session().scene().checks().isEmpty()
                ? desk.session().authored()
                : desk.run().tunedScene();
        List<Object> wanted = List.of(scene, desk.sourceVersion());
        if (wanted.equals(checkedFor)) {
            return;
        }
        checkedFor = wanted;
        List<Component> checks = desk.session().scene().checks();
        Map<String, RunSource> sources = desk.strictSources();
        engines = List.copyOf(sources.keySet());
        outcomes.keySet().retainAll(engines);
        job.restart(task -> sources.forEach((engine, source) -> {
            Outcome outcome = judge(scene, checks, source);
            task.post(() -> {
                outcomes.put(engine, outcome);
                listeners.forEach(Runnable::run);
            });
        }));
    }

    /** A scene that is refused fails all its checks. */
    private static Outcome judge(Scene scene, List<Component> checks, RunSource source) {
        try {
            return checks.isEmpty()
                    ? Outcome.of(
                            List.of(),
                            Checks.slips(scene, source).stream()
                                    .findFirst()
                                    .map(Problem::message)
                                    .orElse(""))
                    : Outcome.of(Checks.run(scene, source), "");
        } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
            String reason = Job.firstLine(refused);
            return Outcome.of(
                    checks.stream()
                            .map(check -> new CheckResult(check, false, 0, null, 1, reason))
                            .toList(),
                    reason);
        }
    }
}
