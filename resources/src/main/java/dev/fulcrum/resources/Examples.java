package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The example scenes that ship with Fulcrum. Each is self-contained, and its checks say what it shows. */
public final class Examples {
    private Examples() {}

    /** One entry of the catalogue; {@code id} is its file's name without the suffix. */
    public record Example(String id, String description) {
        /** The scene holds the models that it shows, which are files beside it here. */
        public Scene load() {
            try {
                Scene scene = SceneFiles.read(resource("examples/" + id + SceneFiles.SUFFIX), id);
                Map<String, String> files = new TreeMap<>(scene.files());
                FileFields.references(scene).stream()
                        .filter(name -> name.startsWith("models/"))
                        .forEach(name ->
                                files.put(name, References.inline("model/gltf-binary", resource("examples/" + name))));
                return files.isEmpty() ? scene : scene.with(Scene.FILES, files);
            } catch (ResourceException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** In the gallery's order. The first is the one that the editor opens on. */
    public static List<Example> all() {
        return new String(resource("examples/index.txt"), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split("\\|", 2))
                .map(cells -> new Example(cells[0].strip(), cells[1].strip()))
                .toList();
    }

    public static Optional<Example> find(String id) {
        return all().stream().filter(example -> example.id().equals(id)).findFirst();
    }

    static byte[] resource(String name) {
        try (InputStream input = Examples.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(input, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
