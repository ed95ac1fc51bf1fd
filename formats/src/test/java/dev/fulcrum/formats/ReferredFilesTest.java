package dev.fulcrum.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scene keeps its models and other files when it is moved or exported. */
class ReferredFilesTest {
    @TempDir
    Path folder;

    private LoadedScene sceneWithEveryKindOfFile() throws IOException {
        Path game = folder.resolve("game");
        TestFiles.write(game.resolve(Project.FILE_NAME), "{\"settings\": {\"sub_steps\": 8}}");
        AssetImporter.importFile(
                TestFiles.write(game.resolve("art/rock.collider.json"), TestFiles.TETRAHEDRON), game, "asset://rock");
        TestFiles.write(game.resolve("art/roof.obj"), TestFiles.PYRAMID_OBJ);
        TestFiles.write(game.resolve("art/hello.js"), "// é");
        Files.write(game.resolve("art/hill.png"), TestFiles.grey(BufferedImage.TYPE_USHORT_GRAY, 0, 1, 2, 65535));
        return SceneFiles.load(TestFiles.write(game.resolve("levels/one.scene.json"), """
                {"entities": [
                  {"id": "rock", "components": {"ModelCollider3D": {"asset": "asset://rock"}, "Script": {"source": "../art/hello.js"}}},
                  {"id": "roof", "components": {"ConvexCollider3D": {"model": "../art/roof.obj"}}},
                  {"id": "swapped", "components": {"ConvexCollider3D": {"model": "../art/roof.obj"}}},
                  {"id": "hill", "components": {"HeightfieldCollider": {"heightmap": "..\\\\art\\\\hill.png"}}}],
                 "cues": [{"step": 1, "set": "swapped/ConvexCollider3D/model", "value": "../art/roof.obj"},
                  {"step": 2, "spawn": {"id": "late", "components": {"ModelCollider3D": {"asset": "asset://rock"}}}}]}"""));
    }

    @Test
    void anExportNeedsNoOtherFile() throws IOException {
        LoadedScene original = sceneWithEveryKindOfFile();
        Path file = folder.resolve("elsewhere/one.scene.json");
        SceneFiles.export(original.scene(), original.assets(), file);
        LoadedScene exported = SceneFiles.load(file);
        assertThat(exported.problems()).isEmpty();
        assertThat(exported.scene().files().values()).isNotEmpty().allMatch(held -> held.startsWith("data:"));
        assertThat(Files.readString(file))
                .doesNotContain("asset://", ".collider.json", ".obj", ".js\"")
                .contains("\"code\": \"// é\"", "\"sub_steps\": 8", "\"contact_hertz\": 30")
                .startsWith("{\n  \"format_version\": 1,");
        for (String id : List.of("rock", "roof", "swapped")) {
            assertThat(parts(exported, id)).isEqualTo(parts(original, id));
        }
        assertThat(HeightfieldCollider.grid(
                                exported.scene().entity("hill").find(HeightfieldCollider.TYPE), exported.assets())
                        .heights())
                .containsExactly(0.0, 1 / 65535.0, 2 / 65535.0, 1.0);
    }

    private static List<Component> parts(LoadedScene loaded, String id) {
        return ColliderParts.of(ColliderParts.colliderOf(loaded.scene().entity(id)), loaded.assets());
    }

    @Test
    void savingOutsideTheProjectKeepsFilesAndSettings() throws IOException {
        LoadedScene original = sceneWithEveryKindOfFile();
        SceneFiles.saveAs(original.scene(), original.assets(), folder.resolve("moved.scene.json"));
        LoadedScene moved = SceneFiles.load(folder.resolve("moved.scene.json"));
        assertThat(moved.problems()).isEmpty();
        assertThat(SceneFiles.text(moved.scene()))
                .contains("\"game/art/rock.collider.json\"", "\"value\": \"game/art/roof.obj\"", "\"sub_steps\": 8");
    }

    @Test
    void savingWithinTheProjectKeepsIdsAndInheritance() throws IOException {
        LoadedScene original = sceneWithEveryKindOfFile();
        LoadedScene moved =
                SceneFiles.saveAs(original.scene(), original.assets(), folder.resolve("game/two.scene.json"));
        assertThat(SceneFiles.text(moved.scene()))
                .contains("asset://rock", "\"art/hello.js\"")
                .doesNotContain("sub_steps");
    }
}
