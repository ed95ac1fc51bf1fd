package dev.fulcrum.app.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemasTest {
    private static final Path DOCS = Path.of(Files.exists(Path.of("docs")) ? "docs" : "../docs");

    private static Schema schema(Schemas.FileKind kind) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Schemas.text(kind), InputFormat.JSON);
    }

    @Test
    void thePublishedFilesAreCurrent() throws IOException {
        assertThat(Files.readString(DOCS.resolve("reference.md")).equals(ReferencePage.text()))
                .as("Run ./fulcrum schema --reference -o docs/reference.md")
                .isTrue();
        for (Schemas.FileKind kind : Schemas.FileKind.values()) {
            String name = kind.name().toLowerCase(Locale.ROOT);
            assertThat(Files.readString(DOCS.resolve("schema/" + name + ".schema.json"))
                            .equals(Schemas.text(kind)))
                    .as("Run ./fulcrum schema %s -o docs/schema/%s.schema.json", name, name)
                    .isTrue();
        }
    }

    @Test
    void everyExampleIsValidAsSavedAndAsBaked(@TempDir Path folder) throws IOException {
        Schema schema = schema(Schemas.FileKind.SCENE);
        Path baked = folder.resolve("baked.scene.json");
        for (Examples.Example example : Examples.all()) {
            assertThat(schema.validate(SceneFiles.text(example.load()), InputFormat.JSON))
                    .as(example.id())
                    .isEmpty();
            Formats.write(Formats.exporter("baked"), example.load(), new FileAssets(folder), baked, Options.DEFAULT);
            assertThat(schema.validate(Files.readString(baked), InputFormat.JSON))
                    .as(example.id())
                    .isEmpty();
        }
    }

    @Test
    void mistakesAreCaught() {
        Schema schema = schema(Schemas.FileKind.SCENE);
        for (String components : List.of(
                "'CircleColider2D': {}",
                "'CircleCollider2D': {'raduis': 1}",
                "'CircleCollider2D': {'radius': 0}",
                "'BoxCollider2D': [{'size': [1]}]",
                "'Rigidbody2D': {'body_type': 'rig'}",
                "'BoxCollider3D': [{}]",
                "'BoxCollider3D': {'friction': -1}")) {
            assertThat(schema.validate(
                            ("{'entities': [{'id': 'a', 'components': {" + components + "}}]}").replace('\'', '"'),
                            InputFormat.JSON))
                    .as(components)
                    .isNotEmpty();
        }
        assertThat(schema(Schemas.FileKind.COLLIDER)
                        .validate(
                                JsonWriter.line(ColliderFiles.hull(
                                                List.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 1, 0), Vec3.ONE))
                                        .encode()),
                                InputFormat.JSON))
                .isEmpty();
    }
}
