package dev.fulcrum.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.simulation.Run;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Prefabs that cues and scripts spawn, and the scripts that come with them. */
class SpawnedPrefabsTest extends CommandFixture {
    private static final String CART = """
            {entities: [
              {id: 'body', components: {Rigidbody2D: {body_type: 'dynamic', collision_group: -1}, BoxCollider2D: {}, Sprite2D: {image: 'cart.png'}%s}},
              {id: 'wheel', components: {Transform2D: {position: [0.5, 0]}, Rigidbody2D: {body_type: 'dynamic', collision_group: -1},
                CircleCollider2D: {}, Joint2D: {type: 'revolute', other: 'body'}}}]}""";

    @BeforeEach
    void writeCart() throws IOException {
        write("game/props/cart.scene.json", CART.formatted(""));
        image("game/props/cart.png", 2);
    }

    private static Scene after(int steps, Scene scene, Assets assets, List<String> printed) {
        try (Run run = Engine.FULCRUM
                .strict(assets, message -> printed.add(message.text()))
                .create(scene, true)) {
            IntStream.range(0, steps).forEach(step -> run.step());
            return run.scene();
        }
    }

    private Scene played(String name, List<String> printed) throws IOException {
        LoadedScene loaded = SceneFiles.load(folder.resolve(name));
        return after(12, loaded.scene(), loaded.assets(), printed);
    }

    private static Object at(Scene scene, String path) {
        return ValuePath.parse(path).get(scene);
    }

    private static List<Object> groups(Scene scene, String... ids) {
        return Stream.of(ids)
                .map(id -> at(scene, id + "/Rigidbody2D/collision_group"))
                .toList();
    }

    @Test
    void aCueSpawnsPlainPartsWithPrivateGroupsAndIsSavedAsWritten() throws IOException {
        String text = """
                {"format_version": 2, "entities": [{"id": "a", "instance": "props/cart.scene.json"}],
                 "cues": [
                  // the second cart
                  {"step": 1, "spawn": {"id": "b", "instance": "props/cart.scene.json", "overrides": {"wheel/CircleCollider2D/friction": 0.9}}},
                  {"step": 2, "spawn": {"id": "c", "instance": "props/cart.scene.json"}},
                  {"step": 3, "set": "c:wheel/CircleCollider2D/radius", "value": 0.25}]}
                """;
        LoadedScene level = SceneFiles.load(write("game/level.scene.json", text));
        assertThat(level.problems()).isEmpty();
        assertThat(SceneFiles.text(level.scene())).isEqualTo(text);
        succeeds("export @game/level.scene.json -o @out.scene.json");
        assertThat(read("out.scene.json")).doesNotContain("instance", "overrides", "expanded");
        for (String name : List.of("game/level.scene.json", "out.scene.json")) {
            Scene live = played(name, new ArrayList<>());
            assertThat(at(live, "b:wheel/CircleCollider2D/friction")).isEqualTo(0.9);
            assertThat(at(live, "c:wheel/CircleCollider2D/radius")).isEqualTo(0.25);
            assertThat(at(live, "c:wheel/Joint2D/other")).isEqualTo("c:body");
            assertThat(groups(live, "a:body", "b:body", "c:body"))
                    .doesNotHaveDuplicates()
                    .isEqualTo(groups(live, "a:wheel", "b:wheel", "c:wheel"));
        }

        write(
                "game/props/cart.scene.json",
                CART.formatted("").replace("BoxCollider2D: {}", "BoxCollider2D: {friction: 0.125}"));
        level.assets().refresh();
        Scene followed = Instances.refreshed(level.scene(), level.assets());
        assertThat(at(after(3, followed, level.assets(), new ArrayList<>()), "c:body/BoxCollider2D/friction"))
                .isEqualTo(0.125);
        LoadedScene moved = SceneFiles.saveAs(followed, level.assets(), folder.resolve("moved.scene.json"));
        assertThat(moved.problems()).isEmpty();
        assertThat(moved.scene().cues())
                .isEqualTo(SceneFiles.load(folder.resolve("moved.scene.json"))
                        .scene()
                        .cues());
    }

    @Test
    void aSpawnedSourceThatIsMissingOrOutsideIsRefused() throws IOException {
        write(
                "game/level.scene.json",
                "{entities: [], cues: [{step: 1, spawn: {id: 'b', instance: '../private.scene.json'}}]}");
        write(
                "game/scripted.scene.json",
                "{entities: [{id: 's', components: {Script: {code: 'world.spawn({instance: \"../private.scene.json\"})'}}}]}");
        refuses("check @game/level.scene.json", "cues[0]", "private.scene.json");
        write("private.scene.json", "{entities: [{id: 'secret'}]}");
        refuses("export @game/level.scene.json -o @out.scene.json", "private.scene.json", "--include");
        refuses("export @game/scripted.scene.json -o @out.scene.json", "private.scene.json", "--include");
        succeeds("export @game/level.scene.json -o @out.scene.json --include @");
        assertThat(SceneFiles.text(SceneFiles.read(read("game/level.scene.json").getBytes(UTF_8), "")))
                .contains("\"format_version\": 2");
    }

