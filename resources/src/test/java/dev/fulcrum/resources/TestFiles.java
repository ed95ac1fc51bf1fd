package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.FileBytes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Small files of every kind that a scene can refer to. */
public final class TestFiles {
    public static final String TETRAHEDRON = """
            {"format_version": 1, "shape": "convex_hull", "points": [[0,0,0], [1,0,0], [0,1,0], [0,0,1]]}""";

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
}
