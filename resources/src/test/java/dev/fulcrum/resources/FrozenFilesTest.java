package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as each version wrote them. They must load for ever with the same meaning, so they are only ever added to. */
class FrozenFilesTest {
    private static Path frozen(String name) {
        try {
            return Path.of(FrozenFilesTest.class.getResource("v1/" + name).toURI());
        } catch (java.net.URISyntaxException e) {
            throw new AssertionError(e);
        }
    }

    static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(frozen(name));
    }

    @Test
    void everyComponentAndFieldIsStillUnderstoodAndSavedAsItWas() throws IOException {
        LoadedScene loaded = SceneFiles.load(frozen("everything.scene.json"));
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.project().name()).isEqualTo("Version 1");
        assertThat(SceneFiles.text(loaded.scene())).isEqualTo(Files.readString(frozen("everything.scene.json")));
    }

    @Test
    void theyHoldEveryComponent() throws IOException {
        List<Path> files = new ArrayList<>(version2());
        files.add(frozen("everything.scene.json"));
        List<Entity> entities = new ArrayList<>();
        for (Path file : files) {
            entities.addAll(SceneFiles.load(file).scene().entities());
        }
        assertThat(entities.stream()
                        .flatMap(entity -> entity.components().stream())
                        .map(Component::type))
                .containsAll(Catalogue.TYPES);
    }

    static List<Path> version2() throws IOException {
        try (Stream<Path> files =
                Files.list(frozen("everything.scene.json").getParent().resolveSibling("v2"))) {
            return files.filter(file -> file.toString().endsWith(".scene.json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("version2")
    void aVersion2SceneIsStillUnderstoodAndSavedAsItWas(Path file) throws IOException {
        LoadedScene loaded = SceneFiles.load(file);
        assertThat(loaded.problems()).isEmpty();
        assertThat(SceneFiles.text(loaded.scene()))
                .isEqualTo(Files.readString(file))
                .contains("\"format_version\": 2");
    }

    @Test
    void theDefaultsAreUnchanged() throws IOException {
        JsonReader.read(frozen("defaults.json")).forEach((name, fields) -> {
            ComponentType type = Catalogue.find(name).orElse(Settings.TYPE);
            Component written = type.decode(fields);
            assertThat(written.strays()).as(name).isEmpty();
            type.fields().stream()
                    .filter(written::isSet)
                    .forEach(field -> assertThat((Object) written.get(field))
                            .as("%s/%s", name, field)
                            .isEqualTo(field.defaultValue()));
        });
    }

    @Test
    void anAssetIsFoundByItsManifest() {
        FileAssets assets = new FileAssets(frozen("everything.scene.json").getParent());
        assertThat(assets.collider("asset://colliders/chair").get(ColliderSource.PARTS))
                .extracting(part -> part.get(ColliderPart.SHAPE))
                .containsExactly(ColliderPart.Shape.values());
        assertThat(assets.problems()).isEmpty();
    }

    @Test
    void theEngineAndPropertiesOfVersion2KeepTheirMeaning() throws IOException {
        Path file = frozen("everything.scene.json").getParent().resolveSibling("v2/additions.scene.json");
        LoadedScene loaded = SceneFiles.load(file);
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.scene().settings().get(Settings.ENGINE)).isEqualTo("box2d3");
        assertThat(loaded.scene().entity("crate").header().get(Entity.PROPERTIES))
                .containsOnlyKeys("health", "label", "loot", "lethal");
    }
}
