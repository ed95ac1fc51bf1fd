package dev.fulcrum.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = "Times every engine on every scene, and prints and charts the table. This is the default.")
final class Comparison implements Callable<Integer> {
    private static final String OURS = "Fulcrum";

    /** An engine that takes this many times Fulcrum's time gets only one round. */
    private static final double FAR_BEHIND = 4;

    private interface Trial {
        Outcome run() throws IOException, InterruptedException;
    }

    record Row(String scene, boolean moves, String engine, double milliseconds, double ratio) {}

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
            description = "Runs of each engine, of which the median counts (default: ${DEFAULT-VALUE}).")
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
                        row -> row.engine() + (row.moves() ? " on moving scenes" : " on resting scenes"),
                        LinkedHashMap::new,
                        Collectors.averagingDouble(row -> Math.log(row.ratio()))))
                .forEach((engine, meanLog) -> System.out.printf(
                        "Fulcrum takes %.2f times the time of %s (geometric mean).%n", Math.exp(meanLog), engine));
        Files.createDirectories(requireNonNull(chart.toAbsolutePath().getParent()));
        Files.writeString(chart, Chart.svg(rows, OURS));
        System.out.println("The chart is in " + chart + ".");
        return 0;
    }

    private void compare(Workload workload) throws IOException, InterruptedException {
        Scene scene = workload.scene();

        Map<String, Trial> trials = new LinkedHashMap<>();
        trials.put(OURS, () -> Outcome.ofFulcrum(scene, steps, 1));
        (workload.dimension() == Dimension.TWO_D ? programs2d : programs3d)
                .forEach(
                        (name, program) -> trials.put(name, () -> Outcome.ofProgram(program, scene, steps, List.of())));
        PEERS.stream()
                .filter(peer -> peer.dimension() == workload.dimension()
                        && workload.motion() != Workload.Motion.MOVES
                        && seconds > 0)
                .forEach(peer ->
                        trials.put(peer.name(), () -> Outcome.of(peer.start().apply(scene), scene, steps, seconds)));
        Map<String, Outcome> medians = medianOfRounds(trials);
        medians.forEach(
                (engine, outcome) -> report(workload, scene, engine, outcome, requireNonNull(medians.get(OURS))));
    }

    /** The engines take turns, so that a busy machine slows all of them. */
    private Map<String, Outcome> medianOfRounds(Map<String, Trial> trials) throws IOException, InterruptedException {
        Map<String, List<Outcome>> runs = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, Trial> trial : trials.entrySet()) {
                List<Outcome> own = runs.computeIfAbsent(trial.getKey(), engine -> new ArrayList<>());
                if (own.isEmpty()
                        || Outcome.median(own).milliseconds()
                                < FAR_BEHIND
                                        * Outcome.median(requireNonNull(runs.get(OURS)))
                                                .milliseconds()) {
                    own.add(trial.getValue().run());
                }
            }
        }
        Map<String, Outcome> medians = new LinkedHashMap<>();
        runs.forEach((engine, own) -> medians.put(engine, Outcome.median(own)));
        return medians;
    }

    private void report(Workload workload, Scene scene, String engine, Outcome outcome, Outcome ours) {
        Quality quality = Quality.of(workload, scene, outcome.poses());
        Row row = new Row(
                workload.name(),
                workload.motion() == Workload.Motion.MOVES,
                engine,
                outcome.milliseconds(),
                ours.milliseconds() / outcome.milliseconds());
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
