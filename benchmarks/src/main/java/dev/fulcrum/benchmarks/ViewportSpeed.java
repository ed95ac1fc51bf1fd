package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Profile;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Framing;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Tween;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Renderer;
import dev.fulcrum.viewport.paint.Shot;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Raster;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;

/** Times what the viewport does for a frame: interpolating, painting and rasterising. Showing the pixels is JavaFX's part. */
@Command(name = "viewport", description = "Times the viewport's pictures at 1600x900.")
final class ViewportSpeed implements Runnable {
    static final int WIDTH = 1600;
    static final int HEIGHT = 900;
    static final String HEADING = "| Work | Elapsed, ms | Processor, all threads, ms |\n|---|---|---|";

    private static final int LARGE = 100_000;
    private static final int TERRAIN_SAMPLES = 256;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Renderer renderer = new Renderer();
    private final Raster picture = new Raster(WIDTH, HEIGHT);

    @Override
    public void run() {
        System.out.println(HEADING);
        moving("10,000 moving outlines", outlines(10_000), 150);
        moving("2,000 lit boxes on a 256x256 terrain", boxes(2_000), 80);
        moving("100,000 moving outlines", outlines(LARGE), 20);
    }

    private void moving(String work, Scene scene, int frames) {
        Frame previous = turned(scene, 1);
        Frame current = turned(scene, 2);
        Scenery scenery = Scenery.of(current, Assets.NONE);
        Camera camera = camera(scenery);
        time(work, frames, frame -> {
            scenery.show(Tween.between(previous, current, frame % 10 / 10.0, scenery), Assets.NONE);
            draw(scenery, camera);
        });
    }

    private void draw(Scenery scenery, Camera camera) {
        renderer.draw(
                new Shot(
                        scenery,
                        camera,
                        Palette.DARK,
                        ViewOption.defaults(),
                        new Overlays(List.of(), null, Set.of(), Set.of(), List.of()),
                        1),
                picture);
    }
    /** The whole scene, as large as it fits; in 3D from high enough for the terrain to fill much of the picture. */
    private static Camera camera(Scenery scenery) {
        Camera camera = Camera.standard(scenery.mainDimension()).resized(WIDTH, HEIGHT);
        camera = camera instanceof Camera3D deep ? deep.orbited(-30, 20) : camera;
        return camera.framing(Objects.requireNonNull(Framing.of(scenery, camera.dimension())));
    }
    /** Prints the medians of so many rounds, after as many to warm up. */
    static void time(String work, int rounds, IntConsumer round) {
        IntStream.range(0, rounds).forEach(round);
        long[] elapsed = new long[rounds];
        long[] processor = new long[rounds];
        for (int i = 0; i < rounds; i++) {
            long used = processorNanos();
            long start = System.nanoTime();
            round.accept(i);
            elapsed[i] = System.nanoTime() - start;
            processor[i] = processorNanos() - used;
        }
        Arrays.sort(elapsed);
        Arrays.sort(processor);
        System.out.printf("| %s | %.1f | %.1f |%n", work, elapsed[rounds / 2] / 1e6, processor[rounds / 2] / 1e6);
    }

    private static long processorNanos() {
        return LongStream.of(THREADS.getAllThreadIds())
                .map(id -> Math.max(0, THREADS.getThreadCpuTime(id)))
                .sum();
    }

    /** Circles, boxes and capsules in turn, each of its own size, in a grid of the picture's proportions. */
    static Scene outlines(int count) {
        int columns = (int) Math.ceil(Math.sqrt((double) count * WIDTH / HEIGHT));
        Random random = new Random(1);
        return Scene.EMPTY.withEntities(IntStream.range(0, count)
                .mapToObj(i -> {
                    double size = random.nextDouble(0.6, 0.8);
                    Component collider = switch (i % 3) {
                        case 0 -> CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, size / 2);
                        case 1 -> BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(size, size));
                        default ->
                            CapsuleCollider2D.TYPE.create().with(CapsuleCollider2D.SIZE, new Vec2(size / 2, size));
                    };
                    return Entity.of(
                            "e" + i,
                            Transform2D.at(i % columns, Math.floorDiv(i, columns)),
                            Rigidbody2D.of(BodyType.DYNAMIC),
                            collider);
                })
                .toList());
    }

    private static Scene boxes(int count) {
        int columns = (int) Math.ceil(Math.sqrt(count));
        double[] heights = new double[TERRAIN_SAMPLES * TERRAIN_SAMPLES];
        Arrays.setAll(
                heights,
                i -> Math.sin(0.07 * (i % TERRAIN_SAMPLES)) * Math.cos(0.05 * Math.floorDiv(i, TERRAIN_SAMPLES)));
        Component terrain = HeightfieldCollider.withGrid(
                        HeightfieldCollider.TYPE.create(),
                        new HeightGrid(TERRAIN_SAMPLES, TERRAIN_SAMPLES, Numbers.copyOf(heights)))
                .with(HeightfieldCollider.EXTENT, new Vec3(2.2 * columns, 2, 2.2 * columns));
        return Scene.of(Entity.of("terrain", terrain))
                .plus(IntStream.range(0, count)
                        .mapToObj(i -> Entity.of(
                                "e" + i,
                                Transform3D.at(2 * (i % columns) - columns, 3, 2 * Math.floorDiv(i, columns) - columns),
                                Rigidbody3D.of(BodyType.DYNAMIC),
                                BoxCollider3D.TYPE.create()))
                        .toList());
    }
    /** A frame in which every body is awake, at an angle of its own that changes with the step. */
    private static Frame turned(Scene scene, int step) {
        List<EntityState> states = IntStream.range(0, scene.entities().size())
                .mapToObj(i -> {
                    Entity entity = scene.entities().get(i);
                    Vec3 angles = entity.dimension() == Dimension.TWO_D
                            ? new Vec3(0, 0, 7 * i + step)
                            : new Vec3(7 * i + step, 3 * i, i);
                    Pose pose = entity.rigidbody() == null
                            ? entity.localPose()
                            : entity.localPose().withRotation(Quat.fromEuler(angles));
                    return new EntityState(pose, Vec3.ZERO, Vec3.ZERO, pose.position(), 1, 0, true, null, null);
                })
                .toList();
        return new Frame(step, 1 / 60.0, scene, states, Map.of(), List.of(), List.of(), Profile.NONE);
    }
}
