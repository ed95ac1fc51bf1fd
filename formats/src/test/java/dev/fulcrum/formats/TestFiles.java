package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Small models, and other files that an import or an export meets. */
public final class TestFiles {
    public static final String TETRAHEDRON = """
            {"format_version": 1, "shape": "convex_hull", "points": [[0,0,0], [1,0,0], [0,1,0], [0,0,1]]}""";
    public static final String PYRAMID_OBJ =
            "v 0 0 0\nv 2 0 0\nv 2 0 2\nv 0 0 2\nv 1 0.1 1\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";

    private TestFiles() {}

    public static Path write(Path file, String text) throws IOException {
        FileBytes.write(file, text.getBytes(UTF_8));
        return file;
    }

    /** A grey PNG, two samples wide. */
    public static byte[] grey(int imageType, int... samples) throws IOException {
        BufferedImage image = new BufferedImage(2, samples.length / 2, imageType);
        image.getRaster().setPixels(0, 0, 2, samples.length / 2, samples);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** One triangle, on a node that is moved 10 m along X. {@code uri} is null for a buffer that is inline. */
    public static String triangleGltf(String uri) {
        ByteBuffer buffer = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        return """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                 "nodes": [{"mesh": 0, "translation": [10, 0, 0]}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "%s"}]}""".formatted(uri != null ? uri : References.inline("application/octet-stream", buffer.array()));
    }
}
