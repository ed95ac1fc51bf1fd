package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplacingTest extends CommandFixture {
    private static final String VARY = " --vary ball/CircleCollider2D/radius=0.1:1";

    @BeforeEach
    void files() throws IOException {
        image("hero.png", 4);
        write("door.js", "function onStart() {}");
        write("notes.txt", "mine");
        write("fulcrum.project.json", "{}");
        write("m.tmx", MAP.formatted("", ""));
        write("rock.obj", MODEL);
        write("b.scene.json", "{entities: [{id: 'b', components: {BoxCollider3D: {}}}]}");
        write("a.scene.json", """
                {entities: [{id: 'ball', components: {Rigidbody2D: {body_type: 'dynamic'}, CircleCollider2D: {},
                   Sprite2D: {image: 'hero.png'}, Script: {source: 'door.js'}}}],
                 checks: [{step: 5, entity: 'ball', value: 'position.y', max: 1}]}""");
    }

    @ParameterizedTest
    @CsvSource({
        "run @a.scene.json --steps 2 --trace, out.jsonl",
        "check @a.scene.json --junit, out.xml",
        "sweep @a.scene.json --steps 5" + VARY + ":2 -o, out.csv",
        "tune @a.scene.json" + VARY + " -o, out.scene.json",
        "render @a.scene.json -o, out.png",
        "render @a.scene.json --step 2 -o, out.gif",
        "example playground -o, out.scene.json",
        "schema collider -o, out.json",
        "schema --reference -o, out.md",
        "import @m.tmx -o, out.scene.json",
        "export @a.scene.json -o, out.scene.json",
        "export @a.scene.json --baked -o, out.scene.json",
        "export @a.scene.json -o, out.tscn",
        "export @a.scene.json -o, out.b2d.json",
        "export @b.scene.json -o, out.glb",
        "asset generate @rock.obj --method hull -o, out.collider.json"
    })
    void aCommandReplacesItsOwnOutputAndNothingElseUnlessTold(String command, String output) throws IOException {
        String line = command + " @" + output;
        write(output, "");
        succeeds(line);
        write(
                "a.scene.json",
                read("a.scene.json").replace("CircleCollider2D: {}", "CircleCollider2D: {friction: 0.1}"));
        write("b.scene.json", read("b.scene.json").replace("{}", "{size: [1, 2, 3]}"));
        write("m.tmx", read("m.tmx").replace("64", "32"));
        write("rock.obj", MODEL.replace("v 1", "v 2"));
        image("hero.png", 8);
        succeeds(line);
        assertThat(said).doesNotContain("warning");

        write(output, "someone's work");
        refuses(line, output, "--replace");
        succeeds(line + " --replace");
        assertThat(read(output)).doesNotContain("someone's work");
    }

    @ParameterizedTest
    @CsvSource({
        "check --junit @a.scene.json @b.scene.json, is not a JUnit report",
        "import @m.tmx -o @a.scene.json, did not write",
        "import @m.tmx -o @m.tmx, its own source",
        "render @a.scene.json -o @hero.png, a file that the scene uses",
        "run @a.scene.json --steps 1 --trace @door.js, a file that the scene uses",
        "run @a.scene.json --steps 1 --trace @notes.txt, is not a trace",
        "export @a.scene.json -o @fulcrum.project.json, a project's file",
        "export @a.scene.json -o @b.scene.json, did not write",
        "tune @a.scene.json" + VARY + " -o @b.scene.json, did not write",
        "example playground -o @a.scene.json, did not write"
    })
    void peoplesWorkIsRefusedWhole(String line, String cause) throws IOException {
        refuses(line, cause, "--replace");
    }

    @Test
    void anImportBecomesAuthoredOnceItIsEdited() throws IOException {
        String line = "import @m.tmx -o @m.scene.json";
        succeeds(line);
        write("m.scene.json", read("m.scene.json").replace("\n", "\r\n"));
        succeeds(line + " --pixels-per-metre 8");
        succeeds("check @m.scene.json");
        assertThat(said).doesNotContain("warning");

        write("m.scene.json", "// the first level\n" + read("m.scene.json"));
        refuses(line, "edited since");

        succeeds(line + " --replace");
        Path file = folder.resolve("m.scene.json");
        SceneFiles.save(SceneFiles.load(file).scene(), file);
        succeeds(line);
        SceneFiles.save(SceneFiles.load(file).scene().with(Scene.NAME, "Mine"), file);
        assertThat(read("m.scene.json")).doesNotContain("generated");
        refuses(line, "edited since");
    }

    @Test
    void tuneSavesOntoItsOwnScene() throws IOException {
        succeeds("tune @a.scene.json" + VARY + " -o @./a.scene.json");
        assertThat(read("a.scene.json")).contains("hero.png").doesNotContain("generated");
    }

    @Test
    void commentsSurviveInATunedCopyAndInARegeneratedCollider() throws IOException {
        write("a.scene.json", read("a.scene.json") + " // the ball");
        String line = "tune @a.scene.json" + VARY + " -o @tuned.scene.json";
        succeeds(line);
        succeeds(line + " --vary ball/CircleCollider2D/friction=0:0.1");
        succeeds("check @tuned.scene.json");
        assertThat(read("tuned.scene.json")).contains("// the ball");

        write("r.collider.json", "// by the door\n" + ROCK.replace("1", "3"));
        refuses("asset generate @rock.obj -o @r.collider.json", "--replace");
        succeeds("asset generate @rock.obj --method hull -o @r.collider.json --replace");
        assertThat(read("r.collider.json")).contains("// by the door").doesNotContain("[3", " 3");
    }

    @Test
    void anExportLeavesASideFileThatItDidNotWrite() throws IOException {
        String line = "export @a.scene.json -o @level.tscn";
        image("level_images/image_1.png", 2);
        refuses(line, "image_1.png");
        succeeds(line + " --replace");
        assertThat(read("level_images/image_1.png")).isEqualTo(read("hero.png"));

        succeeds("export @b.scene.json -o @level.tscn");
        image("hero.png", 16);
        succeeds(line);

        image("level_images/image_1.png", 2);
        refuses(line, "image_1.png");
    }

    @Test
    void anAssetImportLeavesAFileInItsManifestsPlace() throws IOException {
        write("rock.obj.asset.json", "{\"made_by\": \"another tool\"}");
        refuses("asset import @rock.obj", "rock.obj.asset.json", "--replace");
        succeeds("asset import @rock.obj --replace");
        succeeds("asset import @rock.obj");
    }

    @Test
    void aRunThatFailsLeavesNoTraceAndKeepsTheLastOne() throws IOException {
        write("bad.scene.json", """
                {entities: [{id: 's', components: {Script: {code: 'function onStart() { world.after(0.1, () => { throw 1 }) }'}}}]}""");
        String line = "run @bad.scene.json --play --steps 30 --trace @t.jsonl";
        refuses(line, "step");
        succeeds("run @a.scene.json --steps 2 --trace @t.jsonl");
        refuses(line, "step");
    }

    @Test
    void anExportThatCannotFinishLeavesNoSideFilesOrFolders() throws IOException {
        Files.createDirectory(folder.resolve("level.tscn"));
        refuses("export @a.scene.json -o @level.tscn", "this is a folder");
    }
}
