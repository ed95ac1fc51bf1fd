package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An example that is a whole project, and so must be written to a folder to be used.
 *
 * @param files its paths, of which the first is the scene to open
 */
public record ExampleProject(String id, String title, String description, List<String> files) {
    /** Each has a folder, a picture, and a text of its title, its description and then its files. */
    public static List<ExampleProject> all() {
        return Stream.of("catapult")
                .map(id -> {
                    List<String> lines = new String(Examples.resource("projects/" + id + ".txt"), UTF_8)
                            .lines()
                            .toList();
                    return new ExampleProject(id, lines.get(0), lines.get(1), lines.subList(2, lines.size()));
                })
                .toList();
    }

    public static Optional<ExampleProject> find(String id) {
        return all().stream().filter(project -> project.id.equals(id)).findFirst();
    }

    /** A PNG. */
    public byte[] picture() {
        return Examples.resource("projects/" + id + ".png");
    }

    /**
     * Writes it whole or not at all, and returns the scene to open.
     *
     * @throws ReplaceException if the folder has one of its files with other content, and {@code replace} is false
     */
    public Path write(Path folder, boolean replace) throws ResourceException {
        List<String> objections = new ArrayList<>();
        try (Staging staging = new Staging()) {
            for (String name : files) {
                Path file = folder.resolve(name);
                byte[] content = Examples.resource("projects/" + id + "/" + name);
                if (!replace && Files.isRegularFile(file) && !Arrays.equals(FileBytes.read(file), content)) {
                    objections.add(file + ": it already exists, and is not the example's.");
                }
                staging.add(file, content);
            }
            if (!objections.isEmpty()) {
                throw new ReplaceException(objections);
            }
            staging.commit();
        }
        return folder.resolve(files.get(0));
    }
}
