package dev.fulcrum.formats.model;

import dev.fulcrum.resources.art.ArtReader;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.io.ResourceException;

/** Decodes the art of an OBJ, glTF or GLB model, told apart by content. It is listed in {@code META-INF/services}. */
public final class ArtFiles implements ArtReader {

    @Override
    public ModelArt read(byte[] content, String name, Companions files) throws ResourceException {
        try {
            return decode(content, name, files);
        } catch (OutOfMemoryError full) {
            // Each model fits, but a level's may not together. All that this one took is free again.
            throw new ResourceException(
                    name
                            + ": there is no memory left for it. Simplify the models, or allow more with JAVA_TOOL_OPTIONS=-Xmx4g.",
                    full);
        }
    }

    private static ModelArt decode(byte[] content, String name, Companions files) throws ResourceException {
        ModelArt art = Models.explained(
                name,
                () -> Models.isGltf(content)
                        ? GltfArt.read(GltfContent.read(content, name), files)
                        : ObjArt.read(content, files));
        if (art.nodes().stream().allMatch(node -> node.meshes().isEmpty())) {
            throw Models.noFaces(name);
        }
        return art;
    }
}
