package dev.fulcrum.resources.move;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Sprite2D;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMoveTest {
    private static final String LEVEL = """
            {
              // The first level.
              "format_version": 2,
              "entities": [
                {"id": "a", "instance": "props/crate.scene.json", // the odd one
                 "overrides": {"box/Sprite2D/image": "art/b.png", "box/properties/cry": {"$file": "art/hit.wav"}}, "components": {}},
                {"id": "b", "properties": {"next": {"$file": "./level.scene.json"}, "note": "art/a.png"},
                 "components": {"Script": {"source": "art/go.js", "properties": {"skin": "art/a.png", "word": "a.png"}}}}
              ]
            }
            """;

    @TempDir
    Path root;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }

    private String read(String name) throws IOException {
        return Files.readString(root.resolve(name));
    }

    private FileMove plan(String from, String to) throws IOException {
        return FileMove.plan(root, Map.of(root.resolve(from), root.resolve(to).normalize()));
    }

    private Map<Path, String> everything() throws IOException {
        Map<Path, String> all = new TreeMap<>();
        for (Path path : new AssetIndex(root).filesAndFolders()) {
            all.put(path, Files.isDirectory(path) ? "" : Files.readString(path));
        }
        return all;
    }

    @BeforeEach
    void makeProject() throws IOException {
        write("fulcrum.project.json", "{\"format_version\": 1}");
        write("level.scene.json", LEVEL);
        write("props/crate.scene.json", """
                {"format_version": 1, "entities": [{"id": "box", "components": {"Sprite2D": {"image": "../art/a.png"}}}]}""");
        for (String name : List.of("a.png", "b.png", "hit.wav")) {
            write("art/" + name, name);
        }
        write("art/go.js", "world.loadAsset('art/b.png', done);");
    }

    @Test
    void aRenamedFolderIsFollowedEverywhereAndCommentsStay() throws IOException {
        FileMove move = plan("art", "res/gfx");
        move.apply();

        assertThat(read("level.scene.json"))
                .isEqualTo(LEVEL.replace("\"art/", "\"res/gfx/").replace("\"note\": \"res/gfx/", "\"note\": \"art/"));
        assertThat(read("props/crate.scene.json")).contains("\"../res/gfx/a.png\"");
        assertThat(move.warnings())
                .singleElement()
                .asString()
                .contains("level.scene.json", "art/b.png", "res/gfx/b.png");
    }

    @Test
    void aMovedSceneKeepsItsOwnFilesAndItsInstances() throws IOException {
        plan("props/crate.scene.json", "box.scene.json").apply();
        plan("level.scene.json", "levels/one.scene.json").apply();

        Scene level = SceneFiles.load(root.resolve("levels/one.scene.json")).scene();
        assertThat(read("box.scene.json")).contains("\"art/a.png\"");
        assertThat(level.entity("a:box").find(Sprite2D.TYPE).get(Sprite2D.IMAGE))
                .isEqualTo("../art/b.png");
        assertThat(level.properties("b")).containsEntry("next", "one.scene.json");
    }

    @Test
    void anAssetKeepsItsId() throws IOException {
        write("rock.obj", "mtllib rock.mtl\r\nv 0 0 0\r\n");
        write("rock.mtl", "map_Kd -s 2 2 1 art/a.png\n");
        write("rock.obj.asset.json", "{\"format_version\": 1, \"id\": \"asset://rock\", \"source\": \"rock.obj\"}");
        plan("rock.obj", "models/stone.obj").apply();
        plan("art/a.png", "art/old stone.png").apply();

        assertThat(new FileAssets(root).locate("asset://rock")).isEqualTo(root.resolve("models/stone.obj"));
        assertThat(read("models/stone.obj")).isEqualTo("mtllib ../rock.mtl\r\nv 0 0 0\r\n");
        assertThat(read("rock.mtl")).isEqualTo("map_Kd -s 2 2 1 art/old stone.png\n");
    }

    @Test
    void mapsAndModelsFollowInTheirOwnSpellingAndOtherJsonIsLeftAlone() throws IOException {
        write(
                "t.tsx",
                "<tileset name='é'><image source=\"art/a.png\"/><property name=\"n\" value=\"art/a.png\"/></tileset>");
        write("m.tmj", "{\"tilewidth\": 8, \"image\":\"art\\/a.png\"}");
        write("m.gltf", "{\"images\": [{\"uri\": \"art/a.png\"}]}");
        write("game.json", "{\"image\": \"art/a.png\"}");
        byte[] json = read("m.gltf").concat("  ").getBytes(StandardCharsets.UTF_8);
        Files.write(
                root.resolve("m.glb"),
                ByteBuffer.allocate(24 + json.length)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(0x46546C67)
                        .putInt(2)
                        .putInt(24 + json.length)
                        .putInt(json.length)
                        .putInt(0x4E4F534A)
                        .put(json)
                        .putInt(77)
                        .array());
        plan("art/a.png", "R&D é.png").apply();

        assertThat(read("t.tsx")).contains("name='é'", "source=\"R&amp;D é.png\"", "value=\"art/a.png\"");
        assertThat(read("m.tmj")).contains("\"R&D é.png\"");
        assertThat(read("m.gltf")).contains("\"R%26D%20%C3%A9.png\"");
        assertThat(read("game.json")).contains("art/a.png");
        ByteBuffer glb =
                ByteBuffer.wrap(Files.readAllBytes(root.resolve("m.glb"))).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(new String(glb.array(), 20, glb.getInt(12), StandardCharsets.UTF_8).strip())
                .isEqualTo(read("m.gltf"));
        assertThat(List.of(glb.getInt(8), glb.getInt(12) % 4, glb.getInt(20 + glb.getInt(12))))
                .containsExactly(glb.limit(), 0, 77);
    }

    @Test
    void aMoveThatCannotBeMadeChangesNothing() throws IOException {
        Map<Path, String> before = everything();
        assertThatThrownBy(() -> plan("art/a.png", "art/b.png")).hasMessageContaining("taken");
        assertThatThrownBy(() -> plan("art", "art/inner")).hasMessageContaining("into itself");
        assertThatThrownBy(() -> plan("art", "../art")).hasMessageContaining("Choose a place within");

        // The first file has gone by the time that the second finds a file where its folder should be.
        Map<Path, Path> two = new LinkedHashMap<>();
        two.put(root.resolve("art/a.png"), root.resolve("new/deep/a.png"));
        two.put(root.resolve("art/b.png"), root.resolve("level.scene.json/b.png"));
        assertThatThrownBy(FileMove.plan(root, two)::apply).hasMessageContaining("Nothing was moved");
        assertThat(everything()).isEqualTo(before);

        FileMove stale = plan("art", "gfx");
        write("level.scene.json", LEVEL + "\n");
        assertThatThrownBy(stale::apply).hasMessageContaining("has just changed");
        assertThat(root.resolve("art/a.png")).exists();
    }
}
