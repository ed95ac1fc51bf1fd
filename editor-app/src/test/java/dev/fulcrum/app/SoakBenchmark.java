package dev.fulcrum.app;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Document;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.scene.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * Prints the window's heap and threads over 500 cycles of open, run, stop and close, and then over an hour of simulated Play at
 * the fastest speed. The arguments may give other numbers of cycles and of steps.
 */
public final class SoakBenchmark {
    private static final int SAMPLES = 10;
    private static final double FASTEST = 8;
    private static final int STEPS_A_KEY = 90;
    private static EditorWindow window;

    private SoakBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("fulcrum-benchmark");
        Platform.startup(() -> {
            window = new EditorWindow(new Stage(), new Preferences(folder), null);
            window.open(Document.blank());
            window.stage().show();
        });
        int cycles = args.length > 0 ? Integer.parseInt(args[0]) : 500;
        for (int done = 1; done <= cycles; done++) {
            cycle(done);
            if (done * SAMPLES % cycles < SAMPLES) {
                report(done + " cycles");
            }
        }
        play(args.length > 1 ? Integer.parseInt(args[1]) : 216_000);
        EditorFixture.onFx(window::dispose);
        Platform.exit();
    }

    private static void cycle(int index) {
        Workspace workspace = open(Examples.all().get(index % Examples.all().size()));
        RunController run = workspace.get(RunController.class);
        EditorFixture.onFx(() -> {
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
        runTo(run, 5);
        EditorFixture.onFx(() -> {
            workspace.actions().run("stop");
            window.discard(workspace);
        });
    }

    private static void play(int steps) {
        Workspace workspace = open(Examples.all().stream()
                .filter(example -> example.id().equals("platformer"))
                .findFirst()
                .orElseThrow());
        RunController run = workspace.get(RunController.class);
        EditorFixture.onFx(() -> {
            run.speedProperty().set(FASTEST);
            workspace.actions().run("play");
        });
        Random random = new Random(1);
        for (int sample = 1; sample <= SAMPLES; sample++) {
            for (int step = steps / SAMPLES * (sample - 1); step < steps / SAMPLES * sample; step += STEPS_A_KEY) {
                EditorFixture.onFx(
                        () -> Stream.of("left", "right", "space").forEach(key -> run.key(key, random.nextBoolean())));
                runTo(run, step + STEPS_A_KEY);
            }
            report(EditorFixture.fx(() -> run.frame().step() + " steps, of which the recording holds "
                    + (run.status().bytes() >> 20) + " MB"));
        }
        EditorFixture.onFx(() -> workspace.actions().run("stop"));
        report("stopped");
    }

    private static Workspace open(Examples.Example example) {
        return EditorFixture.fx(() -> window.open(Document.untitled(example.load())));
    }

    private static void runTo(RunController run, int step) {
        while (EditorFixture.fx(() -> run.frame().step()) < step) {
            if (EditorFixture.fx(() -> run.isPaused() || run.isStopped())) {
                throw new IllegalStateException("The run halted before step " + step);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    private static void report(String when) {
        System.gc();
        System.out.printf(
                Locale.ROOT,
                "%6.1f MB of heap and %d threads after %s%n",
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1048576.0,
                Thread.getAllStackTraces().size(),
                when);
    }
}
