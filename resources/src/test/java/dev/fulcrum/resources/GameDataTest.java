package dev.fulcrum.resources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.fulcrum.resources.io.OutsideFilesException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.Clipping;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.PropertyEdits;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.validation.Validator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameDataTest {
    private static final String PROJECT = """
            {"format_version": 2, "settings": {"properties": {
              "health": {"type": "number", "default": 100, "tags": ["enemy"], "min": 0},
              "team": {"type": "choice", "choices": ["red", "blue"], "default": "blue"},
              "wind": {"type": "vector", "default": [1, 2], "tags": ["fan"]},
              "opens": {"type": "entity"}}}}""";
    private static final String LEVEL = """
            {"format_version": 2, "entities": [
              {"id": "orc", "tags": ["enemy", "fan"]},
              {"id": "lever", "properties": {"opens": "door", "label": "door", "team": "RED", "a/b.x": 1,
                                             "sound": {"$file": "sfx/pull.wav"}, "also": [{"$entity": "door"}]}},
              {"id": "door"}],
             "cues": [{"step": 5, "set": "orc/properties/opens", "value": "door"},
                      {"step": 6, "set": "orc/properties/cry", "value": {"$file": "sfx/pull.wav"}}]}""";

    @TempDir
    Path folder;

    private Path game;
    private LoadedScene loaded;
    private Scene scene;

    @BeforeEach
    void load() throws Exception {
        game = folder.resolve("game");
        Files.writeString(Files.createDirectories(game.resolve("sfx")).resolve("pull.wav"), "clunk");
        Files.writeString(game.resolve("fulcrum.project.json"), PROJECT);
        loaded = SceneFiles.load(Files.writeString(game.resolve("level.scene.json"), LEVEL));
        scene = loaded.scene();
    }

    private static Scene set(Scene scene, String path, @Nullable Object value) {
        CueBatch batch = new CueBatch(scene);
        batch.apply(Cue.set(path, value));
        return batch.scene();
    }

    private List<String> problems(Scene checked) {
        return Validator.validate(checked, loaded.assets()).stream()
                .map(problem -> (problem.isError() ? "error " : "warning ") + problem.place())
                .toList();
    }

    @Test
    void entitiesTakeTheDefaultsOfTheirTags() {
        assertThat(scene.properties("orc"))
                .isEqualTo(Map.of("health", 100.0, "team", "blue", "wind", List.of(1.0, 2.0)));
        assertThat(scene.properties("door")).isEqualTo(Map.of("team", "blue"));
        assertThat(scene.properties("lever"))
                .contains(entry("team", "red"), entry("opens", "door"), entry("sound", "sfx/pull.wav"));
        assertThat(problems(scene)).isEmpty();
    }

    @Test
    void pathsReachDefaultsAxesAndOddNames() {
        assertThat(ValuePath.parse("orc/properties/health").get(scene)).isEqualTo(100.0);
        assertThat(set(scene, "orc/properties/wind.y", 5).properties("orc")).containsEntry("wind", List.of(1.0, 5.0));
        assertThat(set(scene, "lever/properties/a/b.x", 2).properties("lever")).containsEntry("a/b.x", 2.0);
        assertThat(set(set(scene, "orc/properties/health", 5), "orc/properties/health", null))
                .isEqualTo(scene);
    }

    @Test
    void aDifferenceIsOneCueForEachProperty() {
        Scene hurt = set(set(scene, "lever/properties/health", 5), "lever/properties/label", null);
        assertThat(Cues.between(scene, hurt))
                .containsExactlyInAnyOrder(
                        Cue.set("lever/properties/health", 5), Cue.set("lever/properties/label", null));

        Scene withNull = scene.update("lever", lever -> GameData.with(lever, "label", Data.NULL));
        assertThat(Cues.apply(scene, Cues.between(scene, withNull).get(0))).isEqualTo(withNull);
    }

    @Test
    void entityValuesFollowARenameButTextDoesNot() {
        Scene renamed = Ids.rename(scene, "door", "gate");

        assertThat(renamed.properties("lever"))
                .contains(entry("opens", "gate"), entry("also", List.of("gate")), entry("label", "door"));
        assertThat(PropertyType.bare(renamed.cues().get(0).get(CueRecord.VALUE).value()))
                .isEqualTo("gate");
    }

    @Test
    void entityValuesFollowCopiesAndAreEmptiedWithTheirTarget() {
        List<String> both = List.of("lever", "door");

        assertThat(Structure.duplicate(scene, both).scene().properties("lever-2"))
                .containsEntry("opens", "door-2");
        assertThat(Structure.duplicate(scene, List.of("lever")).scene().properties("lever-2"))
                .containsEntry("opens", "door");
        assertThat(Clipping.paste(Scene.of(Entity.of("door")), Clipping.copy(scene, both))
                        .scene()
                        .properties("lever"))
                .containsEntry("opens", "door-2");
        assertThat(Structure.delete(scene, List.of("door")).properties("lever")).containsEntry("opens", "");
    }

    @Test
    void renamingAPropertyReachesEntitiesAndCues() {
        Scene renamed = PropertyEdits.rename(scene, "opens", "unlocks");

        assertThat(renamed.properties("lever")).containsEntry("unlocks", "door").doesNotContainKey("opens");
        assertThat(renamed.cues().get(0).get(CueRecord.SET)).isEqualTo("orc/properties/unlocks");
    }

    @Test
    void anInstancePrefixesAndRebasesItsPartsValuesAndARenameKeepsItsOverrides() throws Exception {
        Path file =
                Files.writeString(Files.createDirectory(game.resolve("worlds")).resolve("w.scene.json"), """
        {"entities": [{"id": "a", "instance": "../level.scene.json", "overrides": {"orc/properties/health": 5}}]}""");
        Scene world = SceneFiles.load(file).scene();

        assertThat(world.properties("a:lever")).contains(entry("opens", "a:door"), entry("sound", "../sfx/pull.wav"));
        assertThat(world.properties("a:orc")).containsEntry("health", 5.0);
        Scene renamed = PropertyEdits.rename(PropertyEdits.rename(world, "health", "life"), "label", "text");
        assertThat(Instances.written(renamed).entity("a").header().get(Entity.OVERRIDES))
                .isEqualTo(Map.of("orc/properties/life", new Data(5)));
    }

    @Test
    void fileValuesFollowSaveAs() throws Exception {
        Path file = Files.createDirectory(game.resolve("levels")).resolve("one.scene.json");
        Scene moved = SceneFiles.saveAs(scene, loaded.assets(), file).scene();

        assertThat(moved.properties("lever")).containsEntry("sound", "../sfx/pull.wav");
        assertThat(PropertyType.bare(moved.cues().get(1).get(CueRecord.VALUE).value()))
                .isEqualTo("../sfx/pull.wav");
    }

    @Test
    void anExportHoldsTheProjectsFilesAndRefusesOthers() throws Exception {
        Scene whole = SceneFiles.selfContained(scene, loaded.assets());
        assertThat(whole.properties("lever")).isEqualTo(scene.properties("lever"));
        assertThat(new FileAssets(folder).forScene(whole).bytes("sfx/pull.wav"))
                .asString()
                .isEqualTo("clunk");

        Files.writeString(folder.resolve("diary.txt"), "private");
        assertThatThrownBy(() ->
                        SceneFiles.selfContained(set(scene, "lever/properties/sound", "../diary.txt"), loaded.assets()))
                .isInstanceOf(OutsideFilesException.class)
                .hasMessageContaining("diary.txt");
    }

    @Test
    void wrongTypesAreErrorsAndTheRestWarnings() {
        assertThat(problems(set(scene, "orc/properties/health", "high"))).containsExactly("error properties/health");
        assertThat(problems(set(scene, "orc/properties/team", "green"))).containsExactly("error properties/team");
        assertThat(problems(set(scene, "orc/properties/health", -1))).containsExactly("warning properties/health");
        assertThat(problems(set(scene, "orc/properties/helth", 1))).containsExactly("warning properties/helth");
        assertThat(problems(set(scene, "orc/properties/opens", "dor"))).containsExactly("warning properties/opens");
        assertThat(problems(set(scene, "lever/properties/sound", "no.wav")))
                .containsExactly("warning properties/sound");
        assertThat(problems(set(scene, "settings/properties/health/default", "x")))
                .containsExactly("error settings/properties/health/default");
    }
}
