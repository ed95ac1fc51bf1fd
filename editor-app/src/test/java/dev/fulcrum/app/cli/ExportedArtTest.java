package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Relocation;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportedArtTest extends CommandFixture {
    private static final String LINK = "export @game/a.scene.json --link-art -o @out/a.scene.json";

    @BeforeEach
    void images() throws IOException {
        image("game/art/hero.png", 40);
        image("game/hero.png", 80);
        image("private/me.png", 20);
    }

    private void sprites(String... images) throws IOException {
        write(
                "game/a.scene.json",
                Arrays.stream(images)
                        .map(image ->
                                "{id: 'e%d', components: {Sprite2D: {image: '%s'}}}".formatted(image.hashCode(), image))
                        .collect(Collectors.joining(",", "{entities: [", "]}")));
    }

    private LoadedScene exported() throws IOException {
        return SceneFiles.load(folder.resolve("out/a.scene.json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --baked", " --link-art", " --baked --link-art"})
    void eachImageIsThereOnceUnderItsNameAndLooksTheSame(String flags) throws IOException {
        sprites("art/hero.png", "./art/hero.png", "hero.png");
        succeeds("export @game/a.scene.json -o @out/a.scene.json" + flags);
        String prefix = flags.contains("link") ? "a_images/" : "";
        String text = read("out/a.scene.json");
        assertThat(text).contains("\"image\": \"" + prefix + "art/hero.png\"", "\"image\": \"" + prefix + "hero.png\"");
        assertThat(text.split("data:image", -1)).hasSize(prefix.isEmpty() ? 3 : 1);
        succeeds("render @game/a.scene.json -o @before.png");
        succeeds("render @out/a.scene.json -o @after.png");
        assertThat(read("after.png")).isEqualTo(read("before.png"));
    }

    @Test
    void anOutsideImageNeedsLeaveAndDoesNotTellWhereItWas() throws IOException {
        sprites("../private/me.png");
        refuses(LINK, "private/me.png", "--include");
        succeeds(LINK + " --include @private");
        assertThat(read("out/a.scene.json")).contains("a_images/me.png").doesNotContain("private");
    }

    @Test
    void aCopyIsRenewedUnlessSomeoneHasEditedIt() throws IOException {
        sprites("hero.png");
        succeeds(LINK);
        image("game/hero.png", 8);
        succeeds(LINK);
        assertThat(read("out/a_images/hero.png")).isEqualTo(read("game/hero.png"));
        image("out/a_images/hero.png", 9);
        refuses(LINK, "hero.png", "edited");
    }

    @Test
    void aHeldNameCannotLeadOutOfTheFolderOrPassForAnotherKindOfFile() throws IOException {
        sprites("hero.png");
        succeeds("export @game/a.scene.json -o @b.scene.json");
        write("game/a.scene.json", read("b.scene.json").replace("hero.png", "../../run.sh"));
        succeeds(LINK);
        assertThat(FileFields.references(exported().scene())).containsExactly("a_images/run.sh.png");
        assertThat(read("out/a_images/run.sh.png")).isEqualTo(read("game/hero.png"));
    }

    @Test
    void anImageThatAScriptNamesKeepsThatName() throws IOException {
        write("game/a.scene.json", """
                {entities: [{id: 'a', components: {Sprite2D: {image: 'hero.png'},
                  Script: {code: 'function onStart() { self.set("Sprite2D/image", "hero.png") }'}}}]}""");
        succeeds(LINK + " --baked");
        assertThat(exported().scene().files()).containsOnlyKeys("hero.png");
    }

    @Test
    void anEntityTakenFromAnExportBringsItsImage() throws IOException {
        sprites("hero.png");
        succeeds("export @game/a.scene.json -o @out/a.scene.json");
        FileAssets elsewhere = new FileAssets(folder);
        Scene taken = Relocation.takingImages(
                Scene.EMPTY.withEntities(exported().scene().entities()),
                exported().assets());
        assertThat(elsewhere
                        .imageSize(FileFields.references(taken).iterator().next())
                        .x())
                .isEqualTo(80);
    }

    private void models(String... sources) throws IOException {
        write("game/props/rock.obj", "mtllib stone/rock.mtl\nusemtl a\nvt 0 0\n" + MODEL);
        write("game/props/stone/rock.mtl", "newmtl a\nmap_Kd ../../art/hero.png\n");
        write("game/rock.obj", MODEL.replace("v 1", "v 2"));
        write("private/secret.obj", MODEL);
        write(
                "game/a.scene.json",
                Arrays.stream(sources)
                        .map(source -> "{id: 'e%d', components: {Model3D: {source: '%s'}}}"
                                .formatted(source.hashCode(), source))
                        .collect(Collectors.joining(",", "{entities: [", "]}")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --baked", " --baked --link-art"})
    void theExportsFolderHasItsModelsWithAllThatTheyName(String flags) throws IOException {
        models("props/rock.obj", "rock.obj");
        succeeds("export @game/a.scene.json -o @out/a.scene.json" + flags);

        assertThat(FileFields.references(exported().scene()))
                .containsExactly("a_models/rock.obj", "a_models/rock-2.obj");
        assertThat(read("out/a_models/rock.obj")).startsWith("mtllib rock.mtl\n");
        assertThat(read("out/a_models/rock.mtl")).endsWith("map_Kd hero.png\n");
        assertThat(read("out/a_models/hero.png")).isEqualTo(read("game/art/hero.png"));
        assertThat(read("out/a_models/rock-2.obj")).isEqualTo(read("game/rock.obj"));

        image("game/art/hero.png", 8);
        succeeds("export @game/a.scene.json -o @out/a.scene.json" + flags);
        assertThat(read("out/a_models/hero.png")).isEqualTo(read("game/art/hero.png"));
    }

    @Test
    void aModelIsCopiedOnlyIfSomeOfItIsOutsideTheExportsFolder() throws IOException {
        models("props/rock.obj");
        succeeds("export @game/a.scene.json -o @game/b.scene.json");
        assertThat(read("game/b.scene.json")).contains("\"props/rock.obj\"");
        assertThat(folder.resolve("game/b_models")).doesNotExist();

        succeeds("export @game/a.scene.json -o @game/props/b.scene.json");
        assertThat(read("game/props/b.scene.json")).contains("\"b_models/rock.obj\"");
    }

    @Test
    void anOutsideModelOrTextureNeedsLeave() throws IOException {
        models("../private/secret.obj", "props/rock.obj");
        write("game/props/stone/rock.mtl", "newmtl a\nmap_Kd ../../../private/me.png\n");
        refuses(LINK, "private/secret.obj", "private/me.png", "--include");
        succeeds(LINK + " --include @private");
        assertThat(read("out/a.scene.json") + read("out/a_models/rock.mtl")).doesNotContain("private");
    }
}
