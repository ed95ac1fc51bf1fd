package dev.fulcrum.resources.art;

import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * The files that a model names: its buffers, materials and textures.
 *
 * @param folder what their paths are relative to
 * @param reads is told of each before it is read, even if it is missing
 */
public record Companions(Path folder, Consumer<Path> reads) {

    /** For a reader that nothing watches. */
    public static Companions in(Path folder) {
        return new Companions(folder, file -> {});
    }

    /** For content that is checked by its format. */
    public byte[] read(String reference) throws ResourceException {
        note(reference);
        return References.read(folder, reference);
    }

    /** See {@link References#readRaw}. */
    public byte[] readRaw(String reference) throws ResourceException {
        note(reference);
        return References.readRaw(folder, reference);
    }

    /** The files that one of these names in its turn. */
    public Companions of(String reference) throws ResourceException {
        return References.isInline(reference)
                ? this
                : new Companions(References.folderOf(References.resolve(folder, reference)), reads);
    }

    private void note(String reference) throws ResourceException {
        if (!References.isInline(reference)) {
            reads.accept(References.resolve(folder, reference));
        }
    }
}
