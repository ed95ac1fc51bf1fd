package dev.fulcrum.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A folder of files for commands to work in. */
abstract class CommandFixture {
    static final String ROCK = "{shape: 'convex_hull', points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}";
    static final String MODEL = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
    static final String MAP = """
            <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">%s
              <objectgroup name="walls"><object id="1" name="ledge" x="0" y="0" width="64" height="16" %s/></objectgroup>
            </map>
            """;

    @TempDir
    Path folder;

    /** What the last command printed, on both streams. */
    String said = "";

    /** A word that starts with @ is a path in the folder. */
    int fulcrum(String line) {
        StringWriter text = new StringWriter();
        int status = Cli.execute(
                new PrintWriter(text),
                new PrintWriter(text),
                Stream.of(line.split(" "))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new));
        said = text.toString();
        return status;
    }

    void succeeds(String line) {
        assertThat(fulcrum(line)).as(() -> line + ": " + said).isZero();
    }

    /** The command says these things, and leaves every file and folder as it was. */
    void refuses(String line, String... words) throws IOException {
        Map<Path, String> before = contents();
        assertThat(fulcrum(line)).as(line).isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains(words);
        assertThat(contents()).isEqualTo(before);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name), ISO_8859_1);
    }

    void image(String name, int side) throws IOException {
        ImageIO.write(
                new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB),
                "png",
                write(name, "").toFile());
    }

    void link(String name, String target) throws IOException {
        assumeFalse(OS.WINDOWS.isCurrentOs(), "making a link takes a privilege there");
        Files.createSymbolicLink(folder.resolve(name), folder.resolve(target));
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                contents.put(path, Files.isRegularFile(path) ? Files.readString(path, ISO_8859_1) : "");
            }
        }
        return contents;
    }
}
