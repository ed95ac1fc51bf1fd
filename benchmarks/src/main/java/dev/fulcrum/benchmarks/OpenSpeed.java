package dev.fulcrum.benchmarks;

import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.prefab.Instances;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times a scene of instances beside the same entities written out. Each figure is from a fresh process. */
@Command(name = "instances", description = "Times many instances of a prefab beside the same entities written out.")
final class OpenSpeed implements Callable<Integer> {
    private static final int PARTS = 10;
    private static final int EDITS = 9;
    private static final int PAUSE_MILLISECONDS = 300;

    @Option(names = "--instances", description = "How many (default: ${DEFAULT-VALUE}).")
    private int instances = 10_000;

    @Option(
            names = "--rounds",
            description = "Processes for each scene; the median is shown (default: ${DEFAULT-VALUE}).")
    private int rounds = 3;

    @Option(names = "--window", description = "Open, edit, drag and undo in the real window. It needs a display.")
    private boolean window;

    @Option(names = "--cpu", description = "Count processor time, which a busy machine disturbs less than the clock.")
    private boolean cpu;

    @Option(names = "--child", hidden = true)
    private @Nullable Path child;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (child != null) {
            System.out.println(window ? inWindow(child) : loading(child));
            return 0;
        }
        Path folder = Files.createTempDirectory("fulcrum-benchmark");
        List<Path> files = Stream.of("instances", "written", "train")
                .map(name -> folder.resolve(name + SceneFiles.SUFFIX))
                .toList();
        try {
            SceneFiles.save(train(), files.get(2));
            SceneFiles.save(level(), files.get(0));
            SceneFiles.save(Instances.detached(SceneFiles.load(files.get(0)).scene()), files.get(1));
            compare(files.get(0), files.get(1));
        } finally {
            Stream.concat(files.stream(), Stream.of(folder))
                    .forEach(each -> each.toFile().delete());
        }
        return 0;
    }

    private void compare(Path linked, Path written) throws IOException, InterruptedException {
        List<String> actions = window
                ? List.of("Open", "Edit a part", "Drag a part", "Drag an instance", "Undo")
                : List.of("Load and validate");
        double[][][] times = new double[2][actions.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int side = 0; side < 2; side++) {
                String printed = Benchmarks.inFreshProcess(List.of(
                        "instances",
                        "--child=" + (side == 0 ? linked : written),
                        "--instances=" + instances,
                        "--window=" + window,
                        "--cpu=" + cpu));
                List<String> figures = Pattern.compile(" ")
                        .splitAsStream(printed.strip().replaceFirst("(?s).*\\R", ""))
                        .toList();
                for (int action = 0; action < actions.size(); action++) {
                    times[side][action][round] = Double.parseDouble(figures.get(action));
                }
            }
        }
        System.out.printf(
                "| %,d instances of %d parts | Instances, ms | Written out, ms | Ratio |%n|---|---|---|---|%n",
                instances, PARTS);
        for (int action = 0; action < actions.size(); action++) {
            double first = median(times[0][action]);
            double second = median(times[1][action]);
            System.out.printf("| %s | %.0f | %.0f | %.2f |%n", actions.get(action), first, second, first / second);
        }
    }

    private String loading(Path file) throws ResourceException {
        double start = now();
        List<Problem> problems = SceneFiles.load(file).problems();
        if (!problems.isEmpty()) {
            throw new IllegalStateException(problems.get(0).message());
        }
        return String.valueOf(now() - start);
    }

    private String inWindow(Path file) throws IOException, InterruptedException {
        try (TrialWindow trial = new TrialWindow()) {
            Thread.sleep(5 * PAUSE_MILLISECONDS);
            double start = now();
            OpenFile openFile = OpenFile.read(file);
            WindowSpeed.untilShown(trial.window, () -> trial.window.open(openFile));
            double open = now() - start;
            EditSession session = openFile.session();
            double edit = time(trial, round -> session.edit("Turn", turned(id(round) + ":car-3", 30)));
            double part = time(trial, round -> session.preview("Turn", turned(id(1) + ":car-5", round + 1)));
            TrialWindow.tell(session::commit);
            double whole = time(trial, round -> session.preview("Turn", turned(id(2), round + 1)));
            TrialWindow.tell(session::commit);
            return open + " " + edit + " " + part + " " + whole + " " + time(trial, round -> session.undo());
        }
    }

    private double time(TrialWindow trial, IntConsumer action) throws InterruptedException {
        double[] milliseconds = new double[EDITS];
        for (int i = 0; i < EDITS; i++) {
            int round = i;
            Thread.sleep(PAUSE_MILLISECONDS);
            double start = now();
            WindowSpeed.untilShown(trial.window, () -> action.accept(round));
            milliseconds[i] = now() - start;
        }
        return median(milliseconds);
    }

    /** In milliseconds. Processor time is that of Java's own threads, without the compiler's and the collector's. */
    private double now() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return (cpu
                        ? Arrays.stream(threads.getAllThreadIds())
                                .map(id -> Math.max(0, threads.getThreadCpuTime(id)))
                                .sum()
                        : System.nanoTime())
                / 1e6;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private String id(int round) {
        return "train-" + (long) instances * round / EDITS;
    }

    private static UnaryOperator<Scene> turned(String id, double degrees) {
        return scene -> scene.update(
                id, entity -> entity.withLocalPose(entity.localPose().withRotation(Quat.aboutZ(degrees))));
    }

    /** Hinged boxes that share a negative group. */
    private static Scene train() {
        return Scene.EMPTY.withEntities(IntStream.range(0, PARTS)
                .mapToObj(i -> {
                    Entity car = Entity.of(
                            "car-" + i,
                            Transform2D.TYPE.create().with(Transform2D.POSITION, new Vec2(1.1 * i, 0)),
                            Rigidbody2D.TYPE
                                    .create()
                                    .withPlain(
                                            Rigidbody2D.TYPE.field("body_type").orElseThrow(), "dynamic")
                                    .with(Rigidbody.COLLISION_GROUP, -1),
                            BoxCollider2D.TYPE.create());
                    return i == 0
                            ? car
                            : car.plus(Joint2D.TYPE.decode(Map.of("type", "revolute", "other", "car-" + (i - 1))));
                })
                .toList());
    }

    /** A third of them have an override. */
    private Scene level() {
        return Scene.EMPTY.withEntities(IntStream.range(0, instances)
                .mapToObj(i -> Instances.of(
                                "train-" + i,
                                "train" + SceneFiles.SUFFIX,
                                Dimension.TWO_D,
                                new Vec3(i % 40 * 12, Math.floorDiv(i, 40) * 2, 0))
                        .with(
                                Entity.OVERRIDES,
                                i % 3 == 0 ? Map.of("car-4/BoxCollider2D/friction", new Data(0.9)) : null))
                .toList());
    }
}
