package dev.fulcrum.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetImporterTest {
    @TempDir
    Path folder;

    private Path rock() throws IOException {
        return TestFiles.write(folder.resolve("props/rock.collider.json"), TestFiles.TETRAHEDRON);
    }

    @Test
    void anIdOutlivesEditsAndMovesAndStalenessIsNoticed() throws IOException {
        Manifest manifest = AssetImporter.importFile(rock(), folder, "asset://colliders/rock");
        assertThat(manifest.file()).isEqualTo(folder.resolve("props/rock.collider.asset.json"));
        FileAssets assets = new FileAssets(folder);
        assertThat(assets.collider("asset://colliders/rock").get(ColliderSource.POINTS))
                .hasSize(4);
        assertThat(assets.refresh()).isFalse();

        Files.move(folder.resolve("props"), folder.resolve("moved"));
        TestFiles.write(
                folder.resolve("moved/rock.collider.json"),
                TestFiles.TETRAHEDRON.replace("[0,0,1]", "[0,0,1], [1,1,1]"));
        assertThat(assets.refresh()).isTrue();
        assertThat(assets.collider("asset://colliders/rock").get(ColliderSource.POINTS))
                .hasSize(5);
        assertThat(assets.problems())
                .singleElement()
                .extracting(Problem::reason)
                .asString()
                .contains("stale");

        assertThat(AssetImporter.reimport(folder.resolve("moved/rock.collider.asset.json"))
                        .id())
                .isEqualTo(manifest.id());
        assertThat(assets.refresh()).isTrue();
        assets.collider(manifest.id());
        assertThat(assets.problems()).isEmpty();
    }

    @Test
    void otherLineEndingsAreNotStale() throws IOException {
        Path file = TestFiles.write(folder.resolve("a.collider.json"), TestFiles.TETRAHEDRON + "\n");
        AssetImporter.importFile(file, folder, null);
        assertThat(AssetEntry.of(TestFiles.write(file, TestFiles.TETRAHEDRON + "\r\n"))
                        .stale())
                .isFalse();
    }

    @Test
    void onlyWhatIsAskedForIsLoaded() throws IOException {
        String id = AssetImporter.importFile(rock(), folder, null).id();
        String other = AssetImporter.importFile(
                        TestFiles.write(folder.resolve("rock.collider.json"), TestFiles.TETRAHEDRON), folder, null)
                .id();
        FileAssets assets = new FileAssets(folder);

        assertThat(other).isEqualTo("asset://colliders/rock-2");
        assertThat(assets.locate(id)).isNotEqualTo(assets.locate(other));
    }

    @Test
    void aFileFromOutsideIsCopiedIn() throws IOException {
        Manifest manifest = AssetImporter.importFile(rock(), folder.resolve("game"), "asset://colliders/rock");
        assertThat(manifest.source())
                .isEqualTo(folder.resolve("game/assets/colliders/rock/rock.collider.json"))
                .hasContent(TestFiles.TETRAHEDRON);
    }

    @Test
    void importRefusesBadSourcesAndTakenIds() throws IOException {
        Path flat = TestFiles.write(
                folder.resolve("flat.collider.json"), TestFiles.TETRAHEDRON.replace("[0,0,1]", "[1,1,0]"));
        assertThatThrownBy(() -> AssetImporter.importFile(flat, folder, null))
                .hasMessageContainingAll("flat.collider.json", "points");
        assertThatThrownBy(() -> AssetImporter.importFile(rock(), folder, "asset://../up"))
                .hasMessageContaining("not an asset id");
        AssetImporter.importFile(rock(), folder, "asset://rock");
        assertThatThrownBy(() -> AssetImporter.importFile(rock(), folder, "asset://stone"))
                .hasMessageContaining("already imported as asset://rock");
        assertThatThrownBy(() ->
                        AssetImporter.importFile(TestFiles.write(flat, TestFiles.TETRAHEDRON), folder, "asset://rock"))
                .hasMessageContaining("already belongs");
        assertThatThrownBy(() -> new FileAssets(folder).collider("asset://rok"))
                .hasMessageContaining("Did you mean \"asset://rock\"");
    }

    @Test
    void modelsAreReadAsTheyAreMeant() throws IOException {
        Mesh pyramid =
                Models.read(TestFiles.write(folder.resolve("a.obj"), "\uFEFF# note\r\n" + TestFiles.PYRAMID_OBJ));
        assertThat(pyramid.isClosed()).isTrue();
        assertThat(pyramid.volume()).isCloseTo(4 * 0.1 / 3, within(1e-12));
        Mesh triangle = Models.read(TestFiles.write(folder.resolve("a.gltf"), TestFiles.triangleGltf(null)));
        assertThat(Mesh.toVec3(triangle.points()))
                .containsExactly(new Vec3(10, 0, 0), new Vec3(11, 0, 0), new Vec3(10, 1, 0));
        assertThatThrownBy(() ->
                        Models.read(TestFiles.write(folder.resolve("b.gltf"), TestFiles.triangleGltf("gone.bin"))))
                .hasMessageContaining("gone.bin: no such file");
    }
}
