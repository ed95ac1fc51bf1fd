package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeaksTest extends CommandFixture {
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "%s", "byteLength": 36}]}""";

    @BeforeEach
    void privateFiles() throws IOException {
        write("private/secret.js", "// DUMMY_TOKEN=not-a-real-secret-123456");
        write("private/rock.collider.json", ROCK);
        write("private/rock.obj", MODEL);
        image("private/photo.png", 4);
    }

    private void scene(String components) throws IOException {
        write("game/a.scene.json", "{entities: [{id: 'a', components: {" + components + "}}]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Script: {source: '%s'}                          | secret.js          | out.scene.json
            Script: {source: '%s'}                          | secret.js          | out.scene.json --baked
            Script: {code: 'function f() { g("%s") }'}      | rock.collider.json | out.scene.json
            Sprite2D: {image: '%s'}                         | photo.png          | out.scene.json
            Sprite2D: {image: '%s'}                         | photo.png          | out.tscn
            HeightfieldCollider: {heightmap: '%s'}          | photo.png          | out.glb
            ModelCollider3D: {asset: '%s'}                  | rock.collider.json | out.tscn
            ConvexCollider3D: {model: '%s'}                 | rock.obj           | out.glb --format glb-omi
            """)
    void anExportStopsAtAFileFromOutsideUntilItIsIncluded(String components, String file, String output)
            throws IOException {
        String export = "export @game/a.scene.json -o @new/" + output;
        scene(components.formatted("../private/" + file));
        succeeds("run @game/a.scene.json --steps 1");
        refuses(export, "../private/" + file, "--include");

        link("game/art", "private");
        scene(components.formatted("art/" + file));
        refuses(export, "art/" + file + ", which leads to");
        succeeds(export + " --include @private");
    }

    @Test
    void everyOutsideFileIsNamedAndTheProjectsOwnAreTaken() throws IOException {
        write("game/a.scene.json", """
                {entities: [{id: 'a', components: {Sprite2D: {image: '../private/photo.png'}}}],
                 cues: [{step: 9, spawn: {id: 'x', components: {Script: {source: '../private/secret.js'}}}}]}""");
        refuses("export @game/a.scene.json -o @out.scene.json", "photo.png", "secret.js");
        refuses("export @game/a.scene.json -o @out.scene.json --include @privat", "no such folder");
        write("priv/other.txt", "");
        refuses("export @game/a.scene.json -o @out.scene.json --include @priv", "photo.png");

        write("fulcrum.project.json", "{}");
        succeeds("export @game/a.scene.json -o @out.scene.json");
    }

    @Test
    void b2dJsonTakesInNoArtFromOutside() throws IOException {
        scene("BoxCollider2D: {}, Sprite2D: {image: '../private/photo.png'}");
        refuses("export @game/a.scene.json -o @out.b2d.json", "../private/photo.png");
    }

    @Test
    void aManifestCannotLeadAnExportOutside() throws IOException {
        write("game/r.asset.json", "{id: 'asset://r', source: '../private/rock.collider.json'}");
        scene("ModelCollider3D: {asset: 'asset://r'}");
        refuses("export @game/a.scene.json -o @out.scene.json", "../private/rock.collider.json");
    }

    @Test
    void rawBytesComeOnlyFromTheNamingFilesFolder() throws IOException {
        write("fulcrum.project.json", "{}");
        write("game/m.gltf", GLTF.formatted("..%2Fprivate/secret.js"));
        refuses("import @game/m.gltf -o @out.scene.json --include @private", "../private/secret.js", "raw bytes");
        refuses("asset generate @game/m.gltf -o @m.collider.json", "raw bytes");
        refuses("asset import @game/m.gltf", "raw bytes");

        link("game/m.bin", "private/secret.js");
        write("game/m.gltf", GLTF.formatted("m.bin"));
        refuses("import @game/m.gltf -o @out.scene.json", "raw bytes");
    }

    @Test
    void aMapsArtMayBeBesideItsFolderButItsTemplatesMayNot() throws IOException {
        write("private/t.tsx", """
                <tileset tilewidth="4" tileheight="4" tilecount="1" columns="1"><image source="photo.png"/></tileset>""");
        write("game/m.tmx", MAP.formatted("<tileset firstgid='1' source='../private/t.tsx'/>", "gid='1'"));
        succeeds("import @game/m.tmx -o @game/m.scene.json");
        assertThat(read("game/m.scene.json")).contains("../private/photo.png");

        write("private/t.tx", "<template><object width='8' height='8'/></template>");
        write("game/m.tmx", MAP.formatted("", "template='../private/t.tx'"));
        refuses("import @game/m.tmx -o @game/m.scene.json", "../private/t.tx");
        succeeds("import @game/m.tmx -o @game/m.scene.json --include @private");
        write("all.tiled-project", "{}");
        succeeds("import @game/m.tmx -o @game/m.scene.json");
    }

    @Test
    void aDemiProjectsSceneMustBeInsideIt() throws IOException {
        write("private/s.json", "{id: 'scene://s', entities: []}");
        write("game/demi.project.json", "{main_scene: 's', scenes: [{id: 's', path: '../private/s.json'}]}");
        refuses("import @game/demi.project.json -o @out.scene.json", "../private/s.json");
    }

    @Test
    void anAssetThatIsALinkIsCopiedOnlyWithLeave() throws IOException {
        write("game/fulcrum.project.json", "{}");
        write("download/readme.txt", "");
        link("download/rock.obj", "private/rock.obj");
        refuses("asset generate @download/rock.obj -o @game/r.collider.json", "--include");
        refuses("asset import @download/rock.obj --project @game", "--include");
        succeeds("asset import @download/rock.obj --project @game --include @private");
        assertThat(read("game/assets/models/rock/rock.obj")).isEqualTo(MODEL);
    }
}
