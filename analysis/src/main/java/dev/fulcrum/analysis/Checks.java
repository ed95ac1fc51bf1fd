package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs a scene's checks. */
public final class Checks {
    private Checks() {}

    public static int firstStep(Component check) {
        return check.isSet(Check.STEPS) ? check.get(Check.STEPS).get(0) : check.get(Check.STEP);
    }

    public static int lastStep(Component check) {
        return check.isSet(Check.STEPS) ? check.get(Check.STEPS).get(1) : check.get(Check.STEP);
    }

    /** The last step that any of the scene's checks looks at; 0 with none. */
    public static int lastStep(Scene scene) {
        return scene.checks().stream().mapToInt(Checks::lastStep).max().orElse(0);
    }

    /**
     * One result for each check, in their order.
     *
     * @throws InvalidSceneException if the scene has errors, or slips that would make any result meaningless
     */
    public static List<CheckResult> run(Scene scene, RunSource source) {
        refuse(slips(scene, source));
        return run(scene, source, Conditions.likeliest(scene), 0, run -> {});
    }

    /**
     * For work that judges a scene many times over.
     *
     * @throws InvalidSceneException if the scene or a check has a slip that no run could get past
     */
    public static void requireSound(Scene scene, RunSource source) {
        List<Problem> problems = slips(scene, source);
        for (int i = 0; i < scene.checks().size(); i++) {
            String place = "checks[" + i + "]";
            Flaws.of(scene.checks().get(i))
                    .ifPresent(flaw -> problems.add(Problem.error("", place, flaw, "No values could make it pass.")));
        }
        refuse(problems);
    }

    /**
     * Judges a {@linkplain #requireSound sound} scene, and shows an observer every step of the run under some
     * conditions, for at least {@code steps} steps.
     */
    public static List<CheckResult> run(
            Scene scene, RunSource source, Conditions shown, int steps, Consumer<Run> observer) {
        List<Judge> judges = new ArrayList<>();
        Map<Conditions, List<Judge>> runs = new LinkedHashMap<>(Map.of(shown, new ArrayList<>()));
        for (Component check : scene.checks()) {
            Judge judge = new Judge(check);
            judges.add(judge);
            runs.computeIfAbsent(Conditions.of(check), conditions -> new ArrayList<>())
                    .add(judge);
        }
        Scene unchecked = scene.with(Scene.CHECKS, null); // the first run validates the checks for all
        runs.forEach((conditions, group) -> {
            boolean isShown = conditions.equals(shown);
            Optional<String> unplayable = conditions.play() ? source.whyUnplayable(scene) : Optional.empty();
            if (unplayable.isPresent()) {
                group.forEach(judge -> judge.abandon(0, unplayable.get()));
                return;
            }
            try (Run run =
                    conditions.replay(isShown ? scene : unchecked, source).open()) {
                watch(
                        run,
                        group,
                        new IgnoredInput(scene, conditions, source),
                        isShown ? steps : 0,
                        isShown ? observer : unused -> {});
            }
        });
        return judges.stream().map(Judge::finish).toList();
    }

    /** What makes {@link #run} refuse a scene that can run. */
    public static List<Problem> slips(Scene scene, RunSource source) {
        List<Problem> problems = new ArrayList<>(Flaws.of(scene));
        problems.addAll(source.scriptErrors(scene));
        return problems;
    }

    private static void refuse(List<Problem> problems) {
        if (!problems.isEmpty()) {
            throw new InvalidSceneException(problems);
        }
    }

    private static void watch(Run run, List<Judge> judges, IgnoredInput ignored, int steps, Consumer<Run> observer) {
        int last = judges.stream().mapToInt(Judge::lastStep).max().orElse(0);
        Jury jury = new Jury(judges);
        Census census = new Census(run.scene());
        for (int step = 0; step <= Math.max(steps, last); step++) {
            Cancellation.check();
            try {
                if (step > 0) {
                    run.step();
                }
            } catch (BadValueException | InvalidSceneException halted) {
                for (Judge judge : judges) {
                    judge.abandon(step, String.valueOf(halted.getMessage()));
                }
                if (step <= last) {
                    int stopped = step;
                    audit(
                            judges.stream()
                                    .filter(judge -> judge.lastStep() < stopped)
                                    .toList(),
                            census,
                            ignored,
                            step);
                }
                return;
            }
            if (step <= last) {
                census.see(run.scene());
                ignored.see(run.scene(), step);
                show(run, jury, census);
            }
            if (step == last) {
                audit(judges, census, ignored, last);
            }
            observer.accept(run);
        }
    }

    private static void show(Run run, Jury jury, Census census) {
        jury.advanceTo(run.steps());
        jury.ofValues().forEach(judge -> judge.observe(run));
        for (Event event : jury.wantsEvents() ? run.events() : List.<Event>of()) {
            census.see(event);
            jury.forEachOf(event, census, judge -> judge.hear(event, run.steps()));
        }
    }

    /** Fails the checks that have not seen the run that they describe. */
    private static void audit(List<Judge> judges, Census census, IgnoredInput ignored, int last) {
        judges.forEach(judge -> judge.requireWitnesses(census));
        ignored.first(census, last)
                .ifPresent(finding -> judges.stream()
                        .filter(judge -> finding.step() < judge.lastStep())
                        .forEach(judge -> judge.disqualify(finding.reason())));
    }
}
