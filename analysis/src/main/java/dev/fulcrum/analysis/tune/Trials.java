package dev.fulcrum.analysis.tune;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Runs the trials of a study on all cores. */
final class Trials implements AutoCloseable {
    private final Scene scene;
    private final List<Axis> axes;
    private final Study study;
    private final IntConsumer onTrial;
    private final AtomicInteger trials = new AtomicInteger();
    private final ExecutorService pool;

    /** @param onTrial hears the count of finished trials, on any thread */
    Trials(Study study, List<Axis> axes, IntConsumer onTrial) {
        scene = study.scene();
        if (axes.isEmpty()) {
            throw new BadValueException("There is nothing to vary.", "Choose a field and a range.");
        }
        if (axes.stream().map(axis -> ValuePath.parse(axis.path())).distinct().count() < axes.size()) {
            throw new BadValueException("A field is varied twice.", "Name each field once.");
        }
        axes.forEach(axis -> axis.requireUsable(scene));
        study.cases().forEach(Trials::requireSound);
        this.axes = axes;
        this.study = study;
        this.onTrial = onTrial;
        pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), task -> {
            Thread thread = new Thread(task, "fulcrum-trial");
            thread.setDaemon(true);
            return thread;
        });
    }

    private static void requireSound(Study.Case each) {
        try {
            each.engines().values().forEach(source -> Checks.requireSound(each.scene(), source));
        } catch (InvalidSceneException unsound) {
            throw each.name().isEmpty()
                    ? unsound
                    : new BadValueException(
                            "In " + each.name() + ", "
                                    + unsound.problems().get(0).message(),
                            "That scene uses what is varied.");
        }
    }

    /** The values at a point whose coordinates run from 0 to 1 along each axis. */
    List<Double> valuesAt(double[] point) {
        return IntStream.range(0, axes.size())
                .mapToObj(i -> {
                    double value = axes.get(i).at(point[i]);
                    return axes.get(i).isWhole(scene) ? Math.rint(value) : value;
                })
                .toList();
    }

    Trial run(List<Double> values, Conditions shown, int steps, List<String> followed) {
        return run(values, UnaryOperator.identity(), shown, steps, followed);
    }

    /** Whether values pass when the bodies start a hair's breadth away, one way and then the other. */
    boolean surviveNudges(List<Double> values, Conditions shown) {
        return IntStream.of(1, -1)
                .allMatch(sign -> run(values, varied -> Nudge.of(varied, sign), shown, 0, List.of())
                        .passed());
    }

    /** The routes are those of the first case, on its first engine. */
    private Trial run(
            List<Double> values, UnaryOperator<Scene> nudge, Conditions shown, int steps, List<String> followed) {
        RouteCollector routes = new RouteCollector(followed);
        try {
            List<CheckResult> results = new ArrayList<>();
            Consumer<Run> observer = routes;
            for (Study.Case each : study.cases(axes, values)) {
                Scene varied = nudge.apply(each.scene());
                boolean isFirst = each.name().isEmpty();
                for (Map.Entry<String, RunSource> engine : each.engines().entrySet()) {
                    for (CheckResult result : Checks.run(
                            varied,
                            engine.getValue(),
                            isFirst ? shown : Conditions.likeliest(varied),
                            isFirst ? steps : 0,
                            observer)) {
                        results.add((each.engines().size() > 1 ? result.on(engine.getKey()) : result).in(each.name()));
                    }
                    observer = run -> {};
                }
            }
            return new Trial(values, results, routes.routes(), null);
        } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
            return new Trial(values, List.of(), List.of(), String.valueOf(refused.getMessage()));
        } finally {
            onTrial.accept(trials.incrementAndGet());
        }
    }

    /** Maps the items in parallel, keeping their order. */
    <T, R> List<R> map(List<T> items, Function<T, R> work) {
        try {
            List<R> results = new ArrayList<>();
            for (Future<R> future : pool.invokeAll(items.stream()
                    .<Callable<R>>map(item -> () -> work.apply(item))
                    .toList())) {
                results.add(future.get());
            }
            return results;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
