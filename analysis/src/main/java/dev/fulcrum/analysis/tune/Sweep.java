package dev.fulcrum.analysis.tune;

import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.Csv;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scene run at every value of one field, or every pair of values of two.
 *
 * @param checks the titles of all that were judged, in other scenes too
 * @param trials the last axis changes fastest
 */
public record Sweep(Scene scene, List<Axis> axes, List<String> checks, List<String> followed, List<Trial> trials) {
    public static final int MOST_TRIALS = 100_000;
    private static final int MOST_FOLLOWED = 8;
    /** Past this many points in all, only where each route ends is kept. */
    private static final long MOST_POINTS = 500_000;

    private static final double DEFAULT_SECONDS = 5;

    /** As long as the checks need, or five seconds with none. */
    public static int defaultSteps(Scene scene) {
        return scene.checks().isEmpty()
                ? (int) Math.round(DEFAULT_SECONDS * scene.settings().get(Settings.PHYSICS_RATE))
                : Checks.lastStep(scene);
    }

    /** Those of the checks, with scripts if one's property is varied. */
    public static Conditions defaultConditions(Scene scene, List<Axis> axes) {
        Conditions checked = Conditions.likeliest(scene);
        return new Conditions(checked.play() || axes.stream().anyMatch(Axis::isScripted), checked.input());
    }

    /** Runs every trial of one scene. */
    public static Sweep run(
            Scene scene, List<Axis> ranges, Conditions shown, int steps, RunSource source, DoubleConsumer progress) {
        return run(Study.of(scene, Map.of("", source)), ranges, shown, steps, progress);
    }

    /**
     * Runs every trial, of a study whose cases have one engine each.
     *
     * @param shown the conditions under which entities are followed; each check is judged under its own
     * @param progress hears the fraction done, on any thread
     * @throws BadValueException if the axes do not fit the scene
     * @throws CancellationException if the thread is interrupted
     */
    public static Sweep run(Study study, List<Axis> ranges, Conditions shown, int steps, DoubleConsumer progress) {
        Scene scene = study.scene();
        List<Axis> axes =
                ranges.stream().map(axis -> axis.withoutRepeats(scene)).toList();
        if (axes.size() > 2) {
            throw new BadValueException(
                    "A sweep varies one or two fields, not " + axes.size() + ".", "Use tune to search more.");
        }
        long total = axes.stream().mapToLong(Axis::count).reduce(1, (a, b) -> a * b);
        if (total > MOST_TRIALS) {
            throw new BadValueException("That is " + total + " runs.", "Ask for at most " + MOST_TRIALS + ".");
        }
        try (Trials runs = new Trials(study, axes, done -> progress.accept((double) done / total))) {
            List<String> followed = followed(scene, axes);
            boolean keepsRoutes = total * followed.size() * steps <= MOST_POINTS;
            List<Trial> trials =
                    runs.map(IntStream.range(0, (int) total).boxed().toList(), index -> {
                        Trial trial = runs.run(runs.valuesAt(point(axes, index)), shown, steps, followed);
                        return keepsRoutes
                                ? trial
                                : new Trial(
                                        trial.values(),
                                        trial.results(),
                                        trial.routes().stream().map(Sweep::end).toList(),
                                        trial.refusal());
                    });
            return new Sweep(scene, axes, study.checks(), followed, trials);
        }
    }

    private static Route end(Route route) {
        return new Route(route.id(), List.of(route.end()));
    }

    private static double[] point(List<Axis> axes, int index) {
        double[] point = new double[axes.size()];
        int rest = index;
        for (int i = axes.size() - 1; i >= 0; i--) {
            int count = axes.get(i).count();
            point[i] = (rest % count) / (count - 1.0);
            rest /= count;
        }
        return point;
    }

    /** The varied and checked entities that can move, or else the scene's first movers. */
    public static List<String> followed(Scene scene, List<Axis> axes) {
        List<String> named = Stream.concat(
                        axes.stream().map(axis -> ValuePath.parse(axis.path()).id()),
                        scene.checks().stream().map(check -> check.get(Check.ENTITY)))
                .filter(id -> scene.contains(id) && RouteCollector.canMove(scene, scene.entity(id)))
                .distinct()
                .limit(MOST_FOLLOWED)
                .toList();
        return named.isEmpty() ? RouteCollector.movers(scene, List.of(), MOST_FOLLOWED) : named;
    }

    /** The followed entities that the values send different ways; all of them, if there is none. */
    public List<String> affected() {
        List<Route> first = trials.stream()
                .map(Trial::routes)
                .filter(routes -> !routes.isEmpty())
                .findFirst()
                .orElse(List.of());
        List<String> differing = followed.stream()
                .filter(id -> trials.stream()
                        .flatMap(trial -> trial.routes().stream())
                        .anyMatch(route -> route.id().equals(id) && route.partsFrom(first)))
                .toList();
        return differing.isEmpty() ? followed : differing;
    }

    public long passedCount() {
        return trials.stream().filter(Trial::passed).count();
    }

    /** A row for each trial: its values, what each check saw, and where the followed entities ended. */
    public String csv() {
        List<String> header = new ArrayList<>(axes.stream().map(Axis::path).toList());
        if (!checks.isEmpty()) {
            header.addAll(List.of("passed", "checks_passed"));
        }
        header.addAll(checks);
        followed.forEach(id -> coordinates(id).forEach(axis -> header.add(id + " final position." + axis)));
        header.add("error");
        StringBuilder csv = new StringBuilder(Csv.row(header));
        trials.forEach(trial -> csv.append(Csv.row(cells(trial))));
        return csv.toString();
    }

    private List<@Nullable Object> cells(Trial trial) {
        List<@Nullable Object> cells = new ArrayList<>(trial.values());
        if (!checks.isEmpty()) {
            cells.addAll(List.of(trial.passed(), trial.passedCount()));
        }
        for (int i = 0; i < checks.size(); i++) {
            cells.add(trial.results().isEmpty() ? null : trial.results().get(i).observed());
        }
        for (String id : followed) {
            Vec3 end = trial.routes().stream()
                    .filter(route -> route.id().equals(id))
                    .map(route -> route.end().position())
                    .findFirst()
                    .orElse(new Vec3(Double.NaN, Double.NaN, Double.NaN));
            cells.addAll(List.of(end.x(), end.y(), end.z())
                    .subList(0, coordinates(id).size()));
        }
        cells.add(trial.error());
        return cells;
    }

    private List<String> coordinates(String id) {
        return scene.entity(id).dimension() == Dimension.THREE_D ? List.of("x", "y", "z") : List.of("x", "y");
    }
}
