package dev.fulcrum.resources.art;

import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ResourceException;
import org.jspecify.annotations.Nullable;

/** A texture's file, not yet decoded. Images with the same content are equal, whichever models they came with. */
public final class ArtImage {

    private final String name;
    private final String mediaType;
    private final byte[] content;
    private final String digest;

    /** @throws ResourceException if the content is no image, or is past the limit */
    public ArtImage(String name, byte[] content) throws ResourceException {
        this.name = name;
        this.content = content;
        mediaType = ImageFiles.mediaType(content, name);
        digest = FileBytes.hash(content);
    }

    public String name() {
        return name;
    }

    public String mediaType() {
        return mediaType;
    }

    /** A hash of the content. */
    public String digest() {
        return digest;
    }

    /** Shared, so not to be changed. */
    public byte[] content() {
        return content;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArtImage image && digest.equals(image.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }
}
