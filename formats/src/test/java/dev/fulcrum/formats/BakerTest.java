package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakerTest {
    @TempDir
    Path folder;

    private String baked(Scene scene) throws IOException {
        FileAssets assets = new FileAssets(folder);
        return Baker.text(SceneFiles.selfContained(scene, assets), assets);
    }

    @Test
    void aBakedExportResolvesTransformsPiecesBitsAndMaterials() throws IOException {
        Scene scene = SceneFiles.read("""
                {"settings": {"layers": ["a", "b"], "disabled_layer_pairs": [["a", "b"]], "surfaces": {"ice": {"friction": 0.02}}}, "entities": [
                  {"id": "top", "layer": "b", "components": {"Transform2D": {"position": [1, 0], "scale": [2, 2]}, "Rigidbody2D": {}}},
                  {"id": "ell", "parent": "top", "components": {"Transform2D": {"position": [0, 3]},
                    "PolygonCollider2D": {"surface": "ice", "points": [[0,0], [2,0], [2,1], [1,1], [1,2], [0,2]]}}}]}""".getBytes(UTF_8), "test");
        Path file = folder.resolve("baked.scene.json");
        TestFiles.write(file, baked(scene));
        Map<?, ?> entity = (Map<?, ?>) ((List<?>) JsonReader.read(file).get("entities")).get(1);
        String baked = JsonWriter.line(entity.get("baked"));
        assertThat(baked)
                .contains(
                        "\"body\": \"top\"",
                        "\"position\": [1, 6, 0]",
                        "\"category_bits\": 2,",
                        "\"mask_bits\": 4294967294",
                        "\"friction\": 0.02",
                        "[4, 2]");
        assertThat(baked.split("\"polygon\"")).hasSize(3);
        assertThat(JsonWriter.line(entity.get("components"))).contains("\"density\": 1", "\"use_layer_matrix\": true");
        assertThat(SceneFiles.load(file).problems()).isEmpty();
    }

    @Test
    void anEditDropsWhatWasBaked() throws IOException {
        Scene scene = SceneFiles.read("// note\n{entities: [{id: 'a'}]}".getBytes(UTF_8), "test");
        String baked = baked(scene);
        assertThat(baked).contains("baked").doesNotContain("note");
        Scene loaded = SceneFiles.load(TestFiles.write(folder.resolve("a.scene.json"), baked))
                .scene();
        assertThat(SceneFiles.text(loaded)).isEqualTo(baked);
        assertThat(SceneFiles.text(
                        loaded.withEntities(List.of(loaded.entity("a").with(Entity.NAME, "b")))))
                .doesNotContain("baked");
    }
}
