package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.edit.ValuePath;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A prefab's ball falls at its gravity scale. After a second, one level wants a scale of 0.5 to 1, and the other 0.75 to 2. */
class SourceTuningTest extends CommandFixture {
    private static final String SCALE = "ball/Rigidbody2D/gravity_scale";
    private static final String LEVEL = """
            {settings: {gravity: [0, -8]}, entities: [{id: 'a', instance: '%s'%s}],
             checks: [{step: 60, entity: '%s', value: 'speed', min: %s, max: %s}]}""";

    @BeforeEach
    void writeGame() throws IOException {
        write("fulcrum.project.json", "{}");
        write(
                "props/ball.scene.json",
                "// a prefab\n{entities: [{id: 'ball', components: {Rigidbody2D: {body_type: 'dynamic', gravity_scale: 3}, CircleCollider2D: {}}}]}");
        write("props/box.scene.json", "{entities: [{id: 'in', instance: 'ball.scene.json'}]}");
        write("one.scene.json", LEVEL.formatted("props/ball.scene.json", "", "a:ball", 3.9, 8.1));
        write("two.scene.json", LEVEL.formatted("props/box.scene.json", "", "a:in:ball", 5.9, 16.1));
        write(
                "own.scene.json",
                LEVEL.formatted("props/ball.scene.json", ", overrides: {'" + SCALE + "': 4}", "a:ball", 31, 33));
        write(
                "apart.scene.json",
                "{entities: [{id: 'x', components: {Script: {}}}], checks: [{step: 0, entity: 'x', value: 'speed', min: 1}]}");
    }

    private double valueIn(String name, String path) throws IOException {
        return (Double)
                ValuePath.parse(path).get(SceneFiles.load(folder.resolve(name)).scene());
    }

    @Test
    void aSourceIsTunedToPassInEverySceneThatUsesIt() throws IOException {
        succeeds("tune @props/ball.scene.json --vary " + SCALE + "=0:4 -o @props/ball.scene.json");
        assertThat(said).contains("one.scene.json, own.scene.json, two.scene.json");
        assertThat(valueIn("props/ball.scene.json", SCALE)).isBetween(0.8, 0.95);
        assertThat(read("props/ball.scene.json")).startsWith("// a prefab");
        succeeds("check @one.scene.json @two.scene.json @own.scene.json");
    }

    @Test
    void aSweepHasAColumnForEachScenesChecks() {
        succeeds("sweep @props/ball.scene.json --vary " + SCALE + "=0.5:1.5:3 --steps 1 -o @sweep.csv");
        assertThat(said).contains("the checks pass in 1.");
        succeeds("sweep @props/ball.scene.json --vary " + SCALE + "=0.5:1.5:3 --steps 1 --in @two.scene.json");
        assertThat(said)
                .contains("two.scene.json: ", "0.5,false,0,", "1.5,true,1,")
                .doesNotContain("one.scene.json");
    }

    @Test
    void aPartIsTunedAsAnOverrideOrAtItsSource() throws IOException {
        String level = read("one.scene.json");
        succeeds("tune @one.scene.json --vary a:" + SCALE + "=0:4 -o @tuned.scene.json");
        assertThat(read("tuned.scene.json"))
                .contains("overrides", "\"" + SCALE + "\"")
                .doesNotContain("\"id\": \"a:ball");
        assertThat(valueIn("props/ball.scene.json", SCALE)).isEqualTo(3);

        Files.delete(folder.resolve("tuned.scene.json"));
        refuses("tune @one.scene.json --source --vary a:" + SCALE + "=0:4 -o @one.scene.json", "its own source");
        succeeds("tune @one.scene.json --source --vary a:" + SCALE + "=0:4 -o @props/ball.scene.json");
        assertThat(valueIn("props/ball.scene.json", SCALE)).isBetween(0.8, 0.95);
        assertThat(read("one.scene.json")).isEqualTo(level);
    }

    @Test
    void aSceneThatOnlySpawnsTheSourceCountsToo() throws IOException {
        write("spawns.scene.json", """
                {settings: {gravity: [0, -8]},
                 entities: [{id: 's', components: {Script: {code: 'world.spawn({id: "a", instance: "props/ball.scene.json"})'}}}],
                 checks: [{step: 60, play: true, entity: 'a:ball', value: 'speed', min: 11, max: 13}]}""");
        succeeds("sweep @props/ball.scene.json --vary " + SCALE + "=0.5:1.5:3 --steps 1 --in @spawns.scene.json");
        assertThat(said).contains("1,false,0,", "1.5,true,1,");
    }

    @Test
    void whatCannotBeJudgedOrWrittenIsRefused() throws IOException {
        refuses("tune @props/ball.scene.json --alone --vary " + SCALE + "=0:4", "no checks");
        refuses("tune @one.scene.json --source --vary settings/gravity.y=-9:0", "has no source");
        write("two.scene.json", LEVEL.formatted("props/box.scene.json", "", "a:gone", 0, 1));
        refuses("tune @props/ball.scene.json --vary " + SCALE + "=0:4", "two.scene.json", "a:gone");
    }
}
