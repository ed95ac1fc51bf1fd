package dev.fulcrum.viewport.picture;

import static dev.fulcrum.viewport.Sketch.block;
import static dev.fulcrum.viewport.Sketch.dynamic;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.raster.Raster;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;

class FilmTest {
    @Test
    void playedToItsEndAGifShowsTheLastFrameInItsOwnColours() throws IOException {
        PictureOptions options = PictureOptions.of(160, 90).withCamera(Camera3D.standard());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Raster expected;
        try (World world = new World(
                        Scene.of(
                                block("floor", Vec3.ZERO, new Vec3(8, 1, 8)),
                                dynamic(block("crate", new Vec3(0, 4, 0), Vec3.ONE.times(2)))),
                        Assets.NONE);
                Film film = new Film(bytes, Assets.NONE, options, 10)) {
            for (int step = 0; step <= 30; step++) {
                if (step > 0) {
                    world.step();
                }
                if (film.wants(step * world.timeStep())) {
                    film.add(world.frame(false));
                }
            }
            expected = Pictures.still(world.frame(false), Assets.NONE, options);
        }
        BufferedImage shown = play(bytes.toByteArray());
        IntSummaryStatistics errors = IntStream.range(0, 160 * 90)
                .flatMap(at -> IntStream.of(0, 8, 16)
                        .map(shift -> Math.abs((shown.getRGB(at % 160, at / 160) >> shift & 255)
                                - (expected.pixels()[at] >> shift & 255))))
                .summaryStatistics();
        assertThat(errors.getAverage()).isLessThan(1.5);
        assertThat(errors.getMax()).isLessThan(32);
    }

    private static BufferedImage play(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        BufferedImage screen = new BufferedImage(160, 90, BufferedImage.TYPE_INT_RGB);
        assertThat(reader.getNumImages(true)).isEqualTo(6);
        for (int i = 0; i < 6; i++) {
            IIOMetadataNode place = (IIOMetadataNode) reader.getImageMetadata(i)
                    .getAsTree("javax_imageio_gif_image_1.0")
                    .getFirstChild();
            screen.getGraphics()
                    .drawImage(
                            reader.read(i),
                            Integer.parseInt(place.getAttribute("imageLeftPosition")),
                            Integer.parseInt(place.getAttribute("imageTopPosition")),
                            null);
        }
        return screen;
    }
}
