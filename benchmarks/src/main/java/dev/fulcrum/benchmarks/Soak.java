package dev.fulcrum.benchmarks;

import static dev.fulcrum.benchmarks.TrialWindow.ask;
import static dev.fulcrum.benchmarks.TrialWindow.tell;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.scene.Entity;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "soak", description = "Prints the window's heap and threads over long use. It needs a display.")
final class Soak implements Callable<Integer> {
    private static final int SAMPLES = 10;
    private static final double FASTEST = 8;
    private static final int STEPS_A_KEY = 90;

    @Option(names = "--cycles", description = "Of open, run, stop and close (default: ${DEFAULT-VALUE}).")
    private int cycles = 500;

    @Option(
            names = "--steps",
            description = "Of Play after that, at the fastest speed (default: ${DEFAULT-VALUE}, an hour).")
    private int steps = 216_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (TrialWindow trial = new TrialWindow()) {
            for (int done = 1; done <= cycles; done++) {
                cycle(trial.window, done);
                if (done * SAMPLES % cycles < SAMPLES) {
                    report(done + " cycles");
                }
            }
            if (steps > 0) {
                play(trial.window);
            }
        }
        return 0;
    }

    private static void cycle(EditorWindow window, int index) throws InterruptedException {
        Workspace workspace =
                open(window, Examples.all().get(index % Examples.all().size()));
        tell(() -> {
            List<Entity> entities = workspace.session().scene().entities();
            workspace
                    .session()
                    .select(List.of(entities.get(index % entities.size()).id()));
            List<Action> panels = workspace.actions().all().stream()
                    .filter(action -> action.id().startsWith("show-tab-"))
                    .toList();
            workspace.actions().run(panels.get(index % panels.size()));
            workspace.actions().run(index % 2 == 0 ? "simulate" : "play");
        });
        runTo(workspace.run(), 5);
        tell(() -> {
            workspace.actions().run("stop");
            window.discard(workspace);
        });
    }

    private void play(EditorWindow window) throws InterruptedException {
        Workspace workspace = open(
                window,
                Examples.all().stream()
                        .filter(example -> example.id().equals("platformer"))
                        .findFirst()
                        .orElseThrow());
        RunController run = workspace.run();
        tell(() -> {
            run.speedProperty().set(FASTEST);
            workspace.actions().run("play");
        });
        Random random = new Random(1);
        for (int sample = 1; sample <= SAMPLES; sample++) {
            for (int step = steps / SAMPLES * (sample - 1); step < steps / SAMPLES * sample; step += STEPS_A_KEY) {
                tell(() -> Stream.of("left", "right", "space").forEach(key -> run.key(key, random.nextBoolean())));
                runTo(run, step + STEPS_A_KEY);
            }
            report(ask(() -> run.frame().step() + " steps, of which the recording holds "
                    + (run.status().bytes() >> 20) + " MB"));
        }
        tell(() -> workspace.actions().run("stop"));
    }

    private static Workspace open(EditorWindow window, Examples.Example example) {
        return ask(() -> window.open(OpenFile.untitled(example.load())));
    }

    private static void runTo(RunController run, int step) throws InterruptedException {
        while (ask(() -> run.frame().step()) < step) {
            if (ask(() -> run.isPaused() || run.isStopped())) {
                throw new IllegalStateException("The run halted before step " + step);
            }
            Thread.sleep(20);
        }
    }

    private static void report(String when) {
        System.out.printf(
                "%6.1f MB of heap and %d threads after %s%n",
                LiveHeap.bytes() / 1048576.0,
                ManagementFactory.getThreadMXBean().getThreadCount(),
                when);
    }
}
