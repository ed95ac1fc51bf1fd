package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
class FindingFilesTest {
    private static final String SCENE = """
            {"entities": [{"id": "rock", "components": {
              "ModelCollider3D": {"asset": "asset://rock"}, "Script": {"source": "../art/door.js"}}}]}""";

    @TempDir
    Path folder;

    private Path game;
    private Path level;

    @BeforeEach
    void writeGame() throws IOException {
        folder = folder.toRealPath();
        game = folder.resolve("game");
        TestFiles.write(game.resolve(Project.FILE_NAME), "{\"settings\": {\"gravity\": [0, -20]}}");
        TestFiles.write(game.resolve("art/door.js"), "// door");
        TestFiles.write(game.resolve("art/rock.collider.json"), TestFiles.TETRAHEDRON);
        TestFiles.write(
                game.resolve("art/rock.collider.asset.json"),
                "{id: 'asset://rock', source: 'rock.collider.json', source_hash: '%s'}"
                        .formatted(Manifest.hashOf(TestFiles.TETRAHEDRON.getBytes(UTF_8))));
        level = TestFiles.write(game.resolve("levels/one.scene.json"), SCENE);
    }

    private static LoadedScene assertWhole(Path file) throws IOException {
        LoadedScene loaded = SceneFiles.load(file);
        assertThat(loaded.scene().settings().get(Settings.GRAVITY).y())
                .as(file.toString())
                .isEqualTo(-20);
        assertThat(loaded.problems()).as(file.toString()).isEmpty();
        return loaded;
    }

    private Path link(String name, Path target) throws IOException {
        Path link = folder.resolve(name);
        return Files.createSymbolicLink(
                link, Files.createDirectories(link.getParent()).relativize(target));
    }

    @Test
    void aSceneIsTheSameThroughAnyLinkAndSavingKeepsTheLink() throws IOException {
        TestFiles.write(folder.resolve("other").resolve(Project.FILE_NAME), "{}");
        Path direct = link("desk/a.scene.json", level);
        for (Path file : List.of(
                direct,
                link("desk/again.scene.json", direct),
                link("other/a.scene.json", level),
                link("desk/levels", level.getParent()).resolve("one.scene.json"),
                folder.resolve("desk/levels/../levels/one.scene.json"),
                link("desk/game", game).resolve("levels/one.scene.json"))) {
            Files.writeString(level, SCENE);
            LoadedScene loaded = assertWhole(file);
            SceneFiles.saveAs(loaded.scene().with(Scene.NAME, "Saved"), loaded.assets(), file);
            assertThat(level).content().contains("Saved", "asset://rock", "\"../art/door.js\"");
            assertThat(level).content().doesNotContain("gravity");
        }
        assertThat(direct).isSymbolicLink();
    }

    @Test
    void aLinkWhoseSceneWasDeletedIsSavedThrough() throws IOException {
        Path link = link("desk/a.scene.json", level);
        Scene scene = SceneFiles.load(link).scene();
        Files.delete(level);
        SceneFiles.save(scene, link);
        assertThat(link).isSymbolicLink();
        assertThat(level).hasContent(SCENE);
    }

    @Test
    void whatIsInNoProjectBelongsToTheOneThatLinksToIt() throws IOException {
        Path shared = TestFiles.write(folder.resolve("shared/a.scene.json"), SCENE);
        assertWhole(link("game/extra", shared.getParent()).resolve("a.scene.json"));
        TestFiles.write(shared.resolveSibling("near.js"), "// near");
        Files.writeString(shared, SCENE.replace("../art/door.js", "near.js"));
        assertWhole(link("game/a.scene.json", shared));
    }

    @Test
    void aFileChosenThroughALinkGetsItsShortPath() throws IOException {
        Path alias = link("desk/game", game);
        assertThat(References.relative(game.resolve("levels"), alias.resolve("art/door.js")))
                .isEqualTo("../art/door.js");
        assertThat(References.relative(alias.resolve("levels"), game.resolve("art/door.js")))
                .isEqualTo("../art/door.js");
    }

    @Test
    void namesAreFoundInAnyLetterCase() throws IOException {
        Path project = Files.move(game.resolve(Project.FILE_NAME), game.resolve("Fulcrum.Project.JSON"));
        Files.move(game.resolve("art/rock.collider.json"), game.resolve("art/Rock.collider.json"));
        Files.move(game.resolve("art/rock.collider.asset.json"), game.resolve("art/ROCK.COLLIDER.ASSET.JSON"));
        Files.writeString(level, SCENE.replace("../art/door.js", "../Art/DOOR.js"));
        Project found = assertWhole(level).project();
        found.withSettings(found.settings().with(Settings.SUB_STEPS, 9)).save();
        assertThat(project).content().contains("sub_steps");
    }

    @Test
    void caseIsNamedAsTheCauseWhereItCannotBeMended() throws IOException {
        assumeFalse(Files.exists(game.resolve("ART")), "the file system ignores case");
        assertThatThrownBy(() -> SceneFiles.load(game.resolve("levels/One.scene.json")))
                .hasMessageContainingAll(level.toString(), "letter case");
        TestFiles.write(game.resolve("art/Door.js"), "// another");
        FileAssets assets = new FileAssets(game);
        assertThat(assets.script("Art/door.js")).isEqualTo("// door");
        assertThatThrownBy(() -> assets.script("art/DOOR.js"))
                .hasMessageContainingAll("Door.js", "door.js", "letter case");
        assertThatThrownBy(() -> assets.collider("asset://Rock")).hasMessageContaining("Did you mean \"asset://rock\"");
    }
}
