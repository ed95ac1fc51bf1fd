package dev.fulcrum.benchmarks;

import static dev.fulcrum.benchmarks.ViewportSpeed.HEIGHT;
import static dev.fulcrum.benchmarks.ViewportSpeed.WIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Renderer;
import dev.fulcrum.viewport.paint.Shot;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.picture.Pictures;
import dev.fulcrum.viewport.raster.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times pictures of textured models, with shadows and with colliders over them, from a camera that orbits. */
@Command(name = "art", description = "Times pictures of textured models at 1600x900.")
final class ArtSpeed implements Callable<Integer> {

    private static final int FRAMES = 60;
    private static final int TEXTURE_SIDE = 1024;

    /** A rock has twice the square of this many triangles: 2,048. */
    private static final int ROCK_CELLS = 32;

    @Option(names = "--pictures", description = "A folder for the last picture of each row.")
    @Nullable
    Path pictures;

    @Option(
            names = "--kit",
            description = "Times a level from the models folder of Kenney's Starter Kit 3D Platformer instead.")
    @Nullable
    Path kit;

    private FileAssets folder = new FileAssets(Path.of(""));
    private final Renderer renderer = new Renderer();
    private final Raster picture = new Raster(WIDTH, HEIGHT);
    private int rows;

    @Override
    public Integer call() throws IOException {
        System.out.println(ViewportSpeed.HEADING);
        if (kit == null) {
            timeRocks();
        } else {
            folder = new FileAssets(kit);
            Scene level = KitLevel.of(folder);
            time("200,000 triangles of a kit, each piece with a hull", 48, false, level);
            time("The kit, from among its props", 16, false, level);
        }
        return 0;
    }

    private void timeRocks() throws IOException {
        String material =
                "mtllib " + inline("newmtl m\nmap_Kd " + References.inline("image/png", Pictures.png(texture())))
                        + "\nusemtl m\n";
        Map<String, String> files = Map.of(
                "rock.obj",
                inline(material + sheet(ROCK_CELLS, ArtSpeed::rock)),
                "land.obj",
                inline(material + sheet(317, ArtSpeed::land)),
                "floor.obj",
                inline(material + sheet(1, ArtSpeed::land)));
        Scene land = Scene.of(Entity.of(
                        "land",
                        model("land.obj"),
                        Transform3D.at(0, 0, 0).with(Transform3D.SCALE, new Vec3(20, 20, 20))))
                .with(Scene.FILES, files);
        Scene props = rocks(14, 7).with(Scene.FILES, files);
        time("200,000 triangles: 98 props on a floor that fills the picture", 33, false, props);
        time("200,000 triangles: one mesh", 34, false, land);
        Scene level = rocks(28, 18).with(Scene.FILES, files);
        time("1,000,000 triangles in view, moving", 75, true, level);
        time("1,000,000 triangles in view, at rest", 75, false, level);
        time("1,000,000 triangles, from among them, moving", 12, true, level);
        time(
                "The 98 props and one that moves, so that shadows are cast afresh",
                33,
                false,
                withRock(props, 3),
                withRock(props, 4));
    }

    /** @param scenes shown in turn */
    private void time(String work, double distance, boolean hasty, Scene... scenes) throws IOException {
        List<Frame> frames = Stream.of(scenes).map(Frame::of).toList();
        Assets assets = folder.forScene(scenes[0]);
        Scenery scenery = Scenery.of(frames.get(0), assets);
        ViewportSpeed.time(work, FRAMES, frame -> {
            if (frames.size() > 1) {
                scenery.show(frames.get(frame % frames.size()), assets);
            }
            Camera3D camera =
                    new Camera3D(Vec3.ZERO, frame / 10.0, distance < 20 ? 15 : 55, distance, false, WIDTH, HEIGHT);
            renderer.draw(
                    new Shot(scenery, camera, Palette.DARK, ViewOption.defaults(), Overlays.NONE, 1, hasty), picture);
        });
        if (pictures != null) {
            Files.write(pictures.resolve("art-" + ++rows + ".png"), Pictures.png(picture));
        }
    }

    private static Scene rocks(int columns, int lines) {
        return Scene.of(Entity.of(
                        "floor",
                        model("floor.obj"),
                        Transform3D.at(0, -1, 0).with(Transform3D.SCALE, new Vec3(150, 1e-3, 150))))
                .plus(IntStream.range(0, columns * lines)
                        .mapToObj(i -> Entity.of(
                                "rock" + i,
                                Transform3D.at(
                                        2.7 * (i % columns - (columns - 1) / 2.0),
                                        0,
                                        3.2 * (Math.floorDiv(i, columns) - lines / 2.0)),
                                model("rock.obj"),
                                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, Vec3.ONE.times(2))))
                        .toList());
    }

    private static Scene withRock(Scene scene, double height) {
        return scene.plus(List.of(Entity.of("thrown", Transform3D.at(0, height, 0), model("rock.obj"))));
    }

    private static Component model(String source) {
        return Model3D.TYPE.create().with(Model3D.SOURCE, source);
    }

    private interface Form {
        Vec3 at(double u, double v);
    }

    private static Vec3 rock(double u, double v) {
        double radius = 1.1 + 0.12 * Math.sin(10 * Math.PI * u) * Math.sin(4 * Math.PI * v);
        double ring = Math.sin(Math.PI * (0.01 + 0.98 * v));
        return new Vec3(ring * Math.sin(2 * Math.PI * u), Math.cos(Math.PI * v), ring * Math.cos(2 * Math.PI * u))
                .times(radius);
    }

    private static Vec3 land(double u, double v) {
        return new Vec3(2 * u - 1, 0.03 * Math.sin(30 * u) * Math.cos(17 * v), 1.3 * v - 0.75);
    }

    /** A smooth grid of quads, as OBJ. */
    private static String sheet(int cells, Form form) {
        StringBuilder text = new StringBuilder("s 1\n");
        int side = cells + 1;
        for (int i = 0; i < side * side; i++) {
            double u = (double) (i % side) / cells;
            double v = (double) Math.floorDiv(i, side) / cells;
            Vec3 at = form.at(u, v);
            text.append("v " + (float) at.x() + " " + (float) at.y() + " " + (float) at.z() + "\nvt " + (float) (4 * u)
                    + " " + (float) (2 * v) + "\n");
        }
        for (int i = 0; i < cells * cells; i++) {
            int first = i + i / cells + 1;
            text.append("f %1$d/%1$d %2$d/%2$d %3$d/%3$d %4$d/%4$d\n"
                    .formatted(first, first + side, first + side + 1, first + 1));
        }
        return text.toString();
    }

    private static Raster texture() {
        Raster texture = new Raster(TEXTURE_SIDE, TEXTURE_SIDE);
        Random random = new Random(1);
        Arrays.setAll(
                texture.pixels(),
                at -> (((at ^ at / TEXTURE_SIDE) & 128) == 0 ? 0xFFA08060 : 0xFF60A070) + 0x080808 * random.nextInt(8));
        return texture;
    }

    private static String inline(String text) {
        return References.inline("text/plain", text.getBytes(UTF_8));
    }
}
