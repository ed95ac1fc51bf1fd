package dev.fulcrum.benchmarks;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.simulation.Rewindable;
import dev.fulcrum.simulation.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures recording, seeking and prediction on piles that never sleep. Times are one thread's CPU time. */
@Command(
        name = "rewind",
        description = "Recording and seeking in five minutes of 1,000 bodies, and predicting three seconds of 100.")
final class Rewind implements Runnable {
    private static final RunSource WORLDS = (scene, play) -> new World(scene, Assets.NONE);
    private static final int RATE = 60;
    private static final int RECORDED_BODIES = 1000;
    private static final int RECORDED_STEPS = 300 * RATE;

    private static final int PREDICTED_BODIES = 100;
    private static final int PREDICTED_STEPS = 3 * RATE;
    private static final int PREDICTIONS = 40;
    private static final int SEEKS = 40;
    /** A keyframe stands here however they are thinned, so the step before is the furthest from one. */
    private static final int KEYFRAME_MULTIPLE = 2048;

    private static final int TURN = 128;
    private static final int TURNS = 16;

    @Option(names = "--only", description = "TWO_D or THREE_D. Default: both.")
    private @Nullable Dimension only;

    @Override
    public void run() {
        System.out.println("| Pile | Step | Recording | Memory | Mean seek | Worst seek | Prediction |");
        System.out.println("|---|---|---|---|---|---|---|");
        (only == null ? List.of(Dimension.TWO_D, Dimension.THREE_D) : List.of(only))
                .forEach(dimension -> System.out.println(measure(dimension)));
    }

    private static String measure(Dimension dimension) {
        Scene pile = pile(dimension, RECORDED_BODIES);
        try (Recording recording = record(pile)) {
            double stepping = milliseconds(() -> recording.seek(RECORDED_STEPS)) / RECORDED_STEPS;
            String hash = recording.run().as(Rewindable.class).orElseThrow().hash();
            long bytes = recording.bytes();
            DoubleSummaryStatistics seeks = new Random(1)
                    .ints(SEEKS, 0, RECORDED_STEPS)
                    .mapToDouble(step -> milliseconds(() -> recording.seek(step)))
                    .summaryStatistics();
            double worst = IntStream.iterate(
                            KEYFRAME_MULTIPLE - 1, step -> step < RECORDED_STEPS, step -> step + KEYFRAME_MULTIPLE)
                    .mapToDouble(step -> milliseconds(() -> recording.seek(step)))
                    .max()
                    .orElseThrow();
            recording.seek(RECORDED_STEPS);
            if (!recording.run().as(Rewindable.class).orElseThrow().hash().equals(hash)) {
                throw new IllegalStateException("Seeking changed the run");
            }
            return String.format(
                    Locale.ROOT,
                    "| %s | %.2f ms | %+.1f%% | %d MB | %.0f ms | %.0f ms | %.0f ms |",
                    dimension == Dimension.TWO_D ? "2D" : "3D",
                    stepping,
                    100 * overhead(pile),
                    bytes >> 20,
                    seeks.getAverage(),
                    Math.max(worst, seeks.getMax()),
                    prediction(dimension));
        }
    }

    /** Twin worlds take the same steps, one bare and one recorded. They swap roles each turn, since one may lie better in memory. */
    private static double overhead(Scene pile) {
        try (Recording first = record(pile);
                Recording second = record(pile)) {
            double bare = 0;
            double recorded = 0;
            for (int step = 0; step < TURNS * TURN; step++) {
                boolean swapped = step / TURN % 2 == 1;
                bare += milliseconds((swapped ? second : first).run()::step);
                recorded += milliseconds((swapped ? first : second)::advance);
            }
            return recorded / bare - 1;
        }
    }

    private static Recording record(Scene scene) {
        return new Recording(scene, false, WORLDS, Recording.DEFAULT_BUDGET);
    }

    /** The median time from a paused run to the finished path, as the editor makes it. */
    private static double prediction(Dimension dimension) {
        try (Recording recording = record(pile(dimension, PREDICTED_BODIES))) {
            recording.seek(PREDICTED_STEPS);
            return IntStream.range(0, PREDICTIONS)
                    .mapToDouble(i -> milliseconds(() -> recording
                            .replayFromHere()
                            .watch(0, PREDICTED_STEPS, new RouteCollector(List.of("body 0")))))
                    .sorted()
                    .skip(PREDICTIONS / 2)
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** Boxes and balls in turn, dropped a little askew into a bin. */
    private static Scene pile(Dimension dimension, int count) {
        boolean solid = dimension == Dimension.THREE_D;
        int side = (int) Math.ceil(solid ? Math.cbrt(count) : Math.sqrt(count));
        double reach = 0.55 * side + 0.7;
        Random random = new Random(1);
        List<Entity> entities =
                new ArrayList<>(List.of(box("floor", solid, new Vec3(0, -0.5, 0), new Vec3(2 * reach, 1, 2 * reach))));
        for (int sign : new int[] {-1, 1}) {
            entities.add(
                    box("side " + sign, solid, new Vec3(sign * reach, reach, 0), new Vec3(1, 2 * reach, 2 * reach)));
            if (solid) {
                entities.add(
                        box("end " + sign, true, new Vec3(0, reach, sign * reach), new Vec3(2 * reach, 2 * reach, 1)));
            }
        }
        for (int i = 0; i < count; i++) {
            int row = i / side;
            int level = solid ? row / side : row;
            Vec3 place = new Vec3(
                    1.1 * (i % side) - 0.55 * (side - 1) + random.nextDouble(-0.04, 0.04),
                    0.6 + 1.1 * level,
                    solid ? 1.1 * (row % side) - 0.55 * (side - 1) + random.nextDouble(-0.04, 0.04) : 0);
            Entity body = random.nextBoolean()
                    ? box("body " + i, solid, place, Vec3.ONE)
                    : Entity.of(
                            "body " + i,
                            at(solid, place),
                            (solid ? SphereCollider3D.TYPE : CircleCollider2D.TYPE).create());
            entities.add(body.plus(solid ? Rigidbody3D.of(BodyType.DYNAMIC) : Rigidbody2D.of(BodyType.DYNAMIC)));
        }
        return Scene.EMPTY.withEntities(entities).withSetting(Settings.ENABLE_SLEEP, false);
    }

    private static Entity box(String id, boolean solid, Vec3 place, Vec3 size) {
        return Entity.of(
                id,
                at(solid, place),
                solid
                        ? BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, size)
                        : BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, size.xy()));
    }

    private static Component at(boolean solid, Vec3 place) {
        return solid
                ? Transform3D.TYPE.create().with(Transform3D.POSITION, place)
                : Transform2D.at(place.x(), place.y());
    }

    private static double milliseconds(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }
}
