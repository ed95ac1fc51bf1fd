package dev.fulcrum.simulation.run;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Check;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
     * @throws InvalidSceneException if the scene has errors
     */
    public static List<CheckResult> run(Scene scene, WorldSource source) {
        return run(scene, source, Conditions.likeliest(scene), 0, world -> {});
    }

    /** The same, showing an observer every step of the run under some conditions, for at least {@code steps} steps. */
    public static List<CheckResult> run(
            Scene scene, WorldSource source, Conditions shown, int steps, Consumer<World> observer) {
        List<Judge> judges = new ArrayList<>();
        Map<Conditions, List<Judge>> runs = new LinkedHashMap<>(Map.of(shown, new ArrayList<>()));
        for (Component check : scene.checks()) {
            Judge judge = new Judge(check);
            judges.add(judge);
            runs.computeIfAbsent(Conditions.of(check), conditions -> new ArrayList<>())
                    .add(judge);
        }
        runs.forEach((conditions, group) -> {
            boolean isShown = conditions.equals(shown);
            int last = group.stream().mapToInt(Judge::lastStep).max().orElse(0);
            watch(
                    conditions.replay(scene, source).open(),
                    group,
                    isShown ? Math.max(steps, last) : last,
                    isShown ? observer : world -> {});
        });
        return judges.stream().map(Judge::finish).toList();
    }

    private static void watch(World world, List<Judge> judges, int steps, Consumer<World> observer) {
        try (world) {
            for (int step = 0; step <= steps; step++) {
                Cancellation.check();
                try {
                    if (step > 0) {
                        world.step();
                    }
                } catch (BadValueException | InvalidSceneException halted) {
                    for (Judge judge : judges) {
                        judge.abandon(step, String.valueOf(halted.getMessage()));
                    }
                    return;
                }
                judges.forEach(judge -> judge.observe(world));
                observer.accept(world);
            }
        }
    }
}
