package dev.fulcrum.resources.asset;

import dev.fulcrum.resources.io.Intake;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads other tools' files for linked instances. {@code fulcrum-formats} provides it through {@link
 * java.util.ServiceLoader}, as it does the {@link ModelReader}.
 */
public interface SceneImporter {
    /**
     * The file's entities under ids that last through edits to it, with paths relative to its folder; empty if it is in
     * no known format.
     *
     * @param intake is told of each other file that is read, even if the import then fails
     */
    Optional<Scene> read(Path file, @Nullable Double pixelsPerMetre, Intake intake) throws ResourceException;
}
