package dev.fulcrum.formats.model;

import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.resources.io.References;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small glTF files with art. */
public final class SampleArt {

    /** A mesh on a post, whose tip is held by the head, and whose base by the hip. */
    public static final String PUPPET = """
            {'name': 'skin', 'mesh': 1, 'skin': 0, 'translation': [7, 0, 0]},
            {'name': 'hip', 'translation': [0, 0, 2], 'children': [2]}, {'name': 'head', 'translation': [0, 1, 0]}""";

    private SampleArt() {}

    /**
     * Writes a file with some nodes, and {@code skin.png} beside it. Mesh 0 is a textured triangle with corners at the
     * origin, +X and +Y; mesh 1 is the same, skinned to nodes 1 and 2.
     */
    public static Path write(Path file, String nodes) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(260).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer()
                .put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0})
                .put(new float[] {0, 0, 2, 0, 0, 2, 0, 0, 2})
                .put(new float[] {0, 0, 1, 0, 0, 1})
                .put(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1})
                .put(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
        buffer.put(224, new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0});
        buffer.put(236, new byte[] {-1, 0, 0, 0, -1, 0, 0, 0, -1, 0, 0, 0});
        buffer.put(248, new byte[] {-1, 0, 0, -1, 0, -1, 0, -1, 0, 0, 51, -1});
        String skins = nodes.contains("'skin': 0") ? "'skins': [{'joints': [1, 2], 'inverseBindMatrices': 3}]," : "";
        TestFiles.write(file, """
                {'asset': {'version': '2.0'}, 'nodes': [%s], %s
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2, 'COLOR_0': 6}, 'material': 0}]},
                  {'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 4, 'WEIGHTS_0': 5}}]}],
                 'materials': [{'name': 'leaf', 'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true,
                  'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0.25, 1], 'baseColorTexture': {'index': 0,
                   'extensions': {'KHR_texture_transform': {'offset': [0, 1], 'rotation': 1.5707963268, 'scale': [2, 3]}}}}}],
                 'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'wrapS': 33071, 'magFilter': 9728}],
                 'images': [{'uri': 'skin.png'}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 72, 'componentType': 5126, 'count': 3, 'type': 'VEC2'},
                  {'bufferView': 0, 'byteOffset': 96, 'componentType': 5126, 'count': 2, 'type': 'MAT4'},
                  {'bufferView': 0, 'byteOffset': 224, 'componentType': 5121, 'count': 3, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 236, 'componentType': 5121, 'normalized': true, 'count': 3, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 248, 'componentType': 5121, 'normalized': true, 'count': 3, 'type': 'VEC4'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 260}], 'buffers': [{'byteLength': 260, 'uri': '%s'}]}""".formatted(nodes, skins, References.inline("application/octet-stream", buffer.array()))
                .replace('\'', '"'));
        Files.write(file.resolveSibling("skin.png"), TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 0, 80, 160, 240));
        return file;
    }
}
