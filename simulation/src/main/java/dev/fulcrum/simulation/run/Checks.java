package dev.fulcrum.simulation.run;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Check;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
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
        return run(scene, source, 0, world -> {});
    }

    /** The same, showing one run to an observer at every step, for at least {@code steps} steps. */
    public static List<CheckResult> run(Scene scene, WorldSource source, int steps, Consumer<World> observer) {
        List<Judge> judges = new ArrayList<>();
        List<Judge> played = new ArrayList<>();
        List<Judge> simulated = new ArrayList<>();
        for (Component check : scene.checks()) {
            Judge judge = new Judge(check);
            judges.add(judge);
            (check.get(Check.PLAY) ? played : simulated).add(judge);
        }
        if (played.isEmpty()) {
            watch(source.create(scene, false), simulated, Math.max(steps, lastStep(scene, false)), observer);
        } else {
            watch(source.create(scene, true), played, Math.max(steps, lastStep(scene, true)), observer);
            if (!simulated.isEmpty()) {
                watch(source.create(scene, false), simulated, lastStep(scene, false), world -> {});
            }
        }
        return judges.stream().map(Judge::finish).toList();
    }

    private static int lastStep(Scene scene, boolean play) {
        return scene.checks().stream()
                .filter(check -> check.get(Check.PLAY) == play)
                .mapToInt(Checks::lastStep)
                .max()
                .orElse(0);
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
