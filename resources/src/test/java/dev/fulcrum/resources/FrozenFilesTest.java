package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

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
    void itHoldsEveryComponent() throws IOException {
        Scene scene = SceneFiles.load(frozen("everything.scene.json")).scene();
        assertThat(scene.entities().stream()
                        .flatMap(entity -> entity.components().stream())
                        .map(Component::type))
                .containsAll(Catalogue.TYPES);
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
    void whatVersion2AddedIsStillUnderstoodAndSavedAsItWas() throws IOException {
        Path file = frozen("everything.scene.json").getParent().resolveSibling("v2/additions.scene.json");
        LoadedScene loaded = SceneFiles.load(file);
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.scene().settings().get(Settings.ENGINE)).isEqualTo("box2d3");
        assertThat(loaded.scene().entity("crate").header().get(Entity.PROPERTIES))
                .containsOnlyKeys("health", "label", "loot", "lethal");
        assertThat(SceneFiles.text(loaded.scene())).isEqualTo(Files.readString(file));
    }
}
