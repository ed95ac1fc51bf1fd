package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.resources.asset.AssetEntry;
import dev.fulcrum.resources.asset.AssetImporter;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.image.ImageFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.model.Mesh;
import dev.fulcrum.resources.model.Models;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.validation.Validator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileAssetsTest {
    @TempDir
    Path folder;

    private Path rock() throws IOException {
        return TestFiles.write(folder.resolve("props/rock.collider.json"), TestFiles.TETRAHEDRON);
    }

    @Test
    void aColliderFilesMisspeltKeysAndBadValuesAreReported() throws IOException {
        TestFiles.write(folder.resolve("a.collider.json"), """
                {"shape": "compound", "parts": [
                  {"id": "seat", "shape": "box", "sise": [2, 1, 1]},
                  {"id": "leg", "shape": "sphere", "radius": "n/a"}]}""");
        Scene scene = Scene.of(
                Entity.of("chair", ModelCollider3D.TYPE.create().with(ModelCollider3D.ASSET, "a.collider.json")));
        assertThat(Validator.validate(scene, new FileAssets(folder)))
                .extracting(Problem::place, Problem::isError)
                .containsExactly(
                        tuple("ModelCollider3D/asset/parts[0]/sise", false),
                        tuple("ModelCollider3D/asset/parts[1]/radius", true));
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
        assets.preload(id).join();
        assertThat(other).isEqualTo("asset://colliders/rock-2");
        assertThat(assets.isLoaded(id)).isTrue();
        assertThat(assets.isLoaded(other)).isFalse();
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
    void aMissingFileIsFoundOnceItAppears() throws IOException {
        FileAssets assets = new FileAssets(folder);
        assertThatThrownBy(() -> assets.script("a.js"))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining("no such file");
        TestFiles.write(folder.resolve("a.js"), "\uFEFFlet a;");
        assertThat(assets.refresh()).isTrue();
        assertThat(assets.script("a.js")).isEqualTo("let a;");
    }

    @Test
    void aFileIsOnlyReadAsTheKindExpected() throws IOException {
        rock();
        FileAssets assets = new FileAssets(folder);
        assertThatThrownBy(() -> assets.heightmap("props/rock.collider.json")).hasMessageContaining("not a PNG");
        assertThatThrownBy(() -> assets.script("props")).hasMessageContaining("folder");
        assertThatThrownBy(() -> References.resolve(folder, "scheme://name/a.png"))
                .hasMessageContaining("never followed");
    }

    @Test
    void greyImagesKeepTheirValues() throws IOException {
        Files.write(folder.resolve("a.png"), TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 0, 51, 102, 255));
        FileAssets assets = new FileAssets(folder);
        assertThat(assets.heightmap("a.png").heights()).containsExactly(0.0, 0.2, 0.4, 1.0);
        assertThat(assets.image("a.png").argb()).containsExactly(0xFF000000, 0xFF333333, 0xFF666666, 0xFFFFFFFF);
    }

    @Test
    void aHugeImageIsRefusedFromItsHeader() throws IOException {
        byte[] png = TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 0, 0, 0, 0);
        ByteBuffer.wrap(png).putInt(16, 40_000).putInt(20, 40_000);
        assertThatThrownBy(() -> ImageFiles.bitmap(png, "a.png"))
                .hasMessageContaining("40000 by 40000 pixels is past the limit");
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
