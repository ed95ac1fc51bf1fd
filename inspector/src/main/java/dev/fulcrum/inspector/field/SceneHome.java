package dev.fulcrum.inspector.field;

import dev.fulcrum.resources.io.References;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where an open scene is kept. It is asked afresh each time, since saving may move the scene. */
public interface SceneHome {
    /** For a scene that has no file. */
    SceneHome NONE = new SceneHome() {};

    /** The folder that the scene's paths are relative to; null until it is saved. */
    default @Nullable Path folder() {
        return null;
    }

    /** Asks the user for a file with one of some extensions, such as {@code png}; empty if they cancel. */
    default Optional<Path> chooseFile(String kind, List<String> extensions) {
        return Optional.empty();
    }

    /** A file as the scene writes it: relative to its folder where there is such a path. */
    default String reference(Path file) {
        Path folder = folder();
        return folder == null
                ? file.toAbsolutePath().toString().replace(File.separatorChar, '/')
                : References.relative(folder, file);
    }
}
