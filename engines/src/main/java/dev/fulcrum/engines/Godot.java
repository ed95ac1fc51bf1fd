package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.RunFailedException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's own Godot 4, with no window, on the very scene and scripts that an export writes. */
final class Godot implements ForeignEngine {
    static final String VARIABLE = "GODOT";
    private static final String LEVEL = "level.tscn";
    private static final List<String> PROJECT = List.of("project.godot", "host.tscn", "host.gd", "contacts.gd");

    private @Nullable Path project;

    @Override
    public String name() {
        return "godot";
    }

    @Override
    public String title() {
        return "Godot 4";
    }

    @Override
    public Set<Dimension> dimensions() {
        return Set.of(Dimension.TWO_D, Dimension.THREE_D);
    }

    /** With a fixed frame rate, Godot steps as fast as it is asked to. */
    @Override
    public Launch locate(Machine machine) {
        String program = program(machine);
        Path folder = project();
        return new Launch(
                List.of(
                        program,
                        "--headless",
                        "--path",
                        folder.toString(),
                        "--fixed-fps",
                        "30",
                        "--",
                        folder.toString()),
                folder);
    }

    private static String program(Machine machine) {
        String given = machine.environment().getOrDefault(VARIABLE, "");
        if (given.isEmpty()) {
            return machine.program("godot", "godot4")
                    .orElseThrow(() -> new RunFailedException(
                            "godot is not on the PATH. Install Godot 4.4 or later, from https://godotengine.org, and put it"
                                    + " there, or set the environment variable " + VARIABLE + " to its program.",
                            null))
                    .toString();
        }
        if (!new File(given).isAbsolute() || !new File(given).isFile()) {
            throw new RunFailedException(
                    "The environment variable " + VARIABLE + " is \"" + given
                            + "\", which is not the whole path of a file. Set it to that of Godot's program.",
                    null);
        }
        return given;
    }

    /** A temporary Godot project that speaks the protocol. Its children keep their scenes in it too. */
    private synchronized Path project() {
        if (project == null || !Files.isDirectory(project)) {
            try {
                Path folder = Files.createTempDirectory("fulcrum-godot");
                Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
                for (String name : PROJECT) {
                    try (InputStream in = requireNonNull(Godot.class.getResourceAsStream("godot/" + name), name)) {
                        Files.copy(in, folder.resolve(name));
                    }
                }
                // Godot complains of a project that its editor has never listed the classes of.
                Files.writeString(
                        Files.createDirectory(folder.resolve(".godot")).resolve("global_script_class_cache.cfg"),
                        "list=[]\n",
                        UTF_8);
                project = folder;
            } catch (IOException unwritable) {
                throw new RunFailedException(
                        "godot needs a temporary folder, which cannot be written: " + unwritable.getMessage(),
                        unwritable);
            }
        }
        return project;
    }

    private static void delete(File folder) {
        try (Stream<Path> all = Files.walk(folder.toPath())) {
            all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        } catch (IOException | UncheckedIOException gone) {
            // The system clears what is left.
        }
    }

    @Override
    public Exporter exporter() {
        return Formats.exporter("godot");
    }

    @Override
    public Object describe(Scene scene, FileAssets assets) {
        Report report = new Report();
        PhysicsModel model = new PhysicsModel(scene, assets);
        Map<String, Object> entities = new LinkedHashMap<>();
        for (Entity entity : scene.entities()) {
            Entity body = scene.bodyOf(entity);
            entities.put(
                    entity.id(),
                    Map.of(
                            "body",
                            body == null || body.rigidbody() == null ? "" : body.id(),
                            "surface",
                            model.colliders(entity).stream()
                                    .map(collider -> collider.material().surface())
                                    .findFirst()
                                    .orElse("")));
        }
        return Map.of(
                "files", Formats.godotFiles(scene, assets, LEVEL, report),
                "rate", Math.round(scene.settings().get(Settings.PHYSICS_RATE)),
                "pixels", Formats.GODOT_PIXELS,
                "entities", entities,
                "unsupported",
                        report.notes().stream()
                                .map(note -> Map.of("entity", note.entity(), "text", note.text()))
                                .toList());
    }

    @Override
    public void limits(Scene scene, Assets assets, Report report) {
        Formats.godotFiles(scene, assets, LEVEL, report);
    }
}
