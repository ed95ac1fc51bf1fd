package dev.fulcrum.app.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakedSchemaTest {
    private static final Path ROOT = Path.of(Files.exists(Path.of("docs")) ? "" : "..");
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Schemas.text(Schemas.FileKind.BAKED), InputFormat.JSON);

    private static String text(Scene scene, Assets assets) {
        return JsonWriter.line(Map.of("baked", new Bake(scene, assets).whole()));
    }

    @Test
    void everyExampleFits(@TempDir Path folder) throws IOException {
        for (Examples.Example example : Examples.all()) {
            assertThat(SCHEMA.validate(text(example.load(), new FileAssets(folder)), InputFormat.JSON))
                    .as(example.id())
                    .isEmpty();
        }
    }

    @Test
    void everyAcceptanceSceneFits() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(ROOT.resolve("analysis/src/test/resources/acceptance"))) {
            files = all.filter(file -> file.toString().endsWith(SceneFiles.SUFFIX))
                    .toList();
        }
        int baked = 0;
        for (Path file : files) {
            if (Files.readString(file).contains("\"expect_error\"")) {
                continue;
            }
            LoadedScene loaded = SceneFiles.load(file);
            if (Validator.validate(loaded.scene(), loaded.assets()).stream().noneMatch(Problem::isError)) {
                baked++;
                assertThat(SCHEMA.validate(text(loaded.scene(), loaded.assets()), InputFormat.JSON))
                        .as(file.toString())
                        .isEmpty();
            }
        }
        assertThat(baked).isGreaterThan(150);
    }

    @Test
    void aMissingKeyAndASecondFormAreCaught(@TempDir Path folder) throws IOException {
        String text = text(Examples.all().get(0).load(), new FileAssets(folder));
        for (String wrong : List.of(
                text.replaceFirst("\"is_trigger\": \\w+, ", ""),
                text.replaceFirst("\"mask_bits\": \\d+", "\"mask_bits\": \"0x1\""))) {
            assertThat(SCHEMA.validate(wrong, InputFormat.JSON)).isNotEmpty();
        }
    }
}
