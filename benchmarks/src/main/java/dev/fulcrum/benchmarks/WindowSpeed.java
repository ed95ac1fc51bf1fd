package dev.fulcrum.benchmarks;

import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.document.EditSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javafx.application.Platform;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the real window, each time from the action until the frame that shows it has been laid out and rasterised. */
@Command(
        name = "window",
        description = "Times opening, selecting, editing and undoing in a large scene. It needs a display.")
final class WindowSpeed implements Callable<Integer> {
    private static final int ROUNDS = 21;
    /** Between actions, as a quick user would leave it. */
    private static final int PAUSE_MILLISECONDS = 300;

    private static final int POLL_MILLISECONDS = 10;

    @Option(names = "--entities", description = "How many, all in view (default: ${DEFAULT-VALUE}).")
    private int entities = 100_000;

    @Override
    public Integer call() throws IOException, InterruptedException, ResourceException {
        try (TrialWindow trial = new TrialWindow()) {
            Path file = trial.folder.resolve("large" + SceneFiles.SUFFIX);
            SceneFiles.save(ViewportSpeed.outlines(entities), file);
            Thread.sleep(5 * PAUSE_MILLISECONDS);
            measure(trial.window, file);
        }
        return 0;
    }

    private void measure(EditorWindow window, Path file) throws ResourceException, InterruptedException {
        long start = System.nanoTime();
        OpenFile openFile = OpenFile.read(file);
        untilShown(window, () -> window.open(openFile));
        System.out.printf("%,d entities open in %.2f s.%n", entities, (System.nanoTime() - start) / 1e9);
        EditSession session = openFile.session();
        IntFunction<String> id = round -> "e" + (long) entities * round / ROUNDS;
        time("Select", window, round -> session.select(List.of(id.apply(round))));
        time(
                "Edit",
                window,
                round -> session.edit(
                        "Move",
                        scene -> scene.update(
                                id.apply(round),
                                entity ->
                                        entity.withLocalPose(entity.localPose().withRotation(Quat.aboutZ(30))))));
        time("Undo", window, round -> session.undo());
        TrialWindow.tell(() -> session.select(List.of()));
        Thread.sleep(PAUSE_MILLISECONDS);
        long before = System.nanoTime();
        TrialWindow.tell(() -> session.select(List.of(id.apply(ROUNDS / 2))));
        while (TrialWindow.ask(
                () -> window.current().viewport().overlays().trails().isEmpty())) {
            Thread.sleep(POLL_MILLISECONDS);
        }
        System.out.printf("A selection's predicted path comes after %.0f ms.%n", (System.nanoTime() - before) / 1e6);
        System.out.printf(
                "The heap holds %d MB, of at most %d.%n",
                LiveHeap.bytes() >> 20, Runtime.getRuntime().maxMemory() >> 20);
    }

    private static void time(String action, EditorWindow window, IntConsumer round) throws InterruptedException {
        double[] milliseconds = new double[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            int index = i;
            Thread.sleep(PAUSE_MILLISECONDS);
            milliseconds[i] = untilShown(window, () -> round.accept(index));
        }
        double first = milliseconds[0];
        Arrays.sort(milliseconds);
        System.out.printf(
                "%s takes %.0f ms the first time, %.0f in the median, and %.0f at most.%n",
                action, first, milliseconds[ROUNDS / 2], milliseconds[ROUNDS - 1]);
    }

    /** In milliseconds. */
    static double untilShown(EditorWindow window, Runnable action) {
        CompletableFuture<Long> shown = new CompletableFuture<>();
        Runnable listener = () -> shown.complete(System.nanoTime());
        long start = System.nanoTime();
        javafx.scene.Scene scene = TrialWindow.ask(() -> {
            action.run();
            window.stage().getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
            return window.stage().getScene();
        });
        long end = shown.join();
        Platform.runLater(() -> scene.removePostLayoutPulseListener(listener));
        return (end - start) / 1e6;
    }
}
