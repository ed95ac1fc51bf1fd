package dev.fulcrum.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.simulation.Profile;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

@Command(
        name = "scaling",
        description = "Measures how Fulcrum's step scales with threads, bodies and sleepers, and what it allocates.")
final class Scaling implements Callable<Integer> {
    private static final int STEPS = 200;
    private static final int SETTLING_STEPS = 100;
    private static final int ROUNDS = 5;
    private static final int FRESH_STEPS = 500;
    private static final int FRESH_ROUNDS = 3;

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (String name : List.of("pyramid-5050", "pyramid-1240")) {
            threads(Workload.named(name));
            allocation(Workload.named(name));
        }
        bodies();
        sleepers();
        return 0;
    }

    private static void threads(Workload workload) throws IOException, InterruptedException {
        Scene scene = workload.scene();
        List<Outcome> one = new ArrayList<>();
        List<Outcome> two = new ArrayList<>();
        for (int round = 0; round < FRESH_ROUNDS; round++) {
            one.add(Outcome.ofFulcrum(scene, FRESH_STEPS, 1));
            two.add(Outcome.ofFulcrum(scene, FRESH_STEPS, 2));
        }
        System.out.printf(
                "%s: two threads are %.2f times as fast as one; the poses %s.%n",
                workload.name(),
                Outcome.median(one).milliseconds() / Outcome.median(two).milliseconds(),
                one.get(0).poses().equals(two.get(0).poses()) ? "agree" : "DIFFER");
    }

    private static void allocation(Workload workload) {
        try (FulcrumStepper one = new FulcrumStepper(workload.scene())) {
            time(one, FRESH_STEPS); // until the JIT has compiled them, the vector kernels allocate
            ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long before = thread.getCurrentThreadAllocatedBytes();
            time(one, SETTLING_STEPS);
            long allocated = thread.getCurrentThreadAllocatedBytes() - before;
            System.out.printf("%s: %d bytes allocated in %d steps.%n", workload.name(), allocated, SETTLING_STEPS);
        }
    }

    private static void bodies() {
        long empty = LiveHeap.bytes();
        try (FulcrumStepper few = settled(Workload.sceneOf(Workloads2D.shelves(2, 20)))) {
            long withFew = LiveHeap.bytes();
            try (FulcrumStepper many = settled(Workload.sceneOf(Workloads2D.shelves(20, 20)))) {
                System.out.printf(
                        "22,000 boxes take %.1f times the memory and %.1f times the time of 2,200.%n",
                        (double) (LiveHeap.bytes() - withFew) / (withFew - empty), ratio(many, few, STEPS / ROUNDS));
            }
        }
    }

    /** The top shelf's two pyramids never sleep; the rest do. */
    private static void sleepers() {
        List<Entity> awake = Workloads2D.shelves(1, 2).stream()
                .map(entity -> entity.with(Entity.ID, "awake-" + entity.id())
                        .withLocalPose(entity.localPose()
                                .withPosition(entity.localPose().position().minus(new Vec3(0, 20, 0))))
                        .update(Slot.first(Rigidbody2D.TYPE), body -> body.with(Rigidbody.SLEEP_ENABLED, false)))
                .toList();
        Scene alone = Workload.sceneOf(awake).withSetting(Settings.ENABLE_SLEEP, true);
        try (FulcrumStepper few = settled(alone);
                FulcrumStepper crowd = settled(alone.plus(Workloads2D.shelves(26, 35)))) {
            Profile profile = crowd.world().profile();
            System.out.printf(
                    "%d awake bodies among %d cost %.2f times as much as alone.%n",
                    profile.awakeBodies(), profile.bodies(), ratio(crowd, few, 5 * STEPS));
        }
    }

    private static FulcrumStepper settled(Scene scene) {
        FulcrumStepper stepper = new FulcrumStepper(scene);
        time(stepper, SETTLING_STEPS);
        return stepper;
    }

    /** The median of some rounds in which the two take turns, so that a busy machine slows both. */
    private static double ratio(Stepper first, Stepper second, int steps) {
        return IntStream.range(0, ROUNDS)
                .mapToDouble(round -> time(first, steps) / time(second, steps))
                .sorted()
                .toArray()[ROUNDS / 2];
    }

    private static double time(Stepper stepper, int steps) {
        long start = System.nanoTime();
        for (int i = 0; i < steps; i++) {
            stepper.step();
        }
        return (double) (System.nanoTime() - start);
    }
}
