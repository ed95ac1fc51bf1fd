package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.viewport.paint.Palette;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    private final StringWriter errors = new StringWriter();

    @BeforeEach
    void writeScene() throws IOException {
        Files.writeString(folder.resolve("drop.scene.json"), """
            {"format_version": 1, "entities": [
              {"id": "floor", "components": {"Transform2D": {"position": [0, -0.5]}, "BoxCollider2D": {"size": [8, 1]}}},
              {"id": "ball", "components": {"Transform2D": {"position": [0, 5]},
                "Rigidbody2D": {"body_type": "dynamic"}, "CircleCollider2D": {}}}]}
            """);
    }

    private int render(String output, String flags) {
        Stream<String> head = Stream.of(
                "render",
                folder.resolve("drop.scene.json").toString(),
                "-o",
                folder.resolve(output).toString());
        return Cli.execute(
                new PrintWriter(new StringWriter()),
                new PrintWriter(errors, true),
                Stream.concat(head, Stream.of(flags.split(" "))).toArray(String[]::new));
    }

    @Test
    void aStillHasTheSizeAndThemeAskedFor() throws IOException {
        assertThat(render("a.PNG", "--step 60 --size 200x100 --scale 2 --theme light --hide grid --follow ball"))
                .isZero();
        BufferedImage image = ImageIO.read(folder.resolve("a.PNG").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(400, 200);
        assertThat(image.getRGB(0, 0)).isEqualTo(Palette.LIGHT.of(Palette.Ink.BACKGROUND));
        assertThat(image.getRGB(196, 96) & 255)
                .as("the ball's blue")
                .isGreaterThan((image.getRGB(196, 96) >> 16 & 255) + 30);
    }

    @Test
    void aGifPlaysAtTheSpeedOfTheRun() throws IOException {
        assertThat(render("a.gif", "--from 30 --step 90 --size 120x80")).isZero();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream stream =
                ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
            reader.setInput(stream);
            assertThat(reader.getNumImages(true)).isEqualTo(31);
            int hundredths = 0;
            for (int i = 0; i < 30; i++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                hundredths += Integer.parseInt(((IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension")
                                .item(0))
                        .getAttribute("delayTime"));
            }
            assertThat(hundredths).isEqualTo(100);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.jpg | --step 0              | End it in .png or .gif
        a.png | --step -1             | --step is -1
        a.png | --size big            | such as 1280x720
        a.png | --size 90000x90000    | 90000x90000 pixels
        a.png | --zoom 0              | above 0
        a.png | --step 5 --follow bal | "ball"
        a.gif | --fps 500             | from 1 to 50
        a.gif | --step 100000000      | more than 3000 pictures
        a.gif | --from 9 --step 3     | no later than
        """)
    void badOptionsAreExplainedAndNothingIsWritten(String output, String flags, String advice) {
        assertThat(render(output, flags)).isEqualTo(Cli.BAD_INPUT);
        assertThat(errors.toString()).contains(advice);
        assertThat(folder.resolve(output)).doesNotExist();
    }
}
