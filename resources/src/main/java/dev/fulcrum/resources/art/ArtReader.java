package dev.fulcrum.resources.art;

import dev.fulcrum.resources.io.ResourceException;
import java.util.Optional;
import java.util.ServiceLoader;

/** Decodes OBJ and glTF art. {@code fulcrum-formats} provides it; a game that only runs scenes has no need of it. */
public interface ArtReader {

    Optional<ArtReader> PROVIDED = ServiceLoader.load(ArtReader.class, ArtReader.class.getClassLoader())
            .findFirst();

    ModelArt read(byte[] content, String name, Companions files) throws ResourceException;
}
