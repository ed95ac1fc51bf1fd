package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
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
}
