package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int fulcrum(Object... args) {
        return Cli.execute(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void anAssetIsGeneratedImportedUsedAndReimported() throws IOException {
        Path model = Files.writeString(
                folder.resolve("rock.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        Path source = folder.resolve("props/rock.collider.json");
        assertThat(fulcrum("asset", "generate", model, "--method", "hull", "-o", source))
                .isZero();
        assertThat(fulcrum("asset", "import", source, "--project", folder, "--id", "asset://colliders/rock"))
                .isZero();

        Path scene = Files.writeString(
                Files.createDirectory(folder.resolve("levels")).resolve("a.scene.json"),
                "{entities: [{id: 'rock', components: {ModelCollider3D: {asset: 'asset://colliders/rock'}}}]}");
        Files.writeString(source, Files.readString(source).replace("[1, 0, 0]", "[2, 0, 0]"));
        assertThat(fulcrum("export", scene, "-o", folder.resolve("out.scene.json")))
                .isZero();
        assertThat(err.toString()).contains("warning: asset://colliders/rock", "stale");
        assertThat(folder.resolve("out.scene.json")).content().contains("[2, 0, 0]");

        assertThat(fulcrum("asset", "list", "--project", folder)).isEqualTo(Cli.CHECK_FAILED);
        assertThat(fulcrum("asset", "reimport", folder.resolve("props/rock.collider.asset.json")))
                .isZero();
        assertThat(fulcrum("asset", "list", "--project", folder)).isZero();

        Files.writeString(folder.resolve("props/rock.collider.asset.json"), "");
        assertThat(fulcrum("asset", "list", "--project", folder)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains("rock.collider.asset.json: the file is empty");
    }

    @Test
    void aModelThatCannotBeFittedIsNamedOnce() throws IOException {
        Path model = Files.writeString(folder.resolve("dot.obj"), "v 0 0 0\n");
        assertThat(fulcrum("asset", "generate", model)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).startsWith(model + ": the model has no faces.");
    }

    @Test
    void aBadSceneGetsEveryProblemAndNoStackTrace() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.scene.json"),
                "{entities: [{id: 'a', components: {CircleCollider2D: {radius: -1}}}, {id: 'b', components: {BoxCollider2D: {friction: '0,5'}}}]}");
        assertThat(fulcrum("export", scene, "-o", folder.resolve("out.scene.json")))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString())
                .contains(
                        scene + ": entity \"a\", CircleCollider2D/radius",
                        scene + ": entity \"b\", BoxCollider2D/friction")
                .doesNotContain("\tat ");
        assertThat(folder.resolve("out.scene.json")).doesNotExist();
    }

    @Test
    void misuseExitsWithTwoAndSaysWhatWasMeant() {
        assertThat(fulcrum("exprt", "a.scene.json", "-o", "b")).isEqualTo(Cli.BAD_INPUT);
        assertThat(fulcrum("example", "playgrond")).isEqualTo(Cli.BAD_INPUT);
        assertThat(fulcrum("asset")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString())
                .contains("Did you mean \"export\"", "Did you mean \"playground\"", "fulcrum asset --help");
    }

    @Test
    void everyCommandHasHelp() {
        for (String command : Cli.commandNames()) {
            assertThat(fulcrum(command, "--help")).isZero();
            assertThat(out.toString()).contains("Usage: fulcrum " + command);
        }
    }

    @Test
    void aMissingDisplayOrGtkSaysWhatToInstall() {
        assertThat(DisplayAdvice.of(":0", "libgtk-3.so.0 libXtst.so.6")).isEmpty();
        assertThat(DisplayAdvice.of(":0", "libc.so.6").orElseThrow())
                .contains("libgtk-3-0")
                .doesNotContain("DISPLAY");
        assertThat(DisplayAdvice.of("", "").orElseThrow()).contains("xvfb").doesNotContain("GTK");
    }
}
