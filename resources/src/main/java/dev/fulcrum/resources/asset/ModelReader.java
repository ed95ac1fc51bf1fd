package dev.fulcrum.resources.asset;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Vec3;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads OBJ and glTF models. {@code fulcrum-formats} provides it through {@link java.util.ServiceLoader}, so a game whose
 * scenes name no model needs none of their libraries.
 */
public interface ModelReader {
    /** The corners of the hull around a model. {@code folder} is where a glTF file's buffers are looked for. */
    List<Vec3> hullPoints(byte[] content, String name, Path folder) throws ResourceException;
}
