package dev.fulcrum.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = "Times every engine on every scene, and prints and charts the table. This is the default.")
final class Comparison implements Callable<Integer> {
    private static final String OURS = "Fulcrum";
    private static final double WARM_UP_SECONDS = 4;

    /** An engine that takes this many times Fulcrum's time gets only one round. */
    private static final double FAR_BEHIND = 4;

    private interface Trial {
        Outcome run() throws IOException, InterruptedException;
    }

    record Row(String scene, String engine, double milliseconds, double ratio) {}

    private record Peer(String name, Dimension dimension, Function<Scene, Stepper> start) {}

    private static final List<Peer> PEERS = List.of(
            new Peer("gdx-box2d", Dimension.TWO_D, GdxStepper::new),
            new Peer("dyn4j", Dimension.TWO_D, Dyn4jStepper::new),
            new Peer("Jolt", Dimension.THREE_D, JoltStepper::new),
            new Peer("Bullet", Dimension.THREE_D, BulletStepper::new));

    @Option(names = "--scene", split = ",", description = "Only these scenes.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--steps", description = "Steps in a run (default: ${DEFAULT-VALUE}).")
    private int steps = 500;

    @Option(
            names = "--rounds",
            description = "Runs of each engine, of which the fastest counts (default: ${DEFAULT-VALUE}).")
    private int rounds = 3;

    @Option(
            names = "--seconds",
            description =
                    "Ends a library's run early after this long; 0 leaves the libraries out (default: ${DEFAULT-VALUE}).")
    private double seconds = 30;

    @Option(
            names = "--program-2d",
            paramLabel = "NAME=FILE",
            description = "Also times a program that works like 'fulcrum run', on the 2D scenes.")
    private Map<String, String> programs2d = new LinkedHashMap<>();

    @Option(names = "--program-3d", paramLabel = "NAME=FILE", description = "The same for the 3D scenes.")
    private Map<String, String> programs3d = new LinkedHashMap<>();

    @Option(names = "--no-cold", description = "Leaves out the run in a fresh Java process.")
    private boolean skipCold;

    @Option(names = "--chart", description = "The chart's file (default: ${DEFAULT-VALUE}).")
    private Path chart = Path.of("target", "benchmarks.svg");

    private final List<Row> rows = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println(
                "| Scene | Engine | ms a step | Fulcrum's time over it | Drift, m | Overlap, mm |\n|---|---|---:|---:|---:|---:|");
        for (Workload workload : names.isEmpty()
                ? Workload.all()
                : names.stream().map(Workload::named).toList()) {
            compare(workload);
        }
        System.out.println();
        rows.stream()
                .filter(row -> !row.engine().equals(OURS))
                .collect(Collectors.groupingBy(
                        Row::engine, LinkedHashMap::new, Collectors.averagingDouble(row -> Math.log(row.ratio()))))
                .forEach((engine, meanLog) -> System.out.printf(
                        "Fulcrum takes %.2f times the time of %s (geometric mean).%n", Math.exp(meanLog), engine));
        Files.createDirectories(requireNonNull(chart.toAbsolutePath().getParent()));
        Files.writeString(chart, Chart.svg(rows, OURS));
        System.out.println("The chart is in " + chart + ".");
        return 0;
    }

    private void compare(Workload workload) throws IOException, InterruptedException {
        Scene scene = workload.scene();
        FulcrumStepper.warmUp(scene, WARM_UP_SECONDS);
        Map<String, Trial> trials = new LinkedHashMap<>();
        trials.put(OURS, () -> Outcome.of(new FulcrumStepper(scene, 1), scene, steps, Double.POSITIVE_INFINITY));
        (workload.dimension() == Dimension.TWO_D ? programs2d : programs3d)
                .forEach((name, program) -> trials.put(name, () -> Outcome.ofProgram(program, scene, steps)));
        PEERS.stream()
                .filter(peer -> peer.dimension() == workload.dimension()
                        && workload.motion() != Workload.Motion.MOVES
                        && seconds > 0)
                .forEach(peer ->
                        trials.put(peer.name(), () -> Outcome.of(peer.start().apply(scene), scene, steps, seconds)));
        Map<String, Outcome> best = bestOfRounds(trials);
        best.forEach((engine, outcome) -> report(workload, scene, engine, outcome, requireNonNull(best.get(OURS))));
        if (!skipCold) {
            System.out.printf(
                    "| %s | %s, cold, every step | %.2f | | | |%n",
                    workload.name(), OURS, ColdRun.inFreshProcess(workload, steps));
        }
    }

    /** The engines take turns, and each keeps its fastest run: other work on the machine only ever adds time. */
    private Map<String, Outcome> bestOfRounds(Map<String, Trial> trials) throws IOException, InterruptedException {
        Map<String, Outcome> best = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, Trial> trial : trials.entrySet()) {
                Outcome before = best.get(trial.getKey());
                if (before == null
                        || before.milliseconds()
                                < FAR_BEHIND * requireNonNull(best.get(OURS)).milliseconds()) {
                    best.merge(
                            trial.getKey(),
                            trial.getValue().run(),
                            BinaryOperator.minBy(Comparator.comparingDouble(Outcome::milliseconds)));
                }
            }
        }
        return best;
    }

    private void report(Workload workload, Scene scene, String engine, Outcome outcome, Outcome ours) {
        Quality quality = Quality.of(workload, scene, outcome.poses());
        Row row =
                new Row(workload.name(), engine, outcome.milliseconds(), ours.milliseconds() / outcome.milliseconds());
        rows.add(row);
        System.out.printf(
                "| %s | %s | %.2f | %.2f | %s | %.1f |%n",
                row.scene(),
                engine + (outcome.steps() < steps ? ", " + outcome.steps() + " steps" : ""),
                row.milliseconds(),
                row.ratio(),
                Double.isNaN(quality.drift()) ? "" : String.format("%.3f", quality.drift()),
                1000 * quality.overlap());
    }
}
