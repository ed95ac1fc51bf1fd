package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.LinkedImport;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Maps and models that stay tied to their files. */
class LinkedImportsTest extends CommandFixture {
    private static final String WORLD = """
            {"gravity": {"x": 0, "y": -3}, "allowSleep": true, "velocityIterations": 8,
             "body": [{"name": "ball", "type": 2, "position": {"x": 0, "y": 4}, "massData-mass": 1,
                       "fixture": [{"density": 1, "circle": {"center": 0, "radius": 0.5}}]}]}""";

    private LoadedScene load(String name) throws IOException {
        return SceneFiles.load(folder.resolve(name));
    }

    private static Object at(Scene scene, String path) {
        return ValuePath.parse(path).get(scene);
    }

    private static String idOf(Scene scene, String name) {
        return scene.entities().stream()
                .filter(entity -> entity.name().equals(name) || entity.id().endsWith(":" + name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    @Test
    void aLinkIsOneInstanceWithTheImportsSettingsAndRunsAsACopyDoes() throws IOException {
        write("art/world.json", WORLD);
        succeeds("import @art/world.json --link -o @linked.scene.json");
        succeeds("import @art/world.json -o @copy.scene.json");
        Scene linked = load("linked.scene.json").scene();
        assertThat(Instances.written(linked).entities())
                .singleElement()
                .satisfies(
                        root -> assertThat(root.header().get(Entity.INSTANCE)).isEqualTo("art/world.json"));
        assertThat(linked.settings().get(Settings.GRAVITY)).isEqualTo(new Vec3(0, -3, 0));
        try (World one = new World(linked, Assets.NONE);
                World other = new World(load("copy.scene.json").scene(), Assets.NONE)) {
            for (int step = 0; step < 30; step++) {
                one.step();
                other.step();
            }
            assertThat(one.state(idOf(linked, "ball")).pose())
                    .isEqualTo(other.state("ball").pose());
            assertThat(other.state("ball").velocity().y()).isNegative();
        }
    }

    @Test
    void linkingAgainKeepsWhatTheUserDidAndSaysWhatItLeft() throws IOException {
        write("world.json", WORLD);
        succeeds("import @world.json --link -o @level.scene.json");
        write("world.json", WORLD.replace("-3", "-4"));
        succeeds("import @world.json --link -o @level.scene.json");
        Scene scene = load("level.scene.json").scene();
        assertThat(scene.settings().get(Settings.GRAVITY).y()).isEqualTo(-4);

        String friction = idOf(scene, "ball") + "/CircleCollider2D/friction";
        SceneFiles.save(
                ValuePath.parse(friction).set(scene, 0.125).plus(Entity.of("flag")),
                folder.resolve("level.scene.json"));
        write("world.json", WORLD.replace("-3", "-5"));
        for (String flag : List.of("", " --replace")) {
            succeeds("import @world.json --link -o @level.scene.json" + flag);
            assertThat(said).contains("kept its own entities", "The file's gravity");
            assertThat(at(load("level.scene.json").scene(), friction)).isEqualTo(0.125);
            assertThat(load("level.scene.json").scene().contains("flag")).isTrue();
        }
        write("other.scene.json", "{entities: [{id: 'mine'}]}");
        refuses("import @world.json --link -o @other.scene.json", "already exists");
    }

    @Test
    void theCuesAndChecksOfAnImportNameItsParts() throws IOException {
        LinkedImport read = LinkedImport.read(write("world.json", WORLD), Options.DEFAULT);
        LoadedScene source = read.imported().loaded();
        String ball = idOf(source.scene(), "ball");
        Scene scheduled = source.scene()
                .with(Scene.CUES, List.of(CueCodec.encode(new Cue.Timed(1, new Cue.Destroy(ball)))))
                .with(
                        Scene.CHECKS,
                        List.of(Check.TYPE.decode(Map.of("step", 0, "entity", ball, "value", "speed", "max", 1))));
        LoadedScene alone = new LinkedImport(
                        read.file(),
                        new Imported(
                                new LoadedScene(scheduled, source.assets(), null),
                                read.imported().format(),
                                new Report()),
                        null)
                .alone();
        assertThat(alone.problems()).isEmpty();
        assertThat(alone.scene().cues().get(0).get(CueRecord.DESTROY)).isEqualTo("world:" + ball);
        assertThat(alone.scene().checks().get(0).get(Check.ENTITY)).isEqualTo("world:" + ball);
    }

    @Test
    void aMapFollowsItsTemplateAndOutlastsASaveInProgress() throws IOException {
        String template =
                "<template><object width='16' height='16'><properties><property name='friction' type='float' value='%s'/></properties></object></template>";
        write("ledge.tx", template.formatted("0.25"));
        String map = MAP.formatted("", "template='ledge.tx'");
        write("room.tmx", map);
        succeeds("import @room.tmx --link -o @level.scene.json");
        LoadedScene level = load("level.scene.json");
        String friction = idOf(level.scene(), "ledge") + "/BoxCollider2D/friction";
        write("ledge.tx", template.formatted("0.5"));
        assertThat(level.assets().refresh()).isTrue();
        Scene followed = Instances.refreshed(level.scene(), level.assets());
        assertThat(at(followed, friction)).isEqualTo(0.5);

        for (int length : List.of(0, 120)) {
            write("room.tmx", map.substring(0, length));
            level.assets().refresh();
            assertThat(Instances.refreshed(followed, level.assets())).isSameAs(followed);
        }
        write("room.tmx", map.replace("\"ledge\"", "\"shelf\""));
        level.assets().refresh();
        assertThat(idOf(Instances.refreshed(followed, level.assets()), "shelf")).isEqualTo(idOf(followed, "ledge"));
        refuses("run @level.scene.json --steps 1 --trace @ledge.tx", "a file that the scene uses");
    }

    @Test
    void aModelFollowsItsBuffer() throws IOException {
        write("rock.gltf", """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                 "nodes": [{"name": "rock", "extensions": {"KHR_physics_rigid_bodies": {"collider": {"geometry": {"mesh": 0, "convexHull": true}}}}}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 48}], "buffers": [{"uri": "rock%20data.bin", "byteLength": 48}]}""");
        Path buffer = tetrahedron(1);
        succeeds("import @rock.gltf --link -o @level.scene.json");
        LoadedScene level = load("level.scene.json");
        Files.setLastModifiedTime(
                tetrahedron(3), FileTime.fromMillis(buffer.toFile().lastModified() + 5000));
        assertThat(level.assets().refresh()).isTrue();
        assertThat(Instances.refreshed(level.scene(), level.assets()))
                .isEqualTo(load("level.scene.json").scene())
                .isNotEqualTo(level.scene());
    }

    private Path tetrahedron(float side) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(48)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(12, side)
                .putFloat(28, side)
                .putFloat(44, side);
        return Files.write(folder.resolve("rock data.bin"), bytes.array());
    }

    @Test
    void oneFixBringsTheLayersAndSurfacesOfAPrefabFromAnotherProject() throws IOException {
        write("kit/fulcrum.project.json", """
                {settings: {layers: ['default', 'debris-1', 'unused'], disabled_layer_pairs: [['debris-1', 'debris-1']], surfaces: {ice: {friction: 0.02}}}}""");
        write(
                "kit/floe.scene.json",
                "{entities: [{id: 'floe', layer: 'debris-1', components: {BoxCollider2D: {surface: 'ice'}}}]}");
        write("game/raft.scene.json", "{entities: [{id: 'a', instance: '../kit/floe.scene.json'}]}");
        write(
                "game/level.scene.json",
                "{settings: {layers: ['default', 'debris-2']}, entities: [{id: 'raft', instance: 'raft.scene.json'}]}");
        LoadedScene level = load("game/level.scene.json");
        assertThat(level.problems()).hasSize(2).allSatisfy(problem -> {
            Scene fixed = problem.fix().edit().apply(level.scene());
            assertThat(Validator.validate(fixed, level.assets())).isEmpty();
            assertThat(fixed.entities()).isEqualTo(level.scene().entities());
            assertThat(fixed.settings().get(Settings.LAYERS)).containsExactly("default", "debris-2", "debris-1");
            assertThat(fixed.settings().get(Settings.DISABLED_LAYER_PAIRS))
                    .containsExactly(List.of("debris-1", "debris-1"));
            assertThat(at(fixed, "settings/surfaces/ice/friction")).isEqualTo(0.02);
        });
    }

    @Test
    void scenesAndMapsTakeIdsThatNeverGoStale() throws IOException {
        write("fulcrum.project.json", "{}");
        write("props/crate.scene.json", "{entities: [{id: 'box'}]}");
        write("maps/room.tmx", MAP.formatted("", ""));
        succeeds("asset import @props/crate.scene.json");
        succeeds("asset import @maps/room.tmx");
        write("props/crate.scene.json", "{entities: [{id: 'box'}, {id: 'lid'}]}");
        write(
                "level.scene.json",
                "{entities: [{id: 'a', instance: 'asset://scenes/crate'}, {id: 'b', instance: 'asset://scenes/room'}]}");
        Scene level = load("level.scene.json").scene();
        assertThat(level.contains("a:lid")).isTrue();
        assertThat(level.instances().get("a").isPrefab()).isTrue();
        assertThat(level.instances().get("b").isPrefab()).isFalse();
        succeeds("check @");
        assertThat(said).doesNotContain("warning");
        succeeds("asset list --project @");
        assertThat(said).contains("asset://scenes/crate", "asset://scenes/room").doesNotContain("stale");
        succeeds("asset reimport @maps/room.tmx");
        write("notes.txt", "Hello");
        refuses("asset import @notes.txt", "not a kind of file");
    }

    @Test
    void noOutputReplacesASourceAtAnyDepth() throws IOException {
        write("room.tmx", MAP.formatted("", ""));
        succeeds("import @room.tmx -o @deep.scene.json");
        write("middle.scene.json", "{entities: [{id: 'a', instance: 'deep.scene.json'}]}");
        write("placed.scene.json", "{entities: [{id: 'b', instance: 'middle.scene.json'}]}");
        write("cued.scene.json", "{entities: [], cues: [{step: 1, spawn: {id: 'b', instance: 'middle.scene.json'}}]}");
        write(
                "scripted.scene.json",
                "{entities: [{id: 's', components: {Script: {code: 'world.spawn({instance: \"middle.scene.json\"})'}}}]}");
        for (String name : List.of("placed", "cued", "scripted")) {
            refuses("export @" + name + ".scene.json -o @deep.scene.json", "a file that the scene uses");
        }
    }

    @Test
    void aPrefabThatNamesItsLevelsEntityIsJudgedInTheLevel() throws IOException {
        write(
                "props/lamp.scene.json",
                "{entities: [{id: 'bulb', components: {Rigidbody2D: {body_type: 'dynamic'}, CircleCollider2D: {}, Joint2D: {other: 'ceiling'}}}]}");
        refuses("check @", "ceiling");
        write("level.scene.json", "{entities: [{id: 'lamp', instance: 'props/lamp.scene.json'}]}");
        refuses("check @", "lamp:bulb");
        write("level.scene.json", "{entities: [{id: 'ceiling'}, {id: 'lamp', instance: 'props/lamp.scene.json'}]}");
        succeeds("check @");
        refuses("why @level.scene.json bulb ceiling", "Did you mean \"lamp:bulb\"");
    }
}