    @Test
    void aPrefabsScriptMeansItsOwnPartsAndFilesInAnExportToo() throws IOException {
        write("game/props/cart.scene.json", CART.formatted(", Script: {source: 'cart.js'}"));
        write("game/props/cart.js", """
                function onStart() {
                  const spark = world.spawn({instance: "fx/spark.scene.json", parent: "body"});
                  self.set("Sprite2D/image", "bent.png");
                  world.find("wheel").set("Sprite2D", {image: self.get("Sprite2D/image")});
                  world.loadAsset("bent.png", error => console.log(self.id, world.find("wheel").id, world.find("../wheel").id, spark.children.length, error));
                }""");
        image("game/props/bent.png", 3);
        image("game/bent.png", 5);
        write(
                "game/props/fx/spark.scene.json",
                "{entities: [{id: 'glow', components: {Sprite2D: {image: 'glow.png'}, Script: {source: 'glow.js'}}}]}");
        write("game/props/fx/glow.js", "self.set('Sprite2D/image', 'dim.png');");
        image("game/props/fx/glow.png", 4);
        image("game/props/fx/dim.png", 6);
        write("game/level.scene.json", """
                {entities: [{id: 'a', instance: 'props/cart.scene.json'},
                  {id: 'wheel', components: {Script: {code: 'world.spawn({id: "b", instance: "props/cart.scene.json"})'}}}]}""");
        succeeds("export @game/level.scene.json -o @out/once.scene.json");
        succeeds("export @out/once.scene.json -o @twice.scene.json");
        for (String name : List.of("game/level.scene.json", "out/once.scene.json", "twice.scene.json")) {
            LoadedScene loaded = SceneFiles.load(folder.resolve(name));
            List<String> printed = new ArrayList<>();
            Scene live = after(12, loaded.scene(), loaded.assets(), printed);
            assertThat(printed).as(name).containsExactly("a:body a:wheel wheel 1 null", "b:body b:wheel wheel 1 null");
            assertThat(groups(live, "a:body", "b:body")).doesNotHaveDuplicates();
            assertThat(live.entities().stream()
                            .filter(entity -> entity.has(Sprite2D.TYPE))
                            .map(entity -> loaded.assets()
                                    .imageSize(entity.find(Sprite2D.TYPE).get(Sprite2D.IMAGE))
                                    .x()))
                    .containsExactlyInAnyOrder(3.0, 3.0, 3.0, 3.0, 6.0, 6.0);
        }
    }

    @Test
    void aRunInWhichAnInstanceWasAddedSavesPlainSpawnsAndReplays() throws IOException {
        LoadedScene level = SceneFiles.load(write("game/level.scene.json", "{entities: []}"));
        Scene edited = Instances.completed(
                level.scene()
                        .plus(Instances.of("a", "props/cart.scene.json", Dimension.TWO_D, Vec3.ZERO)
                                .with(Entity.OVERRIDES, Map.of("wheel/CircleCollider2D/radius", new Data(0.25)))),
                level.assets());
        List<Cue> cues = new ArrayList<>(Cues.between(level.scene(), edited));
        cues.add(Cue.set("a/overrides", null));
        Scene saved = new Conditions(
                        false, cues.stream().map(cue -> new Cue.Timed(2, cue)).toList())
                .replay(level.scene(), Engine.FULCRUM.strict(level.assets()))
                .scene();
        assertThat(SceneFiles.text(saved)).doesNotContain("instance", "overrides");
        SceneFiles.save(saved, folder.resolve("game/run.scene.json"));
        assertThat(played("game/run.scene.json", new ArrayList<>()).entities())
                .isEqualTo(Instances.detached(edited).entities());
    }

    @Test
    void tooManyPartsAreRefusedBeforeAnyIsBuilt() throws IOException {
        String entities =
                IntStream.range(0, 1000).mapToObj(i -> "{id: 'e" + i + "'}").collect(Collectors.joining(","));
        write("big.scene.json", "{entities: [" + entities + "]}");
        String cues = IntStream.range(0, 201)
                .mapToObj(i -> "{spawn: {id: 'i" + i + "', instance: 'big.scene.json'}}")
                .collect(Collectors.joining(","));
        write("cues.scene.json", "{entities: [], cues: [" + cues + "]}");
        refuses("check @cues.scene.json", "limit of 200000 entities. Spawn fewer");
        write(
                "ids.scene.json",
                "{entities: [], cues: [{spawn: {id: '" + "x".repeat(20_000) + "', instance: 'big.scene.json'}}]}");
        refuses("check @ids.scene.json", "limit of 20000000 characters in the ids of parts. Spawn fewer");
        write("long.scene.json", "{entities: [{id: '" + "x".repeat(20_000) + "', instance: 'big.scene.json'}]}");
        refuses("check @long.scene.json", "shorter ids");
    }

    @Test
    void aSpawnedPrefabsModelIsNamedFromTheExportsFolder() throws IOException {
        write("game/props/rock.obj", MODEL);
        write("game/props/rock.scene.json", "{entities: [{id: 'art', components: {Model3D: {source: 'rock.obj'}}}]}");
        write(
                "game/level.scene.json",
                "{entities: [{id: 's', components: {Script: {code: 'world.spawn({id: \"r\", instance: \"props/rock.scene.json\"})'}}}]}");
        succeeds("export @game/level.scene.json -o @out/level.scene.json");
        assertThat(at(played("out/level.scene.json", new ArrayList<>()), "r:art/Model3D/source"))
                .isEqualTo("level_models/rock.obj");
    }
}
