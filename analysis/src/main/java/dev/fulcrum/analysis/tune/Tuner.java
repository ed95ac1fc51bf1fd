package dev.fulcrum.analysis.tune;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Searches ranges of fields for values that pass a scene's checks. It samples the ranges evenly, descends from the
 * nearest misses if none passes, and then moves to the middle of the passing region, or to other values
 * if those pass only by luck. Points are in the unit cube, and
 * the outcome does not depend on the number of cores.
 */
public final class Tuner {
    private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19};
    /** Each round samples more finely, for checks that give no slope to follow, such as counts. */
    private static final int[] SAMPLES_PER_AXIS = {16, 64, 256};

    private static final int DESCENTS = 2;
    private static final int ITERATIONS_PER_AXIS = 50;
    private static final double FIRST_STRIDE = 1.0 / 256;
    private static final double LONGEST_STRIDE = 1.0 / 16;
    private static final int MOST_BISECTIONS = 20;
    /** An edge is placed to within this share of its distance. */
    private static final double EDGE_PRECISION = 0.02;

    private static final int MOST_NUDGED = 24;

    private final List<Axis> axes;
    private final Trials runs;
    private final Conditions conditions;
    private final Map<List<Double>, Trial> tried = new ConcurrentHashMap<>();

    private Tuner(List<Axis> axes, Trials runs, Conditions conditions) {
        this.conditions = conditions;
        this.axes = axes;
        this.runs = runs;
    }

    /** Searches on one engine. */
    public static Tuning tune(Scene scene, List<Axis> axes, RunSource source, IntConsumer progress) {
        return tune(Study.of(scene, Map.of("", source)), axes, progress);
    }

    /**
     * Searches for values that pass in every scene of a study, on each of its engines.
     *
     * @param progress hears the count of runs so far, on any thread
     * @throws BadValueException if the scene has no checks, or the axes do not fit it
     * @throws CancellationException if the thread is interrupted
     */
    public static Tuning tune(Study study, List<Axis> axes, IntConsumer progress) {
        if (study.checks().isEmpty()) {
            throw new BadValueException(
                    "The scene has no checks, so there is nothing to aim for.",
                    "Add a check that says what should happen.");
        }
        if (axes.size() > PRIMES.length) {
            throw new BadValueException(
                    "That is " + axes.size() + " fields.", "Tune at most " + PRIMES.length + " at once.");
        }
        try (Trials runs = new Trials(study, axes, progress)) {
            Tuner tuner = new Tuner(axes, runs, Conditions.likeliest(study.scene()));
            double[] found = tuner.search();
            return tuner.passes(found)
                    ? tuner.sturdiest(found)
                    : new Tuning(
                            axes, tuner.tidyMiss(found), List.of(), tuner.tried.size(), tuner.madeADifference(), false);
        }
    }

    private double[] search() {
        Comparator<double[]> byMiss =
                Comparator.comparingDouble(point -> trial(point).miss());
        List<double[]> nearest = new ArrayList<>();
        int sampled = 0;
        for (int perAxis : SAMPLES_PER_AXIS) {
            int count = perAxis * axes.size() + 1;
            List<double[]> fresh =
                    IntStream.range(sampled, count).mapToObj(this::sample).toList();
            sampled = count;
            runs.map(fresh, this::trial);
            if (fresh.stream().anyMatch(this::passes)) {
                return byDepth(IntStream.range(0, count).mapToObj(this::sample).toList())
                        .get(0);
            }
            double spacing = StrictMath.pow(count, -1.0 / axes.size());
            Simplex simplex = new Simplex(point -> trial(point).miss());
            nearest.addAll(runs.map(
                    fresh.stream().sorted(byMiss).limit(DESCENTS).toList(),
                    start -> simplex.descend(start, spacing, ITERATIONS_PER_AXIS * axes.size())));
            if (nearest.stream().anyMatch(this::passes)) {
                break;
            }
        }
        return Collections.min(nearest, byMiss);
    }

    /** The two far corners, then Halton's sequence, every stretch of which covers the cube evenly. */
    private double[] sample(int index) {
        double[] point = new double[axes.size()];
        for (int axis = 0; axis < point.length; axis++) {
            double weight = 1;
            for (int rest = index - 1; rest > 0; rest /= PRIMES[axis]) {
                weight /= PRIMES[axis];
                point[axis] += weight * (rest % PRIMES[axis]);
            }
        }
        if (index == 0) {
            Arrays.fill(point, 1);
        }
        return point;
    }

    /** The passing samples, first the furthest from any that fails, which lies in the widest region if there are several. */
    private List<double[]> byDepth(List<double[]> samples) {
        List<double[]> failing =
                samples.stream().filter(point -> !passes(point)).toList();
        return samples.stream()
                .filter(this::passes)
                .sorted(Comparator.comparingDouble(point -> -failing.stream()
                        .mapToDouble(other -> IntStream.range(0, point.length)
                                .mapToDouble(i -> (point[i] - other[i]) * (point[i] - other[i]))
                                .sum())
                        .min()
                        .orElse(0)))
                .toList();
    }

    /** The middle of the region about a passing point; or, if a nudge undoes that, other values that it does not. */
    private Tuning sturdiest(double[] start) {
        double[] middle = centre(start);
        if (survives(middle)) {
            // With one axis, the edges about the start are known already and enclose the middle.
            return outcome(middle, axes.size() == 1 ? start : middle, false);
        }
        List<double[]> others = IntStream.range(0, SAMPLES_PER_AXIS[1] * axes.size())
                .mapToObj(this::sample)
                .toList();
        runs.map(others, this::trial);
        List<double[]> candidates = byDepth(others).stream().limit(MOST_NUDGED).toList();
        int sturdy = runs.map(candidates, this::survives).indexOf(true);
        if (sturdy < 0) {
            return outcome(middle, axes.size() == 1 ? start : middle, true);
        }
        double[] found = candidates.get(sturdy);
        double[] centred = centre(found);
        double[] chosen = survives(centred) ? centred : found;
        return outcome(chosen, chosen, false);
    }

    private boolean survives(double[] point) {
        return runs.surviveNudges(runs.valuesAt(point), conditions);
    }

    private double[] centre(double[] start) {
        double[] point = start;
        for (int round = 0; round < (axes.size() == 1 ? 1 : 2); round++) {
            for (int axis = 0; axis < axes.size(); axis++) {
                List<Double> edges = edges(point, axis);
                point = tidyMiddle(point, axis, edges.get(0), edges.get(1));
            }
        }
        return point;
    }

    /** The windows are measured from {@code inside}. */
    private Tuning outcome(double[] point, double[] inside, boolean fragile) {
        List<Tuning.Window> windows = new ArrayList<>();
        for (int axis = 0; axis < axes.size(); axis++) {
            List<Double> edges = edges(inside, axis);
            double first = runs.valuesAt(moved(point, axis, edges.get(0))).get(axis);
            double second = runs.valuesAt(moved(point, axis, edges.get(1))).get(axis);
            windows.add(new Tuning.Window(Math.min(first, second), Math.max(first, second)));
        }
        return new Tuning(axes, trial(point), windows, tried.size(), madeADifference(), fragile);
    }

    private boolean madeADifference() {
        Trial first = trial(sample(0));
        return tried.values().stream().anyMatch(first::differsFrom);
    }

    /** The number with the fewest digits in the middle tenth of a window, unless that turns out to be a hole in it. */
    private double[] tidyMiddle(double[] point, int index, double low, double high) {
        Axis axis = axes.get(index);
        double middle = axis.at((low + high) / 2);
        double slack = (high - low) * axis.span() / 20;
        for (int digits = 1; digits <= 12; digits++) {
            double tidy = Math.abs(middle) <= slack ? 0 : Words.rounded(middle, digits);
            if (Math.abs(tidy - middle) <= slack) {
                double[] candidate = moved(point, index, (tidy - axis.low()) / (axis.high() - axis.low()));
                if (passes(candidate)) {
                    return candidate;
                }
            }
        }
        return point;
    }

    /** The nearest miss to four digits: more would claim a precision that means nothing. */
    private Trial tidyMiss(double[] point) {
        Trial tidy = trial(IntStream.range(0, axes.size())
                .mapToObj(i -> {
                    Axis axis = axes.get(i);
                    double rounded = Words.rounded(runs.valuesAt(point).get(i), 4);
                    return Math.max(
                            Math.min(axis.low(), axis.high()), Math.min(Math.max(axis.low(), axis.high()), rounded));
                })
                .toList());
        return tidy.passed() || tidy.refusal() != null ? trial(point) : tidy;
    }

    private List<Double> edges(double[] point, int axis) {
        return runs.map(List.of(-1, 1), direction -> edge(point, axis, direction));
    }

    /** The last coordinate that passes on the way from a passing point along an axis. */
    private double edge(double[] point, int axis, int direction) {
        double wall = direction < 0 ? 0 : 1;
        double inside = point[axis];
        double outside = inside;
        for (double stride = FIRST_STRIDE;
                passes(moved(point, axis, outside));
                stride = Math.min(2 * stride, LONGEST_STRIDE)) {
            inside = outside;
            if (inside == wall) {
                return wall;
            }
            outside = Math.max(0, Math.min(1, inside + direction * stride));
        }
        for (int i = 0;
                i < MOST_BISECTIONS
                        && Math.abs(outside - inside)
                                > EDGE_PRECISION * Math.min(LONGEST_STRIDE, Math.abs(inside - point[axis]));
                i++) {
            double between = (inside + outside) / 2;
            if (passes(moved(point, axis, between))) {
                inside = between;
            } else {
                outside = between;
            }
        }
        return inside;
    }

    private static double[] moved(double[] point, int axis, double coordinate) {
        double[] moved = point.clone();
        moved[axis] = coordinate;
        return moved;
    }

    private boolean passes(double[] point) {
        return trial(point).passed();
    }

    private Trial trial(double[] point) {
        return trial(runs.valuesAt(point));
    }

    private Trial trial(List<Double> values) {
        Trial trial = tried.get(values);
        if (trial == null) {
            trial = runs.run(values, conditions, 0, List.of());
            tried.put(values, trial);
        }
        return trial;
    }
}
