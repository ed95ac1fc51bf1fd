package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.SlidingEngine;
import dev.fulcrum.app.answers.TestRange;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.Machine;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.BoxCollider3D;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on an engine that the user has added, on a machine with no Node. */
class EngineCommandsTest {
    private static final String FRICTION = "crate/BoxCollider2D/friction";

    @TempDir
    static Path settings;

    private static Engines engines;

    @TempDir
    Path folder;

    private String said;

    @BeforeAll
    static void addEngine() throws IOException {
        SlidingEngine.addTo(settings);
        engines = new Engines(new Machine(settings, null, Map.of()));
    }

    @AfterAll
    static void endChildren() {
        engines.close();
    }

    /** The word @ stands for the scene's file. */
    private int fulcrum(Scene scene, String line) throws IOException {
        Path file = folder.resolve("a.scene.json");
        SceneFiles.save(scene, file);
        StringWriter text = new StringWriter();
        int status = Cli.execute(
                engines,
                new PrintWriter(text),
                new PrintWriter(text),
                Stream.of(line.split(" "))
                        .map(word -> word.replace("@", file.toString()))
                        .toArray(String[]::new));
        said = text.toString().replace(file.toString(), "@");
        return status;
    }

    @Test
    void runUsesTheEngineThatIsAskedForOrElseTheProjects() throws IOException {
        assertThat(fulcrum(TestRange.scene(), "run @ --steps 60 --engine slider"))
                .isZero();
        assertThat(said)
                .contains("@: on slider, left out: Falling.", "\"position\": [-7.846", "ms_per_step")
                .doesNotContain("hash");
        Files.writeString(folder.resolve(Project.FILE_NAME), "{format_version: 2, settings: {engine: 'slider'}}");
        assertThat(fulcrum(TestRange.scene(), "run @ --steps 60")).isZero();
        assertThat(said).contains("\"position\": [-7.846");
        assertThat(fulcrum(TestRange.scene(), "run @ --steps 60 --engine fulcrum"))
                .isZero();
        assertThat(said).contains("hash").doesNotContain("slider");
    }

    @Test
    void checkJudgesEachEngine() throws IOException {
        Scene tuned = TestRange.set(TestRange.scene(), FRICTION, TestRange.FRICTION);
        assertThat(fulcrum(tuned, "check @ --engine fulcrum,slider")).isEqualTo(Cli.CHECK_FAILED);
        assertThat(said)
                .contains(
                        "ok    @ on fulcrum: 1 check passed",
                        "FAIL  @ on slider: 1 of 1",
                        "1 scene on 2 engines: 1 check passed, 1 failed");
    }

    @Test
    void sweepAndTuneRunOnIt() throws IOException {
        assertThat(fulcrum(TestRange.scene(), "sweep @ --engine slider --vary " + FRICTION + "=0.074:0.148:2"))
                .isZero();
        assertThat(said).contains("0.074,true", "0.148,false");
        assertThat(fulcrum(TestRange.scene(), "tune @ --engine slider --vary " + FRICTION + "=0:0.3"))
                .isZero();
        assertThat(said).contains(FRICTION + " = 0.074 ");
    }

    @Test
    void onlyTheChecksThatNeedScriptsFailWhereNoneRun() throws IOException {
        Scene scene = TestRange.set(TestRange.scripted("function onStep() {}"), FRICTION, 0.074);
        Component check = scene.checks().get(0);
        assertThat(fulcrum(
                        scene.with(Scene.CHECKS, List.of(check, check.with(Check.PLAY, true))),
                        "check @ --engine slider"))
                .isEqualTo(Cli.CHECK_FAILED);
        assertThat(said)
                .contains("1 of 2 checks failed", "Scripts do not run on slider. Switch off the Script of \"ball\".");
    }

    @Test
    void aWrongNameOrACrashIsBadInputAndAFileNamesNoProgram() throws IOException {
        assertThat(fulcrum(TestRange.scene(), "run @ --steps 1 --engine slidr")).isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains("There is no engine \"slidr\". Did you mean \"slider\"?");
        assertThat(fulcrum(TestRange.scene().withSetting(Settings.ENGINE, "./serve.sh"), "check @"))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains("There is no engine \"./serve.sh\"", "--engine fulcrum uses ours");
        assertThat(fulcrum(
                        TestRange.scene().with(Scene.NAME, "crash"),
                        "run @ --steps 60 --engine slider --trace @.jsonl"))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains("slider ended with status 9 when asked to step");
        assertThat(folder.resolve("a.scene.json.jsonl")).doesNotExist();
    }

    @Test
    void anExportForAnEngineSaysWhatItCannotDo() throws IOException {
        Scene mixed = TestRange.scene().plus(Entity.of("cube", BoxCollider3D.TYPE.create()));
        assertThat(fulcrum(mixed, "export @ --engine slider -o @.out.json")).isZero();
        assertThat(said).contains("left out: slider has no 3D physics.");
        assertThat(folder.resolve("a.scene.json.out.json")).content().contains("\"world2d\"");
        assertThat(fulcrum(mixed, "export @ --engine slider -o @.glb")).isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains("slider loads Baked Scene JSON");
    }

    @Test
    void enginesListsVersionsAndInstallsNothingWithoutNpm() throws IOException {
        assertThat(fulcrum(Scene.EMPTY, "engines")).isZero();
        assertThat(said).containsPattern("slider +2D +slider: 0.7").contains("engines.json");
        assertThat(fulcrum(Scene.EMPTY, "engines --install")).isEqualTo(Cli.BAD_INPUT);
        assertThat(said).contains("There is no npm on the PATH");
    }
}
