package dev.fulcrum.app;

import dev.fulcrum.app.window.Document;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Transform2D;
import dev.fulcrum.scene.edit.EditSession;
import dev.fulcrum.scene.edit.Placement;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * Times the window on a scene of 100,000 entities. Each figure runs from the request to the end of the next frame's
 * layout, and is given as elapsed time and as the processor time of the threads that the user waits for.
 */
public final class LargeSceneBenchmark {
    private static final int SIDE = 316;
    private static final int ENTITIES = 100_000;
    private static final int ROUNDS = 25;

    private record Cost(double elapsed, double processor) {
        Cost plus(Cost other) {
            return new Cost(elapsed + other.elapsed, processor + other.processor);
        }

        static Cost now() {
            return new Cost(
                    System.nanoTime() / 1e6, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6);
        }

        Cost untilNow() {
            return now().plus(new Cost(-elapsed, -processor));
        }
    }

    private static EditorWindow window;

    private LargeSceneBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("fulcrum-benchmark");
        Path file = folder.resolve("large.scene.json");
        SceneFiles.save(
                Scene.EMPTY.withEntities(IntStream.range(0, ENTITIES)
                        .mapToObj(LargeSceneBenchmark::crate)
                        .toList()),
                file);
        Platform.startup(() -> {
            window = new EditorWindow(new Stage(), new Preferences(folder), null);
            window.open(Document.blank());
            window.stage().show();
        });
        EditorFixture.onFx(() -> {});
        Cost start = Cost.now();
        Document document = Document.read(file);
        Cost read = start.untilNow();
        report("read", List.of(read));
        report("open", List.of(read.plus(time(() -> window.open(document)))));
        measure(document.session(), "all in view");
        time(() -> window.current().actions().run("frame-selection"));
        measure(document.session(), "zoomed in");
        measureCommands(document.session());
        System.gc();
        System.out.printf(
                Locale.ROOT,
                "heap in use: %d MB%n",
                (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20);
        EditorFixture.onFx(window::dispose);
        Files.delete(file);
        Platform.exit();
    }

    private static void measure(EditSession session, String view) {
        Map<String, List<Cost>> costs = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            String id = "crate-" + (ENTITIES / 2 + 3 * round);
            Map<String, Runnable> steps = new LinkedHashMap<>();
            steps.put("select", () -> session.select(List.of(id)));
            steps.put(
                    "edit",
                    () -> session.edit("Move", scene -> Placement.move(scene, List.of(id), new Vec3(0.1, 0, 0))));
            steps.put("undo", session::undo);
            steps.forEach((name, step) ->
                    costs.computeIfAbsent(name, key -> new ArrayList<>()).add(time(step)));
        }
        costs.forEach((name, each) -> report(name + ", " + view, each));
    }

    private static void measureCommands(EditSession session) {
        Map<String, List<Cost>> costs = new LinkedHashMap<>();
        BiConsumer<String, String> command = (name, id) -> costs.computeIfAbsent(name, key -> new ArrayList<>())
                .add(time(() -> window.current().actions().run(id)));
        for (int round = 0; round < ROUNDS; round++) {
            time(() -> session.select(List.of("crate-" + ENTITIES / 2)));
            command.accept("duplicate", "duplicate");
            command.accept("delete", "delete");
            command.accept("undo a deletion", "undo");
            command.accept("select all", "select-all");
        }
        costs.forEach(LargeSceneBenchmark::report);
    }

    private static Cost time(Runnable work) {
        CompletableFuture<Cost> cost = new CompletableFuture<>();
        Platform.runLater(() -> {
            Cost start = Cost.now();
            work.run();

            window.stage().getScene().addPostLayoutPulseListener(new Runnable() {
                @Override
                public void run() {
                    cost.complete(start.untilNow());
                    window.stage().getScene().removePostLayoutPulseListener(this);
                }
            });
            Platform.requestNextPulse();
        });
        return cost.join();
    }

    private static void report(String name, List<Cost> costs) {
        System.out.printf(
                Locale.ROOT,
                "%-22s median %5.0f ms elapsed, %5.0f ms processor; first %5.0f and %5.0f%n",
                name,
                median(costs, Cost::elapsed),
                median(costs, Cost::processor),
                costs.get(0).elapsed(),
                costs.get(0).processor());
    }

    private static double median(List<Cost> costs, ToDoubleFunction<Cost> part) {
        return costs.stream().mapToDouble(part).sorted().toArray()[costs.size() / 2];
    }

    private static Entity crate(int index) {
        int row = index / SIDE;
        return Entity.of(
                "crate-" + index,
                Transform2D.at(1.5 * (index % SIDE), 1.5 * row),
                Rigidbody2D.of(BodyType.DYNAMIC),
                BoxCollider2D.TYPE.create());
    }
}
