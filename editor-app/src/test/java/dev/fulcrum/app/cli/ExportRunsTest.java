package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.SceneFiles;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An export, with its scene's files gone, ends a run in the scene's own state. */
class ExportRunsTest extends CommandFixture {
    private static final String SPAWN = """
            function put(name) {
              world.loadAsset(name, error => {
                if (error) throw error
                world.spawn({id: 'rock', components: {Transform3D: {position: [5, 0, 0]},
                  Rigidbody3D: {body_type: 'dynamic'}, ModelCollider3D: {asset: name}}})
              })
            }
            """;

    @BeforeEach
    void files() throws IOException {
        write("game/rock.collider.json", ROCK);
        write("game/rocks/big2.collider.json", ROCK.replace("1", "3"));
        write("game/rocks/unused.collider.json", ROCK);
        write("game/more.js", SPAWN + "function onStart() { put('rock.collider.json') }");
        write("game/r.asset.json", "{id: 'asset://rocks/7', source: 'rock.collider.json'}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "put('rock.collider.json') // not 'rocks/unused.collider.json'",
                "put(properties.model)",
                "put('asset://rocks/' + 7)",
                "for (const size of ['big']) put(`rocks/${size}${1 + 1}.collider.json`)",
                "world.spawn({components: {Script: {source: 'more.js'}}})",
                "self.set('ModelCollider3D/asset', 'rocks/big2.collider.json')"
            })
    void filesThatAScriptAsksForGoAlong(String start) throws IOException {
        write("game/main.js", SPAWN + "function onStart() {\n" + start + "\n}");
        write("game/a.scene.json", """
                {entities: [{id: 'a', components: {Transform3D: {}, Rigidbody3D: {body_type: 'dynamic'},
                  ModelCollider3D: {asset: 'rock.collider.json'},
                  Script: {source: 'main.js', properties: {model: 'rocks/big2.collider.json'}}}}]}""");
        String expected = bodies("game/a.scene.json");

        succeeds("export @game/a.scene.json -o @out/a.scene.json");
        succeeds("export @out/a.scene.json --baked -o @again/a.scene.json");
        assertThat(bodies("out/a.scene.json")).isEqualTo(expected);
        assertThat(bodies("again/a.scene.json")).isEqualTo(expected);
        assertThat(SceneFiles.load(folder.resolve("out/a.scene.json")).scene().files())
                .doesNotContainKey("rocks/unused.collider.json");
    }

    @Test
    void aNameThatIsPutTogetherIsRemarkedOn() throws IOException {
        write("game/a.scene.json", """
                {entities: [{id: 'a', components: {Script: {code: 'const f = n => "rocks/big" + n + ".collider.json"'}}}]}""");
        succeeds("export @game/a.scene.json -o @a.scene.json");
        assertThat(said).contains("assumed: A script works out", "holds rocks/big2.collider.json.");
    }

    @Test
    void filesThatCuesSetGoAlong() throws IOException {
        image("game/one.png", 4);
        image("game/two.png", 8);
        write("game/a.scene.json", """
                {entities: [{id: 'a', components: {Transform3D: {}, Rigidbody3D: {body_type: 'dynamic'},
                   ModelCollider3D: {asset: 'rock.collider.json'}}},
                  {id: 'map', components: {Tilemap2D: {tileset: {sheets: [{image: 'one.png'}]}}}}],
                 cues: [{step: 1, set: 'map/Tilemap2D/tileset/sheets/0/image', value: 'two.png'},
                   {step: 1, set: 'a/ModelCollider3D/asset', value: 'rocks/big2.collider.json'}]}""");
        succeeds("export @game/a.scene.json -o @out/a.scene.json");
        assertThat(bodies("out/a.scene.json")).isEqualTo(bodies("game/a.scene.json"));
        assertThat(SceneFiles.load(folder.resolve("out/a.scene.json")).scene().files())
                .containsOnlyKeys("one.png", "two.png");
    }

    private String bodies(String scene) {
        succeeds("run @" + scene + " --play --steps 20");
        return said.substring(said.indexOf("{\"step\""), said.indexOf("\"hash\""));
    }
}
